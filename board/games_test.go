package board_test

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/go-parlor/parlor/board"
)

// nim has the five methods and no more. The seats take 1 or 2 sticks in turn,
// and the last stick wins.
type nim struct {
	sticks int
	mover  board.Seat
}

func (nim) Players() int { return 2 }

func (n nim) Turn() board.Seat {
	if n.sticks == 0 {
		return board.Nobody
	}
	return n.mover
}

func (n nim) AppendMoves(dst []int) []int {
	for take := 1; take <= min(2, n.sticks); take++ {
		dst = append(dst, take)
	}
	return dst
}

func (n nim) Next(take int) nim { return nim{n.sticks - take, 1 - n.mover} }

func (n nim) Result() board.Result {
	if n.sticks > 0 {
		return board.Result{}
	}
	return board.Win(1 - n.mover)
}

// duel has chance, secrets and text. Each seat draws a card 1..3, whose weight
// is its value. Seat 0 then says low or high, and the game ends.
type duel struct {
	cards [2]int
	moves int
}

const faceDown = -1

func (duel) Players() int { return 2 }

func (d duel) Turn() board.Seat {
	return [...]board.Seat{board.Chance, board.Chance, 0, board.Nobody}[d.moves]
}

func (d duel) AppendMoves(dst []string) []string {
	switch {
	case d.moves < 2 && d.cards[d.moves] != faceDown:
		return append(dst, "draw=1", "draw=2", "draw=3")
	case d.moves == 2 && d.cards[0] != faceDown:
		return append(dst, "low", "high")
	}
	return dst
}

func (duel) Weight(m string) int { return int(m[len("draw=")] - '0') }

func (d duel) Next(m string) duel {
	if strings.HasPrefix(m, "draw=") {
		d.cards[d.moves] = d.Weight(m)
	}
	d.moves++
	return d
}

func (d duel) Result() board.Result {
	if d.moves < 3 {
		return board.Result{}
	}
	return board.Draw()
}

func (d duel) View(seat board.Seat) duel {
	for other := range d.cards {
		if board.Seat(other) != seat && d.moves < 3 {
			d.cards[other] = faceDown
		}
	}
	return d
}

func (d duel) Redeal(rng *rand.Rand) duel {
	for seat, card := range d.cards {
		if card == faceDown && seat < d.moves {
			d.cards[seat] = 1 + rng.IntN(3)
		} else if card == faceDown {
			d.cards[seat] = 0
		}
	}
	return d
}

func (d duel) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%d,%d,%d", d.cards[0], d.cards[1], d.moves), nil
}

func (d *duel) UnmarshalText(data []byte) error {
	_, err := fmt.Sscanf(string(data), "%d,%d,%d", &d.cards[0], &d.cards[1], &d.moves)
	return err
}

// spinner is a game in which chance moves for ever.
type spinner struct{}

func (spinner) Players() int                { return 1 }
func (spinner) Turn() board.Seat            { return board.Chance }
func (spinner) Result() board.Result        { return board.Result{} }
func (spinner) Next(int) spinner            { return spinner{} }
func (spinner) AppendMoves(dst []int) []int { return append(dst, 1, 2) }
