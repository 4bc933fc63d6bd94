package session

import (
	"cmp"
	"maps"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

// Match is the score of a game and its rematches. A game counts as soon as it ends.
type Match struct {
	Game   int   `json:"game"`   // the number of the game in hand, from 1
	Target int   `json:"target"` // the wins that take the match; 0 if it has no end
	Wins   []int `json:"wins"`   // by seat
	Ties   int   `json:"ties"`
	Totals []int `json:"totals"` // the wins in this match and all before it
	Over   bool  `json:"over"`
}

func newMatch(start game.State) Match {
	seats := start.Players()
	return Match{Game: 1, Target: start.Game().MatchWins(), Wins: make([]int, seats), Totals: make([]int, seats)}
}

// Match returns the score.
func (s *Session) Match() Match {
	s.checkClock()
	return s.score()
}

func (s *Session) score() Match {
	m, result := s.match, s.result()
	m.Wins, m.Totals = slices.Clone(m.Wins), slices.Clone(m.Totals)
	tied := false
	for i := range m.Wins {
		seat := board.Seat(i)
		if result.Won(seat) {
			m.Wins[i]++
			m.Totals[i]++
		}
		tied = tied || result.Over() && result.Payoff(seat) == 0
	}
	if tied {
		m.Ties++
	}
	m.Over = m.Target > 0 && slices.Max(m.Wins) >= m.Target
	return m
}

// RematchOptions say how a rematch differs. The zero value has the same
// settings, and new dice. A deck that was given as a setting stays the same.
type RematchOptions struct {
	// Start is the first position, such as that of another numbered deal. Zero
	// means the start of a game with the same settings.
	Start game.State
	// Seed is as in [Options].
	Seed *uint64
	// SameDeal keeps this game's first position and its dice, in place of those two.
	SameDeal bool
}

// Rematch returns the next game for the same seats, with the same options and
// the score so far. After a match that is over, it opens another. A game that
// is not over counts for nobody. The session itself stays as it is.
func (s *Session) Rematch(o RematchOptions) (*Session, error) {
	first := s.root.State()
	options, start := s.options, cmp.Or(o.Start, first.Restart(), first)
	options.Seed = o.Seed
	if o.SameDeal {
		start = first
	}
	if start.Game() != first.Game() || start.Players() != first.Players() {
		return nil, invalid("rematch: its Start must be of the same game, with as many seats")
	}
	var setup []string
	if start == first {
		setup = s.setup
	}
	next, err := newSession(start, setup, options)
	if err != nil {
		return nil, err
	}
	if o.SameDeal {
		next.dice = dice{seed: s.dice.seed, given: maps.Clone(s.dice.given)}
	}
	next.match = s.Match()
	if s.result().Over() {
		next.match.Game++
	}
	if next.match.Over {
		totals := next.match.Totals
		next.match = newMatch(start)
		next.match.Totals = totals
	}
	next.version = s.version + 1
	next.root.joined = next.version
	if err := next.settle(); err != nil {
		return nil, err
	}
	next.Resume()
	return next, nil
}

// isNew reports whether nothing was played before the game in hand.
func (m Match) isNew(g *game.Game) bool {
	return m.Game == 1 && m.Target == g.MatchWins() && m.Ties+slices.Max(m.Wins)+slices.Max(m.Totals) == 0
}
