package main

import (
	"math"

	"github.com/go-parlor/parlor/quoridor/internal/kernel"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/quoridor/internal/nnue"
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

// How much the other aims count beside the value.
const (
	policyWeight = 0.12
	// Units that are off cost the engine nothing, so being on has a small price.
	activityPrice = 1e-5
)

// heads is a row of the heads: the policy's outputs, and then the hidden units.
type heads [nnue.HeadBlocks]kernel.Floats

func (h *heads) at(output int) *float32 {
	return &h[uint(output)/kernel.BlockUnits][uint(output)%kernel.BlockUnits]
}

func (h *heads) hidden() []float32 { return h[len(h)-1][kernel.PolicyTail:] }

// model is the net in floating point, with the working of its last example.
type model struct {
	*nnue.Weights
	path    kernel.Path
	reader  nnue.Reader
	example nnue.Example

	// The units of the first layer that are on: their rows of the heads, and their values.
	rows   []int32
	values []float32

	heads      heads
	chances    [position.MaxPlayers]float32 // from the mover's
	likely     maze.Walls                   // the walls whose share is not next to nothing
	shares     [256]float32                 // the policy, by Move
	totalShare float32
}

var ones = func() (all [nnue.MaxFeatures]float32) {
	for i := range all {
		all[i] = 1
	}
	return all
}()

func newModel(w *nnue.Weights) *model {
	return &model{
		Weights: w,
		path:    kernel.Fastest(),
		rows:    make([]int32, kernel.Units),
		values:  make([]float32, kernel.Units),
	}
}

// firstBlock returns the first block of the heads that matters, since walls may not.
func (m *model) firstBlock() int {
	if m.example.Walls.Empty() {
		return nnue.HeadBlocks - 1
	}
	return 0
}

// forward sets the chances and the shares of a position.
func (m *model) forward(p position.Position) {
	x := &m.example
	m.reader.Describe(x, p)
	rows, values, active := m.rows[:kernel.Units], m.values[:kernel.Units], 0
	for b, blocks := range x.Blocks {
		var sums kernel.Floats
		m.path.Gather(&sums, m.Rows, blocks, ones[:])
		for i, sum := range &sums {
			// Listed and then perhaps dropped, which needs no branch.
			rows[active], values[active] = int32((b*kernel.BlockUnits+i)*nnue.HeadBlocks), sum
			active += int(^math.Float32bits(sum) >> 31)
		}
	}
	m.rows, m.values = rows[:active], values[:active]

	m.heads = heads(m.HeadBias[x.Standings[0].Bucket*nnue.HeadBlocks:])
	for b := m.firstBlock(); b < nnue.HeadBlocks; b++ {
		m.path.Gather(&m.heads[b], m.Heads[b:], m.rows, m.values)
	}
	m.findChances()
	m.findShares()
}

func (m *model) findChances() {
	hidden, standings := m.heads.hidden(), m.example.Standings
	for i, h := range hidden {
		hidden[i] = max(h, 0)
	}
	m.chances = [position.MaxPlayers]float32{}
	for turns, s := range standings {
		value := m.Race(s.Bucket, uint8(turns))[s.Lead]
		for i, weight := range m.Output(standings[0].Bucket, uint8(turns)) {
			value += weight * hidden[i]
		}
		m.chances[turns] = value
	}
	total := float32(0)
	for turns, value := range m.chances[:m.Players] {
		m.chances[turns] = float32(math.Exp(float64(value)))
		total += m.chances[turns]
	}
	for turns := range m.chances {
		m.chances[turns] /= total
	}
}

func (m *model) wallShares() *[maze.Places]float32 {
	return (*[maze.Places]float32)(m.shares[position.Place(0):])
}

// findShares uses the engine's kernel for the walls, and so its precision.
func (m *model) findShares() {
	const negligible = 7 * nnue.Unit
	x, highest := &m.example, int16(kernel.NoPrior)
	fixed := func(output int) int16 { return int16(*m.heads.at(output) * nnue.Unit) }
	var steps [8]int16
	for i, step := range x.Steps {
		for _, output := range step.Outputs {
			steps[i] += fixed(int(output))
		}
		highest = max(highest, steps[i])
	}
	var walls, noBonus kernel.WallPriors
	m.likely, m.shares = maze.Walls{}, [256]float32{}
	if !x.Walls.Empty() {
		var weights [len(nnue.Traits{})]int16
		for trait := range x.Traits {
			weights[trait] = fixed(nnue.TraitOutputs + trait)
		}
		for w, output := range x.WallOutputs {
			walls[w] = fixed(int(output % maze.Places))
		}
		highest = max(highest, m.path.Priors(&walls, &walls, &noBonus, x.Traits, weights[:len(x.Traits)], &x.Walls))
		m.likely = m.path.Above(&walls, highest-negligible)
	}
	total := float32(0)
	for i, step := range x.Steps {
		m.shares[step.Move] = nnue.Odds(int(highest) - int(steps[i]))
		total += m.shares[step.Move]
	}
	for w := range m.likely.All {
		m.shares[position.Place(w)] = nnue.Odds(int(highest) - int(walls[w]))
		total += m.shares[position.Place(w)]
	}
	m.totalShare = total
}

// backward adds to g the gradient of the cross-entropy on the sample that was last run.
func (m *model) backward(g *nnue.Weights, s *sample) {
	x := &m.example
	var slopes heads
	m.valueSlopes(&slopes, g, s)
	m.policySlopes(&slopes, s)

	var unitSlopes [kernel.Units]float32
	bias := [...]int32{int32(x.Standings[0].Bucket * nnue.HeadBlocks)}
	for b := m.firstBlock(); b < nnue.HeadBlocks; b++ {
		m.path.Dots(&slopes[b], m.Heads[b:], m.rows, unitSlopes[:])
		m.path.Scatter(&slopes[b], g.Heads[b:], m.rows, m.values)
		m.path.Scatter(&slopes[b], g.HeadBias[b:], bias[:], ones[:])
	}
	var sums [len(x.Blocks)]kernel.Floats
	for i, row := range m.rows {
		unit := uint(row / nnue.HeadBlocks)
		sums[unit/kernel.BlockUnits][unit%kernel.BlockUnits] = unitSlopes[i] + activityPrice
	}
	for b, blocks := range x.Blocks {
		m.path.Scatter(&sums[b], g.Rows, blocks, ones[:])
	}
}

func (m *model) valueSlopes(slopes *heads, g *nnue.Weights, s *sample) {
	hidden, hiddenSlopes, bucket := m.heads.hidden(), slopes.hidden(), m.example.Standings[0].Bucket
	for i, standing := range m.example.Standings {
		turns := uint8(i)
		slope := m.chances[turns] - s.chance(s.Seat(turns))
		g.Race(standing.Bucket, turns)[standing.Lead] += slope
		weights, gradient := m.Output(bucket, turns), g.Output(bucket, turns)
		for unit, h := range hidden {
			on := float32(min(math.Float32bits(h), 1))
			gradient[unit] += slope * h
			hiddenSlopes[unit] += slope * weights[unit] * on
		}
	}
}

// policySlopes spoils the shares.
func (m *model) policySlopes(slopes *heads, s *sample) {
	x, scale := &m.example, m.totalShare/s.totalShares()
	for i, move := range s.moves {
		m.shares[move] -= float32(s.shares[i]) * scale
		if move.IsWall() {
			m.likely = m.likely.Or(move.Wall().Set())
		}
	}
	// The best move counts for little in a decided game, where it is arbitrary.
	chance := s.chance(s.Turn)
	weight := policyWeight * min(0.2+12*chance*(1-chance), 1) / m.totalShare
	for _, step := range x.Steps {
		for _, output := range step.Outputs {
			*slopes.at(int(output)) += weight * m.shares[step.Move]
		}
	}
	walls := m.wallShares()
	for w := range m.likely.All {
		*slopes.at(int(x.WallOutputs[w])) = weight * walls[w]
	}
	for trait, set := range x.Traits {
		sum := float32(0)
		for w := range set.And(m.likely).All {
			sum += walls[w]
		}
		*slopes.at(nnue.TraitOutputs + trait) = weight * sum
	}
}

func (s *sample) totalShares() (total float32) {
	for _, share := range s.shares {
		total += float32(share)
	}
	return total
}
