package accordion

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
)

func TestRefusals(t *testing.T) {
	line := open("7H 2C 7S 9S KD")
	grid := opening(Config{Deck: cards("7H 2C 7S 9S KD"), Columns: 3, Rows: 1, Deletes: 1, Clears: 1})
	drawing := after(Start(), "deal draw=7S deal")
	for _, c := range []struct {
		s              State
		m              Move
		want           error
		mention, cells string
	}{
		{line, Move{}, ErrEmpty, "none", "[]"},
		{line, move("draw=AH"), ErrWrongPhase, "", "[]"},
		{drawing, Deal(), ErrWrongPhase, "", "[]"},
		{drawing, move("draw=7S"), ErrNotInStock, "7S", "[]"},
		{line, Deal(), ErrStockEmpty, "", "[]"},
		{after(grid, "deal deal deal"), Deal(), ErrGridFull, "", "[]"},
		{line, move("delete=7H"), ErrNoPowerUp, "delete", "[]"},
		{line, move("clear=a"), ErrNoPowerUp, "clear", "[]"},
		{line, move("AH>7H"), ErrNoPile, "AH is not", "[]"},
		{line, move("7H>AH"), ErrNoPile, "AH is not", "[]"},
		{grid, move("delete=7H"), ErrNoPile, "7H is not", "[]"},
		{line, move("KD>7S"), ErrNoMatch, "a rank or a suit", "[e4 c4]"},
		{line, move("7S>7H"), ErrDistance, "2 apart, not 1 or 3", "[c4 a4]"},
		{line, move("7S>9S"), ErrDistance, "earlier", "[c4 d4]"},
		{line, move("7S>7S"), ErrDistance, "earlier", "[c4 c4]"},
		{grid, move("clear=d"), ErrOffBoard, "3×1", "[]"},
		{after(grid, "deal deal"), move("clear=c"), ErrEmptyColumn, "", "[]"},
		{after(grid, "deal"), move("clear=a"), ErrLastPile, "", "[a1]"},
		{after(grid, "deal"), move("delete=7H"), ErrLastPile, "", "[a1]"},
		{open("AH 2S"), Deal(), board.ErrOver, "", "[]"},
	} {
		err := c.s.Check(c.m)
		gametest.ErrorIs(t, err, c.want, c.mention)
		gametest.Equal(t, "the cells of "+err.Error(), fmt.Sprint(err.(*board.MoveError).Cells), c.cells) //nolint:errorlint // never wrapped
		gametest.Equal(t, "the effect", c.s.Explain(c.m), Effect{})
	}
}

// https://github.com/shlomif/PySolFC/issues/543
func TestFullGridWithNoMoveIsLostDespiteItsStock(t *testing.T) {
	c := Gridthuselah()
	c.Deck = cards(`KD 6H 3D AH TD 5S 2D 9S 8D 3S TH KS QH JS 6D 4S 9C TS KH QS JC 6S 4C 7D 9H
		6C 7H 3H 9D AS 5H 4H 5D QC AC 7S JH AD QD 2H 4D 7C JD 8H 8C 8S 2S 5C 2C KC TC 3C`)
	s := after(opening(c), strings.Repeat("deal ", 24))
	gametest.Equal(t, "the moves with 24 piles", s.Moves(), []Move{Deal()})
	lost := after(s, "deal")
	gametest.Equal(t, "the result", lost.Result(), board.Loss())
	gametest.Equal(t, "the stock", lost.Stock(), 27)
	gametest.ErrorIs(t, lost.Check(Deal()), board.ErrOver)
	gametest.Equal(t, "the view of a finished game", lost.View(0), lost)

	guessed := after(s.View(0), "deal draw=9H")
	gametest.Equal(t, "the result in a view", guessed.Result(), board.Loss())
	gametest.Equal(t, "the view of its redeal", guessed.Redeal(nil).View(0), guessed)
}

// https://github.com/shlomif/PySolFC/issues/2 and 209
func TestSavedGameRestartsWithItsOwnDeck(t *testing.T) {
	for _, number := range []string{"32000", "ms32000"} {
		deck := gametest.Must(NumberedDeck(number))
		s := opening(Config{Deck: deck, Open: true})
		s = gametest.Must(Parse(s.Next(s.Moves()[0]).String()))
		for range 2 {
			s = opening(s.Config())
			gametest.Equal(t, "the cards of deal "+number, s.Line(), deck)
		}
	}
}

func TestCombosAndEarnedDeletes(t *testing.T) {
	s := after(opening(Config{Deck: cards("AH 2H 3H 4H 5H KS"), Combos: true, EarnEvery: 2}), "deal deal deal deal deal")
	var got [][3]int
	for _, m := range []string{"5H>4H", "5H>3H", "5H>2H", "deal", "5H>AH", "delete=KS"} {
		s = after(s, m)
		got = append(got, [3]int{s.Score(0), s.Combo(), s.Deletes()})
	}
	gametest.Equal(t, "the score, combo and deletes", got, [][3]int{{1, 1, 0}, {3, 2, 1}, {6, 3, 1}, {6, 0, 1}, {7, 1, 1}, {7, 0, 0}})
	gametest.Equal(t, "the result", s.Result(), board.Win(0))
}

