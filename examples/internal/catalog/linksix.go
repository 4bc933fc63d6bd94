package catalog

import (
	"fmt"

	"github.com/go-parlor/parlor/linksix"
)

var linksixGame = define(&Game{
	Name:   "linksix",
	Title:  "Link ThreeSix",
	Credit: "by Kevin Hamilton Smith",
	HowToPlay: "Take turns to mark any empty cell until the board is full. " +
		"Each unbroken run of your marks, across, up or on a diagonal, scores once: " +
		"1, 3, 10 or 20 points for a run of 3, 4, 5 or 6. The higher score wins.",
	Notation: "c3 marks that cell.",
	Variants: []Variant{
		{Name: "standard", Title: "6×6"},
		{Name: "small", Title: "5×5", Settings: Settings{"size": "5x5"}},
		{Name: "large", Title: "8×8", Settings: Settings{"size": "8x8"}},
	},
	aliases: []string{"link", "link36", "link6"},
}, &typedRules[linksix.State, linksix.Move, linksix.Config]{
	newState:    linksix.New,
	parse:       linksix.Parse,
	parseMove:   linksix.ParseMove,
	parseRecord: linksix.ParseRecord,
	describe:    describeLinksix,
	newBot:      linksix.NewBot,
	score:       linksix.State.Score,
	settings: []setting[linksix.Config]{
		size("3x3 to 8x8 (6x6)", func(c *linksix.Config) (_, _ *int) { return &c.Width, &c.Height }),
		field("width", "3..8", number, func(c *linksix.Config) *int { return &c.Width }),
		field("height", "3..8", number, func(c *linksix.Config) *int { return &c.Height }),
		field("points", "for runs of 3, 4 and so on (1,3,10,20)", numbers, func(c *linksix.Config) *[]int { return &c.Points }),
	},
})

func describeLinksix(s linksix.State, m linksix.Move) string {
	if points := s.Explain(m).Points; points != 0 {
		return fmt.Sprintf("scores %d", points)
	}
	return ""
}
