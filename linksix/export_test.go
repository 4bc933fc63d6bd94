package linksix

import "github.com/go-parlor/parlor/search"

// LookaheadOf returns Hard or Expert without its solver and its mirroring, so
// that the solver can judge how it plays the middle of a game.
func LookaheadOf(level search.Level) search.Player[State, Move] {
	p := map[search.Level]plan{search.Hard: hardPlan, search.Expert: expertPlan}[level]
	return search.PlayerFunc[State, Move](plan{depth: p.depth, width: p.width}.choose)
}
