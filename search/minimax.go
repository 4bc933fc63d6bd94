package search

import (
	"context"
	"iter"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/deepen"
	"github.com/go-parlor/parlor/internal/scratch"
)

// Minimax is a [Player] that assumes the worst: it treats all other seats as
// one opponent, who always finds the best reply. It evaluates a chance node as
// a leaf, so it works on any game but sees nothing past a die or a draw.
//
// It is an alpha-beta search with iterative deepening and a transposition
// table, whose values are exactly those of plain minimax at the same depth. It
// prefers the faster win and the slower loss, and uses rng only to guess at
// what is hidden.
type Minimax[S board.State[S, M], M comparable] struct {
	// Evaluate scores an unfinished position for a seat, from -1 to 1. Nil means
	// the game's own [board.Evaluator], or 0 if it has none.
	Evaluate func(S, board.Seat) float64

	limits Limits
	pool   scratch.Pool[alphaBeta[S, M]]
}

// NewMinimax returns a minimax player that searches within the limits.
func NewMinimax[S board.State[S, M], M comparable](l Limits) *Minimax[S, M] {
	return &Minimax[S, M]{limits: l}
}

// Choose implements [Player].
func (e *Minimax[S, M]) Choose(ctx context.Context, s S, rng *rand.Rand) (M, error) {
	return choose(ctx, &e.pool, e.call(), s, rng)
}

// Analyze gives every legal move its value and its line. That takes more nodes
// than Choose, which drops a move as soon as it is known to be worse. If ctx
// ends first, it returns the lines so far with ctx.Err().
func (e *Minimax[S, M]) Analyze(ctx context.Context, s S, rng *rand.Rand) (Analysis[M], error) {
	return analyze(ctx, &e.pool, e.call(), s, rng)
}

// Search implements [Searcher]. It yields after each depth. Threads share its
// table, and call Evaluate at the same time.
func (e *Minimax[S, M]) Search(ctx context.Context, r Request[S, M]) iter.Seq2[Analysis[M], error] {
	return stream(ctx, &e.pool, e.call(), r)
}

func (e *Minimax[S, M]) call() call[S, M] {
	return call[S, M]{engine: e, own: e.limits, evaluate: e.Evaluate}
}

// alphaBeta is the scratch of one minimax search. Its scores are all from the
// side of the seat that moves at the root, so any seat may move next.
type alphaBeta[S board.State[S, M], M comparable] struct {
	rootSearch[S, M, bound]
	frames []frame[M] // by ply; the root's is unused
}

// frame is what the search keeps for one ply.
type frame[M comparable] struct {
	picker[M]
	line []M // the best play from here, when reporting
}

// bound is what a search within a window learned of a score.
type bound struct {
	score           float64 // a win or loss counts its moves from this state
	best            int32   // the index of the move to try first
	doubt           deepen.Doubt
	atLeast, atMost bool // both, for an exact score
}

// with adds what an older bound knew of the same score. Where many positions
// tie, a state would otherwise be searched for each side of it again and again.
func (b bound) with(old bound) bound {
	if old.score == b.score && b.atLeast != b.atMost {
		b.atLeast, b.atMost, b.doubt = b.atLeast || old.atLeast, b.atMost || old.atMost, b.doubt|old.doubt
	}
	return b
}

func (*alphaBeta[S, M]) needs(p deepen.Plan) int { return bytesOfLookahead[S, bound](p) }

func (w *alphaBeta[S, M]) think(report func() bool) error {
	w.frames = w.frames[:0]
	var helpers []deepen.Engine[M]
	w.prepare(w)
	for range w.plan.Threads - 1 {
		helper := new(alphaBeta[S, M])
		helpers = append(helpers, helper.assist(helper, &w.rootSearch))
	}
	w.drive(helpers, report)
	return nil
}

func (w *alphaBeta[S, M]) judge(s S, depth int, floor float64) scored {
	for len(w.frames) < depth+2 {
		// A frame left by an earlier search is reused for its buffers alone.
		w.frames = slices.Grow(w.frames, 1)[:len(w.frames)+1]
		w.frames[len(w.frames)-1].forget()
	}
	return w.search(s, 1, depth, floor, math.Inf(1))
}

func (w *alphaBeta[S, M]) line(S, int) []M { return append([]M(nil), w.frames[1].line...) }

