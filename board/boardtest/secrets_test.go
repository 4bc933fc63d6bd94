package boardtest_test

import (
	"math/rand/v2"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/board/boardtest"
	"github.com/go-parlor/parlor/internal/gametest"
)

// auction has a secret decision: seat 0 seals a bid, and seat 1 wins by
// matching it. If forced is set, seat 0 must bid that secret amount.
type auction struct {
	forced bid
	bids   [2]bid
	moves  int
}

func (auction) Players() int { return 2 }

func (a auction) Turn() board.Seat { return [...]board.Seat{0, 1, board.Nobody}[a.moves] }

func (a auction) AppendMoves(dst []bid) []bid {
	switch {
	case a.moves == 2, a.moves == 0 && a.forced == masked:
		return dst
	case a.moves == 0 && a.forced > 0:
		return append(dst, a.forced)
	}
	return append(dst, 1, 2, 3)
}

func (a auction) Next(m bid) auction {
	a.bids[a.moves] = m
	return auction{bids: a.bids, moves: a.moves + 1}
}

func (a auction) Result() board.Result {
	switch {
	case a.moves < 2:
		return board.Result{}
	case a.bids[0] == a.bids[1]:
		return board.Win(1)
	}
	return board.Win(0)
}

func (a auction) View(seat board.Seat) auction {
	if seat != 0 && a.forced > 0 {
		a.forced = masked
	}
	if seat != 0 && a.moves == 1 {
		a.bids[0] = masked
	}
	return a
}

func (a auction) Redeal(rng *rand.Rand) auction {
	for _, secret := range []*bid{&a.forced, &a.bids[0]} {
		if *secret == masked {
			*secret = bid(1 + rng.IntN(3))
		}
	}
	return a
}

func TestSealedBidsPassAndStaySealed(t *testing.T) {
	gametest.NoError(t, boardtest.TestState(auction{}, boardtest.Options{}))

	record := board.NewRecord(auction{})
	gametest.NoError(t, record.Play(3))
	gametest.NoError(t, record.Play(1))
	for seat, want := range map[board.Seat][]string{
		0:            {"bid=3", "bid=1"},
		1:            {"bid=?", "bid=1"},
		board.Nobody: {"bid=?", "bid=1"},
	} {
		var seen []string
		for _, move := range record.Seen(seat) {
			seen = append(seen, move)
		}
		gametest.Equal(t, "the moves seen", seen, want)
	}
}

func TestASecretThatSeenWouldPrintIsRefused(t *testing.T) {
	wantBreach(t, boardtest.TestState(auction{forced: 2}, boardtest.Options{}), "Record.Seen gives away bid=2")
}
