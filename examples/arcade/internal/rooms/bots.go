package rooms

import (
	"context"
	"errors"
	"time"

	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/search"
)

// retryAfter is how long a bot waits when its move could not be played.
const retryAfter = 5 * time.Second

// resume lets the bots of a restored room go on.
func (r *room) resume() {
	r.mu.Lock()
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
	return job, ok && r.stored.Moves < r.server.Limits.Moves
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
	for pause := r.server.Pace; ; {
		r.mu.Lock()
		job, ok := r.botJob()
		r.botsBusy = ok
		r.mu.Unlock()
		if !ok {
			return
		}
		due := time.After(pause)
		answer := r.server.think(r.ctx, job)
		select {
		case <-r.ctx.Done():
			return
		case <-due:
		}
		pause = r.server.Pace
		err := r.change(func(g *storedRoom) error { return r.count(g, func() error { return r.host.Finish(answer) }) })
		if err != nil && !errors.Is(err, session.ErrStale) && r.ctx.Err() == nil {
			r.server.Log.Printf("a bot in room %s cannot move: %v", r.id, err)
			pause = retryAfter
		}
	}
}

// think runs a bot's job within the limits on thinking.
func (s *Server) think(ctx context.Context, job ui.Job) ui.Answer {
	select {
	case <-ctx.Done():
		return ui.Answer{}
	case s.thinkers <- struct{}{}:
		defer func() { <-s.thinkers }()
	}
	limited, cancel := context.WithTimeout(ctx, s.Limits.Think)
	defer cancel()
	answer := job.Run(limited, s.Games)
	if answer.Error != "" { // a game's own bot may have no move to show when its time is up
		quick := job
		quick.Player = search.Easy.String()
		answer = quick.Run(ctx, s.Games)
		answer.Job = job
	}
	return answer
}
