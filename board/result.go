package board

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/internal/text"
)

// Result is how a game ended. It is comparable, and its zero value is a game
// in progress. Its text is one of playing, win=0, draw, draw=0,2 and loss.
type Result struct {
	kind  resultKind
	seats uint64 // who won or tied; none, in a draw, means everyone
}

type resultKind uint8

const (
	playing resultKind = iota
	win
	draw
	loss
)

var resultNames = [...]string{playing: "playing", win: "win", draw: "draw", loss: "loss"}

const maxSeats = 64

// Win is the result in which these seats win and the others lose. With no
// seats it is [Loss]. It panics on a seat outside 0..63.
func Win(seats ...Seat) Result {
	if len(seats) == 0 {
		return Loss()
	}
	return Result{win, seatSet(seats)}
}

// Draw is the result in which these seats tie and the others lose. When all
// tie, a game must say so with no arguments. It panics on a seat outside 0..63.
func Draw(seats ...Seat) Result { return Result{draw, seatSet(seats)} }

// Loss is the result of a game that is over and that nobody won, as in solitaire.
func Loss() Result { return Result{kind: loss} }

func seatSet(seats []Seat) (set uint64) {
	for _, seat := range seats {
		if uint(seat) >= maxSeats {
			panic("board: a Result's seat must be 0..63")
		}
		set |= 1 << uint(seat)
	}
	return set
}

func (r Result) names(seat Seat) bool { return r.seats>>uint(seat)&1 != 0 }

// Over reports whether the game has ended.
func (r Result) Over() bool { return r.kind != playing }

// Won reports whether the seat is a winner.
func (r Result) Won(seat Seat) bool { return r.kind == win && r.names(seat) }

// Winner returns the sole winner, or Nobody and false if there is none.
func (r Result) Winner() (Seat, bool) {
	if r.kind != win || r.seats&(r.seats-1) != 0 {
		return Nobody, false
	}
	return Seat(bits.TrailingZeros64(r.seats)), true
}

// Payoff returns 1 if the seat won, -1 if it lost, and 0 if it tied or the
// game goes on.
func (r Result) Payoff(seat Seat) float64 {
	switch {
	case r.Won(seat):
		return 1
	case r.kind == playing, r.kind == draw && (r.seats == 0 || r.names(seat)):
		return 0
	}
	return -1
}

// String returns the result's text.
func (r Result) String() string {
	out, separator := []byte(resultNames[r.kind]), byte('=')
	for set := r.seats; set != 0; set &= set - 1 {
		out = strconv.AppendInt(append(out, separator), int64(bits.TrailingZeros64(set)), 10)
		separator = ','
	}
	return string(out)
}

// MarshalText returns the result's text.
func (r Result) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a result's text. Anything else is [ErrSyntax].
func (r *Result) UnmarshalText(data []byte) error {
	word, err := text.Word(string(data))
	if err != nil {
		return err
	}
	name, list, hasSeats := strings.Cut(word, "=")
	seats, ok := parseSeats(list)
	switch {
	case word == "playing":
		*r = Result{}
	case word == "loss":
		*r = Loss()
	case word == "draw":
		*r = Draw()
	case name == "win" && hasSeats && ok:
		*r = Result{win, seats}
	case name == "draw" && hasSeats && ok:
		*r = Result{draw, seats}
	default:
		return fmt.Errorf("%w: %s is not a result such as playing, win=0, draw, draw=0,2 or loss",
			ErrSyntax, text.Quote(string(data)))
	}
	return nil
}

func parseSeats(list string) (set uint64, ok bool) {
	for item := range strings.SplitSeq(list, ",") {
		seat, ok := text.Natural(item)
		if !ok || seat >= maxSeats || set>>seat&1 != 0 {
			return 0, false
		}
		set |= 1 << seat
	}
	return set, true
}
