package engine

import (
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

// A search is indifferent between moves of equal result, and in a lopsided game
// nearly all results are equal. This file leans it toward what a person would
// play: a step nearer the goal, or else a wall that delays the rival.

const (
	maxTieBreak   = Unit / 32
	quietWallCost = Unit / 16
	idleStepCost  = Unit / 4

	// Beyond clearLead the log odds say little about the result, so a third of
	// the excess is not worth a wasted move. Beyond sureLead, none of it is.
	clearLead   = 2 * Unit
	sureLead    = 6 * Unit
	excessShare = 3
)

// bias is how a move at the root is leaned on. The zero bias does nothing.
type bias struct {
	purpose  position.Purpose
	tieBreak int // varies the games
	noise    int // weakens the play
}

// newBias returns the bias of the move from root to child, or none unless moves vary.
func newBias(root, child *position.Node, o Options) bias {
	if o.Vary == nil {
		return bias{}
	}
	b := bias{purpose: position.PurposeOf(root, child), tieBreak: o.Vary.IntN(maxTieBreak), noise: int(o.Noise * Unit)}
	// A move without a plain purpose bears all of the noise, which so never favours it.
	if b.purpose < position.QuietWall && b.noise > 0 {
		b.noise = o.Vary.IntN(b.noise)
	}
	return b
}

// bonus returns what to add to the move's estimate, when the root is expected
// to score so much. It is never positive, so it also tells apart moves that all
// reach maxEstimate.
func (b bias) bonus(expected int) int {
	expected = clampEstimate(expected)
	ahead := max(min(expected, sureLead)-clearLead, 0)/excessShare + max(expected-sureLead, 0)
	behind := max(-expected-clearLead, 0) / excessShare
	cost := b.tieBreak
	if ahead+behind == 0 {
		cost += b.noise // in a lopsided game it would look like dithering
	}
	switch b.purpose {
	case position.Advances:
	case position.Delays:
		cost += ahead
	case position.QuietWall:
		cost += quietWallCost + ahead + behind
	case position.IdleStep:
		cost += idleStepCost + ahead + behind
	}
	return -cost
}

// Natural returns the move to play for the Best of a search with
// Options.Vary set. In a lost game the slowest loss is often a walk backwards,
// so a move that neither advances nor delays gives way to a step nearer the goal.
func (s *Searcher) Natural(best *Choice) Move {
	purpose := s.roots[best.Move].bias.purpose
	if best.Score > -maxEstimate || purpose == position.Advances || purpose == position.Delays {
		return best.Move
	}
	for _, c := range s.driver.Candidates {
		if s.roots[c.Move].bias.purpose == position.Advances {
			return c.Move
		}
	}
	return best.Move
}
