package search

import (
	"context"
	"fmt"
	"math"

	"github.com/go-parlor/parlor/board"
)

// Model is a policy and a value function, such as a neural net. It fills in the
// Logits and Values of each query, and keeps none of their slices. Its error
// ends the search.
type Model func(ctx context.Context, queries []Query) error

// Query is one position that a [Model] is asked about. Logits and Values start
// as zeros, which is a uniform policy and an even game.
type Query struct {
	// Observation is what the mover sees, and Legal is its actions.
	Observation []float32
	Legal       []int
	// Logits takes a number for each of Legal, whose softmax is the policy.
	Logits []float32
	// Values takes each seat's prospects, from -1 to 1: the mover's first, and then
	// the others' in order of play.
	Values []float32
}

// SetValue fills in Values from the mover's alone, as if one seat will win and
// the others are equally likely to. With two seats they are v and -v.
func (q Query) SetValue(v float32) {
	others := float32(len(q.Values) - 1)
	for i := range q.Values {
		if i == 0 {
			q.Values[i] = v
		} else {
			q.Values[i] = (1 - others - v) / others
		}
	}
}

// check returns what is wrong with a model's answer to a query.
func (q Query) check(asked Query) error {
	if len(q.Logits) != len(asked.Logits) || len(q.Values) != len(asked.Values) {
		return fmt.Errorf("%w model: it gave %d logits and %d values, for %d legal actions and %d seats",
			board.ErrInvalid, len(q.Logits), len(q.Values), len(asked.Logits), len(asked.Values))
	}
	highest := float32(math.Inf(-1))
	for _, logit := range q.Logits {
		highest = max(highest, logit) // NaN spreads
	}
	if math.IsNaN(float64(highest)) || math.IsInf(float64(highest), 0) {
		return fmt.Errorf("%w model: the highest logit of the legal actions is %v", board.ErrInvalid, highest)
	}
	for _, value := range q.Values {
		if math.IsNaN(float64(value)) {
			return fmt.Errorf("%w model: a value is NaN", board.ErrInvalid)
		}
	}
	return nil
}

// softmax turns logits, of which the highest is finite, into probabilities.
func softmax(logits []float32) {
	highest, total := float32(math.Inf(-1)), float32(0)
	for _, logit := range logits {
		highest = max(highest, logit)
	}
	for i, logit := range logits {
		logits[i] = float32(math.Exp(float64(logit - highest)))
		total += logits[i]
	}
	for i := range logits {
		logits[i] /= total
	}
}

// zeros returns n zeros, in the room of a list.
func zeros[T any](list []T, n int) []T { return append(list[:0], make([]T, n)...) }
