package bridge

import (
	"sync"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

// recent holds the positions that Python was last given, which saves parsing
// them when it asks about them. It is emptied when it is full.
var recent = struct {
	sync.Mutex
	states map[string]game.State
}{states: map[string]game.State{}}

const maxRecent = 4096

func stateAt(position string) (game.State, error) {
	recent.Lock()
	s, ok := recent.states[position]
	recent.Unlock()
	if ok {
		return s, nil
	}
	return parlor.Parse(position)
}

// summary is all that a Python state holds.
type summary struct {
	Position string     `json:"position"`
	Players  int        `json:"players"`
	Turn     board.Seat `json:"turn"`
	Scores   []int      `json:"scores,omitzero"`
	Result   *result    `json:"result,omitzero"`
}

type result struct {
	Text    string    `json:"text"`
	Payoffs []float64 `json:"payoffs"`
}

func summarize(s game.State) summary {
	position := s.String()
	recent.Lock()
	if len(recent.states) == maxRecent {
		clear(recent.states)
	}
	recent.states[position] = s
	recent.Unlock()
	return summary{
		Position: position, Players: s.Players(), Turn: s.Turn(),
		Scores: s.Scores(), Result: resultOf(s.Result(), s.Players()),
	}
}

// resultOf is nil while the game goes on.
func resultOf(r board.Result, players int) *result {
	if !r.Over() {
		return nil
	}
	out := &result{Text: r.String()}
	for seat := range board.Seat(players) {
		out.Payoffs = append(out.Payoffs, r.Payoff(seat))
	}
	return out
}

type record struct {
	Start summary  `json:"start"`
	Moves []string `json:"moves"`
}

func recordOf(r *game.Record) record {
	out := record{Start: summarize(r.At(0)), Moves: []string{}}
	for _, m := range r.All() {
		out.Moves = append(out.Moves, m.String())
	}
	return out
}
