package engine

import "math/rand/v2"

// A search is indifferent between moves of equal result, and in a lopsided game
// nearly all results are equal. This file leans it toward what a person would
// play: a step nearer the goal, or else a wall that delays the rival.

// purpose is what a move at the root plainly achieves.
type purpose uint8

const (
	advances  purpose = iota // a step nearer the goal
	delays                   // a wall that lengthens the rival's way
	quietWall                // any other wall
	idleStep                 // any other step
)

const (
	maxNoise      = Unit / 32
	quietWallCost = Unit / 16
	idleStepCost  = Unit / 2

	// Beyond clearLead the log odds say little about the result, so a third of
	// the excess is not worth a wasted move.
	clearLead   = 2 * Unit
	excessShare = 3
)

// bias is how a move at the root is leaned on. The zero bias does nothing.
type bias struct {
	purpose purpose
	noise   int // varies the games
}

// newBias returns the bias of the move from root to child, or none if rng is nil.
func newBias(root, child *node, rng *rand.Rand) bias {
	if rng == nil {
		return bias{}
	}
	return bias{purpose: purposeOf(root, child), noise: rng.IntN(maxNoise)}
}

func purposeOf(root, child *node) purpose {
	own, rival := root.sides()
	rivalAfter, ownAfter := child.sides()
	switch {
	case ownAfter.Steps < own.Steps:
		return advances
	case rivalAfter.Steps > rival.Steps:
		return delays
	case child.Left != root.Left:
		return quietWall
	}
	return idleStep
}

// bonus returns what to add to the move's estimate, when the root is expected
// to score so much. It is never positive, so it also tells apart moves that all
// reach maxEstimate.
func (b bias) bonus(expected int) int {
	expected = clampEstimate(expected)
	ahead := max(expected-clearLead, 0) / excessShare
	behind := max(-expected-clearLead, 0) / excessShare
	cost := b.noise
	switch b.purpose {
	case advances:
	case delays:
		cost += ahead
	case quietWall:
		cost += quietWallCost + ahead + behind
	case idleStep:
		cost += idleStepCost + ahead + behind
	}
	return -cost
}

// Natural returns the move to play for the Best of a search with
// Options.Vary set. In a lost game the slowest loss is often a walk backwards,
// so a move that neither advances nor delays gives way to a step nearer the goal.
func (s *Searcher) Natural(best *Choice) Move {
	if purpose := s.roots[best.Move].bias.purpose; best.Score > -maxEstimate || purpose == advances || purpose == delays {
		return best.Move
	}
	for _, c := range s.driver.Candidates {
		if s.roots[c.Move].bias.purpose == advances {
			return c.Move
		}
	}
	return best.Move
}
