package search

// ShrinkTable gives the engine a table of so few entries that a test fills it.
func (e *Minimax[S, M]) ShrinkTable(entries int) {
	e.pool.New = func() any { return &alphaBeta[S, M]{table: table[S, bound]{capacity: entries}} }
}

// ShrinkTable gives the engine a table of so few entries that a test fills it.
func (e *Expectimax[S, M]) ShrinkTable(entries int) {
	e.pool.New = func() any { return &averager[S, M]{table: table[S, prospect]{capacity: entries}} }
}

// ShrinkTable gives the engine a table of so few entries that a test fills it.
func (e *MCTS[S, M]) ShrinkTable(entries int) {
	e.pool.New = func() any { return &tree[S, M]{nodes: table[S, node]{capacity: entries}} }
}
