package quinto

import (
	"errors"
	"math"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
)

// Setup is a position as it lies on a table.
type Setup struct {
	// Board holds the value of each tile that has been played.
	Board map[board.Cell]int
	// Hands lists each seat's tiles. A hand may be short, and is then refilled
	// after that seat next lays tiles; it may be empty only if the bag is. A nil
	// or missing hand is hidden, as in a view, and as full as the tiles allow,
	// with earlier seats filled first.
	Hands [][]int
	// Scores lists each seat's total, 0..1,000,000. A missing one is 0.
	Scores []int
	// Turn is the seat to move. If it has no tiles it is skipped, as in play.
	Turn board.Seat
}

// FromSetup returns the position at the decision of the Setup's Turn, with all
// other tiles in the bag. An impossible one is [board.ErrInvalid], with every
// fault that [State.Validate] finds.
func FromSetup(c Config, setup Setup) (State, error) {
	s, err := New(c)
	if err != nil {
		return State{}, err
	}
	if most := max(len(setup.Hands), len(setup.Scores)); most > s.players() {
		return State{}, notation.Impossible("there are hands or scores for %d seats, in a game of %d", most, s.players())
	}
	tiles := make([]Tile, 0, len(setup.Board))
	for cell, value := range setup.Board {
		tiles = append(tiles, Tile{cell, value})
	}
	slices.SortFunc(tiles, compareTiles) // so that the error is always the same
	hands := make([]handSpec, s.players())
	for seat := range hands {
		if hands[seat].hidden = seat >= len(setup.Hands) || setup.Hands[seat] == nil; !hands[seat].hidden {
			hands[seat].values = setup.Hands[seat]
		}
	}
	if err := s.arrange(tiles, hands, setup.Scores, int(setup.Turn)); err != nil {
		return State{}, err
	}
	for seat := range hands {
		if s.hides(seat) {
			s.held[seat] = uint8(min(s.settings().handSize(), s.bag()))
		}
	}
	if s.phase = placing; s.held[s.active] == 0 {
		s.endTurn()
	}
	return s.ifValid()
}

func (s *State) ifValid() (State, error) {
	if err := s.Validate(); err != nil {
		return State{}, err
	}
	return *s, nil
}

// handSpec is a hand as it was given: its values, or how many tiles it hides.
type handSpec struct {
	values []int
	hidden bool
	size   int
}

// arrange fills in a new game. It refuses what a State cannot hold, and leaves
// the rest to Validate.
func (s *State) arrange(tiles []Tile, hands []handSpec, scores []int, active int) error {
	errs := []error{s.setBoard(tiles)}
	for seat, spec := range hands {
		errs = append(errs, s.setHand(seat, spec))
	}
	for seat, score := range scores {
		if s.scores[seat] = int32(score); score < 0 || score > math.MaxInt32 {
			errs = append(errs, notation.Impossible("seat %d has a score of %d, and it must be 0..%d", seat, score, maxSetupScore))
		}
	}
	if s.active = uint8(active); active < 0 || active >= s.players() {
		errs = append(errs, notation.Impossible("the turn is %d, and must be a seat, 0..%d", active, s.players()-1))
	}
	for value, shown := range s.shown() {
		s.unseen[value] = uint8(max(s.settings().copies(value)-shown, 0))
	}
	return errors.Join(errs...)
}

func (s *State) setBoard(tiles []Tile) error {
	r := s.settings()
	for _, t := range tiles {
		switch {
		case !t.Cell.In(r.width(), r.height()):
			return notation.Impossible("the tile %v is off the %d×%d board", t, r.width(), r.height())
		case !isValue(t.Value):
			return notation.Impossible("the tile %v has a value outside 0..9", t)
		case s.grid.occupied(squareOf(t.Cell)):
			return notation.Impossible("there is more than one tile on %v", t.Cell)
		}
		s.grid.put(squareOf(t.Cell), t.Value)
	}
	return nil
}

func (s *State) setHand(seat int, spec handSpec) error {
	size := spec.size + len(spec.values)
	if full := s.settings().handSize(); size > full {
		return notation.Impossible("seat %d holds %d tiles, and a full hand is %d", seat, size, full)
	}
	for _, value := range spec.values {
		if !isValue(value) {
			return notation.Impossible("seat %d holds the tile %d, which is outside 0..9", seat, value)
		}
		s.hands[seat] += oneOf(value)
	}
	s.held[seat] = uint8(size)
	s.hidden |= uint8(oneIf(spec.hidden)) << seat
	return nil
}
