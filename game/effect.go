package game

import (
	"errors"
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/board"
)

// Effect is what a move does, in the order that it happens. It holds only what
// everyone sees once the move is made.
type Effect []Event

// Event is one thing that a move does. A program can word it for itself from
// the Kind and the values, or take the Phrase. Each game's Game function lists its kinds.
type Event struct {
	Kind   string       `json:"kind"` // one word, such as score
	Seat   board.Seat   `json:"seat"` // whom it concerns, who need not be the mover
	Number int          `json:"number,omitempty"`
	Cells  []board.Cell `json:"cells,omitempty"`
	Piece  string       `json:"piece,omitempty"` // such as a card, in the game's notation
	// Phrase says it in English, with {seat} for the name of the Seat. It is empty
	// if there is nothing to add to the move's text, and may change between releases.
	Phrase string `json:"phrase,omitempty"`
}

// Tell joins the phrases, with the name that the function gives each seat.
func (e Effect) Tell(name func(board.Seat) string) string {
	var phrases []string
	for _, event := range e {
		if event.Phrase != "" {
			phrases = append(phrases, strings.ReplaceAll(event.Phrase, "{seat}", name(event.Seat)))
		}
	}
	return strings.Join(phrases, ", ")
}

// String is [Effect.Tell] with the names seat 0, seat 1 and so on.
func (e Effect) String() string {
	return e.Tell(func(seat board.Seat) string { return fmt.Sprintf("seat %d", seat) })
}

// Explain returns what a move does. It is empty if the move is not legal, or if
// the Spec has no Explain.
func (s State) Explain(m Move) Effect {
	if err := s.Check(m); err != nil && !errors.Is(err, board.ErrHidden) {
		return nil
	}
	return s.game.rules.explain(s, m)
}

func (r *typedRules[S, M]) explain(s State, m Move) Effect {
	if r.spec.Explain == nil {
		return nil
	}
	return r.spec.Explain(s.value.(S), m.value.(M))
}
