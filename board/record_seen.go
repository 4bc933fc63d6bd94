package board

import (
	"iter"
	"strings"

	"github.com/go-parlor/parlor/internal/text"
)

// Seen yields the game as the seat saw it: each move's text with the seat's
// view before it. A secret move has a question mark for its value, as in draw=?
// or bid=?, and is only a question mark if its name would give it away.
//
// A draw is secret if the view lists none. So is any move but the seat's own
// that the view after it cannot tell from another legal move, such as a sealed bid.
func (r *Record[S, M]) Seen(seat Seat) iter.Seq2[S, string] {
	return func(yield func(S, string) bool) {
		for s, m := range r.All() {
			if !yield(View(s, seat), seenMove(s, m, seat)) {
				return
			}
		}
	}
}

// seenMove returns as much of a move's text as the seat may know.
func seenMove[S State[S, M], M comparable](s S, m M, seat Seat) string {
	word := text.Of(m)
	if s.Turn() == seat {
		return word
	}
	others := lookalikes(s, m, seat)
	if len(others) == 0 && !hidesDraw(s, seat) {
		return word
	}
	name := word[:strings.IndexByte(word, '=')+1]
	for _, other := range others {
		if !strings.HasPrefix(text.Of(other), name) {
			return "?"
		}
	}
	return name + "?"
}

func hidesDraw[S State[S, M], M comparable](s S, seat Seat) bool {
	view := View(s, seat)
	return s.Turn() == Chance && view != s && len(view.AppendMoves(nil)) == 0
}

// lookalikes returns the moves that lead to another position than m does, and
// yet to the same view.
func lookalikes[S State[S, M], M comparable](s S, m M, seat Seat) (others []M) {
	next := s.Next(m)
	view := View(next, seat)
	if view == next {
		return nil
	}
	for _, other := range s.AppendMoves(nil) {
		if after := s.Next(other); after != next && View(after, seat) == view {
			others = append(others, other)
		}
	}
	return others
}
