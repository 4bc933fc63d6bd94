package turtle

import (
	"fmt"
	"strconv"
	"sync"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/notation"
)

// These are plain variables because sync.OnceValue would link the bots into
// programs that only use the rules.
var (
	defineOnce sync.Once
	defined    *game.Game
)

// Game returns Turtle Burglars for programs that choose a game at run time. It is the same
// one every time.
//
// The kinds of [game.Event] are:
//   - roll: the die shows Number
//   - shortcut: the Seat pays Number tokens for it
//   - long: the Seat goes the long way
//   - rob: the Seat is robbed of Number tokens
//   - lap: the Seat starts another lap
//   - move, stop: the Seat moves to the tile Number, or is stopped there
//   - tokens: the Seat gains Number tokens, or loses them if it is below 0
//   - jail, steal, win: the Seat is jailed, gets to steal, or wins
//   - skip: the Seat loses a turn
func Game() *game.Game {
	defineOnce.Do(func() { defined = game.Define(spec()) })
	return defined
}

func spec() game.Spec[State, Move] {
	usual := Config{}.filled()
	const instead = "in place of the board's"
	return game.Spec[State, Move]{
		Name:   "turtle",
		Title:  "Turtle Burglars",
		Credit: "by Shawn Anderson and his daughter",
		HowToPlay: "Roll the die and race round the track. The tile that you end on may give or take tokens, " +
			"jail you for a turn or let you rob another seat. At the fork you may pay for the shortcut. " +
			"The first to reach the finish with enough tokens wins; with too few, you go round again.",
		Notation: "shortcut or long at the fork; rob=2 robs seat 2.",
		Examples: []string{
			"solve turtle # the chances of two players",
		},
		Variants: []game.Variant{
			{Name: "standard", Title: "Four players"},
			{Name: "three", Title: "Three players", Settings: game.Settings{"players": "3"}},
			{Name: "two", Title: "Two players", Settings: game.Settings{"players": "2"}},
		},
		Aliases: []string{"turtles", "burglars"},
		Settings: []game.Setting{
			{Name: "players", Min: minPlayers, Max: maxPlayers, Default: strconv.Itoa(usual.Players)},
			{Name: "board", Kind: game.KindFile, Help: "a board file, as text or JSON (the standard board)"},
			{Name: "tokens-to-win", Help: fmt.Sprintf("%s (%d)", instead, usual.Board.TokensToWin)},
			{
				Name: "start-tokens",
				Kind: game.KindNumbers,
				Help: fmt.Sprintf("by seat, %s (%s)", instead, notation.Join(usual.Board.StartTokens)),
			},
			{Name: "shortcut-cost", Help: fmt.Sprintf("%s (%d)", instead, usual.Board.ShortcutCost)},
			{
				Name: "die",
				Kind: game.KindNumbers,
				Help: fmt.Sprintf("its sides or every face, %s (%d)", instead, len(usual.Board.Die)),
			},
		},
		Start:       startWith,
		Restart:     func(s State) (State, error) { return New(s.Config()) },
		Thrower:     State.Active,
		Parse:       Parse,
		ParseMove:   ParseMove,
		ParseRecord: parseRecordFrom,
		Keywords:    kindNames[KindRoll:],
		Bot:         NewBot,
		Explain:     func(s State, m Move) game.Effect { return s.Explain(m).events() },
		Solve:       solveByName,
		Pose:        pose,
		Probes:      probes(),
	}
}

func startWith(s game.Settings) (_ State, err error) {
	track := StandardBoard()
	if s.Has("board") {
		if track, err = ParseBoard(s["board"]); err != nil {
			return State{}, fmt.Errorf("setting board: %w", err)
		}
	}
	if s.Has("tokens-to-win") {
		track.TokensToWin = s.Number("tokens-to-win")
	}
	if s.Has("start-tokens") {
		track.StartTokens = s.Numbers("start-tokens")
	}
	if s.Has("shortcut-cost") {
		track.ShortcutCost = s.Number("shortcut-cost")
	}
	if faces := s.Numbers("die"); len(faces) == 1 {
		track.Die = Die(faces[0])
	} else if faces != nil {
		track.Die = faces
	}
	return New(Config{Players: s.Number("players"), Board: track})
}