// search scores s, which is ply moves from the root, by looking depth moves on.
// A score outside (alpha, beta) is only a bound. Once the budget has stopped,
// the score means nothing.
func (w *alphaBeta[S, M]) search(s S, ply, depth int, alpha, beta float64) scored {
	if !w.budget.Spend() {
		return scored{}
	}
	if w.reporting {
		w.frames[ply].line = w.frames[ply].line[:0]
	}
	switch turn := s.Turn(); {
	case turn == board.Nobody:
		return scored{score: provedScore(s.Result().Payoff(w.me), float64(ply))}
	case turn == board.Chance:
		return scored{score: w.estimate(s, w.me), doubt: deepen.Luck}
	case depth == 0:
		return scored{score: w.estimate(s, w.me), doubt: deepen.Horizon}
	default:
		return w.recall(s, turn, ply, depth, alpha, beta)
	}
}

// recall answers from the table if it can, and otherwise searches and records.
func (w *alphaBeta[S, M]) recall(s S, turn board.Seat, ply, depth int, alpha, beta float64) scored {
	hash := w.hash(s)
	k, hint, table := keyOf(hash, depth), -1, w.table.open(hash)
	found := table.find(s, k)
	shallow := found < 0
	if shallow && depth > 1 {
		found = table.find(s, keyOf(hash, depth-1))
	}
	var b bound
	if found >= 0 {
		b = table.entries[found].value
	}
	w.table.close(table)
	if found >= 0 {
		hint = int(b.best)
		// A shallower bound holds here too if it never met the horizon.
		if score := delay(b.score, ply); (!shallow || b.doubt&deepen.Horizon == 0) && w.suffices(b, score, alpha, beta) {
			if shallow {
				w.table.put(s, hash, k, b)
			}
			return scored{score: score, doubt: b.doubt}
		}
	}
	if w.hider != nil {
		w.watch(s, turn)
	}
	v, best := w.branch(s, turn == w.me, hint, ply, depth, alpha, beta)
	if w.budget.Stopped() {
		return v // and is kept out of a table that may outlive this thread
	}
	if decisive(v.score) {
		v.doubt = 0 // a faster end would have been within the depth too
	}
	learned := bound{delay(v.score, -ply), int32(best), v.doubt, v.score > alpha, v.score < beta}
	if !shallow {
		learned = learned.with(b)
	}
	w.table.put(s, hash, k, learned)
	return v
}

// suffices reports whether a bound makes a search of the window needless. An
// analysis searches even an exact score again, since the table holds no lines.
func (w *alphaBeta[S, M]) suffices(b bound, score, alpha, beta float64) bool {
	return b.atLeast && score >= beta || b.atMost && score <= alpha || b.atLeast && b.atMost && !w.reporting
}

// delay returns the score of the same ending, so many moves later.
func delay(score float64, moves int) float64 {
	switch {
	case score > 1:
		return score - float64(moves)
	case score < -1:
		return score + float64(moves)
	}
	return score
}

// branch searches the moves of s, and returns the index of the best.
func (w *alphaBeta[S, M]) branch(s S, mine bool, hint, ply, depth int, alpha, beta float64) (v scored, best int) {
	f, moves := &w.frames[ply], w.push(s)
	f.start(moves, hint)
	for tried := range moves {
		i := f.favorite()
		if i < 0 {
			w.slot = s
			i = f.next(w.orderer, &w.budget)
		}
		reply := w.search(s.Next(moves[i]), ply+1, depth-1, alpha, beta)
		if w.budget.Stopped() {
			break
		}
		v.doubt |= reply.doubt
		if tried > 0 && (mine && reply.score <= v.score || !mine && reply.score >= v.score) {
			continue
		}
		v.score, best = reply.score, i
		if mine && v.score >= beta || !mine && v.score <= alpha {
			f.refuted(moves[i])
			v.doubt = reply.doubt // the bound rests on this move alone
			break
		}
		if mine && v.score > alpha {
			alpha = v.score
		} else if !mine && v.score < beta {
			beta = v.score
		}
		if w.reporting {
			f.line = append(append(f.line[:0], moves[i]), w.frames[ply+1].line...)
		}
	}
	w.pop(moves)
	return v, best
}
