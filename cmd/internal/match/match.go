package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/files"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
)

type (
	player     = search.Player[game.State, game.Move]
	tournament = arena.Tournament[game.State, game.Move]
	playedGame = arena.Game[game.State, game.Move]
)

// match is one run of games.
type match struct {
	options    arena.Options
	sprt       arena.SPRT
	gauntlet   bool
	book       string // a file of openings, or empty
	records    string // a directory, or empty
	checkpoint checkpoint
	dialect    string
	progress   io.Writer
	saver      files.Saver

	report *report
}

// run plays the match that the words describe. If it is interrupted, the report
// of the games so far comes with the error.
func (m *match) run(ctx context.Context, command *cli.Command, words []string) (*report, error) {
	t, err := m.prepare(ctx, command, words)
	if err != nil {
		return nil, err
	}
	ctx, stop := cli.Interruptible(ctx)
	defer stop()
	r, total := m.report, 0
	if m.sprt == (arena.SPRT{}) {
		total = max(m.options.Games*len(r.Tables)-r.games(), 0)
	}
	progress, played := cli.NewProgress(m.progress, total), 0
	defer progress.Clear()
	t.Progress = func(g playedGame, soFar func() arena.Standings) error {
		played++
		progress.Show(played, func() string { return r.brief(soFar()) })
		if err := m.keep(g); err != nil || !m.checkpoint.due() {
			return err
		}
		r.Tables = soFar()
		return m.checkpoint.save(r)
	}
	r.Tables, err = t.Run(ctx)
	saveErr := m.checkpoint.save(r)
	switch {
	case err == nil:
		return r, saveErr
	case r.games() == 0:
		return nil, cmp.Or(context.Cause(ctx), err)
	case ctx.Err() != nil:
		err = m.interruption()
	}
	return r, cmp.Or(saveErr, err)
}

func (m *match) interruption() error {
	played := m.report.games()
	switch {
	case m.checkpoint.path != "":
		return errors.New("interrupted; the same command goes on from here")
	case len(m.report.Tables) > 1 || m.sprt != (arena.SPRT{}):
		return errors.New("interrupted; a run that has -resume FILE can go on afterwards")
	}
	return fmt.Errorf("interrupted; go on with -first %d -games %d", m.options.First+played, m.options.Games-played)
}

// prepare finds every mistake that it can before a game is played.
func (m *match) prepare(ctx context.Context, command *cli.Command, words []string) (t tournament, err error) {
	if err := m.settle(command); err != nil {
		return t, err
	}
	start, names, err := command.Start(words)
	if err != nil {
		return t, err
	}
	before, err := start.Record()
	switch {
	case err != nil:
		return t, err
	case before.State().Over():
		return t, board.ErrOver
	case len(names) == 0:
		return t, cli.Usage("name the players, such as hard medium")
	}
	m.dialect = command.Dialect
	m.report = m.newReport(before.State(), names)
	t = tournament{Options: m.options, Openings: []*game.Record{before}, Gauntlet: m.gauntlet, SPRT: m.sprt}
	t.NoRecords = m.records == ""
	if m.book != "" {
		if t.Openings, err = readOpenings(command, m.book, start, before); err != nil {
			return t, err
		}
		m.report.Run.Openings = digest(t.Openings)
	}
	for _, name := range names {
		p, err := m.player(name, t.Openings)
		if err != nil {
			return t, cli.Usage("%w", err)
		}
		t.Players = append(t.Players, p)
	}

	// A run of no games checks the rest, and gives the empty tables.
	rehearsal := t
	rehearsal.Options.Games = 0
	if m.report.Tables, err = rehearsal.Run(ctx); err != nil {
		return t, cli.Usage("%w", err)
	}
	if err := m.checkpoint.open(m.report); err != nil {
		return t, err
	}
	t.Resume = m.report.Tables
	if m.records != "" {
		err = os.MkdirAll(m.records, 0o777)
	}
	return t, err
}
