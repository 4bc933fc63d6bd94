package quinto

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/board/boardtest"
	"github.com/go-parlor/parlor/internal/gametest"
)

var _ interface {
	board.Evaluator
	board.Orderer[Move]
	board.Weighter[Move]
	board.Checker[Move]
	board.Hasher
	board.Hider[State]
	board.Encoder[Move]
} = State{}

func TestLaws(t *testing.T) {
	// The first draws are any value: each has six tiles at least.
	gametest.NoError(t, boardtest.TestState(Start(), boardtest.Options{Games: 1, Perft: []uint64{10, 100, 1000}}))
	forcedPass := table(Config{HandSize: 1}, "g7=5,h7=5,g8=5,h8=5", []int{1}, []int{2})
	gametest.Equal(t, "the moves of an unplayable hand", forcedPass.Moves(), []Move{Pass()})
	gametest.NoError(t, boardtest.TestState(forcedPass, boardtest.Options{Games: 1}))
}

func TestLawsOfVariants(t *testing.T) {
	variants := 12
	if gametest.Race {
		variants = 3
	}
	for seed := range variants {
		c := rapid.Custom(func(t *rapid.T) Config { return anyConfig(t, maxHand) }).Example(seed)
		if err := boardtest.TestState(gametest.Must(New(c)), boardtest.Options{Games: 1}); err != nil {
			t.Fatalf("%+v: %v", c, err)
		}
	}
}

func TestTilesAreConserved(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s := anyDecision(t, 5)
		unseen := s.Unseen(board.Nobody)
		counts, held, hidden := unseen[:], 0, 0
		for _, count := range counts {
			hidden += count
		}
		for seat := range board.Seat(s.Players()) {
			held += s.Held(seat)
		}
		for _, value := range slowTableOf(s).board {
			counts[value]++
		}
		gametest.Equal(t, "the tiles", counts, s.Config().Tiles)
		gametest.Equal(t, "the tiles off the board", s.Bag()+held, hidden)
	})
}

func TestDealAndRefill(t *testing.T) {
	s := gametest.Must(New(Config{Players: 3, HandSize: 2}))
	var order []string
	for _, word := range []string{"draw=5", "draw=5", "draw=1", "draw=2", "draw=3", "draw=4", "g7=5,h7=5", "draw=7", "draw=7", "pass"} {
		order = append(order, fmt.Sprint(s.Active(), s.Turn(), s.Explain(move(word)).Draws))
		s = after(s, word)
	}
	gametest.Equal(t, "who acts, the turn and the draws left", order,
		[]string{"0 -1 1", "0 -1 0", "1 -1 1", "1 -1 0", "2 -1 1", "2 -1 0", "0 0 2", "0 -1 1", "0 -1 0", "1 1 0"})
	gametest.Equal(t, "the turn, the passes and the bag", [3]int{int(s.Turn()), s.Passes(), s.Bag()}, [3]int{2, 1, 82})
	gametest.Equal(t, "the odds of a 7 and of a 1", [2]int{Start().Weight(Draw(7)), after(Start(), "draw=1").Weight(Draw(1))}, [2]int{14, 5})
}

func TestEnd(t *testing.T) {
	pair, deduct := Config{HandSize: 1}, Config{HandSize: 1, Deduct: true}
	for _, test := range []struct {
		name   string
		start  State
		moves  string
		scores []int
		result board.Result
	}{
		{"all pass", table(Config{}, "", []int{5}, []int{5}), "pass pass", []int{0, 0}, board.Draw()},
		{"a placement resets the passes", endgame(pair, "g7=5", []int{1}, []int{5}), "pass h7=5 pass", []int{0, 10}, board.Win(1)},
		{"an empty hand is skipped", endgame(pair, "g7=5,h7=5", []int{}, []int{0}), "i7=0", []int{0, 10}, board.Win(1)},
		{"the last with tiles plays on", endgame(Config{HandSize: 2}, "g7=5", []int{5}, []int{0, 0}), "h7=5 i7=0 j7=0", []int{10, 20}, board.Win(1)},
		{"two of three tie", endgame(pair, "g7=5", []int{5}, []int{0}, []int{1}), "h7=5 i7=0 pass", []int{10, 10, 0}, board.Draw(0, 1)},
		{"deductions decide", endgame(deduct, "g7=5", []int{9}, []int{1}), "pass pass", []int{-9, -1}, board.Win(1)},
	} {
		s := after(test.start, test.moves)
		var scores []int
		for seat := range board.Seat(s.Players()) {
			scores = append(scores, s.Score(seat))
			gametest.Equal(t, test.name+": the evaluation", s.Evaluate(seat), test.result.Payoff(seat))
		}
		gametest.Equal(t, test.name, scores, test.scores)
		gametest.Equal(t, test.name, s.Result(), test.result)
		gametest.Equal(t, test.name+": the text, read back", gametest.Must(Parse(s.String())), s)
		gametest.ErrorIs(t, s.Check(Pass()), board.ErrOver)
	}
}

