package boardtest_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/board"
)

// guess is a lawful game with every capability, until it is given a flaw.
// Chance deals seat 0 a secret card, 1..3. The seats then take turns to bid 1
// or 2, though seat 0 may bid its card too. Whoever reaches 6 wins.
type guess struct {
	flaw  string
	card  int
	total int
	turn  board.Seat
}

const (
	masked = -1
	goal   = 6
)

func newGuess(flaw string) guess { return guess{flaw: flaw, turn: board.Chance} }

// calls makes the flaws that depend on something outside the state.
var calls int

func (g guess) wavers(flaw string) bool {
	if g.flaw != flaw {
		return false
	}
	calls++
	return calls%2 == 0
}

// late reports a flaw that shows only after a few moves.
func (g guess) late(flaw string) bool { return g.flaw == flaw && g.total >= 3 }

func (g guess) over() bool { return g.total >= goal }

func (g guess) Players() int {
	switch {
	case g.flaw == "no players":
		return 0
	case g.late("players change"):
		return 3
	}
	return 2
}

func (g guess) Turn() board.Seat {
	switch {
	case g.late("turn out of range"):
		return 2
	case g.over():
		return board.Nobody
	}
	return g.turn
}

func (g guess) Result() board.Result {
	switch {
	case g.late("result too soon"):
		return board.Loss()
	case !g.over() || g.flaw == "no result":
		return board.Result{}
	case g.flaw == "winner out of range":
		return board.Win(0, 2)
	case g.flaw == "tie out of range":
		return board.Draw(2)
	case g.flaw == "draw names all":
		return board.Draw(0, 1)
	}
	return board.Win(1 - g.turn)
}

func (g guess) legal() []bid {
	switch {
	case g.over() && g.flaw != "moves after the end", g.late("stuck"):
		return nil
	case g.turn == board.Chance && g.card == masked && g.flaw != "view lists hidden draws":
		return nil
	case g.turn == 0 && g.card == masked && g.flaw != "view lists a hidden hand":
		return nil
	case g.turn == 1 && g.card == masked && g.flaw == "view hides own moves":
		return nil
	case g.turn == board.Chance, g.turn == 0 && g.card == 3:
		return []bid{1, 2, 3}
	case g.card == masked && g.flaw == "view invents a move":
		return []bid{1, 2, 3}
	}
	return []bid{1, 2}
}

func (g guess) AppendMoves(dst []bid) []bid {
	moves := g.legal()
	switch {
	case g.flaw == "dst dropped":
		return moves
	case g.late("move repeats"):
		moves = append(moves, 2)
	case g.wavers("order wavers"):
		slices.Reverse(moves)
	}
	return append(dst, moves...)
}

func (g guess) Next(m bid) guess {
	if g.late("panic") {
		panic("boom")
	}
	if g.turn == board.Chance {
		g.card, g.turn = int(m), 0
		return g
	}
	if g.wavers("next wavers") {
		m++
	}
	g.total, g.turn = g.total+int(m), 1-g.turn
	return g
}

func (g guess) Check(m bid) error {
	switch {
	case g.flaw == "check takes zero" && m == 0, g.flaw == "check takes foreign" && m == 3:
		return nil
	case !slices.Contains(g.legal(), m), g.late("check refuses") && m == 2:
		return errors.New("no")
	case g.flaw == "view refuses" && g.card == masked:
		return errors.New("no")
	case g.card == masked && m == 2: // lawful: a view may not know what a move would do
		return board.ErrHidden
	}
	return nil
}

func (g guess) Validate() error {
	if g.late("invalid") || g.card == masked && g.flaw == "invalid view" || g.card > 3 {
		return errors.New("impossible")
	}
	return nil
}

func (g guess) Hash() uint64 {
	if g.wavers("hash wavers") {
		return 99
	}
	return uint64(g.total)
}

func (g guess) Weight(m bid) int {
	switch g.flaw {
	case "zero weight":
		return int(m) - 1
	case "huge weight":
		return math.MaxInt
	}
	return int(m)
}

func (g guess) Evaluate(seat board.Seat) float64 {
	switch {
	case g.late("value too low") && seat == 1:
		return -1.01
	case g.late("value is NaN"):
		return math.NaN()
	}
	return 1
}

func (g guess) Priority(m bid) int {
	if g.wavers("priority wavers") {
		return 0
	}
	return int(m)
}

func (g guess) View(seat board.Seat) guess {
	if seat == 0 || g.card == 0 && g.flaw == "view is whole before the deal" || g.over() && g.flaw != "hides at the end" {
		return g
	}
	if g.flaw == "view changes turn" {
		g.turn = 1
	}
	if g.wavers("view wavers") || g.flaw == "view of a view differs" && g.card == masked {
		g.total++
	}
	g.card = masked
	return g
}

func (g guess) Redeal(rng *rand.Rand) guess {
	if g.card != masked && (g.flaw != "redeal changes full" || g.card == 0) || g.flaw == "redeal does nothing" {
		return g
	}
	g.card = 1 + rng.IntN(3)
	if g.turn == board.Chance {
		g.card = 0
	}
	switch {
	case g.flaw == "redeal changes view":
		g.total++
	case g.flaw == "redeal invalid":
		g.card = 4
	case g.card > 0 && g.wavers("redeal unseeded"):
		g.card = 1 + g.card%3
	}
	return g
}

func (g guess) Actions() int {
	if g.late("actions change") {
		return 4
	}
	return 3
}

func (g guess) Action(m bid) int {
	switch g.flaw {
	case "action out of range":
		return int(m)
	case "actions collide":
		return int(m) / 2
	}
	return int(m) - 1
}

func (g guess) Shape() []int {
	switch {
	case g.late("shape changes"):
		return []int{2, 1}
	case g.flaw == "shape negative":
		return []int{-1, -2}
	}
	return []int{1, 2}
}

func (g guess) AppendObservation(dst []float32, seat board.Seat) []float32 {
	switch g.flaw {
	case "observation peeks":
		seat = 0
	case "observation too long":
		dst = append(dst, 0)
	case "observation drops dst":
		dst = nil
	case "observation not finite":
		return append(dst, 0, float32(math.Inf(1)))
	case "observation not cleared":
		return slices.Grow(dst, 2)[:len(dst)+2]
	}
	return append(dst, float32(g.total), float32(g.View(seat).card))
}

func (g guess) MarshalText() ([]byte, error) {
	switch {
	case g.late("text fails"):
		return nil, errors.New("no")
	case g.late("text unreadable"):
		return []byte("?"), nil
	case g.late("text loses turn"):
		g.turn = 0
	case g.flaw == "text of two lines":
		return fmt.Appendf(nil, "%q %d %d %d\n", g.flaw, g.card, g.total, g.turn), nil
	}
	return fmt.Appendf(nil, "%q %d %d %d", g.flaw, g.card, g.total, g.turn), nil
}

func (g *guess) UnmarshalText(data []byte) error {
	_, err := fmt.Sscanf(string(data), "%q %d %d %d", &g.flaw, &g.card, &g.total, &g.turn)
	return err
}

type bid int

func (b bid) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "bid=%d", int(b)), nil }

func (b *bid) UnmarshalText(data []byte) error {
	n, err := strconv.Atoi(strings.TrimPrefix(string(data), "bid="))
	*b = bid(n)
	return err
}
