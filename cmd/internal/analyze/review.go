package analyze

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/search"
)

type verdict = search.Verdict[game.Move]

// tally is one seat's decisions in a review.
type tally struct {
	decisions int
	marks     map[search.Mark]int
	lost      float64
}

// showReview prints a row for each decision as it is judged, and then each seat's totals.
func (a *analyst) showReview(ctx context.Context, out io.Writer, record *game.Record, visit func(verdict) error) error {
	var movers []board.Seat
	width := len("played")
	for s, m := range record.All() {
		movers, width = append(movers, s.Turn()), max(width, len(m.String())+len("??"))
	}
	row := func(number, seat, move, value, better string) {
		line := fmt.Sprintf("%4s  %4s  %-*s  %6s  %s", number, seat, width, move, value, better)
		fmt.Fprintln(out, strings.TrimRight(line, " "))
	}
	row("move", "seat", "played", "value", "better")
	end := record.State()
	tallies := make([]tally, end.Players())
	for verdict, err := range search.Review(ctx, a.player, record, a.limits) {
		if err != nil {
			return err
		}
		if err := visit(verdict); err != nil {
			return err
		}
		seat, better := movers[verdict.Index], ""
		tallies[seat].add(verdict)
		if verdict.Mark != search.Unmarked {
			better = fmt.Sprintf("%v (%s)", verdict.Best.Move, worth(verdict.Best))
		}
		played := verdict.Played.Move.String() + verdict.Mark.String()
		row(fmt.Sprint(verdict.Index+1), fmt.Sprint(seat), played, worth(verdict.Played), better)
	}
	if end.Over() {
		fmt.Fprintln(out, notation.Status(end.Turn(), end.Result(), end.Players()))
	}
	fmt.Fprintln(out)
	return showTallies(out, tallies)
}

func (t *tally) add(verdict verdict) {
	if t.marks == nil {
		t.marks = map[search.Mark]int{}
	}
	t.decisions++
	t.marks[verdict.Mark]++
	t.lost += verdict.Best.Value - verdict.Played.Value
}

func showTallies(out io.Writer, tallies []tally) error {
	table := cli.Table(out)
	fmt.Fprintln(table, "seat\tdecisions\tinaccuracies\tmistakes\tblunders\tmean loss")
	for seat, t := range tallies {
		fmt.Fprintf(table, "%d\t%d\t%d\t%d\t%d\t%.3f\n", seat, t.decisions,
			t.marks[search.Inaccuracy], t.marks[search.Mistake], t.marks[search.Blunder], t.lost/float64(max(t.decisions, 1)))
	}
	return table.Flush()
}
