// Package bottest checks that a game's bot is a well-behaved search.Searcher.
package bottest

import (
	"context"
	"slices"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/internal/scratch"
	"github.com/go-parlor/parlor/search"
)

// Ranked returns a bot's answer to r, and ends the test unless it is well
// formed: enough distinct moves, best first, each with a line that can be played.
func Ranked[S board.State[S, M], M comparable](
	ctx context.Context, t gametest.T, bot search.Player[S, M], r search.Request[S, M],
) search.Analysis[M] {
	t.Helper()
	analysis, err := search.Best(ctx, bot, r)
	gametest.NoError(t, err)
	left := r.State.AppendMoves(nil)
	if r.Only != nil {
		left = slices.DeleteFunc(left, func(m M) bool { return !slices.Contains(r.Only, m) })
	}
	gametest.Equal(t, "the number of lines", len(analysis.Lines), min(max(r.Lines, 1), len(left)))
	above := 1.0
	for i, line := range analysis.Lines {
		at := slices.Index(left, line.Move)
		switch {
		case at < 0:
			t.Fatalf("in %v, line %d repeats a move or was not asked for: %v", r.State, i, analysis)
		case !(line.Value >= -1 && line.Value <= above):
			t.Fatalf("in %v, the Value of line %d is out of order or range: %v", r.State, i, analysis)
		case line.Visits <= 0 && (i == 0 || line.Value != -1 || line.Exact):
			t.Fatalf("in %v, line %d has no Visits: %v", r.State, i, analysis)
		}
		left, above = slices.Delete(left, at, at+1), line.Value
		LineEnd(t, r.State, line)
	}
	return analysis
}

// LineEnd returns the position after a line, whose moves must be legal.
func LineEnd[S board.State[S, M], M comparable](t gametest.T, s S, line search.Line[M]) S {
	t.Helper()
	for _, m := range slices.Concat([]M{line.Move}, line.Then) {
		var err error
		s, err = board.Play(s, m)
		gametest.NoError(t, err)
	}
	return s
}

// Searches checks a bot's Search in one position: it leads with the move of
// Choose, judges the moves it is asked about, and answers when it is cut short.
func Searches[S board.State[S, M], M comparable](t gametest.T, bot search.Player[S, M], s S, seed uint64) {
	t.Helper()
	ctx, rng, moves := context.Background(), gametest.Rand(seed), s.AppendMoves(nil)
	request := func(lines int, only ...M) search.Request[S, M] {
		return search.Request[S, M]{State: s, Lines: lines, Only: only, Rand: gametest.Rand(seed)}
	}
	pick := func() M { return moves[rng.IntN(len(moves))] }

	choice := gametest.Must(bot.Choose(ctx, s, gametest.Rand(seed)))
	gametest.Equal(t, "the first line's move", Ranked(ctx, t, bot, request(0)).Lines[0].Move, choice)
	for _, r := range []search.Request[S, M]{request(3), request(2, pick(), pick()), request(1, pick())} {
		if lines := Ranked(ctx, t, bot, r).Lines; lines[len(lines)-1].Visits == 0 {
			t.Fatalf("in %v, a move was not judged: %v", s, lines)
		}
	}

	done, cancel := context.WithCancel(ctx)
	cancel()
	for _, only := range [][]M{nil, {pick(), pick()}} {
		Ranked(done, t, bot, request(len(moves)+1, only...))

		r := request(3, only...)
		r.Limits = search.Limits{Depth: rng.IntN(4), Nodes: len(moves) + rng.IntN(1<<rng.IntN(12))}
		if nodes := Ranked(ctx, t, bot, r).Nodes; nodes > r.Limits.Nodes {
			t.Fatalf("in %v, the search took %d nodes of %d", s, nodes, r.Limits.Nodes)
		}
	}
}

// FillPool takes all the room that a pool has for loans of a size, until the test ends.
func FillPool[T any](t *testing.T, pool *scratch.Pool[T], bytes int) {
	done, cancel := context.WithCancel(t.Context())
	cancel()
	for full := false; !full; {
		lease := pool.Borrow(done, bytes, 0)
		t.Cleanup(lease.Return)
		full = lease.Bytes < bytes
	}
}
