package remote

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/clock"
	"github.com/go-parlor/parlor/search"
)

// Server offers a player to outside programs. Only Start and Player are required.
type Server struct {
	// Start is where games start: UGI's startpos.
	Start game.State
	// Player chooses the moves. Only a [search.Searcher] can keep to limits and
	// clocks, and show its thinking. For [HTTP] it must serve many goroutines.
	Player search.Player[game.State, game.Move]
	// Name is what it calls itself; "" means Parlor.
	Name string
	// Seed decides the player's choices.
	Seed uint64
	// Limits cap those that are asked for. If none are, the Player's own apply.
	Limits search.Limits
	// Quiet leaves out the info lines that show its thinking.
	Quiet bool
	// Timeout is the most that one HTTP request may think; 0 means 30 seconds.
	Timeout time.Duration
}

// Speak answers the commands of [UGI] or [Titanium], one to a line, until quit.
// It also returns at the end of the input, once a search with limits has moved.
// The protocol "" is UGI, unless the game has Titanium's and the first command is
// of that alone.
//
// A bad command is answered, and is no error. A line of more than 4 MiB is one,
// as is a done ctx. A read of in that is under way may outlast the call.
func (s Server) Speak(ctx context.Context, protocol Protocol, in io.Reader, out io.Writer) error {
	if err := s.check(cmp.Or(protocol, UGI)); err != nil {
		return err
	}
	c := newConversation(s, out)
	switch protocol {
	case "":
		return c.run(ctx, in, &eitherServer{conversation: c})
	case UGI:
		return c.run(ctx, in, &ugiServer{conversation: c})
	case Titanium:
		return c.run(ctx, in, &titaniumServer{conversation: c})
	}
	return unsupported("the line protocols are %s and %s, and not %q", UGI, Titanium, protocol)
}

func (s Server) check(protocol Protocol) error {
	switch {
	case s.Player == nil:
		return fmt.Errorf("%w server: it has no Player", board.ErrInvalid)
	case s.Timeout < 0:
		return fmt.Errorf("%w server: Timeout is %v, and must be 0 or more", board.ErrInvalid, s.Timeout)
	}
	if err := s.Limits.Validate(); err != nil {
		return err
	}
	return protocol.Check(s.Start)
}

// think returns the player's last analysis of a game, and reports each.
func (s Server) think(ctx context.Context, record *game.Record, r request, report func(analysis)) (last analysis, err error) {
	r.State, r.History = record.State(), record
	if r.State.Over() {
		return last, board.ErrOver
	}
	if r.Limits != (search.Limits{}) {
		r.Limits = search.Limits{
			Depth: clock.Sooner(r.Limits.Depth, s.Limits.Depth),
			Nodes: clock.Sooner(r.Limits.Nodes, s.Limits.Nodes),
			Time:  clock.Sooner(r.Limits.Time, s.Limits.Time),
		}
	}
	searcher, ok := s.Player.(game.Player)
	if !ok {
		return search.Best(ctx, s.Player, r)
	}
	for a, err := range searcher.Search(ctx, r) {
		if err != nil {
			return analysis{}, err
		}
		if len(a.Lines) > 0 {
			last = a
			report(a)
		}
	}
	if len(last.Lines) == 0 {
		return last, fmt.Errorf("%w player: its Search gave no move", board.ErrInvalid)
	}
	return last, nil
}
