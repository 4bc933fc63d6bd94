// Package boardtest checks that a game obeys the laws of package board. It
// serves Parlor's games and your own, as testing/fstest serves file systems.
//
// [TestState] plays random games, and at every position requires that:
//
//   - Players is constant, and Turn is a seat, Chance or Nobody.
//   - Turn is Nobody, Result is over and there are no moves, all or none.
//   - Result names only real seats, and a tie of all is board.Draw().
//   - AppendMoves keeps what dst holds, has a fixed order and repeats nothing.
//   - Next is deterministic and leaves its receiver alone.
//
// Where the game has the methods, it also requires that:
//
//   - Check accepts exactly the listed moves, given also the zero move and
//     moves of other positions.
//   - Validate passes.
//   - Positions, moves and records read back from their text and their JSON
//     under ==. A position is one line, and a move has no spaces.
//   - Equal states have the same Hash, and give a move the same Priority.
//   - Weight is positive, and Evaluate lies in [-1, 1].
//   - Actions and Shape are constant, the legal moves have distinct actions in
//     range, and an observation fills its Shape with finite numbers.
//     AppendActions agrees with Action.
//   - Symmetries and Facing only reorder numbers. From a symmetric start, the
//     image of a game is legal, has the same result and looks as it should.
//   - A view has the Turn of its position, and that of the seat to move lists
//     its moves. Any other lists either no moves or those that every world
//     behind it has; at a draw, it lists none or all that might come. A
//     finished game hides nothing.
//   - A view lists no draws whose outcome the next view hides, and
//     [board.Record.Seen] prints no move that the next view hides.
//   - Redeal repeats for a seed and leaves a full state alone. It turns a view
//     into a lawful full state with that same view and the same observation.
//
// A capability that the engines would miss is an error too: a method with the
// wrong signature or a pointer receiver, or half of a Hider or an Encoder. A
// mistyped View would otherwise let them see every hand.
package boardtest

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
)

// Options says how much to test. Its zero value suits most games.
type Options struct {
	// Games is the number of random games; 0 means 20.
	Games int
	// MaxMoves cuts a game short, which is no error; 0 means 1000.
	MaxMoves int
	// Seed chooses the games. The same Options find the same fault again.
	Seed uint64
	// Perft holds the expected counts of [board.Perft] at depth 1, 2 and so on.
	Perft []uint64
}

// TestState plays random games from start, which must not be a view, and
// returns the first breach of a law, or nil. The error gives the seed and the
// moves that lead to the breach. A panic in the game is such an error too.
// Negative Options are [board.ErrInvalid].
func TestState[S board.State[S, M], M comparable](start S, o Options) error {
	if o.Games < 0 || o.MaxMoves < 0 {
		return fmt.Errorf("boardtest: %w options: Games and MaxMoves must be 0 or more", board.ErrInvalid)
	}
	if err := checkMethods[S, M](); err != nil {
		return fmt.Errorf("boardtest: %w", err)
	}
	t := &tester[S, M]{start: start, met: make(map[M]bool), foreign: make([]M, 1)}
	for game := range cmp.Or(o.Games, 20) {
		t.rng, t.played = rand.New(rand.NewPCG(o.Seed, uint64(game))), nil
		if err := catch(func() error { return t.playGame(cmp.Or(o.MaxMoves, 1000)) }); err != nil {
			return fmt.Errorf("boardtest: %w\nseed %d, game %d, moves: %s",
				err, o.Seed, game+1, cmp.Or(strings.Join(t.played, " "), "(none)"))
		}
	}
	if err := catch(func() error { return checkPerft(start, o.Perft) }); err != nil {
		return fmt.Errorf("boardtest: %w", err)
	}
	return nil
}

// tester holds what one call of TestState has learnt.
type tester[S board.State[S, M], M comparable] struct {
	start  S
	rng    *rand.Rand
	played []string // the moves of this game so far

	met     map[M]bool // the moves in foreign, whose text has been checked
	foreign []M        // the zero move, then moves of any position, to offer to Check
	recent  []M        // the moves of the position before
}

func (t *tester[S, M]) playGame(maxMoves int) error {
	record := board.NewRecord(t.start)
	var sampler board.Sampler[S, M]
	for {
		s := record.State()
		if err := t.checkPosition(s); err != nil {
			return err
		}
		if s.Turn() == board.Nobody || record.Len() == maxMoves {
			return firstError(
				func() error { return checkRecord(record) },
				func() error { return checkSymmetries(record) },
			)
		}
		m := sampler.Sample(s, t.rng)
		if err := checkNext(s, []M{m}); err != nil {
			return err
		}
		if err := record.Play(m); err != nil {
			return fmt.Errorf("the listed move %s is refused: %w", text.Of(m), err)
		}
		t.played = append(t.played, text.Of(m))
	}
}

func (t *tester[S, M]) checkPosition(s S) error {
	moves, err := listMoves(s)
	if err != nil {
		return err
	}
	defer func() { t.recent = moves }()
	return firstError(
		func() error { return t.checkTurn(s, moves) },
		func() error { return checkResult(s) },
		func() error { return t.checkValue(s, moves) },
		func() error { return t.checkChecker(s, moves, false) },
		func() error { return checkNext(s, t.some(moves, successorsTried)) },
		func() error { return t.meet(moves) },
		func() error { return checkEvaluate(s) },
		func() error { return checkPriority(s, t.some(moves, movesTried)) },
		func() error { return t.checkEncoder(s, moves) },
		func() error { return t.checkViews(s, moves) },
	)
}

func checkPerft[S board.State[S, M], M comparable](start S, counts []uint64) error {
	for i, want := range counts {
		if got := board.Perft(start, i+1); got != want {
			return fmt.Errorf("the Perft at depth %d is %d, want %d", i+1, got, want)
		}
	}
	return nil
}

// A position may have thousands of moves, so the dearer laws try only some.
const (
	successorsTried = 8
	movesTried      = 64
)

// some returns the moves, or n random ones if there are more.
func (t *tester[S, M]) some(moves []M, n int) []M {
	if len(moves) <= n {
		return moves
	}
	picked := make([]M, n)
	for i := range picked {
		picked[i] = moves[t.rng.IntN(len(moves))]
	}
	return picked
}

// firstError stops at a breach, since later laws rely on the earlier ones.
func firstError(laws ...func() error) error {
	for _, law := range laws {
		if err := law(); err != nil {
			return err
		}
	}
	return nil
}

// catch turns a panic into an error that shows where it happened.
func catch(f func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			stack := string(debug.Stack())
			stack = stack[strings.Index(stack, "\npanic(")+1:]
			err = fmt.Errorf("panic: %v\n\n%s", cause, stack)
		}
	}()
	return f()
}
