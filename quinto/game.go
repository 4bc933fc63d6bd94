package quinto

import (
	"fmt"
	"strconv"
	"sync"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/setting"
)

// These are plain variables because sync.OnceValue would link the bots into
// programs that only use the rules.
var (
	defineOnce sync.Once
	defined    *game.Game
)

// Game returns Quinto for programs that choose a game at run time. It is the same
// one every time.
//
// The kinds of [game.Event] are:
//   - lay: a tile with the Number is laid on the one of the Cells
//   - run: the Cells are a run that scores Number points
//   - score: the Seat scores Number points in all
func Game() *game.Game {
	defineOnce.Do(func() { defined = game.Define(spec()) })
	return defined
}

func spec() game.Spec[State, Move] {
	usual := Config{}.filled()
	return game.Spec[State, Move]{
		Name:   "quinto",
		Title:  "Quinto",
		Credit: "published by 3M",
		HowToPlay: "Lay tiles from your hand in one row or column, joined to those on the board; " +
			"the first move covers the centre. " +
			"Every run of tiles must sum to a multiple of five, and hold five tiles at most. " +
			"You score the sum of each run that you make or grow. " +
			"When all have passed or run out of tiles, the highest total wins.",
		Notation: "g7=5,h7=5 lays a 5 on g7 and a 5 on h7; pass lays nothing.",
		Examples: []string{
			"play quinto players=3 human # three people at one keyboard",
		},
		Variants: []game.Variant{
			{Name: "standard", Title: "Two players, 13×13"},
			{Name: "four", Title: "Four players", Settings: game.Settings{"players": "4"}},
			{
				Name:     "15x15",
				Title:    "The 15×15 edition, with 83 tiles",
				Settings: game.Settings{"size": "15x15", "tiles": "6,5,5,6,9,5,9,14,12,12"},
			},
			{Name: "17x13", Title: "The 17×13 edition", Settings: game.Settings{"size": "17x13"}},
			{Name: "18x12", Title: "The 18×12 edition", Settings: game.Settings{"size": "18x12"}},
		},
		Settings: []game.Setting{
			{Name: "players", Min: 2, Max: maxPlayers, Default: strconv.Itoa(usual.Players)},
			setting.Size(fmt.Sprintf("width and height, of %d cells at most", maxCells), usual.Width, usual.Height),
			{Name: "width", Min: 1, Max: maxSide},
			{Name: "height", Min: 1, Max: maxSide},
			{Name: "base", Help: "what runs sum to a multiple of", Min: 2, Max: maxBase, Default: strconv.Itoa(usual.Base)},
			{Name: "max-run", Min: 2, Max: maxRun, Default: strconv.Itoa(usual.MaxRun)},
			{Name: "hand-size", Min: 1, Max: maxHand, Default: strconv.Itoa(usual.HandSize)},
			{Name: "tiles", Kind: game.KindNumbers, Help: "how many of each value 0..9", Default: notation.Join(usual.Tiles)},
			{Name: "deduct", Kind: game.KindTruth, Help: "whether unplayed tiles count against a seat", Default: "false"},
		},
		Start:       startWith,
		Restart:     func(s State) (State, error) { return New(s.Config()) },
		Parse:       Parse,
		ParseMove:   ParseMove,
		ParseRecord: parseRecordFrom,
		Keywords:    kindNames[KindPass:],
		Bot:         NewBot,
		Explain:     events,
		Probes:      probes(),
	}
}

func startWith(s game.Settings) (State, error) {
	width, height := setting.Sides(s, "width", "height")
	return New(Config{
		Players:  s.Number("players"),
		Width:    width,
		Height:   height,
		Base:     s.Number("base"),
		MaxRun:   s.Number("max-run"),
		HandSize: s.Number("hand-size"),
		Tiles:    s.Numbers("tiles"),
		Deduct:   s.Truth("deduct"),
	})
}
