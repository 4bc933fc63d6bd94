package search

import "github.com/go-parlor/parlor/board"

// Target is what a [Model] should learn to say of one position.
type Target struct {
	// Seat is the mover, and Observation and Legal are as in its [Query].
	Seat        board.Seat
	Observation []float32
	Legal       []int
	// Policy has a probability for each of Legal: its share of the visits, or with
	// Gumbel the policy as the values found improve it. Temperature has no part in it.
	Policy []float32
	// Payoffs are the game's, in the order of [Query.Values]. They are all 0 if it was given up.
	Payoffs []float32
	// Value is the search's estimate for the mover, which is less noisy than its payoff.
	Value float32
}

// Image returns the target of the position's image, under a symmetry of its
// game. It shares Policy and Payoffs with t.
func (t Target) Image(s board.Symmetry) Target {
	if s.Actions == nil {
		return t
	}
	image := t
	image.Observation, image.Legal = make([]float32, len(t.Observation)), make([]int, len(t.Legal))
	for i, from := range s.Observation {
		image.Observation[i] = t.Observation[from]
	}
	images := make([]int, len(s.Actions))
	for action, from := range s.Actions {
		images[from] = action
	}
	for i, action := range t.Legal {
		image.Legal[i] = images[action]
	}
	return image
}
