package quinto

import (
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

// events says nothing of a draw, which only one seat sees.
func events(s State, m Move) (events game.Effect) {
	if m.Kind() != KindPlace {
		return nil
	}
	effect := s.Explain(m)
	for _, tile := range effect.Tiles {
		events = append(events, game.Event{Kind: "lay", Seat: effect.Seat, Number: tile.Value, Cells: []board.Cell{tile.Cell}})
	}
	var sums []string
	for _, run := range effect.Runs {
		events = append(events, game.Event{Kind: "run", Seat: effect.Seat, Number: run.Points, Cells: run.Cells})
		sums = append(sums, strconv.Itoa(run.Points))
	}
	total := strconv.Itoa(effect.Points)
	if len(sums) > 1 {
		total = strings.Join(sums, " + ") + " = " + total
	}
	return append(events, game.Event{Kind: "score", Seat: effect.Seat, Number: effect.Points, Phrase: "scores " + total})
}
