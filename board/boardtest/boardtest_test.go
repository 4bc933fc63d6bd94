package boardtest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/board/boardtest"
	"github.com/go-parlor/parlor/internal/gametest"
)

func wantBreach(t *testing.T, err error, mention string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), mention) {
		t.Errorf("got %v, want an error that mentions %q", err, mention)
	}
}

func TestLawfulGamePasses(t *testing.T) {
	gametest.NoError(t, boardtest.TestState(newGuess(""), boardtest.Options{Games: 200, Perft: []uint64{3, 7, 14}}))
}

func TestEachLawCatchesItsFlaw(t *testing.T) {
	for flaw, mention := range map[string]string{
		"no players":          "Players() is 0",
		"players change":      "Players() changes from 2 to 3",
		"turn out of range":   "Turn() is 2",
		"result too soon":     "but Result() is loss",
		"no result":           "Turn() is Nobody, but Result() is playing",
		"winner out of range": "win=0,2 in a game of 2",
		"tie out of range":    "draw=2 in a game of 2",
		"draw names all":      "must be board.Draw()",
		"moves after the end": "Turn() is Nobody, but AppendMoves lists",
		"stuck":               "lists 0 moves",
		"dst dropped":         "AppendMoves does not keep what dst holds",
		"move repeats":        "repeats bid=2",
		"order wavers":        "no fixed order",
		"next wavers":         "is not deterministic",
		"panic":               "panic: boom",

		"check takes zero":    "Check(bid=0) accepts",
		"check takes foreign": "Check(bid=3) accepts",
		"check refuses":       "Check(bid=2) refuses",
		"invalid":             "Validate() fails: impossible",
		"hash wavers":         "Hash() differs",
		"zero weight":         "Weight(bid=1) is 0",
		"huge weight":         "overflows",
		"value too low":       "Evaluate(1) is -1.01",
		"value is NaN":        "Evaluate(0) is NaN",
		"priority wavers":     "Priority(bid=1)",

		"text fails":        "MarshalText fails",
		"text unreadable":   `UnmarshalText refuses "?"`,
		"text loses turn":   "does not round-trip",
		"text of two lines": "not one line",

		"actions change":          "Actions() changes from 3 to 4",
		"action out of range":     "Action(bid=3) is 3, outside 0..2",
		"actions collide":         "are both 1",
		"shape changes":           "Shape() changes",
		"shape negative":          "must be positive",
		"observation too long":    "gives 3 numbers",
		"observation drops dst":   "AppendObservation does not keep",
		"observation not finite":  "not finite",
		"observation not cleared": "reused buffer",
		"observation peeks":       "View of seat 1: AppendObservation depends on what the view hides",

		"hides at the end":         "must hide nothing",
		"view changes turn":        "must be those of the full state",
		"view wavers":              "View() is not deterministic",
		"view of a view differs":   "viewing it again",
		"view lists a hidden hand": "leaves out bid=3",
		"view hides own moves":     "View of seat 1: AppendMoves leaves out bid=1",
		"view invents a move":      "illegal in a world behind the view",
		"view refuses":             "View of Nobody: Check(bid=1) refuses",
		"invalid view":             "View of Nobody: Validate() fails",
		"redeal changes full":      "changes a full state",
		"redeal changes view":      "changes what the seat sees",
		"redeal does nothing":      "after Redeal: Turn() is Chance, but AppendMoves lists 0",
		"redeal invalid":           "after Redeal: Validate() fails",
		"redeal unseeded":          "two states for one seed",

		"view lists hidden draws":       "must list no draws",
		"view is whole before the deal": "must list no draws",
	} {
		t.Run(flaw, func(t *testing.T) {
			err := boardtest.TestState(newGuess(flaw), boardtest.Options{Seed: 42})
			wantBreach(t, err, mention)
			wantBreach(t, err, "seed 42, game ")
		})
	}
}

func TestErrorLeadsToTheFault(t *testing.T) {
	s := newGuess("panic")
	message := fmt.Sprint(test(s))
	_, moves, _ := strings.Cut(message, "moves: ")
	for word := range strings.FieldsSeq(moves) {
		var m bid
		gametest.NoError(t, m.UnmarshalText([]byte(word)))
		s = s.Next(m)
	}
	gametest.Panics(t, "the next move", func() { s.Next(1) })
	gametest.Equal(t, "whether it shows where the panic was", strings.Contains(message, "broken_test.go"), true)
}

func TestOptions(t *testing.T) {
	for _, o := range []boardtest.Options{{Games: -1}, {MaxMoves: -1}} {
		gametest.ErrorIs(t, boardtest.TestState(newGuess(""), o), board.ErrInvalid)
	}
	wantBreach(t, boardtest.TestState(newGuess(""), boardtest.Options{Perft: []uint64{3, 8}}), "Perft at depth 2 is 7, want 8")

	// Only a game that opens with a bid of 3 is stuck within two moves.
	gametest.EveryFieldMatters(t, boardtest.Options{Games: 1, MaxMoves: 2}, func(o boardtest.Options) string {
		return fmt.Sprint(boardtest.TestState(newGuess("stuck"), o))
	}, map[string]func(*boardtest.Options){
		"Games":    func(o *boardtest.Options) { o.Games = 100 },
		"MaxMoves": func(o *boardtest.Options) { o.MaxMoves = 10 },
		"Seed":     func(o *boardtest.Options) { o.Seed = 2 },
		"Perft":    func(o *boardtest.Options) { o.Perft = []uint64{0} },
	})
}
