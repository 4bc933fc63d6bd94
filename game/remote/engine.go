package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/child"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/search"
)

// stopTime is how long a program has to answer once its move is called for.
const stopTime = time.Second

// client is the asking end of a line protocol.
type client interface {
	// greet returns when the program is ready for a game.
	greet(ctx context.Context, p *child.Process, options map[string]string) error
	// position returns the command that tells of a game.
	position(record *game.Record) (string, error)
	// await returns once the program has taken in a position after so many
	// moves. All that it wrote before is dropped.
	await(ctx context.Context, p *child.Process, moves int) error
	goCommand(search.Limits, search.Clock) (string, error)
	// interrupt calls for the move now, if the protocol can.
	interrupt(ctx context.Context, p *child.Process) error
	// readInfo returns what the words after "info" tell of s. It has one line,
	// whose Move may be zero.
	readInfo(s game.State, words []string) (a analysis, ok bool)
}

// Engine is a running [Program], and a [game.Player] for one seat of one game.
// It thinks for one goroutine, and any may close it.
//
// If the program crashes, is silent or moves illegally, it is ended, and every
// later call fails. Silence is [context.DeadlineExceeded].
type Engine struct {
	program Program
	client  client
	process *child.Process
	closed  atomic.Bool
	known   *game.Record // the game, up to the program's last move
}

// Close asks the program to quit. Within a second it has ended, and so has its
// process group, or on Windows its job. The error is always nil.
func (e *Engine) Close() error {
	e.closed.Store(true)
	e.process.Stop("quit")
	return nil
}

// Choose returns the program's move. The rng is not used.
//
// The program is told the whole game if s is at most one move on from its own
// last move, or from the start. Otherwise it is told only s, which takes [UGI].
func (e *Engine) Choose(ctx context.Context, s game.State, _ *rand.Rand) (game.Move, error) {
	return choose(ctx, e, s)
}

// Search yields an Analysis of one line for each that the program reports, and
// last for its move. It passes on the History, the Limits and the Clock, and
// Only is [errors.ErrUnsupported].
//
// When ctx is done, or the loop is left, the program is told to stop. If it has
// not moved a second later, it is ended, and that is an error.
func (e *Engine) Search(
	ctx context.Context, r search.Request[game.State, game.Move],
) iter.Seq2[search.Analysis[game.Move], error] {
	return func(yield func(analysis, error) bool) {
		q, err := e.question(r)
		if err != nil {
			yield(analysis{}, err)
			return
		}
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		listening := true
		best, err := e.ask(ctx, q, func(a analysis) {
			listening = listening && yield(a, nil)
			if !listening {
				stop()
			}
		})
		if err != nil {
			// Whatever it says next would be taken for the answer to another question.
			e.closed.Store(true)
			e.process.Kill()
		}
		if listening {
			yield(best, err)
		}
	}
}

// question is a request, in the words of a protocol.
type question struct {
	record          *game.Record
	position, think string
	patience        time.Duration
}

func (e *Engine) question(r request) (q question, err error) {
	switch {
	case e.closed.Load():
		return q, errors.New("the program has ended")
	case r.Only != nil:
		return q, unsupported("an outside engine cannot be held to some of the moves")
	}
	if err := r.Validate(); err != nil {
		return q, err
	}
	q.record = e.history(r)
	if err := cmp.Or(e.program.Protocol, UGI).Check(q.record.At(0)); err != nil {
		return q, err
	}
	for s := range q.record.All() {
		if s.Turn() == board.Chance {
			return q, errChance(s.Game())
		}
	}
	limits := cmp.Or(r.Limits, e.program.Limits)
	if limits == (search.Limits{}) && r.Clock.Left == 0 {
		limits.Time = DefaultTime
	}
	q.patience = e.program.patience(limits, r.Clock)
	if q.position, err = e.client.position(q.record); err != nil {
		return q, err
	}
	q.think, err = e.client.goCommand(limits, r.Clock)
	return q, err
}

