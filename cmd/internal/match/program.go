package match

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/child"
	"github.com/go-parlor/parlor/internal/text"
)

// forfeit is the error of an outside program, which costs it only that game.
type forfeit struct{ cause string }

func (f *forfeit) Error() string { return "forfeit: " + f.cause }

// program is an outside player: a process for each game in progress.
type program struct {
	args    []string
	think   string        // the go command
	timeout time.Duration // for one move
	workers int

	mu   sync.Mutex
	idle []*engine // the longest idle first
	busy int
}

// engine is one process of a program.
type engine struct {
	*child.Process
	command string // the position that it was last told
}

// newProgram reads [OPTIONS:]COMMAND ARGS.
func newProgram(spec string, workers int) (*program, error) {
	p := &program{workers: workers}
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
		patience = 2*limits.Time + 10*time.Second
	}
	if p.timeout == 0 {
		p.timeout = patience
	}
	return nil
}

func (p *program) choose(ctx context.Context, s position, _ *rand.Rand) (m game.Move, err error) {
	e := p.take(s.command)
	defer p.give(e)
	if e.Process == nil {
		if e.Process, err = child.Start(p.args); err != nil {
			return game.Move{}, err
		}
	}
	limited, cancel := context.WithTimeoutCause(ctx, p.timeout, fmt.Errorf("no move in %v", p.timeout))
	defer cancel()
	if m, err = e.ask(limited, s, p.think); err == nil {
		return m, nil
	}
	// Whatever it says next would be taken for the answer to another question.
	e.Kill()
	e.Process = nil
	if ctx.Err() != nil {
		return game.Move{}, ctx.Err()
	}
	return game.Move{}, &forfeit{err.Error()}
}

// take prefers the process that has been playing this game, whose tables are warm.
func (p *program) take(command string) *engine {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.busy++
	i := slices.IndexFunc(p.idle, func(e *engine) bool { return strings.HasPrefix(command, e.command) })
	if i < 0 && (len(p.idle) == 0 || p.busy+len(p.idle) <= p.workers) {
		return new(engine)
	}
	i = max(i, 0)
	e := p.idle[i]
	p.idle = slices.Delete(p.idle, i, i+1)
	return e
}

func (p *program) give(e *engine) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.busy--; e.Process != nil {
		p.idle = append(p.idle, e)
	}
}

func (p *program) stop() {
	for _, e := range p.idle {
		e.Stop("quit")
	}
}

func (e *engine) ask(ctx context.Context, s position, think string) (game.Move, error) {
	e.command = s.command
	ready, err := e.expect(ctx, s.command, "ready")
	if err != nil {
		return game.Move{}, err
	}
	if moves := strconv.Itoa(strings.Count(s.command, " ")); ready != moves {
		return game.Move{}, fmt.Errorf("it is ready after %s moves, and was told %s", text.Quote(ready), moves)
	}
	best, err := e.expect(ctx, think, "bestmove")
	if err != nil {
		return game.Move{}, err
	}
	m, err := s.ParseMove(best)
	if err != nil {
		return game.Move{}, err
	}
	return m, s.Check(m)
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
