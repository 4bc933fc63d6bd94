package quoridor

import "github.com/go-parlor/parlor/search"

// NewBotWithin returns the bot of a level above Easy, with its search cut
// to so many nodes.
func NewBotWithin(level search.Level, nodes int) search.Player[State, Move] {
	b := NewBot(level).(*bot)
	b.two.limits, b.four.limits = search.Limits{Nodes: nodes}, search.Limits{Nodes: nodes}
	return b
}
