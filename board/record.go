package board

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
)

// Record is a game: a start and the legal moves played from it.
//
// A record is secret, since it holds every draw; [Record.Seen] lists it as one
// seat saw it. The zero Record has no start, and is only good for loading JSON
// into. Many goroutines may read a record while none changes it.
type Record[S State[S, M], M comparable] struct {
	start, current S
	moves          []M
	started        bool // the zero S may be a real position
}

var errNoStart = fmt.Errorf("%w record: it has no start", ErrInvalid)

// settleCap ends Settle in a game where chance could move for ever.
const settleCap = 10_000

// NewRecord returns a record of no moves from start.
func NewRecord[S State[S, M], M comparable](start S) *Record[S, M] {
	return &Record[S, M]{start: start, current: start, started: true}
}

// Play adds a move, checked as by [Play]. A refused move changes nothing.
func (r *Record[S, M]) Play(m M) error {
	if !r.started {
		return errNoStart
	}
	if err := check(&r.current, m); err != nil {
		return err
	}
	r.add(m)
	return nil
}

func (r *Record[S, M]) add(m M) {
	r.current = r.current.Next(m)
	r.moves = append(r.moves, m)
}

// Settle plays random chance moves until a seat is to move or the game is
// over. A nil rng is unseeded. If chance is still to move after 10,000 moves,
// it keeps them and returns an error. A draw that a view hides is [ErrHidden].
func (r *Record[S, M]) Settle(rng *rand.Rand) error {
	if !r.started {
		return errNoStart
	}
	var sampler Sampler[S, M]
	for played := 0; r.current.Turn() == Chance; played++ {
		if played == settleCap {
			return fmt.Errorf("no seat got a decision in %d chance moves", settleCap)
		}
		m, ok := sampler.sample(r.current, rng)
		if !ok {
			return fmt.Errorf("%w: this view hides the next draw", ErrHidden)
		}
		r.add(m)
	}
	return nil
}

// State returns the position after the last move.
func (r *Record[S, M]) State() S { return r.current }

// Len returns the number of moves, chance moves included.
func (r *Record[S, M]) Len() int { return len(r.moves) }

// At returns the position after n moves, by replaying them: use [Record.All]
// to walk a whole game. It panics unless n is 0..Len().
func (r *Record[S, M]) At(n int) S {
	if n < 0 || n > len(r.moves) {
		panic(fmt.Sprintf("board: move %d of a record of %d", n, len(r.moves)))
	}
	if n == len(r.moves) {
		return r.current
	}
	s := r.start
	for _, m := range r.moves[:n] {
		s = s.Next(m)
	}
	return s
}

// Truncate keeps the first n moves, which is undo. It panics unless n is 0..Len().
func (r *Record[S, M]) Truncate(n int) {
	r.current = r.At(n)
	// Clipped, so that later moves cannot overwrite those of an iteration under way.
	r.moves = r.moves[:n:n]
}

// All yields each move with the position before it.
func (r *Record[S, M]) All() iter.Seq2[S, M] {
	return func(yield func(S, M) bool) {
		s := r.start
		for _, m := range r.moves {
			if !yield(s, m) {
				return
			}
			s = s.Next(m)
		}
	}
}

// Clone returns a copy that can be changed without changing r.
func (r *Record[S, M]) Clone() *Record[S, M] {
	clone := *r
	clone.moves = slices.Clone(r.moves)
	return &clone
}
