// Package referee is the command that offers the rules to programs in any language, as JSON lines,
// and checks other people's ports against them.
package referee

import (
	"context"
	"slices"
	"time"

	"github.com/go-parlor/parlor/internal/cli"
)

const usage = `Usage: {name}
       {name} vectors GAME [key=value ...]
       {name} check GAME [key=value ...] -- COMMAND ARGS

By itself it answers each line of JSON on standard input with one line:

  {"op":"start","game":"GAME","config":{"SETTING":5}}
  {"op":"moves","position":"GAME/1 ..."}
  {"op":"play","position":"GAME/1 ...","move":"e2"}

The ops are games, start, moves, play, result, view, diagram, svg, explain, perft,
bot, analyze, solve and observe.

vectors prints requests with their right replies, for your own tests.
check puts such requests to your program, and shrinks the first disagreement.
`

// Run is the command.
func Run(ctx context.Context, args []string, env cli.Env) error {
	command := cli.NewCommand("referee", usage, env)
	var plan tour
	command.Uint64Var(&plan.seed, "seed", 0, "the seed of the games")
	command.IntVar(&plan.games, "games", 20, "how many random games to play, besides those from rare positions")
	command.IntVar(&plan.maxMoves, "max-moves", 300, "the most moves in a game")
	timeout := command.Duration("timeout", 10*time.Second, "how long check waits for a reply")
	var port []string
	if i := slices.Index(args, "--"); i >= 0 {
		args, port = args[:i], args[i+1:]
	}
	words, err := command.Parse(args)
	if err != nil {
		return err
	}
	if len(words) == 0 && port == nil {
		if err := command.Only("the referee by itself"); err != nil {
			return err
		}
		return newServer(env.Games).serve(ctx, env.In, env.Out)
	}
	switch {
	case plan.games < 0 || plan.maxMoves < 1 || *timeout <= 0:
		return cli.Usage("-games must be 0 or more, and -max-moves and -timeout above 0")
	case len(words) > 0 && words[0] == "vectors" && port == nil && !command.Given("timeout"):
		if err := plan.choose(command, words[1:]); err != nil {
			return err
		}
		return writeVectors(ctx, plan, env.Out)
	case len(words) > 0 && words[0] == "check" && len(port) > 0:
		if err := plan.choose(command, words[1:]); err != nil {
			return err
		}
		return check(ctx, plan, port, *timeout, env.Streams)
	}
	return cli.Usage("give no words, or vectors GAME, or check GAME -- COMMAND; -timeout is for check")
}

// choose takes the tour's start from the command line.
func (t *tour) choose(command *cli.Command, words []string) error {
	start, rest, err := command.Start(words)
	if err != nil {
		return err
	}
	if len(rest) > 0 {
		return cli.Usage("%.50q is not a setting such as size=5x5", rest[0])
	}
	if t.from, err = start.Record(); err != nil {
		return err
	}
	if _, err := t.from.State().MarshalText(); err != nil {
		return err
	}
	if s := t.from.State(); s.Redeal(nil) != s {
		return cli.Usage("the start is a view: games need a position that hides nothing")
	}
	return nil
}
