// Package survey asks the questions that apply to every game: about its seats, its
// length, skill, the leader at half time and the choices, at any of its settings.
package survey

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/go-parlor/parlor/examples/balance/internal/progress"
	"github.com/go-parlor/parlor/examples/balance/internal/report"
	"github.com/go-parlor/parlor/examples/balance/internal/sweep"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
)

// The defaults of [Options].
const (
	DefaultGames    = 2000
	DefaultMaxMoves = 2000
)

const (
	// Levels differ by more than seats do, and the strong ones are slow.
	levelDivisor = 4
	// mainWeight is the share of the time of the main games and their control,
	// where each other batch has 1.
	mainWeight = 3
	// controlRounds is how many rounds of the control games are random.
	controlRounds = 2
)

// Player plays any game.
type Player = search.Player[game.State, game.Move]

// Options describe a survey. Most are the flag of their name.
type Options struct {
	Policy     Player
	PolicyName string
	Levels     string
	Sweeps     []string
	Games      int // 0 means DefaultGames
	MaxMoves   int // 0 means DefaultMaxMoves
	Workers    int
	Seed       uint64
	TimeLimit  time.Duration // 0 is none
	Opening    int
	// AutoOpening lengthens the opening while games repeat.
	AutoOpening bool
	// Read returns the text of a file that a sweep names.
	Read func(path string) (string, error)
}

// Survey is the questions that apply to every game, and the games that answer them.
type Survey struct {
	game      *game.Game
	title     string
	policy    string
	timeLimit time.Duration // 0 is none

	main *batch
	// control is the main games again after random moves, which tells a seat's
	// edge from a habit of the bots' openings. It is nil where it is not needed.
	control *batch
	ladder  []*batch // each level against the one before, or alone in a game for one
	sweeps  []settingSweep
}

type fileReader func(path string) (string, error)

// settingSweep is the game at each value of a setting.
type settingSweep struct {
	setting game.Setting
	steps   []*batch
}

// New checks the options, and plans the games from a start.
func New(start *cli.Start, o Options) (*Survey, error) {
	record, err := start.Record()
	if err != nil {
		return nil, err
	}
	if record.State().Over() {
		return nil, fmt.Errorf("the game is already over (%v), so there is nothing to play", record.State().Result())
	}
	s := &Survey{game: start.Game, title: describeStart(start), policy: o.PolicyName, timeLimit: o.TimeLimit}
	s.main = &batch{
		name:        "the main games",
		start:       record.State(),
		players:     []Player{o.Policy},
		autoOpening: o.AutoOpening,
		options: arena.Options{
			Games:      cmp.Or(o.Games, DefaultGames),
			MaxMoves:   cmp.Or(o.MaxMoves, DefaultMaxMoves),
			Seed:       o.Seed,
			Opening:    o.Opening,
			Workers:    o.Workers,
			FixedSeats: true, // or a rotation's games would share their dice
		},
	}
	if o.AutoOpening && s.seats() > 1 {
		s.control = new(*s.main)
		s.control.name, s.control.autoOpening = "the games with a random opening", false
		s.control.options.Opening = controlRounds * s.seats()
	}
	if err := s.planLadder(splitPlayers(o.Levels)); err != nil {
		return nil, cli.Usage("-levels: %w", err)
	}
	for _, spec := range o.Sweeps {
		if err := s.planSweep(spec, start, o.Read); err != nil {
			return nil, cli.Usage("-sweep %.100s: %w", spec, err)
		}
	}
	return s, nil
}

// Run plays the games. If stderr is a terminal, it shows the progress.
func (s *Survey) Run(ctx context.Context, stderr io.Writer) (report.Report, error) {
	if err := s.conduct(ctx, stderr); err != nil {
		return report.Report{}, err
	}
	return s.report(), nil
}

// splitPlayers splits a list at its commas, but for those between an engine's limits.
func splitPlayers(list string) (names []string) {
	if strings.EqualFold(strings.TrimSpace(list), "none") {
		return nil
	}
	for item := range strings.SplitSeq(list, ",") {
		item = strings.TrimSpace(item)
		if len(names) > 0 && strings.Contains(item, "=") && !strings.Contains(item, ":") {
			names[len(names)-1] += "," + item
		} else {
			names = append(names, item)
		}
	}
	return names
}

func (s *Survey) seats() int { return s.main.start.Players() }

