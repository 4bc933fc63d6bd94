package board_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
)

// envelope is a game of one move, which only seat 0 sees. Its views list the
// moves all the same. Moves that differ only in case have the same effect.
type envelope struct {
	mover    board.Seat
	choices  string
	contents string
}

func (envelope) Players() int                 { return 2 }
func (e envelope) Turn() board.Seat           { return e.mover }
func (envelope) Result() board.Result         { return board.Result{} }
func (e envelope) Redeal(*rand.Rand) envelope { return e }

func (e envelope) AppendMoves(dst []string) []string {
	return append(dst, strings.Fields(e.choices)...)
}

func (e envelope) Next(m string) envelope {
	e.contents = strings.ToLower(m)
	return e
}

func (e envelope) View(seat board.Seat) envelope {
	if seat != 0 && e.contents != "" {
		e.contents = "sealed"
	}
	return e
}

func TestSeenHidesWhatTheNextViewHides(t *testing.T) {
	for choices, want := range map[string]string{
		"bid=1 bid=2":       "bid=?",
		"attack=1 defend=1": "?",
		"rock paper":        "?",
		"knock KNOCK":       "knock",
	} {
		for _, mover := range []board.Seat{0, board.Chance} {
			m := strings.Fields(choices)[0]
			record := recordOf(envelope{mover: mover, choices: choices}, m)
			var seen []string
			for seat := range board.Seat(2) {
				for _, move := range record.Seen(seat) {
					seen = append(seen, move)
				}
			}
			gametest.Equal(t, "what each seat sees of "+choices, seen, []string{m, want})
		}
	}
}
