package quinto

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
)

func TestActions(t *testing.T) {
	s := table(Config{}, "", []int{0, 2, 3, 5, 5})
	gametest.Equal(t, "the number of actions", s.Actions(), 13*13*2*325+1+10)
	const g7 = (6*13 + 6) * 2 * 325
	for word, want := range map[string]int{
		"g7=0":                     g7,
		"g7=5":                     g7 + 3,
		"g7=0,h7=5":                g7 + 5 + 2,
		"g7=0,g8=5":                g7 + 325 + 5 + 2,
		"g7=0,h7=2,i7=3,j7=5,k7=5": g7 + 5 + 20 + 60 + 120,
		"pass":                     109_850,
		"draw=9":                   109_860,
		"g7=1":                     -1,
		"r18=5":                    -1,
	} {
		gametest.Equal(t, "the action of "+word, s.Action(move(word)), want)
	}
}

// slowArrangements lists the sequences of places in a hand, in the documented order.
func slowArrangements(c Config) (all []string) {
	for level := []string{""}; len(level[0]) < min(c.HandSize, c.MaxRun); all = append(all, level...) {
		var longer []string
		for _, prefix := range level {
			for _, place := range "0123456"[:c.HandSize] {
				if !strings.ContainsRune(prefix, place) {
					longer = append(longer, prefix+string(place))
				}
			}
		}
		level = longer
	}
	return all
}

// An action and the position are enough to rebuild the move.
func TestActionsDecodeAsDocumented(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s := anyDecision(t, 6)
		slow, moves := slowTableOf(s), s.Moves()
		arrangements := slowArrangements(slow.Config)
		for _, m := range moves[:len(moves)-1] {
			where, places := s.Action(m)/len(arrangements), arrangements[s.Action(m)%len(arrangements)]
			var tiles []Tile
			for c := (board.Cell{Col: where / 2 % slow.Width, Row: where / 2 / slow.Width}); len(tiles) < len(places); c = shifted(c, slowDirections[where%2], 1) {
				if !slow.has(c) {
					tiles = append(tiles, Tile{c, slow.hand[places[len(tiles)]-'0']})
				}
			}
			if Place(tiles...) != m {
				t.Fatalf("the action of %v in %v means %v", m, s, tiles)
			}
		}
	})
}

func TestEncodingIsFrozen(t *testing.T) {
	s := gametest.Must(FromSetup(Config{Width: 4, Height: 3, MaxRun: 3, HandSize: 3}, Setup{
		Board: boardOf("a2=1,b2=4,c2=5"), Hands: [][]int{{7, 8}, {0, 1, 1}}, Scores: []int{10, 0}, Turn: 1,
	}))
	out := fmt.Sprintf("%v\n\n%d actions\n", s, s.Actions())
	moves := s.Moves()
	slices.SortFunc(moves, func(a, b Move) int { return s.Action(a) - s.Action(b) })
	for _, m := range moves {
		out += fmt.Sprintln(s.Action(m), m)
	}
	out += fmt.Sprintf("\nthe observation of seat 1, of shape %v\n", s.Shape())
	for plane, values := range slices.Collect(slices.Chunk(s.AppendObservation(nil, 1), 4*3)) {
		out += fmt.Sprintf("%d %.3g\n", plane, values)
	}
	gametest.Golden(t, "encoding.golden", out)
}
