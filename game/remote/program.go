package remote

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"os/exec"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/child"
	"github.com/go-parlor/parlor/search"
)

// DefaultTime is what a [Program] is told to spend on a move if it has no limit
// and no clock.
const DefaultTime = 100 * time.Millisecond

// Program is an outside engine, and a [game.Player]. It serves many goroutines.
//
// Package arena runs it once for each game. Its own Choose and Search run it
// once for each call; to keep it running, use [Program.Open].
type Program struct {
	// Command is the program and its arguments. It is run without a shell, in
	// this process's environment.
	Command []string
	// Protocol is [UGI], which "" means too, or [Titanium].
	Protocol Protocol
	// Options are set by name before the game. Only UGI has them.
	Options map[string]string
	// Limits are what it is told to spend on a move, unless a Request has its
	// own. Only UGI has a Depth.
	Limits search.Limits
	// Timeout is how long it may take to start, and then for each move, before it
	// counts as silent. 0 means ten seconds more than its clock or than twice its
	// time, or a minute if it has neither.
	Timeout time.Duration
}

// Validate returns an error if the command cannot be found, or if the fields do
// not suit the protocol.
func (p Program) Validate() error {
	_, err := p.client()
	return err
}

func (p Program) client() (c client, err error) {
	switch cmp.Or(p.Protocol, UGI) {
	case UGI:
		c = ugiClient{}
	case Titanium:
		c = titaniumClient{}
	default:
		return nil, unsupported("a program speaks %s or %s, and not %q", UGI, Titanium, p.Protocol)
	}
	switch {
	case len(p.Command) == 0:
		return nil, fmt.Errorf("%w program: it has no Command", board.ErrInvalid)
	case p.Timeout < 0:
		return nil, fmt.Errorf("%w program: Timeout is %v, and must be 0 or more", board.ErrInvalid, p.Timeout)
	case p.Protocol == Titanium && len(p.Options) > 0:
		return nil, unsupported("the protocol %s has no options", Titanium)
	}
	if err := p.Limits.Validate(); err != nil {
		return nil, err
	}
	if _, err := c.goCommand(p.Limits, search.Clock{}); err != nil {
		return nil, err
	}
	_, err = exec.LookPath(p.Command[0])
	return c, err
}

// Open runs the program, and returns once it is ready to think. The ctx bounds
// only that. The caller must close the Engine.
func (p Program) Open(ctx context.Context) (*Engine, error) {
	c, err := p.client()
	if err != nil {
		return nil, err
	}
	process, err := child.Start(p.Command)
	if err != nil {
		return nil, err
	}
	awaited := fmt.Sprint("answer of the protocol ", cmp.Or(p.Protocol, UGI)) // it may speak the other
	ctx, cancel := withPatience(ctx, p.patience(p.Limits, search.Clock{}), awaited)
	defer cancel()
	if err := c.greet(ctx, process, p.Options); err != nil {
		process.Kill()
		return nil, err
	}
	return &Engine{program: p, client: c, process: process}, nil
}

// Start is [Program.Open] as package arena calls it, before each game.
func (p Program) Start(ctx context.Context) (search.Player[game.State, game.Move], error) {
	engine, err := p.Open(ctx)
	if err != nil {
		return nil, err
	}
	return engine, nil
}

// MoveTime returns the time of the Limits, to which package arena holds it.
func (p Program) MoveTime() time.Duration { return p.Limits.Time }

// Choose runs the program for one move. See [Engine.Choose].
func (p Program) Choose(ctx context.Context, s game.State, _ *rand.Rand) (game.Move, error) {
	return choose(ctx, p, s)
}

// Search runs the program for one search. See [Engine.Search].
func (p Program) Search(
	ctx context.Context, r search.Request[game.State, game.Move],
) iter.Seq2[search.Analysis[game.Move], error] {
	return func(yield func(analysis, error) bool) {
		engine, err := p.Open(ctx)
		if err != nil {
			yield(analysis{}, err)
			return
		}
		defer engine.Close() //nolint:errcheck // it is always nil
		engine.Search(ctx, r)(yield)
	}
}

func choose(ctx context.Context, player game.Player, s game.State) (game.Move, error) {
	if err := ctx.Err(); err != nil {
		return game.Move{}, err
	}
	best, err := search.Best(ctx, player, request{State: s})
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return game.Move{}, err
	}
	return best.Lines[0].Move, nil
}

// patience returns how long an answer is waited for.
func (p Program) patience(limits search.Limits, clock search.Clock) time.Duration {
	const slack = 10 * time.Second
	switch {
	case p.Timeout > 0:
		return p.Timeout
	case limits.Time > 0:
		return 2*min(limits.Time, forever) + slack
	case clock.Left > 0:
		return min(clock.Left, forever) + slack
	}
	return time.Minute
}

// withPatience returns a context whose cause, in time, says what did not come.
func withPatience(ctx context.Context, patience time.Duration, awaited string) (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(ctx, patience, silence{awaited: awaited, after: patience})
}

// silence is a [context.DeadlineExceeded] that says more.
type silence struct {
	awaited string
	after   time.Duration
}

func (s silence) Error() string { return fmt.Sprintf("no %s in %v", s.awaited, s.after) }
func (s silence) Unwrap() error { return context.DeadlineExceeded }
