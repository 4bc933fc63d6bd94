package table

import (
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/linksix"
)

// Match is how a match of Link ThreeSix stands. The first seat always starts.
type Match struct {
	Game   int    `json:"game"`   // the number of the game in hand, from 1
	Target int    `json:"target"` // the wins that take the match
	Wins   [2]int `json:"wins"`   // by seat
	Ties   int    `json:"ties"`
	Totals [2]int `json:"totals"` // the games won in this match and all before it
	Over   bool   `json:"over"`
}

// newMatch returns the match that opens with a position. That is the zero Match
// for any but an empty board of Link ThreeSix.
func newMatch(start game.State) (none linksix.Match) {
	s, ok := game.As[linksix.State](start)
	if !ok || start != start.Restart() {
		return none
	}
	match, _ := linksix.NewMatch(linksix.MatchConfig{Game: s.Config()}) // a State's Config is valid
	return match
}

// matchNow returns the match with this game's moves.
func (r *Referee) matchNow() (match linksix.Match, ok bool) {
	if r.match == match {
		return match, false
	}
	match = r.match
	for _, m := range r.record.All() {
		match, _ = match.Play(m.Value().(linksix.Move)) // the record has checked it
	}
	return match, true
}

func (r *Referee) standing() *Match {
	m, ok := r.matchNow()
	if !ok {
		return nil
	}
	wins := [2]int{m.Wins(0), m.Wins(1)}
	return &Match{
		Game: m.Game(), Target: m.Config().Wins, Wins: wins, Ties: m.Ties(), Over: m.Over(),
		Totals: [2]int{r.totals[0] + wins[0], r.totals[1] + wins[1]},
	}
}

// nextInMatch goes on from a finished game, to a new match if this one is over.
func (r *Referee) nextInMatch(start game.State) {
	match, ok := r.matchNow()
	next, err := match.NextGame()
	if err == nil {
		r.match = next
		return
	}
	if ok {
		r.totals = r.standing().Totals
	}
	r.match = newMatch(start)
}
