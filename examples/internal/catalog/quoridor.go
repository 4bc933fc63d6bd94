package catalog

import (
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
)

var quoridorGame = define(&Game{
	Name:   "quoridor",
	Title:  "Quoridor",
	Credit: "by Mirko Marchesi",
	HowToPlay: "Be the first to bring your pawn to the far side. On your turn, step one cell or place a wall. " +
		"You may jump a pawn that is in your way, or step beside it if it cannot be jumped. " +
		"A wall is two cells long, and may not leave any pawn without a path.",
	Notation: "e2 moves your pawn to that cell; e3h puts a wall above e3 and f3, and e3v one to the right of e3 and e4.",
	Variants: []Variant{
		{Name: "standard", Title: "Two players"},
		{Name: "four", Title: "Four players", Settings: Settings{"players": "4"}},
		{Name: "small", Title: "5×5, three walls each", Settings: Settings{"size": "5x5", "walls": "3"}},
	},
	Dialects: []string{"standard", "barricade", "flipped", "zoridor"},
}, &typedRules[quoridor.State, quoridor.Move, quoridor.Config]{
	newState:     quoridor.New,
	parse:        quoridor.Parse,
	parseMove:    quoridor.ParseMove,
	parseRecord:  quoridor.ParseRecord,
	parseDialect: parseQuoridorDialect,
	describe:     describeQuoridor,
	newEngine:    func(l search.Limits) search.Player[quoridor.State, quoridor.Move] { return quoridor.NewEngine(l) },
	newBot:       quoridor.NewBot,
	settings: []setting[quoridor.Config]{
		field("players", "2 or 4 (2)", number, func(c *quoridor.Config) *int { return &c.Players }),
		size("2x3 to 9x9 (9x9)", func(c *quoridor.Config) (_, _ *int) { return &c.Width, &c.Height }),
		field("width", "2..9", number, func(c *quoridor.Config) *int { return &c.Width }),
		field("height", "3..9", number, func(c *quoridor.Config) *int { return &c.Height }),
		field("walls", "for each seat, 0..64 (10, or 5 for four)", optionalNumber, func(c *quoridor.Config) **int { return &c.Walls }),
	},
})

func parseQuoridorDialect(name string) (dialect[quoridor.State, quoridor.Move], error) {
	return quoridor.ParseDialect(name)
}

func describeQuoridor(s quoridor.State, m quoridor.Move) string {
	effect := s.Explain(m)
	var parts []string
	if m.Kind() == quoridor.KindStep && effect.Jumped != board.Nobody {
		parts = append(parts, fmt.Sprintf("jumps seat %d", effect.Jumped))
	}
	for seat, detour := range effect.Detours {
		if m.Kind() == quoridor.KindWall && detour > 0 {
			parts = append(parts, fmt.Sprintf("seat %d's path grows by %d", seat, detour))
		}
	}
	return strings.Join(parts, ", ")
}
