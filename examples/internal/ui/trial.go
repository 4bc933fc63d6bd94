package ui

import (
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/search"
)

// trial is the line of play that the analysis mode has on show: the game's own,
// or a variation. What is tried stays in the save, and the game stays as it is.
type trial struct {
	end *session.Step
	log moveLog
	// ticking is whether the clock was running before the analysis stopped it.
	ticking bool
}

func (l *Local) toggleAnalysis() {
	s := l.screen
	switch {
	case l.trial != nil:
		l.endAnalysis()
	case s.curtain == board.Nobody:
		_, ticking := l.host.Deadline()
		l.host.Pause()
		l.trial = &trial{end: l.host.Current(), ticking: ticking}
		depth := s.linesToShow()
		s.analysis = &analysis{}
		s.lookAt(depth)
	}
	l.refresh()
}

func (l *Local) endAnalysis() {
	if l.trial == nil {
		return
	}
	if l.trial.ticking {
		l.host.Resume()
	}
	l.trial, l.screen.analysis, l.screen.history = nil, nil, history{}
}

// line returns the steps that the move list shows, and their lines in it.
func (l *Local) line() ([]*session.Step, []logLine) {
	if l.trial == nil {
		steps := l.host.Steps()
		return steps, l.host.log.follow(steps, l.host.Players())
	}
	var steps []*session.Step
	for step := l.trial.end; step != nil; step = step.Previous() {
		steps = append(steps, step)
	}
	slices.Reverse(steps)
	return steps, l.trial.log.follow(steps, l.host.Players())
}

// shownStep returns the step whose position the screen shows or wants.
func (l *Local) shownStep() *session.Step {
	steps, lines := l.line()
	return stepAfter(steps, lines[:l.screen.linesToShow()])
}

// try makes a move in the position on show. One that has been made there before
// brings back the line that followed it.
func (l *Local) try(move string) error {
	step, err := l.host.Vary(l.shownStep(), move)
	if err != nil {
		return err
	}
	for step != l.host.Current() && len(step.Next()) > 0 {
		step = step.Next()[0]
	}
	l.trial.end = step
	l.screen.history = history{open: true, depth: l.screen.depth() + 1}
	return nil
}

// branches returns the moves that follow a step, where there is a choice and the viewer may know it.
func branches(step *session.Step, shot Snapshot) (lines []Line) {
	next := step.Next()
	if len(next) < 2 || shot.Viewer != shot.Turn {
		return nil
	}
	for _, branch := range next {
		if m := branch.Move(); m != (game.Move{}) {
			lines = append(lines, Line{Move: m.String()}.labelled(shot.Position, shot.Seats))
		}
	}
	return lines
}

// replyJob has a bot answer a move on trial, where its hand may not be shown.
func (l *Local) replyJob() (Job, bool) {
	s := l.screen
	if s.myTurn() || s.shot.Turn < 0 || s.depth() < len(s.present.Log) {
		return Job{}, false
	}
	bot := s.shot.Seats[s.shot.Turn].Bot
	if bot == "" {
		bot = search.Medium.String()
	}
	source := l.host.sourceAt(l.trial.end, s.shot.Turn)
	return Job{Task: TaskMove, Source: source, Player: bot}, source != Source{}
}
