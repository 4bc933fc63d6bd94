package analyze

import (
	"context"
	"fmt"
	"io"
	"math"
	"strings"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/search"
)

// shownMoves is as much of a line as fits a terminal.
const shownMoves = 12

// showLines prints the last position of a record, and then its best lines each time that they deepen.
func (a *analyst) showLines(ctx context.Context, out io.Writer, record *game.Record) error {
	if err := a.settle(out, record); err != nil {
		return err
	}
	s := record.State()
	if s.Over() {
		return fmt.Errorf("%w; add -review, or -move for an earlier position", board.ErrOver)
	}
	request := search.Request[game.State, game.Move]{
		State:   s.View(s.Turn()),
		Limits:  a.limits,
		Lines:   a.lines,
		Threads: a.threads,
		Rand:    a.rng,
	}
	if s.Lacks(board.Hides) {
		request.History = record
	}
	fmt.Fprint(out, request.State.Diagram())
	var best game.Move
	began := time.Now()
	for analysis, err := range a.player.Search(ctx, request) {
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "\ndepth %d, %d nodes, %v\n", analysis.Depth, analysis.Nodes, time.Since(began).Round(time.Millisecond))
		for _, line := range analysis.Lines {
			fmt.Fprintf(out, "  %6s  %s\n", worth(line), continuation(line))
		}
		best = analysis.Lines[0].Move
	}
	explained := fmt.Sprintf("%v (%v)", best, request.State.Explain(best))
	_, err := fmt.Fprintf(out, "\nbest: %s\n", strings.TrimSuffix(explained, " ()"))
	return err
}

// settle makes the chance moves that come before the next decision.
func (a *analyst) settle(out io.Writer, record *game.Record) error {
	known := record.Len()
	if err := record.Settle(a.rng); err != nil || record.Len() == known {
		return err
	}
	var moves []game.Move
	for _, m := range record.All() {
		moves = append(moves, m)
	}
	_, err := fmt.Fprint(out, cli.Wrap("Chance moves first, by -seed: "+cli.Join(moves[known:])), "\n")
	return err
}

// worth writes a line's value, in words where its outcome is proved.
func worth(line search.Line[game.Move]) string {
	switch {
	case line.Exact && line.Value == 1:
		return "wins"
	case line.Exact && line.Value == -1:
		return "loses"
	case line.Exact && line.Value == 0:
		return "draws"
	case math.Abs(line.Value) < 0.005:
		return "0.00" // which has no sign
	}
	return fmt.Sprintf("%+.2f", line.Value)
}

func continuation(line search.Line[game.Move]) string {
	moves := append([]game.Move{line.Move}, line.Then...)
	if len(moves) > shownMoves {
		return cli.Join(moves[:shownMoves]) + " ..."
	}
	return cli.Join(moves)
}
