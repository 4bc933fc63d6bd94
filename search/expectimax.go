package search

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"

	"github.com/go-parlor/parlor/board"
)

// Expectimax is a [Player] for games of chance: it averages over every die and
// draw by its odds, and expects each seat to do what is best for itself. A seat
// prefers the faster win and the slower loss, and then the move listed first.
//
// It deepens one move at a time, with a transposition table. It plays games of
// one to four seats; more is [errors.ErrUnsupported]. It uses rng only to guess
// at what is hidden.
type Expectimax[S board.State[S, M], M comparable] struct {
	// Evaluate scores an unfinished position for a seat, from -1 to 1. Nil means
	// the game's own [board.Evaluator], or 0 if it has none.
	Evaluate func(S, board.Seat) float64

	limits Limits
	pool   sync.Pool
}

// NewExpectimax returns an expectimax player that searches within the limits.
func NewExpectimax[S board.State[S, M], M comparable](l Limits) *Expectimax[S, M] {
	return &Expectimax[S, M]{limits: l}
}

// Choose implements [Player].
func (e *Expectimax[S, M]) Choose(ctx context.Context, s S, rng *rand.Rand) (M, error) {
	m, _, err := e.run(ctx, s, rng, false)
	return m, err
}

// Analyze gives every legal move its expected value and its line, in which
// chance makes its likeliest move. If ctx ends first, it returns the lines so
// far with ctx.Err().
func (e *Expectimax[S, M]) Analyze(ctx context.Context, s S, rng *rand.Rand) (Analysis[M], error) {
	_, a, err := e.run(ctx, s, rng, true)
	return a, err
}

func (e *Expectimax[S, M]) run(ctx context.Context, s S, rng *rand.Rand, analyzing bool) (m M, a Analysis[M], err error) {
	w := borrow[averager[S, M]](&e.pool)
	defer e.pool.Put(w)
	defer w.end()
	if err := w.begin(ctx, request[S]{s, rng, e.limits, e.Evaluate, analyzing}); err != nil {
		return m, a, err
	}
	if w.seats = w.root.Players(); w.seats > maxSeats {
		return m, a, fmt.Errorf("%w: Expectimax plays up to %d seats, not %d", errors.ErrUnsupported, maxSeats, w.seats)
	}
	w.table.reset()
	w.deepen(w)
	return w.answer()
}

const maxSeats = 4

// averager is the scratch of one expectimax search.
type averager[S board.State[S, M], M comparable] struct {
	deepener[S, M]
	table table[S, prospect]
	seats int
}

// prospect is what every seat can expect of a state.
type prospect struct {
	values [maxSeats]float64
	length float64 // the expected number of moves to the end or the horizon
	best   int32   // the index of the move chosen, or of chance's likeliest
	doubt  doubt
}

// score ranks a prospect for the seat whose move leads to it.
func (p *prospect) score(seat board.Seat) float64 {
	if p.doubt != 0 {
		return p.values[seat]
	}
	return provedScore(p.values[seat], 1+p.length)
}

func (w *averager[S, M]) judge(s S, depth int, _ float64) verdict {
	p := w.search(s, depth)
	return verdict{p.score(w.me), p.doubt}
}

func (w *averager[S, M]) line(s S, depth int) (line []M) {
	for ; depth > 0; depth-- {
		found := w.table.find(s, keyOf(w.hash(s), depth))
		if found < 0 {
			break
		}
		moves := w.push(s)
		m := moves[w.table.entries[found].value.best]
		w.pop(moves)
		s, line = s.Next(m), append(line, m)
	}
	return line
}

// search looks depth moves on from s. Once the budget has stopped, the prospect
// means nothing.
func (w *averager[S, M]) search(s S, depth int) (p prospect) {
	if !w.budget.Spend() {
		return p
	}
	turn := s.Turn()
	if turn == board.Nobody || depth == 0 {
		return w.leaf(s, turn)
	}
	k := keyOf(w.hash(s), depth)
	if found := w.table.find(s, k); found >= 0 {
		return w.table.entries[found].value
	}
	moves := w.push(s)
	if len(moves) == 0 {
		return w.leaf(s, turn)
	}
	if turn == board.Chance {
		p = w.average(s, moves, depth)
	} else {
		w.watch(s, turn)
		p = w.choose(s, turn, moves, depth)
	}
	w.pop(moves)
	p.length++
	w.table.put(s, k, p)
	return p
}

func (w *averager[S, M]) leaf(s S, turn board.Seat) (p prospect) {
	if turn == board.Nobody {
		result := s.Result()
		for seat := range board.Seat(w.seats) {
			p.values[seat] = result.Payoff(seat)
		}
		return p
	}
	for seat := range board.Seat(w.seats) {
		p.values[seat] = w.estimate(s, seat)
	}
	p.doubt = horizon
	return p
}

func (w *averager[S, M]) average(s S, moves []M, depth int) (p prospect) {
	var total, likeliest float64
	for i, m := range moves {
		weight, after := w.weight(s, m), w.search(s.Next(m), depth-1)
		if w.budget.Stopped() {
			return p
		}
		if total += weight; weight > likeliest {
			p.best, likeliest = int32(i), weight
		}
		for seat := range p.values {
			p.values[seat] += weight * after.values[seat]
		}
		p.length += weight * after.length
		p.doubt |= after.doubt
	}
	// Dividing last keeps a certain win at exactly 1.
	for seat := range p.values {
		p.values[seat] /= total
	}
	p.length /= total
	return p
}

func (w *averager[S, M]) choose(s S, turn board.Seat, moves []M, depth int) (p prospect) {
	var (
		best   float64
		doubts doubt
	)
	for i, m := range moves {
		after := w.search(s.Next(m), depth-1)
		doubts |= after.doubt
		if score := after.score(turn); i == 0 || score > best {
			p, best = after, score
			p.best = int32(i)
		}
		if best == provedScore(1, 1) || w.budget.Stopped() {
			break
		}
	}
	if best <= 1 { // a forced win needs no other move to be proved
		p.doubt = doubts
	}
	return p
}
