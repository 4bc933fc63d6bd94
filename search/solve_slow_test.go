package search_test

import (
	"github.com/go-parlor/parlor/board"
)

// solveValue is a position's result with best play, and for a win how many plies it takes.
type solveValue struct {
	result board.Result
	plies  int
}

// solveSlowly is retrograde analysis: it values every position that can follow
// start, working back from the ends a ply at a time. What is left is drawn.
func solveSlowly[S board.State[S, M], M comparable](start S) map[S]solveValue {
	children := map[S][]S{}
	for queue := []S{start}; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if _, seen := children[s]; seen {
			continue
		}
		children[s] = nil
		for _, m := range s.AppendMoves(nil) {
			children[s] = append(children[s], s.Next(m))
		}
		queue = append(queue, children[s]...)
	}

	values := map[S]solveValue{}
	for s := range children {
		values[s] = solveValue{result: board.Draw()}
		if s.Result().Over() {
			values[s] = solveValue{result: s.Result()}
		}
	}
	for plies, changed := 1, true; changed; plies++ {
		changed = false
		for s, next := range children {
			if s.Result().Over() || values[s].result != board.Draw() {
				continue
			}
			var wins [2]int
			for _, child := range next {
				if winner, ok := values[child].result.Winner(); ok && values[child].plies < plies {
					wins[winner]++
				}
			}
			switch mover := s.Turn(); {
			case wins[mover] > 0:
				values[s], changed = solveValue{result: board.Win(mover), plies: plies}, true
			case wins[1-mover] == len(next):
				values[s], changed = solveValue{result: board.Win(1 - mover), plies: plies}, true
			}
		}
	}
	return values
}