func TestTranspositionsAreEqual(t *testing.T) {
	a := after(Start(), "deal draw=AH deal draw=2H deal draw=3H 2H>AH 3H>2H")
	b := after(Start(), "deal draw=2H deal draw=AH AH>2H deal draw=3H 3H>AH")
	gametest.Equal(t, "the position", a, b)
	gametest.Check(t, func(t *rapid.T) {
		rng := gametest.Rand(rapid.Uint64().Draw(t, "config"))
		start, byText, byHash := opening(randomConfig(rng, 6)), map[string]State{}, map[uint64]State{}
		for range 5 {
			for s := range gametest.Game(t, start, 12).All() {
				for _, s := range []State{s, s.View(0)} {
					if old, seen := byText[s.String()]; seen && old != s {
						t.Fatalf("two positions read %v", s)
					}
					byText[s.String()], byHash[s.Hash()] = s, s
				}
			}
		}
		gametest.Equal(t, "the number of hashes", len(byHash), len(byText))
	})
}

func TestExplain(t *testing.T) {
	s := opening(Config{Deck: cards("7H 2C 9D 7S KD"), Open: true, Columns: 2, Rows: 3, Clears: 1, Combos: true, EarnEvery: 1})
	gametest.Equal(t, "a pile move", s.Explain(move("7S>7H")), Effect{
		Move: move("7S>7H"), Removed: cards("7H"), Slides: []Slide{{card("7S"), 3, 0}, {card("KD"), 4, 3}}, Points: 1, Combo: 1, Earned: true,
	})
	gametest.Equal(t, "a clear", s.Explain(move("clear=b")), Effect{
		Move: Clear(1), Removed: cards("2C 7S"), Slides: []Slide{{card("9D"), 2, 1}, {card("KD"), 4, 2}},
	})
	dealt := opening(Config{Deck: cards("7H 2C")})
	gametest.Equal(t, "a deal", dealt.Explain(Deal()), Effect{Move: Deal(), Dealt: card("7H")})
	gametest.Equal(t, "a deal in a view", dealt.View(0).Explain(Deal()), Effect{Move: Deal()})
}

func TestTable(t *testing.T) {
	s := opening(Config{Deck: cards("7H 2C 9S 7S KD"), Open: true, Columns: 2, Rows: 3})
	gametest.Equal(t, "the sources", s.Sources(), cards("7S"))
	gametest.Equal(t, "the targets", s.Targets(card("7S")), cards("9S 7H"))
	gametest.Equal(t, "the targets of a pile with none", s.Targets(card("KD")), nil)
	for pile, cell := range []board.Cell{{Col: 0, Row: 2}, {Col: 1, Row: 2}, {Col: 0, Row: 1}, {Col: 1, Row: 1}, {Col: 0, Row: 0}} {
		c, _ := s.At(cell)
		found, _ := s.Find(c)
		gametest.Equal(t, "the pile at "+cell.String(), found, pile)
		gametest.Equal(t, "its cell", s.Cell(pile), cell)
	}
	for _, cell := range []board.Cell{{Col: 1, Row: 0}, {Col: 2, Row: 2}, {Col: 0, Row: 3}, {Col: -1, Row: 1}} {
		if c, ok := s.At(cell); ok {
			t.Errorf("%v holds %v", cell, c)
		}
	}
	if _, ok := s.Find(card("AH")); ok {
		t.Error("found a card that is not in the game")
	}
	gametest.Panics(t, "Cell(6)", func() { s.Cell(6) })
}

func TestEvaluateRisesWithProgress(t *testing.T) {
	s := open("AH 2H 3H 9S")
	values := []float64{open("AH 2S").Evaluate(0), s.Evaluate(0), after(s, "2H>AH").Evaluate(0), open("AH").Evaluate(0)}
	for i := 1; i < len(values); i++ {
		if values[i-1] >= values[i] {
			t.Errorf("the values %v do not rise", values)
		}
	}
}

func TestValuesOutOfRangeNeverPanic(t *testing.T) {
	for _, receiver := range []any{Card(0), Card(-1), Card(100), Suit(-1), Matching(9), Kind(9)} {
		for _, method := range reflect.ValueOf(receiver).Methods() {
			var args []reflect.Value
			for in := range method.Type().Ins() {
				args = append(args, reflect.Zero(in))
			}
			method.Call(args)
		}
	}
	gametest.Equal(t, "moves out of range", []Move{Stack(0, 1), Stack(1, 53), Draw(53), Delete(0), Clear(-1), Clear(9)}, make([]Move, 6))
}

func TestStateIsSmallAndNeverAllocates(t *testing.T) {
	if size := reflect.TypeFor[State]().Size(); size > 192 {
		t.Errorf("a State is %d bytes", size)
	}
	start := opening(Config{Deck: gametest.Must(NumberedDeck("1")), Columns: 5, Rows: 5, Deletes: 2, Clears: 2, EarnEvery: 3})
	moves, observation, rng := make([]Move, 0, 256), start.AppendObservation(nil, 0), gametest.Rand(1)
	gametest.NoAllocs(t, "a game", func() {
		for s := start.View(0); !s.Over(); {
			moves, observation = s.AppendMoves(moves[:0]), s.AppendObservation(observation[:0], 0)
			m := moves[rng.IntN(len(moves))]
			_, _, _, _ = s.Action(m), s.Hash(), s.Evaluate(0), s.Redeal(rng)
			s = gametest.Must(s.Play(m))
		}
	})
}
