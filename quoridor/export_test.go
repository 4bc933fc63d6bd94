package quoridor

import "github.com/go-parlor/parlor/search"

// NewBotWithin returns the bot of a level above Easy, with its search cut
// to so many nodes.
func NewBotWithin(level search.Level, nodes int) search.Player[State, Move] {
	b := NewBot(level).(*bot)
	b.duel.limits = search.Limits{Nodes: nodes}
	b.fourWay = newFourWay(b.duel.limits)
	return b
}
