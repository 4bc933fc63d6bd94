package turtle

import (
	"cmp"

	"github.com/go-parlor/parlor/internal/notation"
)

// Config chooses a variant. Its zero value is the standard game.
type Config struct {
	// Players is 2..4; 0 means 4.
	Players int
	// Board is copied by New; nil means [StandardBoard].
	Board *Board
}

// Start returns the start of the standard game, for four players.
func Start() State { return Config{}.filled().start() }

// New returns the start of a variant. A Config out of range or a broken Board
// is [board.ErrInvalid].
func New(c Config) (State, error) {
	c = c.filled()
	if err := c.validate(); err != nil {
		return State{}, err
	}
	return c.start(), nil
}

// Config returns the variant, with its defaults filled in and a Board of its
// own. The die's faces are in order, and a Tile's Next is 0 wherever it can be.
func (s State) Config() Config {
	if s.isZero() {
		return Config{}
	}
	return s.settings().unpack()
}

func (c Config) filled() Config {
	c.Players = cmp.Or(c.Players, maxPlayers)
	if c.Board == nil {
		c.Board = StandardBoard()
	}
	return c
}

func (c Config) validate() error {
	if err := cmp.Or(notation.InRange("Players", c.Players, minPlayers, maxPlayers), c.Board.Validate()); err != nil {
		return err
	}
	if seats := len(c.Board.StartTokens); seats < c.Players {
		return notation.BadConfig("StartTokens has entries for %d seats, and there are %d Players", seats, c.Players)
	}
	return nil
}

func (c Config) start() State {
	s := State{rules: c.pack()}
	if len(s.settings().rolls()) < len(c.Board.Die) {
		s.status = facesRepeat
	}
	for seat := range uint(c.Players) {
		s = s.withTile(seat, finish).withTokens(seat, c.Board.StartTokens[seat])
	}
	return s.beginTurn(s.settings(), 0)
}
