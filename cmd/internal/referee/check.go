package referee

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/child"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/text"
)

var errDisagrees = errors.New("the program disagrees with the referee")

// port is someone else's program that speaks the protocol.
type port struct {
	args    []string
	timeout time.Duration
	process *child.Process // nil until it is needed, and again after a crash
	referee *server

	noReason, noView int // replies that left out what a port may leave out
}

// disagreement is a request to which the port's reply is wrong.
type disagreement struct {
	field  string // of the reply, or noReply
	detail string
}

const noReply = "reply"

// check puts the tour's questions to a port, up to the first disagreement.
func check(ctx context.Context, plan tour, args []string, timeout time.Duration, std cli.Streams) error {
	const others = 12
	p := &port{args: args, timeout: timeout, referee: newServer(game.Set{plan.from.State().Game()})}
	defer p.stop()
	var asked, positions int
	for q := range plan.questions(others) {
		d, err := p.compare(ctx, q.request)
		if err != nil {
			return err
		}
		if d != nil {
			return p.report(ctx, q, d, asked, std)
		}
		asked++
		if q.Op == "moves" {
			positions++
		}
	}
	fmt.Fprintf(std.Out, "ok: all %d replies agree, in %d positions\n", asked-p.noView, positions)
	if p.noReason > 0 {
		fmt.Fprintf(std.Out, "not checked: the reasons of %d refusals, which gave none\n", p.noReason)
	}
	if p.noView > 0 {
		fmt.Fprintf(std.Out, "not checked: %d views, which are unsupported\n", p.noView)
	}
	return nil
}

func (p *port) report(ctx context.Context, q question, d *disagreement, agreed int, std cli.Streams) error {
	short, d, err := p.shrink(ctx, q, d)
	if err != nil {
		return err
	}
	record := short.game.Clone()
	record.Truncate(short.after)
	fmt.Fprintf(std.Out, "%d replies agree, and then one does not. The record, shrunk from %d moves to %d:\n\n%v\n\n%s\nrequest: %s\n%s\n",
		agreed, q.after, short.after, record, record.State().Diagram(), marshal(short.request), d.detail)
	return errDisagrees
}

// compare returns how the port's reply is wrong, or nil. An error is a failure to run it.
func (p *port) compare(ctx context.Context, q request) (d *disagreement, err error) {
	if p.process == nil {
		if p.process, err = child.Start(p.args); err != nil {
			return nil, err
		}
	}
	got, err := p.ask(ctx, q)
	if err != nil {
		p.process.Kill()
		p.process = nil
		return &disagreement{noReply, err.Error()}, ctx.Err()
	}
	want := p.referee.expected(ctx, q)
	switch {
	case q.Op == "view" && got.Error == kindUnsupported:
		p.noView++
		return nil, nil
	case want.Error == kindIllegal && got.Error == kindIllegal && got.Reason == "":
		p.noReason++
		return nil, nil
	}
	return differ(want, got), nil
}

func (p *port) ask(ctx context.Context, q request) (r reply, err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, p.timeout, fmt.Errorf("no reply in %v; does the program flush its output after each line?", p.timeout))
	defer cancel()
	if err := p.process.Send(ctx, marshal(q)); err != nil {
		return r, err
	}
	line, err := p.process.Receive(ctx)
	if err != nil {
		return r, err
	}
	if err := json.Unmarshal([]byte(line), &r); err != nil {
		return r, fmt.Errorf("%s is not a reply (%.200s); logs go to standard error", text.Quote(line), err.Error())
	}
	return r, nil
}

func (p *port) stop() {
	if p.process != nil {
		p.process.Stop("")
	}
}

func marshal[T any](value T) string {
	var out strings.Builder
	_ = newEncoder(&out).Encode(value) // requests and replies hold nothing that JSON cannot
	return strings.TrimSpace(out.String())
}
