package main

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"github.com/go-parlor/parlor/quoridor/internal/engine"
)

type weights = engine.Weights[float32]

// How much the other aims count beside the score.
const (
	policyShare = 0.08
	// Units that are off cost the engine nothing, so being on has a small price.
	activityPrice = 5e-4
)

// model is the net in floating point, with the working of its last lesson.
type model struct {
	*weights
	turned [engine.Features]engine.Feature

	wide    [2 * engine.Wide]float32
	active  []int
	deep    [engine.Deep]float32
	outputs [engine.Outputs]float32
	chances []float32 // of each option being best
}

func newModel(w *weights) *model {
	m := &model{weights: w}
	for f := range engine.Feature(engine.Features) {
		m.turned[f] = f.Turned()
	}
	return m
}

func randomWeights(rng *rand.Rand) *weights {
	w := new(weights)
	scatter := func(row []float32, spread float64) {
		for i := range row {
			row[i] = float32(rng.NormFloat64() * spread)
		}
	}
	for i := range w.Rows {
		scatter(w.Rows[i][:], 0.04)
	}
	for i := range w.Deep {
		scatter(w.Deep[i][:], 0.12)
	}
	scatter(w.Out[:], 0.3)
	for i := range w.Out {
		// Half of the units speak for the mover and half against, from the start.
		w.Out[i] = float32(math.Abs(float64(w.Out[i]))+0.2) * float32(1-2*(i%2))
	}
	return w
}

// forward returns the mover's log odds of winning, and sets the options' chances.
func (m *model) forward(l *engine.Lesson) float32 {
	own, rival := m.wide[:engine.Wide], m.wide[engine.Wide:]
	copy(own, m.Bias[:])
	copy(rival, m.Bias[:])
	for _, f := range l.Features {
		addScaled(own, m.Rows[f][:], 1)
		addScaled(rival, m.Rows[m.turned[f]][:], 1)
	}
	m.active, m.deep, m.outputs = m.active[:0], m.DeepBias[l.Situation], m.PolicyBias
	for i, x := range m.wide {
		if x > 0 {
			m.active = append(m.active, i)
			addScaled(m.deep[:], m.Deep[i][:], x)
			addScaled(m.outputs[:], m.Policy[i][:], x)
		}
	}
	for i, x := range m.deep {
		m.deep[i] = max(x, 0)
	}
	m.weighOptions(l.Options)
	return dot(m.deep[:], m.Out[:]) + m.Base[l.Situation][l.Lead]
}

func (m *model) prior(o engine.Option) float32 {
	sum := m.outputs[o.Output]
	for traits := o.Traits; traits != 0; traits &= traits - 1 {
		sum += m.outputs[engine.FirstTrait+bits.TrailingZeros16(traits)]
	}
	return sum
}

func (m *model) weighOptions(options []engine.Option) {
	m.chances = m.chances[:0]
	total := float32(0)
	for _, o := range options {
		odds := float32(math.Exp(float64(m.prior(o))))
		m.chances, total = append(m.chances, odds), total+odds
	}
	for i := range m.chances {
		m.chances[i] /= total
	}
}

// backward adds the last lesson's gradient to g. The slope is that of the loss
// in the score, and the weight is how much the best move counts.
func (m *model) backward(g *weights, l *engine.Lesson, slope float32, best int, weight float32) {
	g.Base[l.Situation][l.Lead] += slope
	addScaled(g.Out[:], m.deep[:], slope)
	var deep [engine.Deep]float32
	for i, x := range m.deep {
		if x > 0 {
			deep[i] = slope * m.Out[i]
		}
	}
	addScaled(g.DeepBias[l.Situation][:], deep[:], 1)

	var outputs [engine.Outputs]float32
	m.chances[best]--
	for i, o := range l.Options {
		excess := weight * m.chances[i]
		outputs[o.Output] += excess
		for traits := o.Traits; traits != 0; traits &= traits - 1 {
			outputs[engine.FirstTrait+bits.TrailingZeros16(traits)] += excess
		}
	}
	addScaled(g.PolicyBias[:], outputs[:], 1)

	var wide [2 * engine.Wide]float32
	for _, i := range m.active {
		wide[i] = dot(m.Deep[i][:], deep[:]) + dot(m.Policy[i][:], outputs[:]) + activityPrice
		addScaled(g.Deep[i][:], deep[:], m.wide[i])
		addScaled(g.Policy[i][:], outputs[:], m.wide[i])
	}
	own, rival := wide[:engine.Wide], wide[engine.Wide:]
	addScaled(g.Bias[:], own, 1)
	addScaled(g.Bias[:], rival, 1)
	for _, f := range l.Features {
		addScaled(g.Rows[f][:], own, 1)
		addScaled(g.Rows[m.turned[f]][:], rival, 1)
	}
}
