package match

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/child"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/search"
)

// player returns the player with a name, for games that go on from the openings.
func (m *match) player(name string, openings []*game.Record) (player, error) {
	rules := openings[0].State().Game()
	spec, outside := strings.CutPrefix(name, "exec:")
	if !outside {
		return rules.Player(name)
	}
	standard, err := rules.Start()
	if err != nil || rules.Protocol() == "" || slices.ContainsFunc(openings, func(r *game.Record) bool { return r.At(0) != standard }) {
		return nil, errors.New("an outside program plays only the standard variant of a game with a line protocol, from its start or from moves played there")
	}
	return newProgram(spec)
}

// program is an outside player. It is an arena.Starter, and arena.Timed.
type program struct {
	args     []string
	think    string        // the go command
	moveTime time.Duration // 0 if it is limited by nodes
	timeout  time.Duration // for one answer
}

// engine is the process of a program, for one game.
type engine struct {
	*program
	*child.Process
}

// newProgram reads [OPTIONS:]COMMAND ARGS.
func newProgram(spec string) (*program, error) {
	p := new(program)
	options, command, _ := strings.Cut(spec, ":")
	if key, _, _ := strings.Cut(options, "="); !slices.Contains([]string{"time", "nodes", "depth", "timeout"}, key) {
		options, command = "", spec
	}
	if err := p.configure(options); err != nil {
		return nil, err
	}
	var err error
	if p.args, err = child.Split(command); err != nil {
		return nil, err
	}
	// A mistyped name is the user's error, and not a hundred forfeits.
	_, err = exec.LookPath(p.args[0])
	return p, err
}

func (p *program) configure(options string) error {
	var own []string
	for option := range strings.FieldsFuncSeq(options, func(r rune) bool { return r == ',' }) {
		value, isTimeout := strings.CutPrefix(option, "timeout=")
		if !isTimeout {
			own = append(own, option)
		} else if p.timeout, _ = time.ParseDuration(value); p.timeout <= 0 {
			return fmt.Errorf("%s is not a timeout such as timeout=30s", text.Quote(option))
		}
	}
	if len(own) == 0 {
		own = []string{"time=100ms"}
	}
	limits, err := game.ParseLimits(strings.Join(own, ","))
	patience := time.Minute
	switch {
	case err != nil:
		return err
	case len(own) > 1 || limits.Depth > 0:
		return errors.New("an outside program takes one limit: time or nodes")
	case limits.Nodes > 0:
		p.think = "go nodes " + strconv.Itoa(limits.Nodes)
	default:
		p.think = "go " + strconv.FormatFloat(limits.Time.Seconds(), 'f', -1, 64)
		p.moveTime = limits.Time
		patience = 2*limits.Time + 10*time.Second
	}
	if p.timeout == 0 {
		p.timeout = patience
	}
	return nil
}

func (p *program) MoveTime() time.Duration { return p.moveTime }

func (p *program) Choose(context.Context, game.State, *rand.Rand) (game.Move, error) {
	return game.Move{}, fmt.Errorf("%w: an outside program must be told the whole game", errors.ErrUnsupported)
}

func (p *program) Start(ctx context.Context) (player, error) {
	process, err := child.Start(p.args)
	if err != nil {
		return nil, err
	}
	e := &engine{program: p, Process: process}
	if _, err := e.expect(ctx, "position", "ready"); err != nil {
		e.Kill()
		return nil, err
	}
	return e, nil
}

func (e *engine) Close() error {
	e.Stop("quit")
	return nil
}

func (e *engine) Search(ctx context.Context, r search.Request[game.State, game.Move]) iter.Seq2[search.Analysis[game.Move], error] {
	return func(yield func(search.Analysis[game.Move], error) bool) {
		ctx, cancel := context.WithTimeoutCause(ctx, e.timeout, fmt.Errorf("no move in %v: %w", e.timeout, os.ErrDeadlineExceeded))
		defer cancel()
		m, err := e.ask(ctx, r.History)
		yield(search.Analysis[game.Move]{Lines: []search.Line[game.Move]{{Move: m}}}, err)
	}
}

func (e *engine) ask(ctx context.Context, history *game.Record) (game.Move, error) {
	command := []string{"position"}
	for _, m := range history.All() {
		command = append(command, m.String())
	}
	ready, err := e.expect(ctx, strings.Join(command, " "), "ready")
	if err != nil {
		return game.Move{}, err
	}
	if moves := strconv.Itoa(history.Len()); ready != moves {
		return game.Move{}, fmt.Errorf("it is ready after %s moves, and was told %s", text.Quote(ready), moves)
	}
	best, err := e.expect(ctx, e.think, "bestmove")
	if err != nil {
		return game.Move{}, err
	}
	return history.State().ParseMove(best)
}

// expect sends a command, and returns the word after the keyword that starts its answer.
func (e *engine) expect(ctx context.Context, command, keyword string) (string, error) {
	if err := e.Send(ctx, command); err != nil {
		return "", err
	}
	for {
		line, err := e.Receive(ctx)
		if err != nil {
			return "", err
		}
		first, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch second, _, _ := strings.Cut(strings.TrimSpace(rest), " "); first {
		case keyword:
			return second, nil
		case "error":
			return "", fmt.Errorf("it answers %s", text.Quote(line))
		}
	}
}
