package nnue

import (
	"fmt"
	"math"

	"github.com/go-parlor/parlor/quoridor/internal/kernel"
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

// The layout of the weights.
const (
	// HeadBlocks is the blocks of a row of the heads: the policy's outputs, and then the hidden units.
	HeadBlocks = (kernel.PolicyOutputs + kernel.HiddenUnits) / kernel.BlockUnits
	// Leads is the room for a number for each lead.
	Leads = kernel.HiddenUnits

	seatBlocks = position.MaxPlayers * kernel.HiddenUnits / kernel.BlockUnits
)

// Weights are a net's parameters in floating point, or a number for each of them.
type Weights struct {
	Players uint8
	All     []kernel.Floats // which the others are parts of

	Rows     []kernel.Floats // of the first layer
	Heads    []kernel.Floats // a row for each unit of the first layer
	HeadBias []kernel.Floats // a row for each bucket
	outputs  []kernel.Floats
	races    []kernel.Floats
}

// NewWeights returns weights that are all 0.
func NewWeights(players uint8) *Weights {
	rows := (seatRows + int(players)*rowsEachSeat) * len(kernel.Blocks{}) / int(players)
	const heads, biases, bySeat = kernel.Units * HeadBlocks, Buckets * HeadBlocks, Buckets * seatBlocks
	w := &Weights{Players: players, All: make([]kernel.Floats, rows+heads+biases+2*bySeat)}
	rest := w.All
	take := func(blocks int) (part []kernel.Floats) {
		part, rest = rest[:blocks], rest[blocks:]
		return part
	}
	w.Rows, w.Heads, w.HeadBias, w.outputs, w.races = take(rows), take(heads), take(biases), take(bySeat), take(bySeat)
	return w
}

// Output returns the weights from the hidden units to the value of the seat so
// many turns from the mover, whose bucket is given.
func (w *Weights) Output(bucket int, turns uint8) []float32 { return ofSeat(w.outputs, bucket, turns) }

// Race returns what each lead adds to the value of the seat so many turns from
// the mover, by that seat's own bucket.
func (w *Weights) Race(bucket int, turns uint8) []float32 { return ofSeat(w.races, bucket, turns) }

func ofSeat(blocks []kernel.Floats, bucket int, turns uint8) []float32 {
	return blocks[bucket*seatBlocks+int(turns/2)][turns%2*kernel.HiddenUnits:][:kernel.HiddenUnits]
}

// A file is the magic, the number of players, and then the weights in groups.
// Each group is a byte, its step in 1/kernel.One, and then a signed byte for
// each weight, which counts steps.
const (
	magic     = "quoridor-net/2"
	groupSize = 32
)

// finestStep is fine enough to cost no strength, and coarse enough to compress well.
const finestStep = kernel.RowStep

// Encode returns the file of a net.
func (w *Weights) Encode() []byte {
	file := append([]byte(magic), w.Players)
	for b := range w.All {
		for start := 0; start < kernel.BlockUnits; start += groupSize {
			group, step := w.All[b][start:][:groupSize], w.step(b, start)
			file = append(file, byte(step))
			for _, weight := range group {
				file = append(file, byte(stepsOf(weight, step)))
			}
		}
	}
	return file
}

func stepsOf(weight float32, step float64) int8 {
	return int8(max(-math.MaxInt8, min(math.Round(float64(weight)*kernel.One/step), math.MaxInt8)))
}

// step returns the finest that holds a group's weights, and suits its kernel.
func (w *Weights) step(block, start int) float64 {
	if block < len(w.Rows) {
		return kernel.RowStep
	}
	largest, grain := 0.0, 1.0
	for _, weight := range w.All[block][start:][:groupSize] {
		largest = max(largest, math.Abs(float64(weight)*kernel.One))
	}
	if head := block - len(w.Rows); head < len(w.Heads) && head%HeadBlocks*kernel.BlockUnits+start < kernel.PolicyOutputs {
		grain = kernel.PolicyStep
	}
	return min(grain*math.Ceil(max(largest/math.MaxInt8, finestStep)/grain), 256-grain)
}

// Clip brings the first layer's weights within what their bytes can hold.
func (w *Weights) Clip() {
	const most = float32(math.MaxInt8*kernel.RowStep) / kernel.One
	for b := range w.Rows {
		for i, weight := range &w.Rows[b] {
			w.Rows[b][i] = max(-most, min(weight, most))
		}
	}
}

// Decode reads what Encode wrote.
func Decode(file string) (*Weights, error) {
	if len(file) <= len(magic) || file[:len(magic)] != magic {
		return nil, fmt.Errorf("the file does not start with %q, as a net does", magic)
	}
	players, groups := file[len(magic)], file[len(magic)+1:]
	if players != 2 && players != position.MaxPlayers {
		return nil, fmt.Errorf("the net is for %d players, not 2 or 4", players)
	}
	w := NewWeights(players)
	if want := len(w.All) * kernel.BlockUnits / groupSize * (1 + groupSize); len(groups) != want {
		return nil, fmt.Errorf("the net has %d bytes of weights, and should have %d", len(groups), want)
	}
	for b := range w.All {
		for start := 0; start < kernel.BlockUnits; start += groupSize {
			step := float32(groups[0]) / kernel.One
			for i := range groupSize {
				w.All[b][start+i] = step * float32(int8(groups[1+i]))
			}
			groups = groups[1+groupSize:]
		}
	}
	return w, nil
}
