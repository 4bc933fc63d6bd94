package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/files"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
)

const maxWorkers = 1024

// match is one run of games.
type match struct {
	options  arena.Options
	records  string // a directory, or empty
	dialect  string
	progress io.Writer
	saver    files.Saver

	before   *game.Record // what was played before every game
	start    position
	entrants []*entrant
	report   *report
}

// playedGame is one that has been played, or forfeited.
type playedGame struct {
	index   int
	seating []int // the entrant in each seat
	record  *board.Record[position, game.Move]
	forfeit *forfeit
}

// run plays the match that the words describe. If it is interrupted, the report
// of the games so far comes with the error.
func (m *match) run(ctx context.Context, command *cli.Command, words []string) (*report, error) {
	if err := m.prepare(command, words); err != nil {
		return nil, err
	}
	defer func() {
		for _, e := range m.entrants {
			e.leave()
		}
	}()
	ctx, stop := cli.Interruptible(ctx)
	defer stop()
	heats := m.heats()
	progress, played := cli.NewProgress(m.progress, m.options.Games*len(heats)), 0
	defer progress.Clear()
	for _, heat := range heats {
		err := m.play(ctx, heat, func(g playedGame) error {
			m.report.count(g)
			played++
			progress.Show(played, func() string { return m.report.Players[heat[0]].brief() })
			return m.keep(g)
		})
		switch {
		case err != nil && ctx.Err() != nil && len(heats) == 1 && played > 0:
			return m.finish(played), fmt.Errorf("interrupted; go on with -first %d -games %d", m.options.First+played, m.options.Games-played)
		case err != nil:
			return nil, cmp.Or(context.Cause(ctx), err)
		}
	}
	return m.finish(m.options.Games), nil
}

func (m *match) prepare(command *cli.Command, words []string) error {
	o := m.options
	if o.Games < 1 || o.MaxMoves < 1 || o.Workers < 1 || o.Workers > maxWorkers || o.First < 0 || o.Opening < 0 {
		return cli.Usage("-games and -max-moves must be 1 or more, -workers 1..%d, and -first and -opening 0 or more", maxWorkers)
	}
	start, names, err := command.Start(words)
	if err != nil {
		return err
	}
	if m.before, err = start.Record(); err != nil {
		return err
	}
	switch seats := m.before.State().Players(); {
	case m.before.State().Over():
		return board.ErrOver
	case len(names) == 0:
		return cli.Usage("name the players, such as hard medium")
	case len(names) > seats && seats > 1:
		return cli.Usage("there are %d players, and this game seats %d", len(names), seats)
	}
	m.start, m.dialect = position{State: m.before.State()}, command.Dialect
	for _, name := range names {
		if err := m.enter(name); err != nil {
			return cli.Usage("%w", err)
		}
	}
	m.report = newReport(m.start.State, m.options, names)
	if m.records != "" {
		return os.MkdirAll(m.records, 0o777)
	}
	return nil
}

// heats returns the entrants that play together: all of them, unless the game is for one.
func (m *match) heats() (heats [][]int) {
	for i := range m.entrants {
		if i == 0 || m.start.Players() == 1 {
			heats = append(heats, nil)
		}
		heats[len(heats)-1] = append(heats[len(heats)-1], i)
	}
	return heats
}

// play visits a heat's games in order. A player's error ends an arena's run, so
// after a forfeit another takes up the games that are left.
func (m *match) play(ctx context.Context, heat []int, visit func(playedGame) error) error {
	var players []search.Player[position, game.Move]
	for _, i := range heat {
		players = append(players, m.entrants[i])
	}
	for left := m.options; left.Games > 0; {
		for played, err := range arena.Games(ctx, m.start, left, players...) {
			g := playedGame{index: played.Index, record: played.Record}
			if err != nil && !errors.As(err, &g.forfeit) {
				return err
			}
			for _, player := range played.Players {
				g.seating = append(g.seating, heat[player])
			}
			if err := visit(g); err != nil {
				return err
			}
			left.First, left.Games = left.First+1, left.Games-1
		}
	}
	return nil
}

func (m *match) finish(games int) *report {
	m.report.Ranges = []span{{m.options.First, games}}
	for i, e := range m.entrants {
		m.report.Players[i].perMove = e.perMove()
	}
	return m.report
}

// keep writes a game's record, if that was asked for.
func (m *match) keep(g playedGame) error {
	if m.records == "" {
		return nil
	}
	whole := m.before.Clone()
	for _, move := range g.record.All() {
		if err := whole.Play(move); err != nil {
			return err
		}
	}
	record, err := m.start.Game().Format(whole, m.dialect)
	if err != nil {
		return err
	}
	var header strings.Builder
	for seat, player := range g.seating {
		fmt.Fprintf(&header, "# seat %d: %q\n", seat, m.report.Players[player].Name)
	}
	if g.forfeit != nil {
		fmt.Fprintf(&header, "# seat %d forfeits: %q\n", whole.State().Turn(), g.forfeit.cause)
	} else {
		fmt.Fprintf(&header, "# result: %v\n", whole.State().Result())
	}
	name := fmt.Sprintf("game-%06d.txt", g.index)
	if len(g.seating) < len(m.entrants) {
		name = fmt.Sprintf("game-%06d-player-%d.txt", g.index, g.seating[0])
	}
	return m.saver.Save(filepath.Join(m.records, name), header.String()+record)
}
