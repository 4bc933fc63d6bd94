package match

import (
	"errors"
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
)

const (
	maxWorkers    = 1024
	defaultMargin = 250 * time.Millisecond
	sprtGames     = 1_000_000 // where a test gives up, unless -games says
)

func (m *match) declare(command *cli.Command) {
	command.IntVar(&m.options.Games, "games", 100,
		"how many games to play, at each table; with -sprt, the most, and by default a million")
	command.IntVar(&m.options.First, "first", 0, "the index of the first game, to run a range apart")
	command.Uint64Var(&m.options.Seed, "seed", 0, "the seed of the dice, the openings and the players")
	command.IntVar(&m.options.Opening, "opening", 0, "how many first decisions are made at random")
	command.IntVar(&m.options.Workers, "workers", runtime.GOMAXPROCS(0), "how many games to play at once")
	command.IntVar(&m.options.MaxMoves, "max-moves", 10_000, "give a game up as unfinished after so many moves")
	command.BoolVar(&m.options.FixedSeats, "fixed-seats", false, "do not rotate the seats")
	command.StringVar(&m.records, "records", "",
		"write each game's record to a file in this `directory`; an old one is kept as FILE.~1~")
	command.StringVar(&m.book, "openings", "", "start each rotation from the next line of this `file`: moves or a position")
	command.Func("clock", "each seat's `time` for a game and its increment, as 10s+100ms or 10+0.1",
		func(value string) (err error) {
			m.options.Clock, err = parseClock(value)
			return err
		})
	command.DurationVar(&m.options.Margin, "margin", defaultMargin, "how far a player may overstep its time before it loses")
	command.DurationVar(&m.options.Timeout, "timeout", 0, "how long any one move may take before the player loses as silent")
	command.IntVar(&m.options.Repetitions, "repetitions", 0, "draw a game when a position has stood so many times, such as 3")
	command.IntVar(&m.options.DrawAfter, "draw-after", 0, "draw a game after so many moves")
	command.BoolVar(&m.gauntlet, "gauntlet", false, "play the first player against the others, who do not meet")
	command.Func("sprt", "test the first of two players, and stop at a decision: `bounds` as 0,5 or "+
		"elo0=0,elo1=5,alpha=0.05,beta=0.05,model=normalized",
		func(value string) (err error) {
			m.sprt, err = parseSPRT(value)
			return err
		})
	command.StringVar(&m.checkpoint.path, "resume", "",
		"keep the report in this `file` as the run goes, and go on from it if it is there")
}

// settle checks the flags against each other, and fills in what follows from them.
func (m *match) settle(command *cli.Command) error {
	o := &m.options
	if m.sprt != (arena.SPRT{}) && !command.Given("games") {
		o.Games = sprtGames
	}
	if o.DrawAfter > o.MaxMoves && !command.Given("max-moves") {
		o.MaxMoves = o.DrawAfter
	}
	switch {
	case o.Games < 1 || o.MaxMoves < 1 || o.Workers < 1 || o.Workers > maxWorkers || o.First < 0 || o.Opening < 0:
		return cli.Usage("-games and -max-moves must be 1 or more, -workers 1..%d, and -first and -opening 0 or more", maxWorkers)
	case o.Margin < 0 || o.Timeout < 0 || o.DrawAfter < 0:
		return cli.Usage("-margin, -timeout and -draw-after must be 0 or more")
	case o.Repetitions < 0 || o.Repetitions == 1:
		return cli.Usage("-repetitions must be 2 or more")
	case o.DrawAfter > o.MaxMoves:
		return cli.Usage("-draw-after %d would never come: -max-moves gives a game up after %d", o.DrawAfter, o.MaxMoves)
	}
	return nil
}

var errClock = errors.New("a clock is a time above 0 and perhaps an increment, as 10s+100ms or 10+0.1")

func parseClock(value string) (c search.Clock, err error) {
	word, err := text.Word(value)
	if err != nil {
		return c, err
	}
	left, increment, incremented := strings.Cut(word, "+")
	c.Left, err = parseTime(left)
	if err == nil && incremented {
		c.Increment, err = parseTime(increment)
	}
	if err != nil || c.Left <= 0 || c.Increment < 0 {
		return search.Clock{}, errClock
	}
	return c, nil
}

// parseTime reads a duration, which is in seconds if it has no unit.
func parseTime(value string) (time.Duration, error) {
	value = strings.TrimSpace(value)
	if strings.Trim(value, "0123456789.") == "" {
		value += "s"
	}
	return time.ParseDuration(value)
}

// parseSPRT reads ELO0,ELO1 or fastchess's key=value words, between commas or spaces.
func parseSPRT(value string) (arena.SPRT, error) {
	word, err := text.Word(value)
	if err != nil {
		return arena.SPRT{}, err
	}
	test := arena.SPRT{Alpha: 0.05, Beta: 0.05}
	unread := map[string]*float64{"elo0": &test.Elo0, "elo1": &test.Elo1, "alpha": &test.Alpha, "beta": &test.Beta}
	items := strings.FieldsFunc(strings.Trim(text.Tighten(word, "="), "[]"), func(r rune) bool { return r == ',' || r == ' ' })
	for i, item := range items {
		if item == "model=logistic" || item == "model=normalized" {
			test.Logistic = item == "model=logistic"
			continue
		}
		key, number, keyed := strings.Cut(item, "=")
		if !keyed {
			key, number = fmt.Sprint("elo", i), item
		}
		parsed, err := strconv.ParseFloat(number, 64)
		if err != nil || unread[key] == nil {
			return test, fmt.Errorf("%s is not one of elo0=N, elo1=N, alpha=N, beta=N and model=normalized or logistic, "+
				"each given once", text.Quote(item))
		}
		*unread[key] = parsed
		delete(unread, key)
	}
	switch {
	case unread["elo0"] != nil || unread["elo1"] != nil:
		return test, errors.New("a test needs two bounds, as 0,5 or elo0=0,elo1=5")
	case test.Alpha == 0 || test.Beta == 0:
		return test, errors.New("alpha and beta must be above 0")
	}
	return test, test.Validate()
}
