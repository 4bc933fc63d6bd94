package arena

import (
	"context"
	"fmt"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/hashing"
	"github.com/go-parlor/parlor/internal/text"
)

// pollEvery is how many moves pass between looks at the context.
const pollEvery = 256

var errNoMoves = fmt.Errorf("%w: the position lists no moves, as a view may", board.ErrHidden)

// outcome is a game that has been played, or that failed.
type outcome[S board.State[S, M], M comparable] struct {
	summary
	table   int
	skipped bool                // an earlier run played it
	record  *board.Record[S, M] // if the match is recording
	err     error
}

// summary is what a report needs to know of a game.
type summary struct {
	index   int
	result  board.Result
	ending  Ending
	forfeit *Forfeit
	length  int
	hash    uint64  // of the moves
	scores  []int   // by seat, if the game has them
	times   []Times // by seat, if the match is supervised
}

// referee plays games one after another, for one worker.
type referee[S board.State[S, M], M comparable] struct {
	*match[S, M]
	dice, opening generator
	seats         []generator
	moves         []M

	// Where the game stands.
	played  int
	turn    board.Seat
	sitters []sitter[S, M] // by seat, if the match is supervised
	seen    map[S]int      // how often each position has stood, if Repetitions is set

	// The capabilities are asserted once, on a slot that each state is copied to.
	slot     S
	weighter board.Weighter[M]
	hider    board.Hider[S]
	scorer   interface{ Scores() []int }
}

func newReferee[S board.State[S, M], M comparable](m *match[S, M]) *referee[S, M] {
	// Roomy buffers keep two workers from writing to one cache line.
	r := &referee[S, M]{match: m, seats: make([]generator, m.size, 64), moves: make([]M, 0, 256)}
	r.slot = m.book[0].end
	r.weighter, _ = board.Find[board.Weighter[M]](&r.slot, board.Weights)
	r.hider, _ = board.Find[board.Hider[S]](&r.slot, board.Hides)
	r.scorer, _ = any(&r.slot).(interface{ Scores() []int })
	return r
}

// play plays a game into out. The tables take turns in the serial numbers.
func (r *referee[S, M]) play(ctx context.Context, serial int, out *outcome[S, M]) {
	*out = outcome[S, M]{}
	out.index, out.table = r.First+serial/len(r.tables), serial%len(r.tables)
	if r.earlier != nil && covers(r.earlier[out.table], out.index) {
		out.skipped = true
		return
	}
	round, seed := out.index/len(r.seatings), r.seedOf(out.table)
	from := &r.book[round%len(r.book)]
	if r.recording {
		out.record = from.record.Clone()
	}
	r.dice.restart(seed, diceStream, round)
	r.opening.restart(seed, openingStream, round)
	for seat := range r.seats {
		r.seats[seat].restart(seed, firstSeatStream+seat, out.index)
	}
	defer func() {
		if cause := recover(); cause != nil {
			out.err = r.blame(out, panicError(cause))
		}
	}()
	var err error
	if r.supervised {
		err = r.supervise(ctx, from, out)
	} else {
		_, err = r.playOut(ctx, from, out)
	}
	if err != nil {
		out.err = budget.Check(ctx)
		if out.err == nil {
			out.err = r.blame(out, err)
		}
	}
}

func panicError(cause any) error {
	if err, ok := cause.(error); ok {
		return fmt.Errorf("panic: %w", err)
	}
	return fmt.Errorf("panic: %v", cause)
}

// blame says where in a game an error arose.
func (r *referee[S, M]) blame(out *outcome[S, M], err error) error {
	if r.turn >= 0 && int(r.turn) < r.size {
		return fmt.Errorf("game %d, seat %d (player %d), move %d: %w",
			out.index, r.turn, r.playersOf(out)[r.turn], r.played+1, err)
	}
	return fmt.Errorf("game %d, move %d: %w", out.index, r.played+1, err)
}

// playOut plays on from an opening, and returns the last position.
func (r *referee[S, M]) playOut(ctx context.Context, from *opening[S, M], out *outcome[S, M]) (_ S, err error) {
	s, seating, random := from.end, r.seating(out.index), r.Opening
	hashed := out.index-r.First < maxFingerprints
	out.hash = from.hash
	for r.played = 0; r.played < r.lastMove; r.played++ {
		if r.played&(pollEvery-1) == 0 {
			if err := budget.Check(ctx); err != nil {
				return s, err
			}
		}
		r.turn = s.Turn()
		if r.turn == board.Nobody {
			break
		}
		moves := s.AppendMoves(r.moves[:0])
		if cap(moves) > cap(r.moves) {
			r.moves = moves
		}
		var i int
		switch {
		case len(moves) == 0:
			return s, errNoMoves
		case r.turn == board.Chance && r.weighter == nil:
			i = r.dice.below(len(moves))
		case r.turn == board.Chance:
			r.slot = s
			i = r.draw(moves)
		case random > 0:
			random--
			i = r.opening.below(len(moves))
			r.note(s)
		case r.supervised:
			i, err = r.request(ctx, s, moves, out)
		default:
			i, err = r.ask(ctx, s, moves, seating[r.turn])
		}
		if err != nil {
			return s, err
		}
		if hashed {
			// A move's place in the list names it in any game and any process.
			out.hash = hashing.Add(out.hash, uint64(i))
		}
		if out.record != nil {
			if err := out.record.Play(moves[i]); err != nil {
				return s, err
			}
		}
		s = s.Next(moves[i])
	}
	switch result := s.Result(); {
	case result.Over():
		out.result, out.ending = result, ByRules
	case r.played == r.DrawAfter:
		out.result, out.ending = r.stalemate(), ByLength
	default:
		out.ending = Unfinished
	}
	r.measure(s, from, out)
	return s, nil
}

// measure notes the length and the scores of a game that has stopped at s.
func (r *referee[S, M]) measure(s S, from *opening[S, M], out *outcome[S, M]) {
	out.length = from.record.Len() + r.played
	if r.scorer != nil {
		r.slot = s
		out.scores = r.scorer.Scores()
	}
}

// draw returns the index of a chance move of the state in the slot, by weight.
func (r *referee[S, M]) draw(moves []M) (i int) {
	weighter, total := r.weighter, 0
	for _, m := range moves {
		total += weighter.Weight(m)
	}
	ticket := r.dice.below(total)
	if total == len(moves) {
		return ticket // weights are positive, so each is 1: a fair die
	}
	for ; i < len(moves)-1; i++ {
		ticket -= weighter.Weight(moves[i])
		if ticket < 0 {
			break
		}
	}
	return i
}

// ask returns the index of the move that a player chooses from its view.
func (r *referee[S, M]) ask(ctx context.Context, s S, moves []M, player int) (int, error) {
	// A slow player may not look at the context itself.
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	view := s
	if r.hider != nil {
		r.slot = s
		view = r.hider.View(r.turn)
	}
	m, err := r.players[player].Choose(ctx, view, r.seats[r.turn].Rand)
	if err != nil {
		return 0, err
	}
	if i := slices.Index(moves, m); i >= 0 {
		return i, nil
	}
	return 0, refusal(s, m)
}

// refusal says why a move that s does not list is illegal.
func refusal[S board.State[S, M], M comparable](s S, m M) error {
	if _, err := board.Play(s, m); err != nil {
		return err
	}
	return &board.MoveError{Move: text.Of(m), Err: board.ErrUnlisted}
}
