package quoridor

import (
	"cmp"
	"errors"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// Config chooses a variant. Its zero value is the standard game.
type Config struct {
	// Players is 2 or 4; 0 means 2.
	Players int
	// Width is 2..9, or 3..9 for four players, and Height is 3..9; 0 means 9.
	Width, Height int
	// Walls is how many each seat starts with, 0..64, as in Walls: new(3).
	// Nil means 10, or 5 for four players.
	Walls *int
}

const (
	maxPlayers = 4
	maxWalls   = 64
)

// Start returns the opening position of the standard game.
func Start() State { return Config{}.filled().start() }

// New returns the opening position of a variant. A Config out of range is
// [board.ErrInvalid].
func New(c Config) (State, error) {
	c = c.filled()
	if err := c.validate(); err != nil {
		return State{}, err
	}
	return c.start(), nil
}

// Config returns the variant, with its defaults filled in.
func (s State) Config() Config {
	if s.isZero() {
		return Config{}
	}
	return Config{s.Players(), int(s.table.size.Width), int(s.table.size.Height), new(int(s.table.walls))}
}

func (c Config) filled() Config {
	c.Players, c.Width, c.Height = cmp.Or(c.Players, 2), cmp.Or(c.Width, maze.MaxSide), cmp.Or(c.Height, maze.MaxSide)
	switch {
	case c.Walls != nil:
	case c.Players == maxPlayers:
		c.Walls = new(5)
	default:
		c.Walls = new(10)
	}
	return c
}

func (c Config) validate() error {
	var playersErr error
	if c.Players != 2 && c.Players != maxPlayers {
		playersErr = notation.BadConfig("Players is %d, and must be 2 or 4", c.Players)
	}
	minWidth := 2
	if c.Players == maxPlayers {
		minWidth = 3
	}
	return errors.Join(playersErr,
		notation.InRange("Width", c.Width, minWidth, maze.MaxSide),
		notation.InRange("Height", c.Height, 3, maze.MaxSide),
		notation.InRange("Walls", *c.Walls, 0, maxWalls))
}

func (c Config) start() State {
	s := State{table: table{
		size:    maze.Size{Width: uint8(c.Width), Height: uint8(c.Height)},
		players: uint8(c.Players),
		walls:   uint8(*c.Walls),
	}}
	for seat := range board.Seat(c.Players) {
		s.pawns = s.pawns.with(seat, uint8(s.table.size.Home(s.goal(seat))))
		s.left = s.left.with(seat, s.table.walls)
	}
	return s
}
