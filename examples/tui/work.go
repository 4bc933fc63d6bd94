package main

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/go-parlor/parlor/examples/internal/ui"
)

// work is what goes on behind the screen.
type work struct {
	job    ui.Job // the one that is running, if any
	cancel context.CancelFunc

	interval intervalOver // the one that -forever is waiting for, if any
	spinning bool         // whether a spin is on its way
	turns    int          // of the spinner
}

// answered is one of a job's answers, and the command that waits for the next.
type answered struct {
	answer ui.Answer
	next   tea.Cmd
}

// spin turns the spinner and the clocks.
type spin struct{}

// intervalOver ends the pause that -forever makes after a game.
type intervalOver struct {
	game    *ui.Local
	version int
}

const (
	spinTime = 200 * time.Millisecond
	// intervalMoves is the pause after a game, in bots' moves.
	intervalMoves = 6
	// endlessGame is the length at which -forever gives a game up, since some need never end.
	endlessGame = 1000
)

// schedule starts whatever the game is now waiting for. The menu and the prompt pause it.
func (a *app) schedule() tea.Cmd {
	if !a.playing() {
		a.stopWork()
		return nil
	}
	if a.forever && (a.scene.Over || len(a.scene.Log) >= endlessGame) {
		return a.startInterval()
	}
	var cmd tea.Cmd
	job, wanted := a.game.Job()
	if job != a.work.job {
		a.stopWork()
		if wanted {
			cmd = a.startJob(job)
		}
	}
	if (wanted || a.scene.Ticking) && !a.work.spinning {
		a.work.spinning = true
		cmd = tea.Batch(cmd, tea.Tick(spinTime, func(time.Time) tea.Msg { return spin{} }))
	}
	return cmd
}

func (a *app) startJob(job ui.Job) tea.Cmd {
	ctx, cancel := context.WithCancel(context.Background())
	a.work.job, a.work.cancel = job, cancel
	var pace time.Duration
	if job.Task == ui.TaskMove {
		pace = a.pace
	}
	answers := make(chan ui.Answer)
	var next tea.Cmd
	next = func() tea.Msg {
		answer, ok := <-answers
		if !ok || ctx.Err() != nil {
			return nil // the same job may be wanted again, and this is not its answer
		}
		return answered{answer: answer, next: next}
	}
	think := func() tea.Msg {
		defer close(answers)
		due := time.Now().Add(pace)
		for answer := range job.Answers(ctx, a.games) {
			select {
			case <-time.After(time.Until(due)):
			case <-ctx.Done():
			}
			select {
			case answers <- answer:
			case <-ctx.Done():
				return nil
			}
		}
		return nil
	}
	return tea.Batch(think, next)
}

func (a *app) stopWork() {
	if a.work.cancel != nil {
		a.work.cancel()
	}
	a.work.job, a.work.cancel, a.work.interval = ui.Job{}, nil, intervalOver{}
}

func (a *app) startInterval() tea.Cmd {
	interval := intervalOver{game: a.game, version: a.scene.Version}
	if interval == a.work.interval {
		return nil
	}
	a.stopWork()
	a.work.interval = interval
	return tea.Tick(intervalMoves*a.pace, func(time.Time) tea.Msg { return interval })
}

// playOn starts the next game for -forever.
func (a *app) playOn(interval intervalOver) {
	switch {
	case interval != a.work.interval:
	case a.toured > 0:
		if err := a.tour(); err != nil {
			a.complain(err)
		}
	default:
		a.game.Again()
	}
}
