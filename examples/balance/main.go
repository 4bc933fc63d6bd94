// Balance is a lab for game designers. It has bots play a game many times, and
// reports whether it is fair, how long it lasts, how much skill matters, and
// what each of its settings does.
//
//	go run ./examples/balance GAME [key=value...] [flags]
//	go run ./examples/balance [Turtle Burglars board file] [flags]
//
// See -help, or docs/balance.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/examples/balance/internal/report"
	"github.com/go-parlor/parlor/examples/balance/internal/survey"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/files"
)

func main() {
	ctx, stop := cli.Interruptible(context.Background())
	status := exitStatus(run(ctx, os.Args[1:], os.Stdout, os.Stderr), os.Stderr)
	stop()
	os.Exit(status)
}

func exitStatus(err error, stderr io.Writer) int {
	if errors.Is(err, context.Canceled) {
		fmt.Fprintln(stderr, "balance: interrupted, so nothing was written")
		return 130
	}
	return cli.Report(stderr, "balance", err)
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	streams := cli.Streams{In: os.Stdin, Out: stdout, Err: stderr}
	return runIn(ctx, args, cli.Env{Games: parlor.Games(), Streams: streams})
}

func runIn(ctx context.Context, args []string, env cli.Env) error {
	c, err := parseCommand(args, env)
	if err != nil {
		return err
	}
	if c.namesNoGame() {
		return c.studyBoardFile(ctx)
	}
	start, rest, err := c.Start(c.words)
	if err != nil {
		return err
	}
	if hasBoard(start) {
		return c.studyBoard(ctx, start, rest)
	}
	return c.surveyGame(ctx, start, rest)
}

// surveyGame asks the questions that apply to every game.
func (c *command) surveyGame(ctx context.Context, start *cli.Start, rest []string) error {
	if len(rest) > 0 {
		return cli.Usage("%.50q is not a setting such as key=value; choose players with -policy and -levels", rest[0])
	}
	for _, name := range boardFlags {
		if c.Given(name) {
			return cli.Usage("-%s applies only to the study of a Turtle Burglars board", name)
		}
	}
	if err := c.applyPlayers(start); err != nil {
		return err
	}
	policy, err := start.Game.Player(c.policy)
	if err != nil {
		return cli.Usage("-policy: %w", err)
	}
	s, err := survey.New(start, c.surveyOptions(policy))
	if err != nil {
		return err
	}
	return c.publish(ctx, s.Run)
}

func (c *command) surveyOptions(policy survey.Player) survey.Options {
	o := survey.Options{
		Policy:      policy,
		PolicyName:  c.policy,
		Levels:      c.levels,
		Sweeps:      c.sweeps,
		Games:       c.games,
		MaxMoves:    c.maxMoves,
		Workers:     c.workers,
		Seed:        c.seed,
		TimeLimit:   c.timeLimit,
		Opening:     c.opening,
		AutoOpening: !c.Given("opening"),
		Read:        c.Read,
	}
	if !c.Given("time") && !c.Given("games") {
		o.TimeLimit = defaultTime
	}
	return o
}

// publish makes a report, prints its summary and writes its files.
func (c *command) publish(ctx context.Context, measure func(context.Context, io.Writer) (report.Report, error)) error {
	// Before the work, so that none is wasted on a folder that cannot be made.
	if err := os.MkdirAll(c.out, 0o755); err != nil {
		return err
	}
	r, err := measure(ctx, c.env.Err)
	if err != nil {
		return err
	}
	r.Summarize(c.env.Out)
	var saver files.Saver
	err = r.Save(&saver, c.out)
	fmt.Fprint(c.env.Out, saver.Report())
	if err != nil {
		return err
	}
	fmt.Fprintf(c.env.Out, "Wrote %s, and its tables as CSV beside it.\n", filepath.Join(c.out, report.PageFile))
	return nil
}