func TestRefusals(t *testing.T) {
	s := table(Config{}, "g7=5,h7=3,i7=2,j7=5,k7=5", []int{0, 2, 3, 5, 7})
	noOnes := gametest.Must(New(Config{Tiles: []int{9, 0, 9, 0, 0, 0, 0, 0, 0, 0}}))
	for _, test := range []struct {
		state          State
		move           string
		reason         board.Reason
		cells, mention string
	}{
		{s, "draw=1", ErrWrongPhase, "", "lay tiles or pass"},
		{Start(), "pass", ErrWrongPhase, "", "draw first"},
		{noOnes, "draw=1", ErrNotInBag, "", "no 1"},
		{s, "g8=5,g8=0", ErrRepeatedCell, "g8", "g8"},
		{s, "n7=5", ErrOffBoard, "", "13×13, and has no n7"},
		{s, "g7=5", ErrOccupied, "g7", "g7"},
		{s, "g8=4", ErrNotInHand, "g8", "no 4"},
		{s, "g8=5,g9=5", ErrNotInHand, "g8", "has only 1"},
		{s, "g8=5,h9=0", ErrNotInLine, "g8 h9", "one rank"},
		{s, "g8=5,g11=0", ErrGap, "g9 g10", "g9,g10"},
		{table(Config{}, "", []int{5}), "a1=5", ErrCentre, "g7", "g7"},
		{s, "a1=5", ErrDisconnected, "a1", "next to"},
		{s, "l7=0", ErrTooLong, "g7 h7 i7 j7 k7 l7", "g7-l7 has 6"},
		{s, "g8=2", ErrSum, "g7 g8", "g7-g8 sums to 7"},
		{table(Config{}, "", []int{4}), "g7=4", ErrSum, "g7", "g7 sums to 4"},
	} {
		next, err := test.state.Play(move(test.move))
		gametest.ErrorIs(t, err, test.reason, test.mention)
		refusal, _ := errors.AsType[*board.MoveError](err)
		gametest.Equal(t, "the cells of "+test.move, refusal.Cells, cells(test.cells))
		gametest.Equal(t, "the state after a refusal", next, test.state)
		gametest.Equal(t, "the effect of a refusal", test.state.Explain(move(test.move)), Effect{})
	}
}

func TestExplain(t *testing.T) {
	s := table(Config{}, "i5=5,i6=3,g7=5,h7=3,i7=2", []int{5, 7, 7})
	gametest.Equal(t, "the effect", s.Explain(move("h6=7,g6=5")), Effect{
		Move: move("g6=5,h6=7"), Tiles: []Tile{{cell("g6"), 5}, {cell("h6"), 7}}, Points: 35, Draws: 4,
		Runs: []Run{{cells("g6 h6 i6"), 15}, {cells("g6 g7"), 10}, {cells("h6 h7"), 10}},
	})
	gametest.Equal(t, "the last pass", after(table(Config{}, "", []int{1}, []int{1}), "pass").Explain(Pass()), Effect{Seat: 1, Move: Pass(), Ends: true})
}

