package quinto

import (
	"fmt"
	"math"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
)

func TestConfigOutOfRange(t *testing.T) {
	for mention, c := range map[string]Config{
		"Players is 1, and must be 2..4":    {Players: 1},
		"Width is 19":                       {Width: 19},
		"Height is -1":                      {Height: -1},
		"Width × Height is 240":             {Width: 16, Height: 15},
		"Base is 11":                        {Base: 11},
		"MaxRun is 8":                       {MaxRun: 8},
		"HandSize is 8":                     {HandSize: 8},
		"Tiles has 3 counts":                {Tiles: []int{9, 9, 9}},
		"Tiles[9] is 100":                   {Tiles: []int{9: 100}},
		"Tiles holds 9 tiles":               {Tiles: []int{9: 9}},
		fmt.Sprint("is ", math.MaxInt, ","): {Players: math.MaxInt, HandSize: math.MaxInt},
	} {
		_, err := New(c)
		gametest.ErrorIs(t, err, board.ErrInvalid, mention)
	}
}

func TestConfigIsCopiedAndFilled(t *testing.T) {
	c := Start().Config()
	s := gametest.Must(New(c))
	c.Tiles[0]++
	gametest.Equal(t, "the game of the filled Config", s, Start())
	gametest.Equal(t, "the centre of even sides", gametest.Must(New(Config{Width: 18, Height: 12})).Centre(), cell("i6"))
}

func TestEveryConfigFieldMatters(t *testing.T) {
	gametest.EveryFieldMatters(t, Config{Width: 5}, func(c Config) string {
		s := greedyGame(c, 1).State()
		return fmt.Sprint(s.Score(0), s.Score(1), s.Centre())
	}, map[string]func(*Config){
		"Players":  func(c *Config) { c.Players = 3 },
		"Width":    func(c *Config) { c.Width = 17 },
		"Height":   func(c *Config) { c.Height = 5 },
		"Base":     func(c *Config) { c.Base = 7 },
		"MaxRun":   func(c *Config) { c.MaxRun = 4 },
		"HandSize": func(c *Config) { c.HandSize = 4 },
		"Tiles":    func(c *Config) { *c = plenty() },
		"Deduct":   func(c *Config) { c.Deduct = true },
	})
}

func TestFromSetup(t *testing.T) {
	c := Config{Players: 3, Tiles: []int{5: 10, 9: 5}}
	s := gametest.Must(FromSetup(c, Setup{Board: boardOf("g7=5,h7=5,i7=5,j7=5,k7=5"), Hands: [][]int{nil, {9, 5}}, Scores: []int{25}, Turn: 1}))
	gametest.Equal(t, "the hands and the bag", [4]int{s.Held(0), s.Held(1), s.Held(2), s.Bag()}, [4]int{5, 2, 3, 0})
	gametest.Equal(t, "the turn and the scores", [3]int{int(s.Turn()), s.Score(0), s.Score(1)}, [3]int{1, 25, 0})
	gametest.Equal(t, "the view of the seat whose hand is given", s.View(1), s)

	short := after(table(Config{}, "g7=5", []int{5}, []int{1}), "h7=5 draw=0 draw=0 draw=0 draw=0 draw=0")
	gametest.Equal(t, "the hands after one has moved", [3]int{short.Held(0), short.Held(1), int(short.Turn())}, [3]int{5, 1, 1})
}

func TestImpossibleSetups(t *testing.T) {
	for _, test := range []struct {
		setup    Setup
		mentions []string
	}{
		{Setup{Board: boardOf("g7=5,h7=3,g8=1")}, []string{"g7,h7 sums to 8", "g7,g8 sums to 6"}},
		{Setup{Board: boardOf("g7=4")}, []string{"g7 sums to 4"}},
		{Setup{Board: boardOf("g7=0,h7=0,i7=0,j7=0,k7=0,l7=0")}, []string{"at most 5 tiles, unlike g7,h7,i7,j7,k7,l7"}},
		{Setup{Board: boardOf("a1=5,b1=5")}, []string{"no tile is on the centre, g7"}},
		{Setup{Board: boardOf("g7=5,h8=5,h9=5")}, []string{"h8,h9 are not joined"}},
		{Setup{Board: boardOf("n7=5")}, []string{"n7=5 is off the 13×13 board"}},
		{Setup{Board: map[board.Cell]int{{Col: -1}: 5}}, []string{"(-1,0)=5 is off"}},
		{Setup{Board: map[board.Cell]int{cell("g7"): 10}}, []string{"g7=10"}},
		{Setup{Board: boardOf("g7=5,h7=5"), Hands: [][]int{{5, 5, 5, 5, 5}}}, []string{"the tile 5 appears 7 times, and the game has 6"}},
		{Setup{Hands: [][]int{{1, 2, 3, 4, 5, 6}}}, []string{"seat 0 holds 6 tiles"}},
		{Setup{Hands: [][]int{nil, {-1}}}, []string{"seat 1 holds the tile -1"}},
		{Setup{Hands: [][]int{{}, {}}}, []string{"seat 0 is empty while the bag", "seat 1 is empty"}},
		{Setup{Hands: make([][]int, 3)}, []string{"3 seats"}},
		{Setup{Scores: []int{-5}}, []string{"score of -5"}},
		{Setup{Scores: []int{math.MaxInt}}, []string{fmt.Sprint("score of ", math.MaxInt)}},
		{Setup{Scores: []int{0, 1_000_001}}, []string{"score of 1000001"}},
		{Setup{Turn: 256}, []string{"the turn is 256"}},
		{Setup{Turn: board.Chance}, []string{"the turn is -1"}},
	} {
		_, err := FromSetup(Config{}, test.setup)
		gametest.ErrorIs(t, err, board.ErrInvalid, test.mentions...)
	}
}

func TestTheHighestScoreCanStillGrow(t *testing.T) {
	s := gametest.Must(FromSetup(Config{}, Setup{Hands: [][]int{{5}}, Scores: []int{maxSetupScore}}))
	gametest.NoError(t, after(s, "g7=5").Validate())
}
