package linksix

import (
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

// Game returns Link ThreeSix for programs that choose a game at run time. It is the same
// one every time.
//
// The kinds of [game.Event] are:
//   - mark: the one of the Cells is marked
//   - run: the Cells are a run, now worth Number points
//   - score: the Seat's score changes by Number
func Game() *game.Game {
	defineOnce.Do(func() { defined = game.Define(spec()) })
	return defined
}

func spec() game.Spec[State, Move] {
	usual := Config{}.filled()
	return game.Spec[State, Move]{
		Name:   "linksix",
		Title:  "Link ThreeSix",
		Credit: "by Kevin Hamilton Smith",
		HowToPlay: "Take turns to mark any empty cell until the board is full. " +
			"Each unbroken run of your marks, across, up or on a diagonal, scores once: " +
			"1, 3, 10 or 20 points for a run of 3, 4, 5 or 6. The higher score wins.",
		Notation: "c3 marks that cell.",
		Examples: []string{
			"play linksix hard easy # watch two bots",
			"solve linksix size=4x4 b2 -moves # every answer to b2",
			"match linksix hard medium -opening 4",
		},
		Variants: []game.Variant{
			{Name: "standard", Title: "6×6"},
			{Name: "small", Title: "5×5", Settings: game.Settings{"size": "5x5"}},
			{Name: "large", Title: "8×8", Settings: game.Settings{"size": "8x8"}},
		},
		Aliases: []string{"link", "link36", "link6"},
		Settings: []game.Setting{
			setting.Size("width and height", usual.Width, usual.Height),
			{Name: "width", Min: minRun, Max: maxSide},
			{Name: "height", Min: minRun, Max: maxSide},
			{Name: "points", Kind: game.KindNumbers, Help: "for runs of 3, 4 and so on", Default: notation.Join(usual.Points)},
		},
		Start:       startWith,
		Restart:     func(s State) (State, error) { return New(s.Config()) },
		MatchWins:   standardWins,
		Parse:       Parse,
		ParseMove:   ParseMove,
		ParseRecord: parseRecordFrom,
		Bot:         NewBot,
		Explain:     events,
		Solve:       solveByName,
		Probes:      probes(),
	}
}

func startWith(s game.Settings) (State, error) {
	width, height := setting.Sides(s, "width", "height")
	return New(Config{Width: width, Height: height, Points: s.Numbers("points")})
}
