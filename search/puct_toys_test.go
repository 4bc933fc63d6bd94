package search_test

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/search"
)

// numbered makes an Encoder of a toy whose moves are 0..3, and whose observation is one number.
type numbered struct{}

func (numbered) Actions() int     { return 4 }
func (numbered) Action(m int) int { return m }
func (numbered) Shape() []int     { return []int{1} }

type seenMaze struct {
	richMaze
	numbered
}

func (s seenMaze) Next(door int) seenMaze { return seenMaze{richMaze: s.richMaze.Next(door)} }

func (s seenMaze) AppendObservation(dst []float32, _ board.Seat) []float32 {
	return append(dst, float32(s.Room))
}

type seenNim struct {
	nim
	numbered
}

func pileOf(n int) seenNim              { return seenNim{nim: nim{pile: n}} }
func (s seenNim) Next(take int) seenNim { return seenNim{nim: s.nim.Next(take)} }

func (s seenNim) AppendObservation(dst []float32, _ board.Seat) []float32 {
	return append(dst, float32(s.pile))
}

type seenShells struct {
	shells
	numbered
}

func (s seenShells) Next(m int) seenShells { return seenShells{shells: s.shells.Next(m)} }

func (s seenShells) View(seat board.Seat) seenShells { return seenShells{shells: s.shells.View(seat)} }

func (s seenShells) Redeal(rng *rand.Rand) seenShells {
	return seenShells{shells: s.shells.Redeal(rng)}
}

// AppendObservation peeks, if it is given a full state.
func (s seenShells) AppendObservation(dst []float32, _ board.Seat) []float32 {
	return append(dst, float32(s.pea))
}

// ignorant is the model that knows nothing.
func ignorant(context.Context, []search.Query) error { return nil }

// each makes a model of a function that answers one query.
func each(answer func(search.Query)) search.Model {
	return func(_ context.Context, queries []search.Query) error {
		for _, q := range queries {
			answer(q)
		}
		return nil
	}
}

// opinionated is an arbitrary model, which depends on the observation alone.
var opinionated = each(func(q search.Query) {
	sum := 0.0
	for i, x := range q.Observation {
		sum += float64(x) * float64(i+1)
	}
	for i, action := range q.Legal {
		q.Logits[i] = float32(math.Sin(sum + float64(action)))
	}
	q.SetValue(float32(math.Cos(sum) / 2))
})
