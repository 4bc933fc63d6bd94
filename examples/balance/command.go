package main

import (
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-parlor/parlor/examples/balance/internal/survey"
	"github.com/go-parlor/parlor/examples/balance/internal/turtlelab"
	"github.com/go-parlor/parlor/internal/cli"
)

const usage = `Usage: {name} GAME [key=value...] [flags]

Balance has bots play a game many times. It reports whether a seat is favoured,
how long games are, how much skill matters, how often the leader at half time
loses, and how many choices a turn offers. It prints a summary, and writes
report.html and a CSV file for each table.

  balance quoridor:four walls=3
  balance quinto -sweep hand-size=2..7
  balance linksix -sweep size=4x4..7x7 -sweep points=1,3,10,20/1,2,3,4

Any setting can be swept: NAME=FROM..TO, NAME=FROM..TO:STEP or NAME=A,B,C, or
NAME=A/B/C where the values hold commas themselves.
` + boardUsage

const (
	maxGames    = 100_000_000
	defaultTime = 30 * time.Second
)

// flags are the values of the command line's flags.
type flags struct {
	policy   string
	players  int // 0 unless given, as are games and maxMoves
	games    int
	maxMoves int
	workers  int
	seed     uint64
	sweeps   []string
	out      string

	// Of the questions for every game.
	levels    string
	opening   int
	timeLimit time.Duration

	// Of a Turtle Burglars board.
	turns int
	exact bool
	print string
}

// command is a command line that has been read.
type command struct {
	*cli.Command
	flags
	env   cli.Env
	words []string
}

func parseCommand(args []string, env cli.Env) (c *command, err error) {
	c = &command{Command: cli.NewCommand("balance", usage, env), env: env}
	c.define()
	if c.words, err = c.Parse(args); err != nil {
		return nil, err
	}
	// A -- shields only the next word, which may be a file whose name starts with a dash.
	if len(c.words) > 1 && strings.HasPrefix(c.words[1], "-") {
		more, err := c.Parse(c.words[1:])
		if err != nil {
			return nil, err
		}
		c.words = append(c.words[:1], more...)
	}
	return c, c.validate()
}

func (c *command) define() {
	c.StringVar(&c.policy, "policy", "medium",
		"how everyone plays: any `player` of the game, such as easy or mcts:nodes=500;\n"+
			"for Turtle Burglars a level, or model, which never takes the shortcut")
	c.IntVar(&c.players, "players", 0, "the same as players=N (for a board file, every seat with start tokens)")
	c.IntVar(&c.games, "games", 0, fmt.Sprintf(
		"for the game and each step of a sweep; each level gets a quarter as many\n"+
			"(default %d; for Turtle Burglars %d, and the board itself gets 10 times as many)",
		survey.DefaultGames, turtlelab.DefaultGames))
	c.IntVar(&c.maxMoves, "max-moves", 0, fmt.Sprintf(
		"moves after which a game counts as unfinished (default %d; for Turtle Burglars %d)",
		survey.DefaultMaxMoves, turtlelab.DefaultMaxMoves))
	c.IntVar(&c.workers, "workers", runtime.GOMAXPROCS(0), "cores to use, which never changes a game")
	c.Uint64Var(&c.seed, "seed", 1, "decides the dice and the bots' choices")
	c.Func("sweep", "vary a setting, as in `hand-size=2..7`; may be repeated", func(spec string) error {
		c.sweeps = append(c.sweeps, spec)
		return nil
	})
	c.StringVar(&c.out, "out", "balance-report", "the `folder` to write to")

	c.StringVar(&c.levels, "levels", "random,easy,medium,hard",
		"the `players` that show what skill is worth, weakest first, or none")
	c.IntVar(&c.opening, "opening", 0,
		"first decisions to make at random (default: as few as keep games from repeating)")
	c.DurationVar(&c.timeLimit, "time", 0, fmt.Sprintf(
		"play fewer games if they would take longer than this; 0 is no limit\n"+
			"(default %v, or no limit with -games); the study of a board is not cut short", defaultTime))

	c.IntVar(&c.turns, "turns", 20, "Turtle Burglars: how many turns you would like each player to have in a game")
	c.BoolVar(&c.exact, "exact", true,
		"Turtle Burglars: solve each board when there are two players; -exact=false is quicker")
	c.StringVar(&c.print, "print", "",
		"Turtle Burglars: only check the board, and print it in this `format`: text or json")
}

func (c *command) validate() error {
	switch {
	case c.Given("games") && (c.games < 1 || c.games > maxGames):
		return cli.Usage("-games is %d, and must be 1..%d", c.games, maxGames)
	case c.Given("max-moves") && c.maxMoves < 1, c.turns < 1, c.workers < 1:
		return cli.Usage("-max-moves, -turns and -workers must each be at least 1")
	case !slices.Contains([]string{"", "text", "json"}, c.print):
		return cli.Usage("-print is %q, and must be text or json", c.print)
	case c.opening < 0, c.timeLimit < 0:
		return cli.Usage("-opening and -time cannot be negative")
	}
	return nil
}

// applyPlayers turns -players into the setting of that name.
func (c *command) applyPlayers(start *cli.Start) error {
	if c.players == 0 {
		return nil
	}
	setting, ok := start.Game.Setting("players")
	switch {
	case !ok:
		return cli.Usage("-players does not apply to %s, which has no such setting", start.Game.Name())
	case start.More.Has(setting.Name):
		return cli.Usage("give -players or players=, not both")
	}
	start.More[setting.Name] = strconv.Itoa(c.players)
	return nil
}
