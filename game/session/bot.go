package session

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/search"
)

// Job is the thinking that a seat has to do. It holds only what that seat may
// see, and shares nothing with the session, so it can be done anywhere. Give the
// answer to [Session.PlayAt].
type Job struct {
	Version int
	Seat    board.Seat
	Player  string // as in Seat
	// Request has the seat's view, its clock and, in a game without secrets, the
	// history. If its State has chance to move, the answer is [Roll].
	Request search.Request[game.State, game.Move]
}

// Job returns the work of the bot that is to move, if one is.
func (s *Session) Job() (job Job, ok bool) {
	seat := s.Turn()
	if seat < 0 || s.player(seat) == "" {
		return job, false
	}
	return Job{Version: s.version, Seat: seat, Player: s.player(seat), Request: s.request(seat)}, true
}

// Request returns what a [Job] would hold for the seat to move, be it a bot or
// not: for a hint, or for an outside engine. It is zero if no seat is to move.
func (s *Session) Request() (r search.Request[game.State, game.Move]) {
	if seat := s.Turn(); seat >= 0 {
		r = s.request(seat)
	}
	return r
}

func (s *Session) request(seat board.Seat) search.Request[game.State, game.Move] {
	r := search.Request[game.State, game.Move]{State: s.state.View(seat)}
	if s.state.Lacks(board.Hides) {
		r.History = s.Record()
	}
	if _, timed := s.onTheClock(); timed {
		r.Clock = search.Clock{Left: s.left(seat), Increment: s.options.Clock.Increment}
	}
	return r
}

// Think returns the Player's move. A done ctx cuts the thinking short, and gets
// the best move so far. It may run in any goroutine.
func (j Job) Think(ctx context.Context) (move string, err error) {
	state := j.Request.State
	switch {
	case state.Game() == nil:
		return "", invalid("job: it has no position")
	case state.Turn() == board.Chance:
		return Roll, nil
	}
	player, err := state.Game().Player(j.Player)
	if err != nil {
		return "", err
	}
	analysis, err := search.Best(ctx, player, j.Request)
	if err != nil {
		return "", err
	}
	return analysis.Lines[0].Move.String(), nil
}

// PlayBots lets the bots move until a person is to, the game is over or ctx is
// done. They break ties with rng; nil is unseeded.
func (s *Session) PlayBots(ctx context.Context, rng *rand.Rand) error {
	for {
		job, ok := s.Job()
		if !ok {
			return nil
		}
		job.Request.Rand = rng
		move, err := job.Think(ctx)
		if err != nil {
			return err
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		// The job is stale if the bot has run out of time.
		if err := s.PlayAt(job.Version, job.Seat, move); err != nil && !errors.Is(err, ErrStale) {
			return err
		}
	}
}
