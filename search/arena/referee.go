package arena

import (
	"context"
	"fmt"
	"math/bits"
	"math/rand/v2"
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
	index  int
	result board.Result
	hash   uint64              // of the seating and the moves
	record *board.Record[S, M] // if the match is recording
	err    error
}

// generator is a source of random numbers that restarts without allocating.
type generator struct {
	source rand.PCG
	*rand.Rand
}

// The streams of a game's generators.
const (
	diceStream = iota
	openingStream
	firstSeatStream
)

func (g *generator) restart(seed uint64, stream, index int) {
	if g.Rand == nil {
		g.Rand = rand.New(&g.source)
	}
	high := hashing.Add(hashing.Add(hashing.Add(0, seed), uint64(stream)), uint64(index))
	g.source.Seed(high, hashing.Add(high, seed))
}

// below is IntN without its call through an interface, and without its second
// try, which corrects a bias of at most n in 2^64.
func (g *generator) below(n int) int {
	high, _ := bits.Mul64(g.source.Uint64(), uint64(n))
	return int(high)
}

// referee plays games one after another, for one worker.
type referee[S board.State[S, M], M comparable] struct {
	*match[S, M]
	dice, opening generator
	seats         []generator
	moves         []M

	// Where the game stands, for an error's sake.
	played int
	turn   board.Seat

	// The capabilities are asserted once, on a slot that each state is copied to.
	slot     S
	weighter board.Weighter[M]
	hider    board.Hider[S]
}

func newReferee[S board.State[S, M], M comparable](m *match[S, M]) *referee[S, M] {
	// Roomy buffers keep two workers from writing to one cache line.
	r := &referee[S, M]{match: m, seats: make([]generator, m.start.Players(), 64), moves: make([]M, 0, 256)}
	r.weighter, _ = any(&r.slot).(board.Weighter[M])
	r.hider, _ = any(&r.slot).(board.Hider[S])
	return r
}

// play plays one game into out.
func (r *referee[S, M]) play(ctx context.Context, index int, out *outcome[S, M]) {
	*out = outcome[S, M]{index: index}
	if r.recording {
		out.record = board.NewRecord(r.start)
	}
	round := index / len(r.seatings)
	r.dice.restart(r.Seed, diceStream, round)
	r.opening.restart(r.Seed, openingStream, round)
	for seat := range r.seats {
		r.seats[seat].restart(r.Seed, firstSeatStream+seat, index)
	}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case error:
			out.err = r.blame(index, fmt.Errorf("panic: %w", cause))
		default:
			out.err = r.blame(index, fmt.Errorf("panic: %v", cause))
		}
	}()
	if err := r.playOut(ctx, out); err != nil {
		if out.err = budget.Check(ctx); out.err == nil {
			out.err = r.blame(index, err)
		}
	}
}

// blame says where in a game an error arose.
func (r *referee[S, M]) blame(index int, err error) error {
	if seating := r.seating(index); r.turn >= 0 && int(r.turn) < len(seating) {
		return fmt.Errorf("game %d, seat %d (player %d), move %d: %w", index, r.turn, seating[r.turn], r.played+1, err)
	}
	return fmt.Errorf("game %d, move %d: %w", index, r.played+1, err)
}

func (r *referee[S, M]) playOut(ctx context.Context, out *outcome[S, M]) (err error) {
	s, seating, opening := r.start, r.seating(out.index), r.Opening
	hashed := out.index-r.First < maxFingerprints
	out.hash = hashing.Add(0, uint64(out.index%len(r.seatings)))
	for r.played = 0; r.played < r.MaxMoves; r.played++ {
		if r.played&(pollEvery-1) == 0 {
			if err := budget.Check(ctx); err != nil {
				return err
			}
		}
		if r.turn = s.Turn(); r.turn == board.Nobody {
			break
		}
		moves := s.AppendMoves(r.moves[:0])
		if cap(moves) > cap(r.moves) {
			r.moves = moves
		}
		var i int
		switch {
		case len(moves) == 0:
			return errNoMoves
		case r.turn == board.Chance && r.weighter == nil:
			i = r.dice.below(len(moves))
		case r.turn == board.Chance:
			i = r.draw(s, moves)
		case opening > 0:
			opening--
			i = r.opening.below(len(moves))
		default:
			if i, err = r.ask(ctx, s, moves, seating[r.turn]); err != nil {
				return err
			}
		}
		if hashed {
			// A move's place in the list names it in any game and any process.
			out.hash = hashing.Add(out.hash, uint64(i))
		}
		if out.record != nil {
			if err := out.record.Play(moves[i]); err != nil {
				return err
			}
		}
		s = s.Next(moves[i])
	}
	out.result = s.Result()
	return nil
}

// draw returns the index of a chance move, by weight.
func (r *referee[S, M]) draw(s S, moves []M) (i int) {
	r.slot = s
	total := 0
	for _, m := range moves {
		total += r.weighter.Weight(m)
	}
	ticket := r.dice.below(total)
	if total == len(moves) {
		return ticket // weights are positive, so each is 1: a fair die
	}
	for ; i < len(moves)-1; i++ {
		if ticket -= r.weighter.Weight(moves[i]); ticket < 0 {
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
	if _, err := board.Play(s, m); err != nil {
		return 0, err
	}
	return 0, &board.MoveError{Move: text.Of(m), Err: board.ErrUnlisted}
}