// history returns a copy of the game that led to a request, as far as it is known.
func (e *Engine) history(r request) *game.Record {
	if r.History != nil {
		return r.History.Clone()
	}
	var earlier []*game.Record
	if e.known != nil {
		earlier = append(earlier, e.known.Clone())
	}
	if start, err := r.State.Game().Start(); err == nil {
		earlier = append(earlier, board.NewRecord(start))
	}
	for _, record := range earlier {
		last := record.State()
		if last == r.State {
			return record
		}
		for _, m := range last.Moves() {
			if last.Next(m) == r.State && record.Play(m) == nil {
				return record
			}
		}
	}
	return board.NewRecord(r.State)
}

// ask puts a question. The end of hurry calls for the move.
func (e *Engine) ask(hurry context.Context, q question, report func(analysis)) (analysis, error) {
	ctx, cancel := withPatience(context.WithoutCancel(hurry), q.patience, "move")
	defer cancel()
	ctx, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	defer context.AfterFunc(hurry, func() {
		time.AfterFunc(stopTime, func() { giveUp(fmt.Errorf("no move %v after it was called for: %w", stopTime, hurry.Err())) })
	})()

	if err := e.process.Send(ctx, q.position); err != nil {
		return analysis{}, err
	}
	if err := e.client.await(ctx, e.process, q.record.Len()); err != nil {
		return analysis{}, err
	}
	if err := e.process.Send(ctx, q.think); err != nil {
		return analysis{}, err
	}
	thinking, stopThinking := context.WithCancel(ctx)
	defer stopThinking()
	defer context.AfterFunc(hurry, stopThinking)()

	a := answer{client: e.client, state: q.record.State(), report: report}
	err := a.read(thinking, e.process)
	if errors.Is(err, context.Canceled) && ctx.Err() == nil {
		if err = e.client.interrupt(ctx, e.process); err == nil {
			err = a.read(ctx, e.process)
		}
	}
	if err != nil {
		return analysis{}, err
	}
	e.known = q.record
	return a.last, e.known.Play(a.last.Lines[0].Move)
}

// answer gathers what a program writes while it thinks.
type answer struct {
	client client
	state  game.State
	report func(analysis)
	last   analysis
}

// read goes on until the program moves.
func (a *answer) read(ctx context.Context, p *child.Process) error {
	for {
		keyword, rest, err := receive(ctx, p)
		switch {
		case err != nil:
			return err
		case keyword == "info":
			a.note(rest)
		case keyword == "bestmove":
			return a.settle(first(rest))
		}
	}
}

func (a *answer) note(words []string) {
	info, ok := a.client.readInfo(a.state, words)
	if !ok {
		return
	}
	a.last = info
	if l := info.Lines[0]; l.Move != (game.Move{}) {
		l.Then = slices.Clone(l.Then)
		info.Lines = []line{l}
		a.report(info)
	}
}

// settle keeps what the program last said only if that was of the move it plays.
func (a *answer) settle(word string) error {
	m, err := readMove(a.state, word)
	if err != nil {
		return err
	}
	if len(a.last.Lines) == 0 || a.last.Lines[0].Move != m && a.last.Lines[0].Move != (game.Move{}) {
		a.last.Lines = []line{{}}
	}
	a.last.Lines[0].Move = m
	return nil
}

// receive returns the first word of the next line, and the others.
func receive(ctx context.Context, p *child.Process) (keyword string, rest []string, err error) {
	written, err := p.Receive(ctx)
	if err != nil {
		return "", nil, err
	}
	words := strings.Fields(strings.TrimPrefix(written, "\ufeff"))
	switch {
	case len(words) == 0:
		return "", nil, nil
	case words[0] == "error":
		return "", nil, fmt.Errorf("it answers %s", text.Quote(written))
	}
	return words[0], words[1:], nil
}

// expect skips to the line that starts with a keyword, and returns its next word.
func expect(ctx context.Context, p *child.Process, want string) (string, error) {
	for {
		keyword, rest, err := receive(ctx, p)
		if err != nil || keyword == want {
			return first(rest), err
		}
	}
}

// exchange sends a command, and waits for its answer.
func exchange(ctx context.Context, p *child.Process, command, want string) error {
	if err := p.Send(ctx, command); err != nil {
		return err
	}
	_, err := expect(ctx, p, want)
	return err
}

func first(words []string) string {
	if len(words) == 0 {
		return ""
	}
	return words[0]
}
