package accordion

import (
	"encoding/json"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
)

func TestBadConfigs(t *testing.T) {
	for mention, c := range map[string]Config{
		"Deck[1] is 53, and must be 1..52": {Deck: []Card{1, 53}},
		"Deck[0] is 0":                     {Deck: []Card{0}},
		"Deck holds 2H twice":              {Deck: []Card{2, 1, 2}},
		"the length of Deck is 0":          {Deck: []Card{}},
		"Rows is 0, and must be 1..9":      {Columns: 5},
		"Columns is 10":                    {Columns: 10, Rows: 1},
		"hold only 25":                     {Columns: 5, Rows: 5, Open: true},
		"hold only 2":                      {Columns: 2, Rows: 1, Open: true, Deck: []Card{1, 2, 3}},
		"Distances[1] is 52":               {Distances: []int{1, 52}},
		"Distances[0] is 0":                {Distances: []int{0}},
		"Distances is empty":               {Distances: []int{}},
		"Matching is 3":                    {Matching: 3},
		"Deletes is -1":                    {Deletes: -1},
		"Clears is 100":                    {Columns: 2, Rows: 2, Clears: 100},
		"Clears is 1, and must be 0":       {Clears: 1},
		"EarnEvery is 52":                  {EarnEvery: 52},
	} {
		_, err := New(c)
		gametest.ErrorIs(t, err, board.ErrInvalid, mention)
	}
}

func TestEqualGamesAreEqual(t *testing.T) {
	gametest.Equal(t, "the defaults, spelled out", opening(Config{Distances: []int{3, 1, 3}}), Start())
	c := Config{Deck: cards("AH 2H"), Distances: []int{2}, Matching: SuitOnly}
	s := opening(c)
	want := s.String()
	c.Deck[0], c.Distances[0], s.Config().Deck[0] = 9, 9, 9
	gametest.Equal(t, "the position after its Config was changed", s.String(), want)

	var loaded Config
	gametest.NoError(t, json.Unmarshal(gametest.Must(json.Marshal(s.Config())), &loaded))
	gametest.Equal(t, "the game of a Config from JSON", opening(loaded), s)
}

func TestEveryConfigFieldMatters(t *testing.T) {
	base := Config{Deck: cards("AH 2H 2S 3H AS 3S"), Columns: 4, Rows: 2}
	// Always playing the last move listed deals first, and uses every power-up.
	outcome := func(c Config) (seen []any) {
		for s := opening(c); !s.Over(); {
			moves := s.Moves()
			s = s.Next(moves[len(moves)-1])
			seen = append(seen, moves, s.Score(0))
		}
		return seen
	}
	gametest.EveryFieldMatters(t, base, outcome, map[string]func(*Config){
		"Deck":      func(c *Config) { c.Deck = cards("AH KS") },
		"Open":      func(c *Config) { c.Open = true },
		"Combos":    func(c *Config) { c.Combos = true },
		"Columns":   func(c *Config) { c.Columns = 5 },
		"Rows":      func(c *Config) { c.Rows = 1 },
		"Distances": func(c *Config) { c.Distances = []int{2} },
		"Matching":  func(c *Config) { c.Matching = RankOnly },
		"Deletes":   func(c *Config) { c.Deletes = 1 },
		"Clears":    func(c *Config) { c.Clears = 1 },
		"EarnEvery": func(c *Config) { c.EarnEvery = 1 },
	})
}
