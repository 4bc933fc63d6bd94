package turtle

import "github.com/go-parlor/parlor/search"

// UnsolvedExpert returns an Expert that has given up solving the game of s, and
// so plays it as it would a game for three or four.
func UnsolvedExpert(s State) search.Player[State, Move] {
	b := NewBot(search.Expert).(*bot)
	b.solved.entries = []cachedSolution{{rules: s.rules}}
	return b
}
