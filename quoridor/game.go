package quoridor

import (
	"fmt"
	"strconv"
	"sync"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/setting"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/search"
)

// These are plain variables because sync.OnceValue would link the bots into
// programs that only use the rules.
var (
	defineOnce sync.Once
	defined    *game.Game
)

// Game returns Quoridor for programs that choose a game at run time. It is the same
// one every time.
//
// The kinds of [game.Event] are:
//   - step: a pawn goes from the first of the Cells to the second
//   - jump: the pawn of the Seat is jumped
//   - wall: a wall is placed
//   - detour: a wall adds Number steps to the path of the Seat
func Game() *game.Game {
	defineOnce.Do(func() { defined = game.Define(spec()) })
	return defined
}

func spec() game.Spec[State, Move] {
	usual, four := Config{}.filled(), Config{Players: maxPlayers}.filled()
	return game.Spec[State, Move]{
		Name:   "quoridor",
		Title:  "Quoridor",
		Credit: "by Mirko Marchesi",
		HowToPlay: "Be the first to bring your pawn to the far side. On your turn, step one cell or place a wall. " +
			"You may jump a pawn that is in your way, or step beside it if it cannot be jumped. " +
			"A wall is two cells long, and may not leave any pawn without a path.",
		Notation: "e2 moves your pawn to that cell; e3h puts a wall above e3 and f3, and e3v one to the right of e3 and e4.",
		Examples: []string{
			"play quoridor # you against a bot",
			"solve quoridor size=3x5 walls=2",
			"match quoridor engine:time=100ms 'exec:time=100ms:./rival session' -opening 2",
			"analyze quoridor e2 e8 e3 # the best lines after three moves",
			"draw quoridor e2 e8 e3h -o board.svg",
		},
		Variants: []game.Variant{
			{Name: "standard", Title: "Two players"},
			{Name: "four", Title: "Four players", Settings: game.Settings{"players": "4"}},
			{Name: "small", Title: "5×5, three walls each", Settings: game.Settings{"size": "5x5", "walls": "3"}},
		},
		Settings: []game.Setting{
			{Name: "players", Help: "2 or 4", Default: strconv.Itoa(usual.Players)},
			setting.Size("width and height", usual.Width, usual.Height),
			{Name: "width", Min: 2, Max: maze.MaxSide},
			{Name: "height", Min: 3, Max: maze.MaxSide},
			{Name: "walls", Help: fmt.Sprintf("for each seat (%d, or %d for four)", *usual.Walls, *four.Walls), Max: maxWalls},
		},
		Start:       startWith,
		Restart:     func(s State) (State, error) { return New(s.Config()) },
		Parse:       Parse,
		ParseMove:   ParseMove,
		ParseRecord: parseRecordFrom,
		Keywords:    keywords,
		Bot:         NewBot,
		Dialects:    dialects(),
		Explain:     events,
		Solve:       solveByName,
		Probes:      probes(),
		Protocols:   []string{"titanium", "http"},
		Engine:      func(l search.Limits) search.Player[State, Move] { return NewEngine(l) },
	}
}

func startWith(s game.Settings) (State, error) {
	width, height := setting.Sides(s, "width", "height")
	c := Config{Players: s.Number("players"), Width: width, Height: height}
	if s.Has("walls") {
		c.Walls = new(s.Number("walls"))
	}
	return New(c)
}

func dialects() (all []game.Dialect[State, Move]) {
	for d := range Dialect(len(dialectNames)) {
		all = append(all, game.Dialect[State, Move]{Name: d.String(), Parse: d.parseRecordFrom, Format: d.Format})
	}
	return all
}
