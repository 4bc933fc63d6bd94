package quinto

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/internal/notation"
)

const (
	maxSetupScore = 1_000_000
	// A tile scores in two runs at most.
	maxPointsPerTile = 2 * maxRunSum
)

// Validate returns a [board.ErrInvalid] that names every invariant s breaks.
// The tiles on the board form one group over the centre, and each run is legal.
// The board, the hands and the bag hold exactly the Config's tiles. The hands,
// the turn and the passes fit the phase. Whatever [New], [FromSetup], [Parse]
// and [State.Play] return is valid.
func (s State) Validate() error {
	if s.isZero() {
		return notation.ErrZeroState
	}
	return errors.Join(slices.Concat(s.boardFaults(), s.runFaults(), s.tileFaults(), s.seatFaults(), s.turnFaults())...)
}

// faults collects broken invariants.
type faults []error

func (f *faults) addIf(broken bool, format string, args ...any) {
	if broken {
		*f = append(*f, notation.Impossible(format, args...))
	}
}

func (s *State) boardFaults() (f faults) {
	r, occupied := s.settings(), s.grid.occupiedSquares()
	if len(occupied) == 0 {
		return nil
	}
	root := r.centre()
	if s.boardIsEmpty() {
		f.addIf(true, "no tile is on the centre, %v", root.cell())
		root = occupied[0]
	}
	var reached [squares]bool
	s.grid.flood(root, &reached)
	if apart := cellsWhere(occupied, func(sq square) bool { return !reached[sq] }); apart != nil {
		f.addIf(true, "the tiles on %s are not joined to %v", notation.Join(apart), root.cell())
	}
	return f
}

func (g *grid) flood(sq square, reached *[squares]bool) {
	if reached[sq] || !g.occupied(sq) {
		return
	}
	reached[sq] = true
	for _, next := range [...]square{sq - across, sq + across, sq - upward, sq + upward} {
		g.flood(next, reached)
	}
}

func (s *State) runFaults() (f faults) {
	r := s.settings()
	var tooLong, badSum []string
	for _, run := range s.grid.runs(s.grid.occupiedSquares()) {
		if len(run.Cells) > r.maxRun() {
			tooLong = append(tooLong, notation.Join(run.Cells))
		}
		if run.Points%r.base() != 0 {
			badSum = append(badSum, fmt.Sprintf("%s sums to %d", notation.Join(run.Cells), run.Points))
		}
	}
	f.addIf(tooLong != nil, "a run has at most %d tiles, unlike %s", r.maxRun(), strings.Join(tooLong, "; "))
	f.addIf(badSum != nil, "a run sums to a multiple of %d, but %s", r.base(), strings.Join(badSum, "; "))
	return f
}

// shown counts the tiles on the board and in the hands that are not hidden.
func (s *State) shown() (counts [tileValues]int) {
	for _, sq := range s.grid.occupiedSquares() {
		counts[s.grid.value(sq)]++
	}
	for _, h := range s.hands {
		for value := range counts {
			counts[value] += h.count(value)
		}
	}
	return counts
}

func (s *State) tileFaults() (f faults) {
	for value, shown := range s.shown() {
		count, want := shown+int(s.unseen[value]), s.settings().copies(value)
		f.addIf(count != want, "the tile %d appears %d times, and the game has %d", value, count, want)
	}
	f.addIf(s.bag() < 0, "the hidden hands hold %d tiles, and only %d are unseen", s.unseen.size()-s.bag(), s.unseen.size())
	return f
}

func (s *State) seatFaults() (f faults) {
	r, active, bag := s.settings(), int(s.active), s.bag()
	dealing := s.phase == drawing && s.boardIsEmpty()
	// The limit grows with the board, so that no legal move can pass it.
	limit := maxSetupScore + maxPointsPerTile*len(s.grid.occupiedSquares())
	for seat := range r.players() {
		held, score := int(s.held[seat]), int(s.scores[seat])
		f.addIf(score > limit, "seat %d has a score of %d, and it must be 0..%d", seat, score, maxSetupScore)
		switch {
		case s.phase == drawing && seat == active:
			f.addIf(held == r.handSize(), "seat %d is to draw, but its hand is full", seat)
		case dealing && seat < active:
			f.addIf(held != r.handSize(), "the deal has passed seat %d, but its hand is not full", seat)
		case dealing:
			f.addIf(held != 0, "the deal has not reached seat %d, but it has tiles", seat)
		default:
			f.addIf(held == 0 && bag > 0, "the hand of seat %d is empty while the bag has tiles", seat)
		}
	}
	return f
}

func (s *State) turnFaults() (f faults) {
	switch s.phase {
	case drawing:
		f.addIf(s.bag() <= 0, "seat %d is to draw, but the bag is empty", s.active)
		f.addIf(s.passes != 0, "passes must be 0 while a seat draws")
	case placing:
		f.addIf(s.held[s.active] == 0, "seat %d is to move, but has no tiles", s.active)
		f.addIf(s.passes > 0 && int(s.passes) >= s.holders(), "%d passes have ended the game", s.passes)
	case finished:
		f.addIf(s.passes != 0, "passes must be 0 once the game is over")
		f.addIf(s.scoresAreUnknown(), "the game is over, but tiles to deduct are hidden")
	}
	return f
}
