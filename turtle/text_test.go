package turtle_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/turtle"
)

func TestMoveText(t *testing.T) {
	for text, want := range map[string]turtle.Move{
		"roll=4": turtle.Roll(4), " Roll = 20 ": turtle.Roll(20), "SHORTCUT": turtle.Shortcut(), "long": turtle.Long(), "rob=0": turtle.Rob(0),
	} {
		gametest.Equal(t, text, gametest.Must(turtle.ParseMove(text)), want)
	}
	for _, text := range []string{"", "none", "4", "roll", "roll=", "roll=0", "roll=21", "roll=-1", "rob", "rob=4", "long=1", "short", "roll=1=2"} {
		_, err := turtle.ParseMove(text)
		gametest.ErrorIs(t, err, board.ErrSyntax)
	}
}

func TestMoveAccessors(t *testing.T) {
	var got []string
	for _, m := range []turtle.Move{{}, turtle.Roll(3), turtle.Shortcut(), turtle.Long(), turtle.Rob(2)} {
		face, isRoll := m.Face()
		victim, isRob := m.Victim()
		got = append(got, fmt.Sprint(m.Kind(), face, isRoll, victim, isRob))
	}
	gametest.Equal(t, "the accessors", got, []string{
		"none 0 false -2 false", "roll 3 true -2 false", "shortcut 0 false -2 false", "long 0 false -2 false", "rob 0 false 2 true",
	})
}

func TestUnreadablePositions(t *testing.T) {
	for fields, mention := range map[string]string{
		"phase=none":               "phase",
		"loot=3":                   "loot",
		"tiles=13/1/1/1 phase=rob": "loot",
		"track=0,jial":             "jial",
		"shortcut=16":              "both ends",
	} {
		_, err := turtle.Parse(position(fields))
		gametest.ErrorIs(t, err, board.ErrSyntax, mention)
	}
}

func TestRecordsAsPeopleTypeThem(t *testing.T) {
	got := gametest.Must(turtle.ParseRecord("\ufeffSunday's game\r\n1. Roll=5, roll = 2 # lucky\r\n2) ROLL=1\r\n"))
	gametest.Equal(t, "the position", got.State(), play(turtle.Start(), "roll=5 roll=2 roll=1"))
	_, err := turtle.ParseRecord("shortcutt\nroll=1")
	gametest.ErrorIs(t, err, board.ErrSyntax, "line 1", "shortcutt")
}

// The transcript shows any change of rules, text or wording as a diff.
func TestTranscript(t *testing.T) {
	var out strings.Builder
	s, rng := start(3, tinyBoard()), gametest.Rand(3)
	for fmt.Fprintln(&out, s); !s.Over(); {
		m := board.Sample(s, rng)
		fmt.Fprintf(&out, "%s: %v: %v\n", s.Prompt(), m, s.Explain(m))
		s = s.Next(m)
	}
	fmt.Fprintf(&out, "%v\n%s", s, s.Diagram())
	gametest.Golden(t, "transcript.golden", out.String())
}

func FuzzParseMove(f *testing.F) {
	gametest.FuzzMove(f, turtle.Start(), turtle.ParseMove, "roll=4", "shortcut", "long", "rob=2")
}

func FuzzParse(f *testing.F) {
	gametest.FuzzPosition(f, turtle.Parse, func(t *testing.T, s turtle.State) { agreesWithSlow(t, s, slowOf(s)) },
		position(""), position("tiles=13/11/16/1 jailed=1 phase=rob loot=3"), start(2, tinyBoard()).String(),
		"turtle/1 players=2 win=1 start=0/0 die=1,1,9 shortcut=1,3 cost=0 track=jail+1,steal>1,stop-1>2 tiles=1/2 tokens=0/3 jailed=- turn=0 phase=choose")
}

func FuzzParseRecord(f *testing.F) {
	gametest.FuzzRecord(f, turtle.ParseRecord, "1. roll=6 roll=2", start(3, tinyBoard()).String()+"\nroll=1 roll=2 roll=2 roll=1")
}
