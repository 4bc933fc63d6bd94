package turtlelab

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/examples/balance/internal/sweep"
	"github.com/go-parlor/parlor/turtle"
)

// KnobHelp lists the numbers of a board that can be swept.
const KnobHelp = `  tokens-to-win, shortcut-cost
  shortcut-from, shortcut-to   the shortcut's ends
  bypass                       how many tiles the shortcut skips
  die                          its number of sides
  tiles                        the track's length: adds plain tiles, or cuts the last
  start-0 to start-3           a seat's starting tokens
  tile-1, tile-2, ...          the tokens that a tile gives or takes
`

// knob is a number of a board that can be turned.
type knob struct {
	name  string
	label string
	get   func(*turtle.Board) int
	set   func(*turtle.Board, int) error
}

// field makes a knob of a number that a board holds as it is.
func field(name, label string, of func(*turtle.Board) *int) knob {
	return knob{name, label, func(b *turtle.Board) int { return *of(b) }, func(b *turtle.Board, n int) error {
		*of(b) = n
		return nil
	}}
}

var (
	winKnob    = field("tokens-to-win", "Tokens to win", func(b *turtle.Board) *int { return &b.TokensToWin })
	costKnob   = field("shortcut-cost", "Shortcut cost", func(b *turtle.Board) *int { return &b.ShortcutCost })
	bypassKnob = knob{"bypass", "Tiles bypassed", bypassed, setBypass}
)

// knobs lists all that a board has.
func knobs(b *turtle.Board, players int) []knob {
	all := []knob{
		winKnob,
		{"die", "Sides of the die", dieSides, setDie},
		{"tiles", "Tiles", func(b *turtle.Board) int { return len(b.Tiles) }, setLength},
	}
	if hasShortcut(b) {
		all = append(all, costKnob, bypassKnob,
			field("shortcut-from", "Tile of the fork", func(b *turtle.Board) *int { return &b.ShortcutFrom }),
			field("shortcut-to", "Tile that the shortcut leads to",
				func(b *turtle.Board) *int { return &b.ShortcutTo }))
	}
	for seat := range players {
		all = append(all, field(fmt.Sprint("start-", seat), fmt.Sprint("Starting tokens of seat ", seat),
			func(b *turtle.Board) *int { return &b.StartTokens[seat] }))
	}
	for i := range b.Tiles {
		all = append(all, field(fmt.Sprint("tile-", i+1), fmt.Sprint("Tokens on tile ", i+1),
			func(b *turtle.Board) *int { return &b.Tiles[i].Tokens }))
	}
	return all
}

// turned returns a copy of the board with the knob at that value.
func (k knob) turned(b *turtle.Board, value int) (*turtle.Board, error) {
	b = b.Clone()
	if err := k.set(b, value); err != nil {
		return nil, err
	}
	return b, b.Validate()
}

func hasShortcut(b *turtle.Board) bool { return b.ShortcutFrom != 0 }

// dieSides is 0 for a die whose faces are not 1, 2, 3 and so on.
func dieSides(b *turtle.Board) int {
	if !slices.Equal(slices.Sorted(slices.Values(b.Die)), turtle.Die(len(b.Die))) {
		return 0
	}
	return len(b.Die)
}

func setDie(b *turtle.Board, sides int) error {
	b.Die = turtle.Die(sides)
	if sides < 2 || sides > turtle.MaxRoll {
		return fmt.Errorf("a die has 2..%d sides", turtle.MaxRoll)
	}
	return nil
}

// setLength puts new tiles at the end of the lap, wherever that is in the list.
func setLength(b *turtle.Board, length int) error {
	if length < 2 || length > turtle.MaxTiles {
		return fmt.Errorf("a board has 2..%d tiles", turtle.MaxTiles)
	}
	if length <= len(b.Tiles) {
		b.Tiles = b.Tiles[:length]
		return nil
	}
	ring, last := b.Layout().Ring, len(b.Tiles)
	b.Tiles[last-1].Next = b.After(last)
	b.Tiles[ring[len(ring)-1]-1].Next = last + 1
	b.Tiles = append(b.Tiles, make([]turtle.Tile, length-last)...)
	return nil
}

// longWay lists where the shortcut could rejoin the ring: the tiles after the
// fork, up to the finish.
func longWay(b *turtle.Board) []int {
	l := b.Layout()
	way := l.Ring[slices.Index(l.Ring, b.ShortcutFrom)+1:]
	if b.ShortcutFrom == 1 && len(l.Branch) == 0 {
		return way // a shortcut cannot lead straight to its own fork
	}
	return append(way, 1)
}

// rejoin returns the number that says where the shortcut meets the ring again.
func rejoin(b *turtle.Board) *int {
	branch := b.Layout().Branch
	if len(branch) == 0 {
		return &b.ShortcutTo
	}
	last := branch[len(branch)-1]
	b.Tiles[last-1].Next = b.After(last)
	return &b.Tiles[last-1].Next
}

// bypassed is -1 for a shortcut that leads backwards.
func bypassed(b *turtle.Board) int { return slices.Index(longWay(b), *rejoin(b.Clone())) }

func setBypass(b *turtle.Board, tiles int) error {
	way := longWay(b)
	if tiles < 0 || tiles >= len(way) {
		return fmt.Errorf("the shortcut can bypass 0..%d tiles before the finish", len(way)-1)
	}
	*rejoin(b) = way[tiles]
	return nil
}

// knobSweep is the values to try a knob at, in order.
type knobSweep struct {
	knob
	values []int
}

func splitKnob(spec string) (name, values string) {
	name, values, _ = strings.Cut(strings.ReplaceAll(strings.ToLower(spec), " ", ""), "=")
	return name, values
}

func parseSweep(spec string, b *turtle.Board, players int) (s knobSweep, err error) {
	name, values := splitKnob(spec)
	all := knobs(b, players)
	i := slices.IndexFunc(all, func(k knob) bool { return k.name == name })
	if i < 0 {
		return s, fmt.Errorf("this board has no number called %.50q", name)
	}
	s.knob = all[i]
	if s.values, err = sweep.Numbers(values); err != nil {
		return s, err
	}
	for _, value := range s.values {
		if _, err := s.turned(b, value); err != nil {
			return s, fmt.Errorf("at %d: %w", value, err)
		}
	}
	return s, nil
}

// around returns about so many values from low to high, evenly spaced, and the
// board's own among them.
func around(current, low, high, steps int) []int {
	step := max(1, (high-low+steps-2)/(steps-1))
	var values []int
	for value := low; value <= high; value += step {
		values = append(values, value)
	}
	if current >= 0 {
		values = append(values, current)
	}
	slices.Sort(values)
	return slices.Compact(values)
}