func (s *Survey) planLadder(names []string) error {
	var below Player
	for i, name := range names {
		level, err := s.game.Player(name)
		if err != nil {
			return err
		}
		rung := *s.main
		rung.name, rung.players = name, []Player{level}
		rotations := max(1, rung.options.Games/levelDivisor/s.seats())
		rung.options.Games, rung.options.FixedSeats = rotations*s.seats(), false
		if i > 0 && s.seats() > 1 {
			rung.name = name + " v " + names[i-1]
			rung.players = append(rung.players, slices.Repeat([]Player{below}, s.seats()-1)...)
		}
		if len(rung.players) == s.seats() {
			s.ladder = append(s.ladder, &rung)
		}
		below = level
	}
	if len(names) == 1 {
		return fmt.Errorf("give two or more to compare, as in easy,%s, or none", names[0])
	}
	return nil
}

func (s *Survey) planSweep(spec string, start *cli.Start, read fileReader) error {
	name, list, _ := strings.Cut(spec, "=")
	setting, known := s.game.Setting(name)
	switch {
	case len(s.game.Settings()) == 0:
		return fmt.Errorf("%s has no settings", s.game.Name())
	case !known:
		_, err := s.game.Canonical(game.Settings{name: list}) // for its list of the settings
		return err
	case slices.ContainsFunc(s.sweeps, func(sw settingSweep) bool { return sw.setting.Name == setting.Name }):
		return fmt.Errorf("%s is swept twice", setting.Name)
	}
	values, err := sweep.Values(setting, list)
	if err != nil {
		return err
	}
	sw := settingSweep{setting: setting}
	for _, value := range values {
		step := *s.main
		step.setting, step.name = setting.Name, value
		if step.start, err = startAt(*start, setting, value, read); err != nil {
			return fmt.Errorf("at %.50s: %w", value, err)
		}
		sw.steps = append(sw.steps, &step)
	}
	differs := func(step *batch) bool { return step.start != sw.steps[0].start }
	if len(values) > 1 && !slices.ContainsFunc(sw.steps, differs) {
		return fmt.Errorf("every value gives the same game; does another setting override %s?", setting.Name)
	}
	s.sweeps = append(s.sweeps, sw)
	return nil
}

// startAt returns the start with one setting changed.
func startAt(start cli.Start, setting game.Setting, value string, read fileReader) (_ game.State, err error) {
	if value == "0" && setting.Min > 0 {
		// The game would take it for its default, and the row would mislead.
		return game.State{}, fmt.Errorf("it must be %d..%d", setting.Min, setting.Max)
	}
	if path, marked := strings.CutPrefix(value, "@"); marked || setting.Kind == game.KindFile {
		if value, err = read(path); err != nil {
			return game.State{}, err
		}
	}
	start.More = maps.Clone(start.More)
	start.More[setting.Name] = value
	record, err := start.Record()
	if err != nil {
		return game.State{}, err
	}
	return record.State(), nil
}

// isCurrent reports whether a step of a sweep is the game as it stands.
func (s *Survey) isCurrent(step *batch) bool { return step.start == s.main.start }

// batches lists all that is to be played. The strongest level comes last, so
// that it gets the time that the others leave.
func (s *Survey) batches() []*batch {
	all := []*batch{s.main}
	if s.control != nil {
		all = append(all, s.control)
	}
	for _, sw := range s.sweeps {
		all = append(all, slices.DeleteFunc(slices.Clone(sw.steps), s.isCurrent)...)
	}
	return append(all, s.ladder...)
}

// needsControl reports whether a seat seems favoured in games that the bots may
// all open alike, and that are long enough to outlast a random opening.
func (s *Survey) needsControl() bool {
	b, opening := s.main, s.control.options.Opening
	best, _ := b.extremeSeats()
	favoured := b.strictShare(best, 1).Low > b.fairShare()
	return favoured && !b.hasChance && b.options.Opening < opening && float64(opening) <= b.decisions()/4
}

func (s *Survey) conduct(ctx context.Context, stderr io.Writer) error {
	all, began := s.batches(), time.Now()
	for i, b := range all {
		if b == s.control && !s.needsControl() {
			s.control = nil
			continue
		}
		weight := 1
		if b == s.main || b == s.control {
			weight = mainWeight
		}
		var deadline time.Time
		if s.timeLimit > 0 {
			share := (s.timeLimit - time.Since(began)) / time.Duration(weight+len(all)-1-i)
			deadline = time.Now().Add(share * time.Duration(weight))
		}
		bar := progress.New(stderr, fmt.Sprintf("%d of %d, %.24s", i+1, len(all), b.title()), int64(b.options.Games))
		err := b.play(ctx, deadline, bar)
		bar.Close()
		if err != nil {
			return fmt.Errorf("playing %s: %w", b.title(), err)
		}
	}
	for _, sw := range s.sweeps {
		for _, step := range sw.steps {
			if s.isCurrent(step) {
				step.observations, step.options = s.main.observations, s.main.options
			}
		}
	}
	return nil
}
