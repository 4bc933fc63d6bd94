package session

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

// tablePrefix starts the notes, such as "# table.seat: hard Gold", in which the
// terminal and the arcade kept what a record does not, before saves had tags.
const tablePrefix = "table."

// table is what those notes have said so far.
type table struct {
	found  bool
	seats  int
	totals []int // the wins in earlier matches
}

var errDisagrees = invalid("save: it disagrees with the position")

func (r *reader) isTableNote(t notation.Token) bool {
	return !r.isSave && strings.HasPrefix(text.Plain(t.Text), tablePrefix)
}

func (r *reader) readTableNote(note string) error {
	r.table.found = true
	key, value, _ := strings.Cut(text.Plain(note), ":")
	if err := r.readTableField(key[len(tablePrefix):], strings.Clone(strings.TrimSpace(value))); err != nil {
		return fmt.Errorf("%s: %w", text.Quote("# "+key), err)
	}
	return nil
}

func (r *reader) readTableField(key, value string) error {
	s, ok := r.s, false
	switch key {
	case "variant":
		if _, err := (game.Set{s.state.Game()}).Find(value); err != nil {
			return errDisagrees
		}
		return s.SetTag("Variant", value)
	case "deal":
		if !isDeal(s.state, value) {
			return errDisagrees
		}
		return s.SetTag("Deal", value)
	case "seat":
		return r.readTableSeat(value)
	case "match":
		return s.readTableMatch(value)
	case "totals":
		r.table.totals, ok = parseCounts(value)
		ok = ok && len(r.table.totals) == len(s.options.Seats)
	case "version":
		s.version, ok = text.Natural(value)
		s.version = max(s.version, 1)
	default:
		return notation.Syntax("a save has no such line")
	}
	if !ok {
		return notation.Syntax("%s is not a count", text.Quote(value))
	}
	return nil
}

// isDeal reports whether a position has the cards of a numbered deal.
func isDeal(start game.State, deal string) bool {
	dealt, err := start.Game().Start("deal=" + deal)
	if err != nil {
		return false
	}
	fields := strings.Fields(dealt.String())
	i := slices.IndexFunc(fields, func(field string) bool { return strings.HasPrefix(field, "deck=") })
	return i < 0 || slices.Contains(strings.Fields(start.String()), fields[i])
}

func (r *reader) readTableSeat(value string) error {
	player, name, _ := strings.Cut(value, " ")
	player = strings.ToLower(player)
	if player == "human" {
		player = ""
	}
	seat := board.Seat(r.table.seats)
	r.table.seats++
	if r.s.checkSeat(seat) != nil {
		return errDisagrees
	}
	return r.s.seat(seat, Seat{Name: strings.Join(strings.Fields(name), " "), Player: player})
}

// readTableMatch reads the text of a Link ThreeSix match, which ends with the fields of the start.
func (s *Session) readTableMatch(match string) error {
	_, fields, _ := strings.Cut(match, " ")
	start := strings.Fields(s.state.String())
	err := readFields("match", fields, func(key, value string) bool {
		field := key + "=" + value
		return field == "alternate=false" || slices.Contains(start, field) || s.readMatchField(key, value)
	})
	if err != nil || s.state.Game().MatchWins() == 0 {
		return errDisagrees
	}
	s.match.Game = 1 + s.match.Ties
	for _, wins := range s.match.Wins {
		s.match.Game += wins
	}
	return s.match.validate()
}

// readTable finishes, once all the notes are read.
func (r *reader) readTable() {
	if !r.table.found {
		return
	}
	r.s.options.Throw = true
	m := &r.s.match
	m.Totals = slices.Clone(m.Wins)
	for seat, wins := range r.table.totals {
		m.Totals[seat] += wins
	}
}
