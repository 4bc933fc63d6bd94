package linksix

import (
	"cmp"
	"errors"
	"fmt"
	"unique"

	"github.com/go-parlor/parlor/internal/notation"
)

// Config chooses a variant. Its zero value is the standard game.
type Config struct {
	// Width and Height are each 3..8; 0 means 6.
	Width, Height int
	// Points lists what runs of 3, 4 and so on score: up to six entries, each
	// 0..9999. A longer run scores the last entry. Empty means 1, 3, 10, 20.
	Points []int
}

const (
	minRun    = 3
	maxSide   = 8
	maxPoints = 9999
)

// Start returns the empty board of the standard game.
func Start() State { return State{rules: Config{}.filled().pack()} }

// New returns the empty board of a variant. A Config out of range is
// [board.ErrInvalid].
func New(c Config) (State, error) {
	c = c.filled()
	if err := c.validate(); err != nil {
		return State{}, err
	}
	return State{rules: c.pack()}, nil
}

// Config returns the variant, with its defaults filled in.
func (s State) Config() Config {
	if s.isZero() {
		return Config{}
	}
	r := s.settings()
	c := Config{Width: r.width(), Height: r.height()}
	for i := range r.entries() {
		c.Points = append(c.Points, r.points(minRun+i))
	}
	return c
}

func (c Config) filled() Config {
	c.Width, c.Height = cmp.Or(c.Width, 6), cmp.Or(c.Height, 6)
	if len(c.Points) == 0 {
		c.Points = []int{1, 3, 10, 20}
	}
	return c
}

func (c Config) validate() error {
	if err := notation.InRange("the length of Points", len(c.Points), 1, maxSide-minRun+1); err != nil {
		return err
	}
	errs := []error{
		notation.InRange("Width", c.Width, minRun, maxSide),
		notation.InRange("Height", c.Height, minRun, maxSide),
	}
	for i, points := range c.Points {
		errs = append(errs, notation.InRange(fmt.Sprintf("Points[%d]", i), points, 0, maxPoints))
	}
	return errors.Join(errs...)
}

// settings is a Config packed for interning: the width, the height, then two
// bytes for each entry of Points, low byte first.
type settings string

func (c Config) pack() unique.Handle[string] {
	packed := []byte{byte(c.Width), byte(c.Height)}
	for _, points := range c.Points {
		packed = append(packed, byte(points), byte(points>>8))
	}
	return unique.Make(string(packed))
}

func (s State) settings() settings { return settings(s.rules.Value()) }

func (r settings) width() int   { return int(r[0]) }
func (r settings) height() int  { return int(r[1]) }
func (r settings) entries() int { return len(r)/2 - 1 }

// points returns what a run of that length scores.
func (r settings) points(length int) int {
	if length < minRun {
		return 0
	}
	i := min(2+2*(length-minRun), len(r)-2)
	return int(r[i]) | int(r[i+1])<<8
}

// cells returns the whole board.
func (r settings) cells() cellSet {
	return (1<<r.width() - 1) * fileA >> (maxSide * (maxSide - r.height()))
}
