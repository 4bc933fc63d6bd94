package session_test

import (
	"errors"
	"fmt"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/gametest"
)

// pile is Nim. Its moves are numbers, and it has no text.
type pile struct{ left, turn int }

func (pile) Players() int { return 2 }

func (p pile) Turn() board.Seat {
	if p.left == 0 {
		return board.Nobody
	}
	return board.Seat(p.turn)
}

func (p pile) AppendMoves(dst []int) []int { return append(dst, []int{1, 2, 3}[:min(p.left, 3)]...) }
func (p pile) Next(m int) pile             { return pile{left: p.left - m, turn: 1 - p.turn} }

func (p pile) Result() board.Result {
	if p.left > 0 {
		return board.Result{}
	}
	return board.Win(board.Seat(1 - p.turn))
}

var nim = game.Define(game.Spec[pile, int]{
	Name:     "nim",
	Variants: []game.Variant{{Name: "standard"}, {Name: "long", Settings: game.Settings{"pile": "500"}}},
	Settings: []game.Setting{{Name: "pile", Min: 1, Max: 1_000_000, Default: "21"}},
	Start:    func(s game.Settings) (pile, error) { return pile{left: s.Number("pile")}, nil },
})

// odd never ends. Its moves look like all that is no move, and its position like no position.
type odd int

var oddMoves = []string{
	"1", "2", "1,2", "1-0", "*", "cap", "resigns", "{0 1}", "(x)", "a b", "3.", "x!", "?", "$1", "#", "%", "%41",
	"", "é", "a,b", "a,", "-", "a->b", "=", "take/1", `[a "b"]`, "white", "x+-", "1:0", "up",
}

func (odd) Players() int                      { return 2 }
func (o odd) Turn() board.Seat                { return board.Seat(o % 2) }
func (odd) AppendMoves(dst []string) []string { return append(dst, oddMoves...) }
func (o odd) Next(string) odd                 { return o + 1 }
func (odd) Result() board.Result              { return board.Result{} }
func (o odd) String() string                  { return fmt.Sprintf("turn\n%d", int(o)) }

var oddGame = game.Define(game.Spec[odd, string]{
	Name:  "odd",
	Start: func(game.Settings) (odd, error) { return 0, nil },
	Parse: func(position string) (odd, error) {
		var n uint16
		if _, err := fmt.Sscanf(position, "turn\n%d", &n); err != nil {
			return 0, board.ErrSyntax
		}
		return odd(n), nil
	},
})

func TestAGameWithoutParseIsSavedByItsSettings(t *testing.T) {
	for _, words := range [][]string{nil, {"long"}, {"pile=77"}, {"long", "Pile=78"}} {
		s := gametest.Must(session.New(gametest.Must(nim.Start(words...)), session.Options{}))
		play(t, s, "1 2 3")
		loaded, err := session.Loader{Games: game.Set{oddGame, nim}}.Load(s.String())
		gametest.NoError(t, err)
		gametest.Equal(t, "the position", loaded.State().String() == s.State().String(), true)
		again := gametest.Must(loaded.Rematch(session.RematchOptions{}))
		gametest.Equal(t, "the rematch", reload(t, again).State() == s.At(0).State(), true)
	}
}

func TestAStartThatCouldNotBeSavedIsRefused(t *testing.T) {
	_, err := session.New(gametest.Must(nim.Wrap(pile{left: 5, turn: 1})), session.Options{})
	gametest.ErrorIs(t, err, errors.ErrUnsupported, "Parse", "Start")
}

func TestARecordOfAnOutsideGameLoads(t *testing.T) {
	s, err := session.Load(nim, "[Event \"Lunch\"]\n1. 3 2 {hm} (1... 1 ) 2. 3", "")
	gametest.NoError(t, err)
	gametest.Equal(t, "the moves", movetext(reload(t, s)), "1. 3 2 {hm} (1... 1 ) 2. 3 *")
}

func TestAnyMoveSurvivesTheSave(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		start := gametest.Must(rapid.SampledFrom([]*game.Game{nim, oddGame}).Draw(t, "game").Start())
		s := gametest.Must(session.New(start, session.Options{}))
		for _, choice := range rapid.SliceOf(rapid.IntRange(-8, len(oddMoves))).Draw(t, "choices") {
			if moves := s.State().Moves(); choice < 0 || len(moves) == 0 {
				s.Undo()
			} else {
				gametest.NoError(t, s.Play(s.Turn(), moves[choice%len(moves)].String()))
			}
		}
		loaded, err := session.Load(start.Game(), s.String(), "")
		if err != nil {
			t.Fatalf("%v\n%s", err, s)
		}
		gametest.Equal(t, "the tree", outline(loaded.At(0)), outline(s.At(0)))
	})
}

func TestNumbersAtTheStartOfLinesAreMoves(t *testing.T) {
	for length := 20; length < 60; length++ {
		s := gametest.Must(session.New(gametest.Must(nim.Start("long")), session.Options{}))
		for i := range length {
			play(t, s, strconv.Itoa(1+min(i, 1)))
		}
		gametest.Equal(t, "the moves", movesOf(reload(t, s)), movesOf(s))
		record, err := gametest.Must(nim.Variant("long")).Load(s.String(), "", nil)
		gametest.NoError(t, err)
		gametest.Equal(t, "the record's length", record.Len(), length)
	}
}
