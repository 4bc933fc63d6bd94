package benchmarks

import (
	"context"
	"math"
	"slices"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/internal/hashing"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/search"
)

const (
	depth = 5
	cells = 36
	won   = 100 // less the moves that it takes
)

// sixSearch is search.Minimax written for Link ThreeSix alone. It visits the
// same nodes, by direct calls that the compiler may inline, with fixed arrays,
// and with no care for chance, other seats, proofs, limits or cancellation.
type sixSearch struct {
	me      board.Seat
	nodes   int
	killers [depth + 1][2]linksix.Move
	entries []sixEntry
	slots   [1 << 15]int32 // 1 + an index of entries
}

type sixEntry struct {
	state           linksix.State
	score           float64
	depth, best     int8
	atLeast, atMost bool
}

type sixOption struct{ index, priority int }

func (w *sixSearch) choose(s linksix.State) linksix.Move {
	w.me, w.nodes, w.killers, w.entries = s.Turn(), 0, [depth + 1][2]linksix.Move{}, w.entries[:0]
	clear(w.slots[:])
	var buffer [cells]linksix.Move
	moves := s.AppendMoves(buffer[:0])
	slices.SortStableFunc(moves, func(a, b linksix.Move) int { return s.Priority(b) - s.Priority(a) })
	for d := range depth {
		best, floor := 0, math.Inf(-1)
		for i, m := range moves {
			if score := w.search(s.Next(m), 1, d, floor, math.Inf(1)); score > floor {
				best, floor = i, score
			}
		}
		m := moves[best]
		copy(moves[1:], moves[:best])
		moves[0] = m
	}
	return moves[0]
}

// slot returns where an entry is indexed, or where it would be.
func (w *sixSearch) slot(s linksix.State, hash uint64, depth int) *int32 {
	for i := hashing.Add(hash, uint64(depth)); ; i++ {
		at := &w.slots[i%uint64(len(w.slots))]
		if *at == 0 || w.entries[*at-1].state == s && int(w.entries[*at-1].depth) == depth {
			return at
		}
	}
}

func (w *sixSearch) search(s linksix.State, ply, depth int, alpha, beta float64) float64 {
	w.nodes++
	if s.Over() {
		return s.Result().Payoff(w.me) * float64(won-ply)
	}
	if depth == 0 {
		return s.Evaluate(w.me)
	}
	hash, hint := s.Hash(), -1
	if at := *w.slot(s, hash, depth); at != 0 {
		e := &w.entries[at-1]
		if e.atLeast && (e.atMost || e.score >= beta) || e.atMost && e.score <= alpha {
			return e.score
		}
		hint = int(e.best)
	} else if depth > 1 {
		if at := *w.slot(s, hash, depth-1); at != 0 {
			hint = int(w.entries[at-1].best)
		}
	}
	score, best := w.branch(s, hint, ply, depth, alpha, beta)
	e := sixEntry{s, score, int8(depth), int8(best), score > alpha, score < beta}
	if at := w.slot(s, hash, depth); *at != 0 {
		old := &w.entries[*at-1]
		if old.score == score {
			e.atLeast, e.atMost = e.atLeast || old.atLeast, e.atMost || old.atMost
		}
		*old = e
	} else {
		w.entries = append(w.entries, e)
		*at = int32(len(w.entries))
	}
	return score
}

func (w *sixSearch) branch(s linksix.State, hint, ply, depth int, alpha, beta float64) (score float64, best int) {
	var (
		buffer  [cells]linksix.Move
		options [cells]sixOption
		listed  uint64
	)
	moves, order, killers, mine := s.AppendMoves(buffer[:0]), options[:0], &w.killers[ply], s.Turn() == w.me
	for _, i := range [...]int{hint, slices.Index(moves, killers[0]), slices.Index(moves, killers[1])} {
		if i >= 0 && listed>>i&1 == 0 {
			order, listed = append(order, sixOption{i, math.MaxInt}), listed|1<<i
		}
	}
	for tried := range moves {
		if tried == len(order) {
			order = appendByPriority(order, s, moves, listed)
		}
		i := order[tried].index
		reply := w.search(s.Next(moves[i]), ply+1, depth-1, alpha, beta)
		if tried > 0 && (mine && reply <= score || !mine && reply >= score) {
			continue
		}
		if score, best = reply, i; mine {
			alpha = max(alpha, score)
		} else {
			beta = min(beta, score)
		}
		if alpha >= beta {
			if killers[0] != moves[i] {
				*killers = [2]linksix.Move{moves[i], killers[0]}
			}
			break
		}
	}
	return score, best
}

func appendByPriority(order []sixOption, s linksix.State, moves []linksix.Move, listed uint64) []sixOption {
	for i, m := range moves {
		if listed>>i&1 != 0 {
			continue
		}
		option, j := sixOption{i, s.Priority(m)}, len(order)
		for order = order[:j+1]; j > 0 && order[j-1].priority < option.priority; j-- {
			order[j] = order[j-1]
		}
		order[j] = option
	}
	return order
}

// sixPositions are from a random game, before its end comes within the depth.
func sixPositions() (positions []linksix.State) {
	rng := gametest.Rand(1)
	for s := linksix.Start(); len(positions) < 16; s = s.Next(board.Sample(s, rng)) {
		positions = append(positions, s)
	}
	return positions
}

// counted counts the positions that an engine visits.
type counted struct {
	linksix.State
	nodes *int
}

func (c counted) Next(m linksix.Move) counted {
	*c.nodes++
	return counted{c.State.Next(m), c.nodes}
}

func TestBothMinimaxesVisitTheSameNodes(t *testing.T) {
	generic, special := search.NewMinimax[counted](search.Limits{Depth: depth}), new(sixSearch)
	for _, s := range sixPositions() {
		nodes := 0
		gametest.Equal(t, "the move", gametest.Must(generic.Choose(t.Context(), counted{s, &nodes}, nil)), special.choose(s))
		gametest.Equal(t, "the nodes", nodes, special.nodes)
	}
}

func BenchmarkMinimax(b *testing.B) {
	positions := sixPositions()
	generic, special := search.NewMinimax[linksix.State](search.Limits{Depth: depth}), new(sixSearch)
	nodes := 0
	for _, s := range positions {
		special.choose(s)
		nodes += special.nodes
	}
	run := func(name string, choose func(linksix.State) linksix.Move) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for _, s := range positions {
					choose(s)
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(nodes), "ns/node")
		})
	}
	run("generic", func(s linksix.State) linksix.Move { return gametest.Must(generic.Choose(context.Background(), s, nil)) })
	run("specialized", special.choose)
}
