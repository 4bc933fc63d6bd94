package linksix

import (
	"fmt"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

func events(s State, m Move) game.Effect {
	effect := s.Explain(m)
	events := game.Effect{{Kind: "mark", Seat: effect.Seat, Cells: []board.Cell{effect.Cell}}}
	for _, run := range effect.Runs {
		events = append(events, game.Event{Kind: "run", Seat: effect.Seat, Number: run.Points, Cells: run.Cells})
	}
	if effect.Points != 0 {
		phrase := fmt.Sprintf("scores %d", effect.Points)
		events = append(events, game.Event{Kind: "score", Seat: effect.Seat, Number: effect.Points, Phrase: phrase})
	}
	return events
}
