package search

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/deepen"
	"github.com/go-parlor/parlor/internal/scratch"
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
	pool   scratch.Pool[averager[S, M]]
}

// NewExpectimax returns an expectimax player that searches within the limits.
func NewExpectimax[S board.State[S, M], M comparable](l Limits) *Expectimax[S, M] {
	return &Expectimax[S, M]{limits: l}
}

// Choose implements [Player].
func (e *Expectimax[S, M]) Choose(ctx context.Context, s S, rng *rand.Rand) (M, error) {
	return choose(ctx, &e.pool, e.call(), s, rng)
}

// Analyze gives every legal move its expected value and its line, in which
// chance makes its likeliest move. If ctx ends first, it returns the lines so
// far with ctx.Err().
func (e *Expectimax[S, M]) Analyze(ctx context.Context, s S, rng *rand.Rand) (Analysis[M], error) {
	return analyze(ctx, &e.pool, e.call(), s, rng)
}

// Search implements [Searcher]. It yields after each depth. Threads share its
// table, and call Evaluate at the same time.
func (e *Expectimax[S, M]) Search(ctx context.Context, r Request[S, M]) iter.Seq2[Analysis[M], error] {
	return stream(ctx, &e.pool, e.call(), r)
}

func (e *Expectimax[S, M]) call() call[S, M] {
	return call[S, M]{engine: e, own: e.limits, evaluate: e.Evaluate}
}

const maxSeats = 4

// averager is the scratch of one expectimax search.
type averager[S board.State[S, M], M comparable] struct {
	rootSearch[S, M, prospect]
	seats int
}

func (*averager[S, M]) needs(p deepen.Plan) int { return bytesOfLookahead[S, prospect](p) }

func (w *averager[S, M]) think(report func() bool) error {
	w.seats = w.root.Players()
	if w.seats > maxSeats {
		return fmt.Errorf("%w: Expectimax plays up to %d seats, not %d", errors.ErrUnsupported, maxSeats, w.seats)
	}
	var helpers []deepen.Engine[M]
	w.prepare(w)
	for range w.plan.Threads - 1 {
		helper := &averager[S, M]{seats: w.seats}
		helpers = append(helpers, helper.assist(helper, &w.rootSearch))
	}
	w.drive(helpers, report)
	return nil
}

// prospect is what every seat can expect of a state.
type prospect struct {
	values [maxSeats]float64
	length float64 // the expected number of moves to the end or the horizon
	best   int32   // the index of the move chosen, or of chance's likeliest
	doubt  deepen.Doubt
}

// score ranks a prospect for the seat whose move leads to it.
func (p *prospect) score(seat board.Seat) float64 {
	if p.doubt != 0 {
		return p.values[seat]
	}
	return provedScore(p.values[seat], 1+p.length)
}

func (w *averager[S, M]) judge(s S, depth int, _ float64) scored {
	p := w.search(s, depth)
	return scored{score: p.score(w.me), doubt: p.doubt}
}

func (w *averager[S, M]) line(s S, depth int) (line []M) {
	for ; depth > 0; depth-- {
		known, found := w.table.get(s, w.hash(s), depth)
		if !found {
			break
		}
		moves := w.push(s)
		m := moves[known.best]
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
	hash := w.hash(s)
	if known, found := w.table.get(s, hash, depth); found {
		return known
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
	if !w.budget.Stopped() {
		w.table.put(s, hash, keyOf(hash, depth), p)
	}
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
	p.doubt = deepen.Horizon
	return p
}

func (w *averager[S, M]) average(s S, moves []M, depth int) (p prospect) {
	var total, likeliest float64
	for i, m := range moves {
		weight, after := w.weight(s, m), w.search(s.Next(m), depth-1)
		if w.budget.Stopped() {
			return p
		}
		total += weight
		if weight > likeliest {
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
		doubts deepen.Doubt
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
