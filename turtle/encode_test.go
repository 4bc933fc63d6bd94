package turtle_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/turtle"
)

func TestEncoderTables(t *testing.T) {
	const tiny = "win=4 die=1,2,4 shortcut=2,4 cost=1 track=0,0,jail,steal "
	var out strings.Builder
	for _, fields := range []string{
		"",
		"tiles=1/13/1/1 turn=1 phase=rob loot=3",
		tiny + "players=2 tiles=2/3 tokens=1/6 jailed=1 phase=choose",
		tiny + "players=2 tiles=2/3 tokens=0/2 phase=shortcut",
		tiny + "players=2 tiles=2/4 tokens=0/2 turn=1 phase=steal",
		tiny + "players=3 tiles=1/2/4 tokens=0/1/2 turn=2 phase=rob loot=2",
		tiny + "players=2 tiles=1/2 tokens=4/0 phase=won",
	} {
		s := at(fields)
		fmt.Fprintf(&out, "%v\nactions %d, shape %v\n", s, s.Actions(), s.Shape())
		for _, m := range s.Moves() {
			fmt.Fprintf(&out, "  %v is %d\n", m, s.Action(m))
		}
		for seat := range board.Seat(2) {
			fmt.Fprintf(&out, "  seat %d sees %.3g\n", seat, s.AppendObservation(nil, seat))
		}
	}
	gametest.Golden(t, "encoder.golden", out.String())
}

func TestEverySeatSeesItselfFirst(t *testing.T) {
	s := at("tiles=13/11/5/9 tokens=1/2/3/4 jailed=1 phase=rob loot=2")
	turned := at("tiles=5/9/13/11 tokens=3/4/1/2 jailed=3 turn=2 phase=rob loot=2")
	gametest.Equal(t, "the observation", turned.AppendObservation(nil, 3), s.AppendObservation(nil, 1))
	gametest.Equal(t, "the action", turned.Action(turtle.Rob(1)), s.Action(turtle.Rob(3)))
}
