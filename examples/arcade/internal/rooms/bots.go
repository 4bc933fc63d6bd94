package rooms

import (
	"context"
	"errors"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/search"
)

// retryAfter is how long a bot waits when its move could not be played.
const retryAfter = 5 * time.Second

// resume lets the bots of a restored room go on.
func (r *room) resume() {
	r.lock()
	defer r.mu.Unlock()
	r.wakeBots()
}

// wait lets a room that has ended come to rest.
func (r *room) wait() {
	r.mu.Lock() // a change that is under way may yet wake the bots
	busy := r.botsBusy
	r.mu.Unlock()
	if busy {
		r.playing.Wait()
	}
}

// botJob returns the work of the bot that is to move. The room must be locked.
func (r *room) botJob() (ui.Job, bool) {
	job, ok := r.host.BotJob()
	return job, ok && r.ctx.Err() == nil && r.stored.Moves < r.server.Limits.Moves
}

// wakeBots starts a goroutine that lasts until a person is to move, so that a
// room at rest has none. The room must be locked.
func (r *room) wakeBots() {
	if _, ok := r.botJob(); ok && !r.botsBusy {
		r.botsBusy = true
		r.playing.Go(r.playBots)
	}
}

func (r *room) playBots() {
	var delay time.Duration // more, after a move that could not be played
	for {
		r.lock()
		job, ok := r.botJob()
		rolls, pace := r.host.State().Turn() == board.Chance, r.pace()
		r.botsBusy = ok
		r.mu.Unlock()
		if !ok {
			return
		}
		due := time.After(pace + delay)
		answer := ui.Answer{Job: job, Move: session.Roll} // which is nothing to queue for
		if !rolls {
			answer = r.server.think(r.ctx, job)
		}
		select {
		case <-r.ctx.Done():
			return
		case <-due:
		}
		delay = 0
		err := r.change(func(next *commit) error {
			return r.count(next, func() error { return r.host.Finish(answer) })
		})
		if err != nil && !errors.Is(err, session.ErrStale) && r.ctx.Err() == nil {
			r.server.Log.Printf("a bot in room %s cannot move: %v", r.id, err)
			delay = retryAfter
		}
	}
}

// pace returns the least that a bot takes over a move. Bots hurry once every person has left the game.
func (r *room) pace() time.Duration {
	if len(r.seatsWhere(r.isBot)) == len(r.stored.TokenHashes) {
		return r.server.Pace / 4
	}
	return r.server.Pace
}

// thinkers has a queue for each level, so that a cheap bot never waits behind an
// expensive one. A queue holds a value for each bot that is thinking.
type thinkers map[string]chan struct{}

func newThinkers(each int) thinkers {
	t := thinkers{}
	for _, level := range []search.Level{search.Easy, search.Medium, search.Hard, search.Expert} {
		t[level.String()] = make(chan struct{}, each)
	}
	return t
}

// think runs a bot's job within the limits on thinking. Out of time, a bot answers with its best move so far.
func (s *Server) think(ctx context.Context, job ui.Job) ui.Answer {
	queue := s.thinkers[job.Player]
	select {
	case <-ctx.Done():
		return ui.Answer{}
	case queue <- struct{}{}:
		defer func() { <-queue }()
	}
	limited, cancel := context.WithTimeout(ctx, s.Limits.Think)
	defer cancel()
	answer := job.Run(limited, s.Games)
	if answer.Error == "" || ctx.Err() != nil {
		return answer
	}
	// An added game's bot that is no search.Searcher has no move so far, and its room must still go on.
	s.Log.Printf("the %s bot of %s has no move, so the easy one plays: %s", job.Player, job.Source.Game, answer.Error)
	quick := job
	quick.Player = search.Easy.String()
	answer = quick.Run(ctx, s.Games)
	answer.Job = job
	return answer
}
