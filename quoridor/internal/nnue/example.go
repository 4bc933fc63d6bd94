package nnue

import (
	"math/bits"
	"math/rand/v2"

	"github.com/go-parlor/parlor/quoridor/internal/kernel"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

// Example is a position as the net sees it, for the trainer.
type Example struct {
	// Blocks are those of Weights.Rows that make up each block of the
	// accumulator, from the mover's first.
	Blocks    [len(kernel.Blocks{})][]int32
	Standings []Standing // of the seats that have a value, from the mover

	Steps       []StepExample
	Walls       maze.Walls          // those that the mover can place
	WallOutputs *[maze.Places]uint8 // the policy's output for each
	Traits      []maze.Walls        // the walls that each output from TraitOutputs is added to

	node     position.Node
	threats  threats
	features features
	traits   Traits
	outputs  [8][4]uint8
}

// StepExample is a pawn's move, whose prior is the sum of some of the policy's outputs.
type StepExample struct {
	Move    position.Move
	Outputs []uint8
}

// Describe sets x to the example of a game that is not over, reusing its memory.
func (r *Reader) Describe(x *Example, p position.Position) {
	n, v := &x.node, viewOf(&p)
	r.Start(n, p)
	r.findThreats(&x.threats, n, kernel.Fastest())
	x.features.read(n, &x.threats, new(features))

	var list [MaxFeatures / 4]int32
	on := list[:0]
	for i, word := range x.features.words(p.Players) {
		for ; word != 0; word &= word - 1 {
			on = append(on, int32(64*i+bits.TrailingZeros64(word)))
		}
	}
	for b := range x.Blocks {
		blocks, absolute := append(x.Blocks[b][:0], on...), uint(b+firstUnit(&p)/kernel.BlockUnits)%uint(len(x.Blocks))
		for i, feature := range blocks {
			blocks[i] = int32(v.rows[feature][absolute])
		}
		x.Blocks[b] = blocks
	}
	x.Standings = x.Standings[:0]
	for turns := range Values(p.Players) {
		x.Standings = append(x.Standings, standingOf(n, n.Seat(turns)))
	}

	x.Steps = x.Steps[:0]
	var steps [8]position.Move
	for i, m := range p.AppendSteps(steps[:0]) {
		x.Steps = append(x.Steps, StepExample{Move: m, Outputs: appendStepOutputs(x.outputs[i][:0], n, m.To())})
	}
	x.Walls, x.WallOutputs, x.Traits = maze.Walls{}, &v.wallOutputs[p.Turn], nil
	if p.Left[p.Turn] > 0 {
		x.Walls, x.Traits = x.threats.legal, x.traits[:x.traits.read(n, &x.threats)]
	}
}

// Untrained returns random weights that know a little: that a lead and walls
// in hand are good, and that a move should follow the route or cut a rival's.
func Untrained(players uint8, rng *rand.Rand) *Weights {
	w := NewWeights(players)
	scatter := func(weights []float32, spread float64) {
		for i := range weights {
			weights[i] = float32(rng.NormFloat64() * spread)
		}
	}
	for b := range w.Rows {
		scatter(w.Rows[b][:], 0.02)
	}
	const tail = HeadBlocks - 1
	for unit := range kernel.Units {
		scatter(w.Heads[unit*HeadBlocks+tail][kernel.PolicyTail:], 0.1)
	}
	for bucket := range Buckets {
		bias := func(output int) *float32 { return &w.HeadBias[bucket*HeadBlocks+tail][output%kernel.BlockUnits] }
		*bias(followsRoute), *bias(TraitOutputs + anyWall) = 3, -3
		for turns := 1; turns < int(players); turns++ {
			*bias(TraitOutputs + seatTraits + turns*traitsEachSeat(players) + stopsRoute) = 3
		}
		for turns := range Values(players) {
			for i := range kernel.HiddenUnits {
				// Half of the units speak for the seat and half against, from the start.
				w.Output(bucket, turns)[i] = 0.3 * float32(1-2*(i>>turns&1))
			}
			for lead := range 2*maxLead + 1 {
				w.Race(bucket, turns)[lead] = 0.2*float32(lead-maxLead) + 0.4*float32(bucket/hands-bucket%hands)
			}
		}
	}
	return w
}
