package quinto

import (
	"slices"
	"sync"

	"github.com/go-parlor/parlor/internal/budget"
)

// A leave is the tiles that a move keeps. The bots add its worth to the move's points.

//go:generate go test -run TestGenerateLeaves -leaves

// The stored values are bytes, in these fractions of a point.
const (
	storedDrawingScale = 3
	storedEndingScale  = 2
)

// handIndex numbers every hand of up to some size, smaller hands first. Hand 0 is empty.
type handIndex struct {
	hands []hand
	with  [][tileValues]uint16 // the hand with one more tile, for each that is not full
}

var handIndexes = func() (bySize [maxHand + 1]func() *handIndex) {
	for size := range bySize {
		bySize[size] = sync.OnceValue(func() *handIndex { return newHandIndex(size) })
	}
	return bySize
}()

func newHandIndex(handSize int) *handIndex {
	x, numbers := &handIndex{hands: []hand{0}}, map[hand]uint16{}
	for i := 0; x.hands[i].size() < handSize; i++ {
		var with [tileValues]uint16
		for value := range with {
			h := x.hands[i] + oneOf(value)
			if numbers[h] == 0 {
				numbers[h], x.hands = uint16(len(x.hands)), append(x.hands, h)
			}
			with[value] = numbers[h]
		}
		x.with = append(x.with, with)
	}
	return x
}

func (x *handIndex) number(h hand) (n uint16) {
	for ; h != 0; h -= oneOf(h.lowest()) {
		n = x.with[n][h.lowest()]
	}
	return n
}

// leaves numbers what a hand keeps after laying each subset of its tiles.
func (x *handIndex) leaves(h hand, dst *[1 << maxHand]uint16) {
	all := 1<<h.size() - 1
	dst[all] = 0
	for bit := 1; h != 0; bit, h = bit<<1, h-oneOf(h.lowest()) {
		value := h.lowest()
		for kept := range bit {
			dst[all&^(kept|bit)] = x.with[dst[all&^kept]][value]
		}
	}
}

// average sets the worth of each hand that is not full to the mean of those
// that it could become, by draws from a pool that is not empty.
func (x *handIndex) average(worth []float32, from *pool) {
	total := float32(from.size())
	for n, with := range slices.Backward(x.with) {
		var sum float32
		for value, count := range from {
			sum += float32(float32(count) * worth[with[value]]) // the conversion stops fusing, which differs by CPU
		}
		worth[n] = sum / total
	}
}

// handValues says what each hand is worth under one Config, in points.
type handValues struct {
	rules settings
	index *handIndex
	// A full hand while tiles can be drawn. Only differences mean anything.
	drawing []float32
	// Any hand once the bag is empty: what it will yet score.
	ending []float32
	// The survey that an estimate has yet to finish; nil once the values are final.
	unfinished *survey
}

func newHandValues(r settings) *handValues {
	index := handIndexes[r.handSize()]()
	return &handValues{rules: r, index: index, drawing: make([]float32, len(index.hands)), ending: make([]float32, len(index.hands))}
}

// valuesFor returns the stored values for the standard tiles and runs on a
// board of about the usual size, and otherwise an estimate.
func valuesFor(start State, b *budget.Budget) *handValues {
	c, standard := start.Config(), Config{}.filled()
	if c.Base != standard.Base || c.MaxRun != standard.MaxRun || c.HandSize != standard.HandSize ||
		!slices.Equal(c.Tiles, standard.Tiles) || min(c.Width, c.Height) < 11 {
		return estimate(newSurvey(c.start()), b)
	}
	v := newHandValues(start.settings())
	for n := range v.ending {
		v.ending[n] = float32(storedEnding[n]) / storedEndingScale
	}
	for i := range len(storedDrawing) {
		v.drawing[len(v.index.with)+i] = float32(storedDrawing[i]) / storedDrawingScale
	}
	return v
}
