package linksix

// Moves returns the legal moves in a new slice.
func (s State) Moves() []Move { return s.AppendMoves(nil) }

// AppendMoves appends the legal moves to dst: the empty cells, by rank and
// then file. It does not allocate if dst has room.
func (s State) AppendMoves(dst []Move) []Move {
	for empty := s.empty(); empty != 0; empty &= empty - 1 {
		dst = append(dst, markAt(empty.first()))
	}
	return dst
}
