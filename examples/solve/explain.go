package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/cli"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/search"
)

// verdict is what best play makes of a position.
type verdict struct {
	says  string
	worth float64     // to seat 0, for ranking moves
	line  []game.Move // as much of the best line as the solver gives at once
}

// judge solves a position, finished or not. With an error, a verdict that says
// anything is the best found so far.
type judge func(context.Context, game.State) (verdict, error)

// explain prints a position, its answer and its best line, and perhaps the value of each move.
func explain(ctx context.Context, out io.Writer, s game.State, limits bounds, eachMove bool) error {
	solve, err := judgeOf(ctx, s, limits)
	if err != nil {
		return unproved(ctx, err)
	}
	v, err := solve(ctx, s)
	if v.says == "" {
		return unproved(ctx, err)
	}
	fmt.Fprintf(out, "%s\n%s\n", s.Diagram(), v.says)
	if err == nil {
		v.line, err = extend(ctx, solve, s, v.line)
	}
	if len(v.line) > 0 {
		fmt.Fprint(out, cli.Wrap("line: "+join(v.line)))
	}
	if eachMove && !s.Over() && ctx.Err() == nil {
		err = cmp.Or(err, rankMoves(ctx, out, solve, s))
	}
	return unproved(ctx, err)
}

// extend follows best play until the game ends, chance moves or a position comes round again.
func extend(ctx context.Context, solve judge, s game.State, more []game.Move) (line []game.Move, err error) {
	for seen := map[game.State]bool{s: true}; len(more) > 0; {
		for _, m := range more {
			s, line = s.Next(m), append(line, m)
		}
		if s.Turn() < 0 || seen[s] {
			break
		}
		seen[s] = true
		v, err := solve(ctx, s)
		if err != nil {
			return line, fmt.Errorf("the answer is proved, but the line is cut short: %w", err)
		}
		more = v.line
	}
	return line, nil
}

// rankMoves lists the moves, best first. Those of chance keep their order.
func rankMoves(ctx context.Context, out io.Writer, solve judge, s game.State) (failure error) {
	type entry struct {
		move game.Move
		verdict
	}
	var proved, unknown []entry
	for _, m := range s.Moves() {
		if v, err := solve(ctx, s.Next(m)); err == nil {
			proved = append(proved, entry{m, v})
		} else {
			v.says, failure = cmp.Or(v.says, "not proved"), err
			unknown = append(unknown, entry{m, v})
		}
	}
	sign := map[board.Seat]float64{0: -1, 1: 1}[s.Turn()]
	slices.SortStableFunc(proved, func(a, b entry) int { return cmp.Compare(sign*a.worth, sign*b.worth) })
	table := cli.Table(out)
	fmt.Fprintln(table, "\nmove\tand then")
	for _, e := range slices.Concat(proved, unknown) {
		fmt.Fprintf(table, "%v\t%s\n", e.move, e.says)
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

func join(moves []game.Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = m.String()
	}
	return strings.Join(words, " ")
}
