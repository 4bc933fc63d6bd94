// Command train teaches one of Quoridor's nets from its own games, in rounds of
// self-play, fitting and a match against the best net so far.
//
//	train [flags] FOLDER
//
// Everything is kept in the folder, and best.bin there is the net to embed. Run
// again with the same folder, it goes on from where it stopped. With the same
// flags, -workers included, it repeats exactly on one kind of processor.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
)

func main() {
	err := run(os.Args[1:], os.Stdout)
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	t := training{out: out}
	flags := flag.NewFlagSet("train [flags] FOLDER", flag.ContinueOnError)
	players := flags.Int("players", 2, "which net: 2 or 4")
	from := flags.String("from", "embedded", "the net that a new folder starts from: embedded, untrained or a file")
	rounds := flags.Int("rounds", 1, "the round to stop after")
	flags.Uint64Var(&t.seed, "seed", 1, "chooses the games, and the order of the samples")
	flags.IntVar(&t.workers, "workers", runtime.GOMAXPROCS(0), "cores to use")
	flags.IntVar(&t.games, "games", 60_000, "games of self-play in a round")
	flags.IntVar(&t.simulations, "simulations", 100, "for each move of self-play")
	flags.IntVar(&t.window, "window", 4, "how many of the last rounds' games a net is fitted on")
	flags.Float64Var(&t.passes, "passes", 0.7, "over those games")
	flags.Float64Var(&t.rate, "rate", 0.001, "the first rate of learning, which falls to 0")
	flags.IntVar(&t.pairs, "pairs", 1000, "the most pairs of games in a match")
	flags.IntVar(&t.nodes, "nodes", 1000, "for each move of a match")
	if err := flags.Parse(args); err != nil {
		return err
	}
	switch {
	case flags.NArg() != 1:
		return errors.New("name one folder to work in, after the flags")
	case *players != 2 && *players != 4:
		return fmt.Errorf("-players is %d, and must be 2 or 4", *players)
	case t.games < 0:
		return errors.New("-games must be 0 or more")
	case min(*rounds, t.workers, t.simulations, t.window, t.pairs, t.nodes) < 1 || !(t.passes > 0 && t.rate > 0):
		return errors.New("-rounds, -workers, -simulations, -window, -passes, -rate, -pairs and -nodes must be above 0")
	}
	t.folder, t.players = flags.Arg(0), uint8(*players)
	return t.run(*from, *rounds)
}
