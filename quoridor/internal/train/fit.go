package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"sync"

	"github.com/go-parlor/parlor/quoridor/internal/kernel"
	"github.com/go-parlor/parlor/quoridor/internal/nnue"
)

const (
	batchSize   = 2048
	weightDecay = 0.015
	// With more learners, summing their gradients would take longer than finding them.
	maxLearners = 4
)

// fit teaches the weights so many examples, drawn from the samples without
// repeats while they last. The rate of learning falls to 0.
func fit(w *nnue.Weights, samples []sample, examples int, rate float64, workers int, rng *rand.Rand) {
	learners, optimiser := newLearners(w, min(workers, maxLearners)), newAdam(w)
	batch, steps, drawn := make([]sample, batchSize), examples/batchSize, 0
	for step := range steps {
		for i := range batch {
			next := drawn + rng.IntN(len(samples)-drawn)
			samples[drawn], samples[next] = samples[next], samples[drawn]
			batch[i], drawn = samples[drawn], (drawn+1)%len(samples)
			if w.Players == 2 && rng.IntN(2) == 0 {
				batch[i].mirror()
			}
		}
		const warmUp, clipEvery = 50, 100
		optimiser.step(gradientOf(batch, learners), rate*min(float64(step+1)/warmUp, 1)*(1-float64(step)/float64(steps)))
		if step%clipEvery == 0 {
			w.Clip()
		}
	}
}

// learner finds the gradient of its share of a batch.
type learner struct {
	*model
	gradient *nnue.Weights
}

func newLearners(w *nnue.Weights, count int) (learners []learner) {
	for range count {
		learners = append(learners, learner{model: newModel(w), gradient: nnue.NewWeights(w.Players)})
	}
	return learners
}

// gradientOf returns the first learner's gradient, to which the others' have been moved.
func gradientOf(batch []sample, learners []learner) *nnue.Weights {
	var working sync.WaitGroup
	for i, l := range learners {
		share := batch[i*len(batch)/len(learners) : (i+1)*len(batch)/len(learners)]
		working.Go(func() {
			for j := range share {
				l.forward(share[j].Position)
				l.backward(l.gradient, &share[j])
			}
		})
	}
	working.Wait()
	total, path := learners[0].gradient, kernel.Fastest()
	for _, l := range learners[1:] {
		for b := range total.All {
			path.Gather(&total.All[b], l.gradient.All, []int32{int32(b)}, ones[:])
		}
		clear(l.gradient.All)
	}
	return total
}

// adam is the AdamW optimiser.
type adam struct {
	weights, means, squares *nnue.Weights
	steps                   int
}

func newAdam(w *nnue.Weights) *adam {
	return &adam{
		weights: w,
		means:   nnue.NewWeights(w.Players),
		squares: nnue.NewWeights(w.Players),
	}
}

// step moves the weights against the gradient, and clears it.
func (a *adam) step(gradient *nnue.Weights, rate float64) {
	const meanRate, squareRate = 0.1, 0.005
	a.steps++
	warm := func(rate float64) float64 { return 1 - math.Pow(1-rate, float64(a.steps)) }
	kernel.Fastest().Adam(a.weights.All, gradient.All, a.means.All, a.squares.All, &kernel.AdamStep{
		MeanRate:   meanRate,
		SquareRate: squareRate,
		Keep:       float32(1 - rate*weightDecay),
		Stride:     float32(rate * math.Sqrt(warm(squareRate)) / warm(meanRate)),
		Epsilon:    3e-3,
		Tiny:       1e-9,
	})
}

// losses are means over some samples.
type losses struct {
	value  float64 // the squared error of the mover's chance
	policy float64 // the cross-entropy, in nats
	active float64 // units of the first layer
}

func (l losses) String() string {
	return fmt.Sprintf("squared error %.5f, policy loss %.3f, %.0f units on", l.value, l.policy, l.active)
}

func measure(w *nnue.Weights, samples []sample) (l losses) {
	m, part := newModel(w), 1/float64(len(samples))
	for _, s := range samples {
		m.forward(s.Position)
		miss := float64(m.chances[0] - s.chance(s.Turn))
		l.value += part * miss * miss
		for i, move := range s.moves {
			if s.shares[i] > 0 {
				target, share := float32(s.shares[i])/s.totalShares(), max(m.shares[move]/m.totalShare, 1e-4)
				l.policy -= part * float64(target) * math.Log(float64(share))
			}
		}
		l.active += part * float64(len(m.rows))
	}
	return l
}