func TestHalfPlacedMoves(t *testing.T) {
	s := table(Config{}, "g7=5,h7=3,i7=2,j7=5", []int{2, 3, 5})
	for partial, want := range map[string]string{
		"g8=5":           "g6 f8 h8 g9",
		"k7=5":           "k6 k8", // the rank is full
		"g8=5,g9=2":      "g6 g10",
		"g8=5,i8=3":      "h8",
		"g9=2":           "g8",
		"g8=5,h9=2":      "",
		"g6=5,g8=2,g9=3": "", // the hand is spent
		"pass":           "",
	} {
		gametest.Equal(t, "the cells after "+partial, s.NextCells(move(partial)), cells(want))
	}
	gametest.Equal(t, "the cells of the first tile", s.NextCells(Place()), s.Playable())
	gametest.Equal(t, "the completions", gametest.Texts(s.Completions(move("g8=2,g9=3"))),
		[]string{"g6=5,g8=2,g9=3", "g8=2,g9=3", "g8=2,g9=3,g10=5"})
	gametest.Equal(t, "a dead end", len(s.Completions(move("h8=3,i8=2"))), 0)
}

// Whichever offered cell of a legal move is filled next, the move can be finished.
func TestEveryMoveCanBeLaidThroughNextCells(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s := anyDecision(t, 4)
		m := rapid.SampledFrom(s.Moves()).Draw(t, "move")
		var laid []Tile
		for left := m.Tiles(); len(left) > 0; {
			offered := s.NextCells(Place(laid...))
			i := slices.IndexFunc(left, func(tile Tile) bool { return slices.Contains(offered, tile.Cell) })
			if i < 0 || !slices.Contains(s.Completions(Place(laid...)), m) {
				t.Fatalf("%v cannot go on from %v in %v", m, laid, s)
			}
			laid, left = append(laid, left[i]), slices.Delete(left, i, i+1)
		}
	})
}

func TestTranspositionsAreEqual(t *testing.T) {
	start := table(Config{HandSize: 2}, "g7=5", []int{0, 5}, []int{1, 2})
	a, b := after(start, "h7=5,i7=0 draw=1 draw=9"), after(start, "i7=0,h7=5 draw=9 draw=1")
	if a != b || a.Hash() != b.Hash() || a != gametest.Must(Parse(a.String())) {
		t.Fatalf("%v and %v differ", a, b)
	}
	hashes := map[uint64]bool{}
	for s := range greedyGame(Config{}, 1).All() {
		for _, seen := range []State{s, s.View(0), s.View(1), s.View(board.Nobody)} {
			if hashes[seen.Hash()] {
				t.Fatalf("%v has the hash of an earlier position", seen)
			}
			hashes[seen.Hash()] = true
		}
	}
}

func TestSmallAndAllocationFree(t *testing.T) {
	if size := reflect.TypeFor[State]().Size(); size > 256 {
		t.Errorf("a State takes %d bytes", size)
	}
	s := oraclePositions(t)[2]
	moves, scored, observation := s.Moves(), s.AppendScored(nil), s.AppendObservation(nil, 0)
	over := greedyGame(Config{}, 1).State()
	gametest.NoAllocs(t, "the rules and the encoder", func() {
		moves, scored = s.AppendMoves(moves[:0]), s.AppendScored(scored[:0])
		best, _ := s.Best()
		next, _ := s.Play(best)
		next.Next(Draw(7)).View(0).Hash()
		observation = s.AppendObservation(observation[:0], 0)
		s.Action(best)
		over.Result()
	})
}

func TestSameInParallel(t *testing.T) {
	gametest.SameInParallel(t, func() string {
		record := gametest.Must(ParseRecord(greedyGame(Config{HandSize: 6}, 3).String()))
		return fmt.Sprint(record.At(40).Diagram(), record.At(12).Moves())
	})
}

func TestTranscripts(t *testing.T) {
	for name, c := range map[string]Config{
		"standard": {},
		"15x15":    {Players: 3, Width: 15, Height: 15, Tiles: []int{6, 5, 5, 6, 9, 5, 9, 14, 12, 12}},
		"18x12":    {Players: 4, Width: 18, Height: 12, Base: 7, Deduct: true},
	} {
		record := greedyGame(c, 1)
		gametest.Golden(t, name+".golden", fmt.Sprintf("%v\n\n%v\n\n%s", record, record.State(), record.State().Diagram()))
	}
}
