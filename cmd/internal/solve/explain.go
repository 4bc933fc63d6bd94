package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/search"
)

// explain prints a position, its answer and its best line, and perhaps the value of each move.
func explain(ctx context.Context, out io.Writer, s game.State, limits game.Bounds, eachMove bool) error {
	v, err := s.Solve(ctx, limits)
	if v.Summary == "" {
		return unproved(ctx, err)
	}
	fmt.Fprintf(out, "%s\n%s\n", s.Diagram(), v.Summary)
	if err == nil {
		v.Line, err = extend(ctx, limits, s, v.Line)
	}
	if len(v.Line) > 0 {
		fmt.Fprint(out, cli.Wrap("line: "+cli.Join(v.Line)))
	}
	if eachMove && !s.Over() && ctx.Err() == nil {
		err = cmp.Or(err, rankMoves(ctx, out, limits, s))
	}
	return unproved(ctx, err)
}

// extend follows best play until the game ends, chance moves or a position comes round again.
func extend(ctx context.Context, limits game.Bounds, s game.State, more []game.Move) (line []game.Move, err error) {
	for seen := map[game.State]bool{s: true}; len(more) > 0; {
		for _, m := range more {
			s, line = s.Next(m), append(line, m)
		}
		if s.Turn() < 0 || seen[s] {
			break
		}
		seen[s] = true
		v, err := s.Solve(ctx, limits)
		if err != nil {
			return line, fmt.Errorf("the answer is proved, but the line is cut short: %w", err)
		}
		more = v.Line
	}
	return line, nil
}

// rankMoves lists the moves, best first. Those of chance keep their order.
func rankMoves(ctx context.Context, out io.Writer, limits game.Bounds, s game.State) (failure error) {
	type entry struct {
		game.Solution[game.Move]
		move game.Move
	}
	var proved, unknown []entry
	for _, m := range s.Moves() {
		if v, err := s.Next(m).Solve(ctx, limits); err == nil {
			proved = append(proved, entry{Solution: v, move: m})
		} else {
			v.Summary, failure = cmp.Or(v.Summary, "not proved"), err
			unknown = append(unknown, entry{Solution: v, move: m})
		}
	}
	sign := map[board.Seat]float64{0: -1, 1: 1}[s.Turn()]
	slices.SortStableFunc(proved, func(a, b entry) int { return cmp.Compare(sign*a.Value, sign*b.Value) })
	table := cli.Table(out)
	fmt.Fprintln(table, "\nmove\tand then")
	for _, e := range slices.Concat(proved, unknown) {
		fmt.Fprintf(table, "%v\t%s\n", e.move, e.Summary)
	}
	return cmp.Or(table.Flush(), failure)
}

// unproved says what to do about a solver that stopped short.
func unproved(ctx context.Context, err error) error {
	switch {
	case errors.Is(err, search.ErrLimit):
		return fmt.Errorf("%w; try a larger -nodes or -memory", err)
	case stopped(ctx, err):
		return fmt.Errorf("stopped before the proof was complete: %w", context.Cause(ctx))
	}
	return err
}

// stopped reports whether err is the end of ctx. A solver watches the clock, and
// so may see a deadline pass just before ctx does.
func stopped(ctx context.Context, err error) bool {
	if !errors.Is(err, context.DeadlineExceeded) && !errors.Is(err, context.Canceled) {
		return false
	}
	<-ctx.Done()
	return true
}
