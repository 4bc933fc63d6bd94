package catalog

import "github.com/go-parlor/parlor/turtle"

var turtleGame = define(&Game{
	Name:   "turtle",
	Title:  "Turtle Burglars",
	Credit: "by Shawn Anderson and his daughter",
	HowToPlay: "Roll the die and race round the track. The tile that you end on may give or take tokens, " +
		"jail you for a turn or let you rob another seat. At the fork you may pay for the shortcut. " +
		"The first to reach the finish with enough tokens wins; with too few, you go round again.",
	Notation: "shortcut or long at the fork; rob=2 robs seat 2.",
	Variants: []Variant{
		{Name: "standard", Title: "Four players"},
		{Name: "three", Title: "Three players", Settings: Settings{"players": "3"}},
		{Name: "two", Title: "Two players", Settings: Settings{"players": "2"}},
	},
	aliases: []string{"turtles", "burglars"},
}, &typedRules[turtle.State, turtle.Move, turtle.Config]{
	newState:    turtle.New,
	parse:       turtle.Parse,
	parseMove:   turtle.ParseMove,
	parseRecord: turtle.ParseRecord,
	describe:    func(s turtle.State, m turtle.Move) string { return s.Explain(m).String() },
	newBot:      turtle.NewBot,
	weight:      turtle.State.Weight,
	settings: []setting[turtle.Config]{
		field("players", "2..4 (4)", number, func(c *turtle.Config) *int { return &c.Players }),
		{Setting{Name: "board", Help: "a board file, as text or JSON (the standard board)", File: true}, setBoard},
		field("tokens-to-win", "in place of the board's (12)", number, func(c *turtle.Config) *int { return &boardOf(c).TokensToWin }),
		field("start-tokens", "by seat, in place of the board's (0,1,2,3)", numbers, func(c *turtle.Config) *[]int { return &boardOf(c).StartTokens }),
		field("shortcut-cost", "in place of the board's (4)", number, func(c *turtle.Config) *int { return &boardOf(c).ShortcutCost }),
		field("die", "its sides or every face, in place of the board's (6)", faces, func(c *turtle.Config) *[]int { return &boardOf(c).Die }),
	},
})

func setBoard(c *turtle.Config, value string) (err error) {
	c.Board, err = turtle.ParseBoard(value)
	return err
}

// boardOf returns the Config's board, first giving it the standard one if it has none.
func boardOf(c *turtle.Config) *turtle.Board {
	if c.Board == nil {
		c.Board = turtle.StandardBoard()
	}
	return c.Board
}

func faces(value string) ([]int, error) {
	list, err := numbers(value)
	if len(list) == 1 {
		return turtle.Die(list[0]), nil
	}
	return list, err
}
