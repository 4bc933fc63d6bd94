package accordion

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
)

var _ board.Encoder[Move] = State{}

func TestEncoderSizes(t *testing.T) {
	for _, c := range []struct {
		config Config
		want   string
	}{
		{Config{}, "157 [57 17]"},
		{Config{Deck: cards("AH 2H")}, "157 [57 17]"},
		{Gridthuselah(), "128 [30 17]"},
		{Config{Columns: 3, Rows: 2, Deletes: 1, Clears: 1}, "74 [11 17]"},
	} {
		s := opening(c.config)
		gametest.Equal(t, "the actions and the shape", fmt.Sprint(s.Actions(), s.Shape()), c.want)
	}
}

func TestEncoderGolden(t *testing.T) {
	start := opening(Config{Deck: cards("AH 2H 3H 4H 5H 6H KS QD"), Columns: 2, Rows: 3, Combos: true, Deletes: 2, Clears: 1})
	full := after(start, strings.Repeat("deal ", 6))
	var out strings.Builder
	for _, s := range []State{full, after(full, "6H>3H"), after(full.View(0), "6H>3H deal")} {
		fmt.Fprintln(&out, s)
		for _, m := range s.Moves() {
			fmt.Fprintln(&out, s.Action(m), m)
		}
		// Stale values in the spare room of dst must not show through.
		dirty := slices.Repeat([]float32{9}, 1000)
		for values := s.AppendObservation(dirty[:0], 0); len(values) > 0; values = values[features:] {
			fmt.Fprintf(&out, "%.2g\n", values[:features])
		}
	}
	gametest.Golden(t, "encoder.golden", out.String())
}
