package arena

import (
	"cmp"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/clock"
	"github.com/go-parlor/parlor/internal/hashing"
	"github.com/go-parlor/parlor/search"
)

// match is what the workers of a run share. They only read it.
type match[S board.State[S, M], M comparable] struct {
	Options
	book     []opening[S, M] // a rotation starts from each in turn
	players  []search.Player[S, M]
	tables   [][]int   // the players that meet, as many at each table
	earlier  [][]Range // by table, the games not to play again; may be nil
	size     int       // the number of seats
	seatings [][]int   // one rotation: which of a table's players is in each seat, game by game
	lastMove int       // the sooner of MaxMoves and DrawAfter

	recording  bool
	supervised bool // players are started, timed and forfeited, which takes longer
}

// opening is where the games of a rotation start.
type opening[S board.State[S, M], M comparable] struct {
	record *board.Record[S, M]
	end    S
	hash   uint64
}

func plainBook[S board.State[S, M], M comparable](start S) []opening[S, M] {
	return []opening[S, M]{{record: board.NewRecord(start), end: start, hash: hashing.Add(0, 0)}}
}

// newMatch seats all the players at one table.
func newMatch[S board.State[S, M], M comparable](start S, o Options, players []search.Player[S, M]) (*match[S, M], error) {
	if err := cmp.Or(o.validate(), validateStart(start)); err != nil {
		return nil, err
	}
	if len(players) == 0 || len(players) > start.Players() {
		return nil, invalid("players: there are %d, and this game takes 1..%d", len(players), start.Players())
	}
	return seat(plainBook(start), o, players, roundRobin(len(players), len(players)))
}

// seat makes a match of a book and options that are valid.
func seat[S board.State[S, M], M comparable](
	book []opening[S, M], o Options, players []search.Player[S, M], tables [][]int,
) (*match[S, M], error) {
	if i := slices.Index(players, nil); i >= 0 {
		return nil, invalid("players: player %d is nil", i)
	}
	m := &match[S, M]{Options: o, book: book, players: players, tables: tables, size: book[0].end.Players()}
	m.seatings = rotation(len(tables[0]), m.size, o.FixedSeats)
	m.lastMove = clock.Sooner(cmp.Or(o.MaxMoves, defaultMaxMoves), o.DrawAfter)
	m.recording = m.tellsHistory() || slices.ContainsFunc(players, isStarter[S, M])
	m.supervised = m.recording || o.Forfeit || o.Timeout > 0 || slices.ContainsFunc(players, isTimed[S, M])
	return m, nil
}

// tellsHistory reports whether every Searcher needs more than the position.
func (o Options) tellsHistory() bool { return o.Clock.Left > 0 || o.Repetitions > 0 }

func validateStart[S board.State[S, M], M comparable](start S) error {
	if v, ok := any(&start).(interface{ Validate() error }); ok {
		if err := v.Validate(); err != nil {
			return err
		}
	}
	if start.Turn() == board.Nobody && !start.Result().Over() {
		return invalid("start: nobody is to move, yet the game is not over")
	}
	return nil
}

// rotation returns the distinct seatings that come of moving everyone up a seat.
func rotation(players, seats int, fixed bool) [][]int {
	length := seats
	if fixed {
		length = 1
	} else if seats%players == 0 {
		length = players
	}
	seatings := make([][]int, length)
	for shift := range seatings {
		for seat := range seats {
			seatings[shift] = append(seatings[shift], (seat-shift+seats)%seats%players)
		}
	}
	return seatings
}

func (m *match[S, M]) seating(index int) []int { return m.seatings[index%len(m.seatings)] }

// seedOf keeps the tables' luck apart, since the intervals take them as
// independent. Players of a game for one are compared on the same deals.
func (m *match[S, M]) seedOf(table int) uint64 {
	if m.size == 1 {
		return m.Seed
	}
	return m.Seed + uint64(table)
}

// newCounter returns an empty one for a table.
func (m *match[S, M]) newCounter(table int) *counter {
	players := len(m.tables[table])
	return &counter{
		Report: Report{
			ByPlayer: make([]Tally, players), Players: make([]Details, players),
			BySeat: make([]Tally, m.size), Seats: make([]Details, m.size),
		},
		seatings: m.seatings,
		seed:     m.seedOf(table),
		first:    m.First,
	}
}

// total returns the number of games at all tables.
func (m *match[S, M]) total() int { return m.Games * len(m.tables) }

// playersOf returns the player in each seat of a game.
func (m *match[S, M]) playersOf(out *outcome[S, M]) []int {
	players := make([]int, m.size)
	for seat, place := range m.seating(out.index) {
		players[seat] = m.tables[out.table][place]
	}
	return players
}

func (m *match[S, M]) game(out *outcome[S, M]) Game[S, M] {
	g := Game[S, M]{
		Index: out.index, Players: m.playersOf(out), Record: out.record,
		Result: out.result, Ending: out.ending, Times: out.times,
	}
	if out.forfeit != nil {
		g.Forfeit = new(*out.forfeit)
		g.Forfeit.Player = g.Players[g.Forfeit.Seat]
	}
	return g
}
