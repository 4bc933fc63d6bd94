package catalog

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/quinto"
)

var quintoGame = define(&Game{
	Name:   "quinto",
	Title:  "Quinto",
	Credit: "published by 3M",
	HowToPlay: "Lay tiles from your hand in one row or column, joined to those on the board; the first move covers the centre. " +
		"Every run of tiles must sum to a multiple of five, and hold five tiles at most. " +
		"You score the sum of each run that you make or grow. When all have passed or run out of tiles, the highest total wins.",
	Notation: "g7=5,h7=5 lays a 5 on g7 and a 5 on h7; pass lays nothing.",
	Variants: []Variant{
		{Name: "standard", Title: "Two players, 13×13"},
		{Name: "four", Title: "Four players", Settings: Settings{"players": "4"}},
		{Name: "15x15", Title: "The 15×15 edition, with 83 tiles", Settings: Settings{"size": "15x15", "tiles": "6,5,5,6,9,5,9,14,12,12"}},
		{Name: "17x13", Title: "The 17×13 edition", Settings: Settings{"size": "17x13"}},
		{Name: "18x12", Title: "The 18×12 edition", Settings: Settings{"size": "18x12"}},
	},
}, &typedRules[quinto.State, quinto.Move, quinto.Config]{
	newState:    quinto.New,
	parse:       quinto.Parse,
	parseMove:   quinto.ParseMove,
	parseRecord: quinto.ParseRecord,
	describe:    describeQuinto,
	newBot:      quinto.NewBot,
	weight:      quinto.State.Weight,
	score:       quinto.State.Score,
	settings: []setting[quinto.Config]{
		field("players", "2..4 (2)", number, func(c *quinto.Config) *int { return &c.Players }),
		size("sides to 18, and 225 cells at most (13x13)", func(c *quinto.Config) (_, _ *int) { return &c.Width, &c.Height }),
		field("width", "1..18", number, func(c *quinto.Config) *int { return &c.Width }),
		field("height", "1..18", number, func(c *quinto.Config) *int { return &c.Height }),
		field("base", "what runs sum to a multiple of, 2..10 (5)", number, func(c *quinto.Config) *int { return &c.Base }),
		field("max-run", "2..7 (5)", number, func(c *quinto.Config) *int { return &c.MaxRun }),
		field("hand-size", "1..7 (5)", number, func(c *quinto.Config) *int { return &c.HandSize }),
		field("tiles", "how many of each value 0..9 (7,6,6,7,10,6,10,14,12,12)", numbers, func(c *quinto.Config) *[]int { return &c.Tiles }),
		field("deduct", "whether unplayed tiles count against a seat (false)", truth, func(c *quinto.Config) *bool { return &c.Deduct }),
	},
})

func describeQuinto(s quinto.State, m quinto.Move) string {
	if m.Kind() != quinto.KindPlace {
		return ""
	}
	effect := s.Explain(m)
	if len(effect.Runs) < 2 {
		return fmt.Sprintf("scores %d", effect.Points)
	}
	var sums []string
	for _, run := range effect.Runs {
		sums = append(sums, strconv.Itoa(run.Points))
	}
	return fmt.Sprintf("scores %s = %d", strings.Join(sums, " + "), effect.Points)
}
