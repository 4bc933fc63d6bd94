package bridge

import (
	"fmt"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

// question is a request about a position. Each op reads only the fields that it needs.
type question struct {
	Position string
	Move     string
	Moves    []string
	Action   int
	Seat     board.Seat
	Seed     uint64
	Turned   bool
}

// value is a reply of one value.
type value[T any] struct {
	Value T `json:"value"`
}

func valueOf[T any](v T) (value[T], error) { return value[T]{Value: v}, nil }

// onState makes a handler of a function that answers a question.
func onState[R any](answer func(game.State, question, *arrays) (R, error)) handler {
	return handle(func(q question, out *arrays) (reply R, _ error) {
		s, err := stateAt(q.Position)
		if err != nil {
			return reply, err
		}
		return answer(s, q, out)
	})
}

func parse(s game.State, _ question, _ *arrays) (summary, error) { return summarize(s), nil }

func listMoves(s game.State, _ question, _ *arrays) (value[[]string], error) {
	return valueOf(texts(s.Moves()))
}

func listWeights(s game.State, _ question, _ *arrays) (value[[]int], error) {
	weights := []int{}
	if s.Turn() == board.Chance {
		for _, m := range s.Moves() {
			weights = append(weights, s.Weight(m))
		}
	}
	return valueOf(weights)
}

// legalMove is like a session: once a game is over, that is the reason, whatever the text.
func legalMove(s game.State, text string) (game.Move, error) {
	m, err := s.ParseMove(text)
	if err != nil && s.Over() {
		return m, &board.MoveError{Move: fmt.Sprintf("%.40q", text), Err: board.ErrOver}
	}
	if err != nil {
		return m, err
	}
	return m, s.Check(m)
}

func play(s game.State, q question, _ *arrays) (summary, error) {
	for _, text := range q.Moves {
		m, err := legalMove(s, text)
		if err != nil {
			return summary{}, err
		}
		s = s.Next(m)
	}
	return summarize(s), nil
}

func explain(s game.State, q question, _ *arrays) (value[string], error) {
	m, err := legalMove(s, q.Move)
	if err != nil {
		return value[string]{}, err
	}
	return valueOf(s.Explain(m).String())
}

func settle(s game.State, q question, _ *arrays) (summary, error) {
	r := board.NewRecord(s)
	err := r.Settle(seeded(q.Seed))
	return summarizeOr(r.State(), err)
}

// checkObserver accepts a seat, or Nobody for a spectator.
func checkObserver(s game.State, seat board.Seat) error {
	if seat != board.Nobody && (seat < 0 || int(seat) >= s.Players()) {
		return invalid("seat: it is %d, and must be from 0 to %d, or NOBODY for a spectator", seat, s.Players()-1)
	}
	return nil
}

func view(s game.State, q question, _ *arrays) (summary, error) {
	if err := checkObserver(s, q.Seat); err != nil {
		return summary{}, err
	}
	return summarize(s.View(q.Seat)), nil
}

func redeal(s game.State, q question, _ *arrays) (summary, error) {
	return summarize(s.Redeal(seeded(q.Seed))), nil
}

func diagram(s game.State, _ question, _ *arrays) (value[string], error) { return valueOf(s.Diagram()) }

func picture(s game.State, q question, _ *arrays) (value[string], error) {
	var marked []game.Move
	for _, text := range q.Moves {
		m, err := s.ParseMove(text)
		if err != nil {
			return value[string]{}, err
		}
		marked = append(marked, m)
	}
	return valueOf(s.SVG(marked...))
}
