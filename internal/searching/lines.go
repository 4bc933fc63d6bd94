package searching

import (
	"cmp"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/search"
)

// Considered returns the moves that r considers, each once, in the game's order.
func Considered[S board.State[S, M], M comparable](r search.Request[S, M]) []M {
	moves := r.State.AppendMoves(nil)
	if r.Only == nil {
		return moves
	}
	return slices.DeleteFunc(moves, func(m M) bool { return !slices.Contains(r.Only, m) })
}

// Unjudged is the line of a move that a search stopped short of.
func Unjudged[M any](m M) search.Line[M] { return search.Line[M]{Move: m, Value: -1} }

// Sort puts lines best first. The bot's own choice wins a tie.
//
// A bot may choose for reasons that its estimates do not show. So without
// r.Only its choice leads unless a better move is proved, and no other line is
// given a higher Value. With r.Only, each move keeps its Value, to be compared.
func Sort[S board.State[S, M], M comparable](r search.Request[S, M], lines []search.Line[M], choice M) {
	isChoice := func(line search.Line[M]) bool { return line.Move == choice }
	promote(lines, slices.IndexFunc(lines, isChoice))
	slices.SortStableFunc(lines, func(a, b search.Line[M]) int { return cmp.Compare(b.Value, a.Value) })

	rank := slices.IndexFunc(lines, isChoice)
	if r.Only != nil || rank < 0 || slices.ContainsFunc(lines[:rank], func(line search.Line[M]) bool { return line.Exact }) {
		return
	}
	for i := range rank {
		lines[i].Value = lines[rank].Value
	}
	promote(lines, rank)
}

// promote moves line i, if there is one, to the front.
func promote[M any](lines []search.Line[M], i int) {
	for ; i > 0; i-- {
		lines[i-1], lines[i] = lines[i], lines[i-1]
	}
}
