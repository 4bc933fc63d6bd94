package arena

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/hashing"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/search"
)

// Tournament is a run for any number of players. If they fit the seats they
// share one table, as in [Run]. If there are more, it is a round robin, with a
// table for every set of players that fills the seats, up to 1,000 tables.
//
// Each table plays the games that Run would for its players, with the table's
// index added to the Seed. In a game for one the Seed is the same, and so are the
// deals. A player that fails always forfeits.
type Tournament[S board.State[S, M], M comparable] struct {
	// Options are for each table: Games is not the total.
	Options Options
	Players []search.Player[S, M]
	// Start is where the games start, unless there are Openings.
	Start S
	// Openings are games to play on from: one for each rotation of the seats, in
	// order, and then again from the first. The random moves of [Options.Opening]
	// come after them.
	Openings []*board.Record[S, M]
	// Gauntlet keeps only the tables that the first player is at.
	Gauntlet bool
	// SPRT tests the first of two players, and stops the run once it has decided.
	// A game that reaches MaxMoves is then a draw, so that stalling cannot remove
	// a pair from the test.
	SPRT SPRT
	// Resume is the standings of an earlier run of the same tournament. Its games
	// are counted, and are not played again.
	Resume Standings
	// Progress, if not nil, is given each game in order, with a way to get the
	// standings so far during the call. Its error ends the run.
	Progress func(g Game[S, M], soFar func() Standings) error
	// NoRecords says that Progress does not read a game's Record, which may then be
	// nil. Quick players' games take a fifth less time without one.
	NoRecords bool
}

// Run plays the tournament. With an error, such as that of a done ctx, the
// standings cover the games before it, and can be resumed from.
func (t Tournament[S, M]) Run(ctx context.Context) (Standings, error) {
	m, err := t.match()
	if err != nil {
		return nil, err
	}
	totals, err := t.ledger(m)
	if err != nil {
		return nil, err
	}
	for _, ranges := range totals.ranges {
		m.earlier = append(m.earlier, slices.Clone(ranges))
	}
	decided := func() bool {
		return t.SPRT != SPRT{} && t.SPRT.Decide(totals.counters[0].Players[0].Pairs.Pentanomial()) != Undecided
	}
	if decided() {
		return totals.standings(), nil
	}
	m.each(ctx, func(out *outcome[S, M]) bool {
		err = out.err
		if err != nil || out.skipped {
			return err == nil
		}
		totals.count(out.table, &out.summary)
		if t.Progress != nil {
			err = t.Progress(m.game(out), totals.standings)
		}
		return err == nil && !decided()
	})
	return totals.standings(), err
}

func (t Tournament[S, M]) match() (*match[S, M], error) {
	if err := t.Options.validate(); err != nil {
		return nil, err
	}
	book, err := t.book()
	if err != nil {
		return nil, err
	}
	tables, err := t.tables(book[0].end.Players())
	if err != nil {
		return nil, err
	}
	t.Options.Forfeit = true
	m, err := seat(book, t.Options, t.Players, tables)
	if err != nil {
		return nil, err
	}
	m.recording = m.recording || t.Progress != nil && !t.NoRecords
	if t.SPRT == (SPRT{}) {
		return m, nil
	}
	if len(t.Players) != 2 || len(m.seatings) != 2 {
		return nil, invalid("SPRT: it needs pairs of games, so two players who swap an even number of seats")
	}
	m.DrawAfter = m.lastMove
	return m, t.SPRT.Validate()
}

func (t Tournament[S, M]) tables(seats int) ([][]int, error) {
	schedule := roundRobin
	if t.Gauntlet {
		schedule = gauntlet
	}
	if len(t.Players) == 0 {
		return nil, invalid("players: there are none")
	}
	tables := schedule(len(t.Players), min(len(t.Players), seats))
	switch {
	case t.Gauntlet && seats == 1:
		return nil, invalid("gauntlet: in a game for one, nobody has an opponent")
	case len(tables) > maxTables:
		return nil, invalid("players: %d of them in %d seats make more than %d tables", len(t.Players), seats, maxTables)
	case t.Options.Games > math.MaxInt/len(tables):
		return nil, invalid("options: Games at %d tables is too large for an int", len(tables))
	}
	return tables, nil
}

func (t Tournament[S, M]) book() ([]opening[S, M], error) {
	if len(t.Openings) == 0 {
		return plainBook(t.Start), validateStart(t.Start)
	}
	book := make([]opening[S, M], len(t.Openings))
	for i, record := range t.Openings {
		if record == nil {
			return nil, invalid("opening %d: it is nil", i)
		}
		end := record.State()
		switch err := validateStart(end); {
		case err != nil:
			return nil, fmt.Errorf("opening %d: %w", i, err)
		case end.Result().Over():
			return nil, fmt.Errorf("opening %d: %w", i, board.ErrOver)
		case end.Players() != t.Openings[0].State().Players():
			return nil, invalid("opening %d: it has %d seats, and the first has %d",
				i, end.Players(), t.Openings[0].State().Players())
		}
		// Games that reach one position by two openings, and go on alike, are repeats.
		book[i] = opening[S, M]{record: record.Clone(), end: end, hash: hashing.AddBytes(0, text.Of(end))}
	}
	return book, nil
}

// ledger adds up the games of every table as they end.
type ledger struct {
	tables   [][]int
	counters []*counter
	ranges   [][]Range
}

// ledger returns one that holds the games of t.Resume.
func (t Tournament[S, M]) ledger(m *match[S, M]) (*ledger, error) {
	l := &ledger{tables: m.tables, ranges: make([][]Range, len(m.tables))}
	for table := range m.tables {
		l.counters = append(l.counters, m.newCounter(table))
	}
	if t.Resume == nil {
		return l, nil
	}
	earlier, err := l.standings().Merge(t.Resume)
	if err != nil {
		return nil, fmt.Errorf("resuming: %w", err)
	}
	for i, table := range earlier {
		l.ranges[i] = table.Ranges
		l.counters[i].resume(table.Report)
	}
	return l, nil
}

func (l *ledger) count(table int, g *summary) {
	l.counters[table].count(g)
	// A game that has been played is skipped, so these never overlap.
	l.ranges[table], _ = join(append(l.ranges[table], Range{First: g.index, Games: 1}))
}

func (l *ledger) standings() Standings {
	s := make(Standings, len(l.tables))
	for i, players := range l.tables {
		s[i] = Table{Players: slices.Clone(players), Ranges: slices.Clone(l.ranges[i]), Report: l.counters[i].report()}
	}
	return s
}
