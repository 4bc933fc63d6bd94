package quinto

import (
	"cmp"
	"errors"
	"fmt"
	"unique"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
)

// Config chooses a variant. Its zero value is the standard game.
type Config struct {
	// Players is 2..4; 0 means 2.
	Players int
	// Width and Height are each 1..18, with at most 225 cells; 0 means 13.
	Width, Height int
	// Base is the number that each run's sum is a multiple of, 2..10; 0 means 5.
	Base int
	// MaxRun is the length of the longest run, 2..7; 0 means 5.
	MaxRun int
	// HandSize is the number of tiles in a full hand, 1..7; 0 means 5.
	HandSize int
	// Tiles holds ten counts, each 0..99: how many tiles there are of each
	// value from 0 to 9. There must be enough to deal every hand. Empty means
	// 7, 6, 6, 7, 10, 6, 10, 14, 12, 12.
	Tiles []int
	// Deduct makes each seat lose the sum of its unplayed tiles at the end.
	Deduct bool
}

const (
	maxPlayers = 4
	maxSide    = 18
	maxCells   = 225
	maxBase    = 10
	maxRun     = 7
	maxHand    = 7
	maxCopies  = 99
	tileValues = 10
	maxValue   = tileValues - 1
	maxRunSum  = maxRun * maxValue
)

// Start returns the standard game before the deal: [board.Chance] is to move.
func Start() State { return Config{}.filled().start() }

// New returns a variant before the deal. A Config out of range is
// [board.ErrInvalid].
func New(c Config) (State, error) {
	c = c.filled()
	if err := c.validate(); err != nil {
		return State{}, err
	}
	return c.start(), nil
}

func (c Config) start() State {
	s := State{rules: c.pack(), phase: drawing}
	for value, count := range c.Tiles {
		s.unseen[value] = uint8(count)
	}
	return s
}

// Config returns the variant, with its defaults filled in.
func (s State) Config() Config {
	if s.isZero() {
		return Config{}
	}
	r := s.settings()
	c := Config{
		Players: r.players(), Width: r.width(), Height: r.height(),
		Base: r.base(), MaxRun: r.maxRun(), HandSize: r.handSize(), Deduct: r.deduct(),
	}
	for value := range tileValues {
		c.Tiles = append(c.Tiles, r.copies(value))
	}
	return c
}

func (c Config) filled() Config {
	c.Players = cmp.Or(c.Players, 2)
	c.Width, c.Height = cmp.Or(c.Width, 13), cmp.Or(c.Height, 13)
	c.Base, c.MaxRun, c.HandSize = cmp.Or(c.Base, 5), cmp.Or(c.MaxRun, 5), cmp.Or(c.HandSize, 5)
	if len(c.Tiles) == 0 {
		c.Tiles = []int{7, 6, 6, 7, 10, 6, 10, 14, 12, 12}
	}
	return c
}

func (c Config) validate() error {
	if len(c.Tiles) != tileValues {
		return notation.BadConfig("Tiles has %d counts, and must have 10: one for each value 0..9", len(c.Tiles))
	}
	errs := []error{
		notation.InRange("Players", c.Players, 2, maxPlayers),
		notation.InRange("Width", c.Width, 1, maxSide),
		notation.InRange("Height", c.Height, 1, maxSide),
		notation.InRange("Base", c.Base, 2, maxBase),
		notation.InRange("MaxRun", c.MaxRun, 2, maxRun),
		notation.InRange("HandSize", c.HandSize, 1, maxHand),
	}
	total := 0
	for value, count := range c.Tiles {
		errs = append(errs, notation.InRange(fmt.Sprintf("Tiles[%d]", value), count, 0, maxCopies))
		total += count
	}
	if err := errors.Join(errs...); err != nil {
		return err
	}
	if total < c.Players*c.HandSize {
		return notation.BadConfig("Tiles holds %d tiles, and %d Players with a HandSize of %d need at least %d",
			total, c.Players, c.HandSize, c.Players*c.HandSize)
	}
	return notation.InRange("Width × Height", c.Width*c.Height, 1, maxCells)
}

// settings is a Config packed for interning, a byte to a number: seven fields,
// the ten counts of tiles, then the shortfall of every sum that a run can have.
type settings string

const (
	copiesOffset    = 7
	shortfallOffset = copiesOffset + tileValues
)

func (c Config) pack() unique.Handle[string] {
	packed := []byte{
		byte(c.Players), byte(c.Width), byte(c.Height),
		byte(c.Base), byte(c.MaxRun), byte(c.HandSize), byte(oneIf(c.Deduct)),
	}
	for _, count := range c.Tiles {
		packed = append(packed, byte(count))
	}
	for sum := range maxRunSum + 1 {
		packed = append(packed, byte((c.Base-sum%c.Base)%c.Base))
	}
	return unique.Make(string(packed))
}

func (r settings) players() int         { return int(r[0]) }
func (r settings) width() int           { return int(r[1]) }
func (r settings) height() int          { return int(r[2]) }
func (r settings) base() int            { return int(r[3]) }
func (r settings) maxRun() int          { return int(r[4]) }
func (r settings) handSize() int        { return int(r[5]) }
func (r settings) deduct() bool         { return r[6] != 0 }
func (r settings) copies(value int) int { return int(r[copiesOffset+value]) }

// shortfall returns the least that makes a sum up to a multiple of the base. It
// is meaningless for a run that is too long.
func (r settings) shortfall(sum int) int { return int(r[shortfallOffset+sum&maxRunSum]) }

// residue returns a sum modulo the base, without a division.
func (r settings) residue(sum int) int { return r.shortfall(r.shortfall(sum)) }

// longestMove returns the most tiles that one move can lay.
func (r settings) longestMove() int { return min(r.handSize(), r.maxRun()) }

func (r settings) centre() square {
	return squareOf(board.Cell{Col: (r.width() - 1) / 2, Row: (r.height() - 1) / 2})
}

func (r settings) has(sq square) bool { return sq.cell().In(r.width(), r.height()) }

// oneIf compiles to no branch.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
