package quoridor

import (
	"fmt"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

func events(s State, m Move) (events game.Effect) {
	effect := s.Explain(m)
	switch m.Kind() {
	case KindStep:
		events = append(events, game.Event{Kind: "step", Seat: effect.Seat, Cells: []board.Cell{effect.From, effect.To}})
		if effect.Jumped != board.Nobody {
			events = append(events, game.Event{Kind: "jump", Seat: effect.Jumped, Phrase: "jumps {seat}"})
		}
	case KindWall:
		events = append(events, game.Event{Kind: "wall", Seat: effect.Seat})
		for seat, steps := range effect.Detours {
			if steps > 0 {
				phrase := fmt.Sprintf("{seat}'s path grows by %d", steps)
				events = append(events, game.Event{Kind: "detour", Seat: board.Seat(seat), Number: steps, Phrase: phrase})
			}
		}
	}
	return events
}
