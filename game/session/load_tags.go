package session

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

// find returns the value of the first tag with a key.
func (r *reader) find(key string) (value string, ok bool) {
	for i := range r.tokens {
		if t := &r.tokens[i]; t.Kind == notation.Tag && t.Key == key {
			return t.Text, true
		}
	}
	return "", false
}

// readTags reads the tags, and the notes of a table's save.
func (r *reader) readTags() error {
	seen := map[string]string{}
	for i := range r.tokens {
		var err error
		switch t := &r.tokens[i]; {
		case t.Kind == notation.Note && r.isTableNote(*t):
			err = r.readTableNote(t.Text)
		case t.Kind != notation.Tag:
		default:
			first, twice := seen[t.Key]
			if !twice {
				seen[t.Key] = t.Text
				err = r.readTag(strings.Clone(t.Key), strings.Clone(t.Text))
			} else if first != t.Text {
				r.say(r.s.root, t.Key+": "+t.Text)
			}
		}
		if err != nil {
			return notation.AtLine(r.tokens[i].Line, err)
		}
	}
	r.readTable()
	s := r.s
	if i := indexTag(s.tags, keyTimeControl); i >= 0 && s.timed() {
		r.say(s.root, keyTimeControl+": "+s.tags[i].value)
		s.tags = slices.Delete(s.tags, i, i+1)
	}
	return s.options.validate(len(s.options.Seats))
}

func (r *reader) readTag(key, value string) error {
	s := r.s
	if seat, isPlayer, ok := s.seatKey(key); ok {
		who := s.options.Seats[seat]
		if isPlayer {
			who.Player = value
		} else {
			who.Name = value
		}
		return s.seat(seat, who)
	}
	switch key {
	case keyFormat, keyGame, keyPosition, keyResult, keyTermination: // read elsewhere
		return nil
	case keySession:
		return readFields(key, value, s.readSessionField)
	case keyMatch:
		return cmp.Or(readFields(key, value, s.readMatchField), s.match.validate())
	case keyTimeControl:
		if clock, ok := parseTimeControl(value); ok {
			s.options.Clock = clock
			return nil
		}
	case "White", "Black":
		if err := r.nameByColour(key, value); err != nil {
			return err
		}
	}
	if strings.HasPrefix(key, keySetting) {
		return nil
	}
	return s.addTag(tag{key: key, value: value})
}

// nameByColour names the seats of another program's game for two.
func (r *reader) nameByColour(colour, name string) error {
	seats, seat := r.s.options.Seats, board.Seat(0)
	if colour == "Black" {
		seat = 1
	}
	if r.isSave || len(seats) != 2 || name == "?" {
		return nil
	}
	return r.s.seat(seat, Seat{Name: name, Player: seats[seat].Player})
}

// readFields reads words such as seed=7.
func readFields(what, fields string, read func(key, value string) bool) error {
	for field := range strings.FieldsSeq(fields) {
		if key, value, _ := strings.Cut(field, "="); !read(key, value) {
			return fmt.Errorf("%s: %w", what, notation.Syntax("%s is unknown or out of range", text.Quote(field)))
		}
	}
	return nil
}

func (s *Session) readSessionField(key, value string) (ok bool) {
	switch o := &s.options; key {
	case "version":
		s.version, ok = parseCount(value)
		return ok && s.version > 0
	case "seed":
		seed, err := strconv.ParseUint(value, 10, 64)
		s.dice.seed, ok = seed, err == nil
	case "dice":
		o.DiceByMove, ok = true, value == "move"
	case "throw":
		o.Throw, ok = o.Throw || value == "true", isTruth(value)
	case "undo":
		o.NoUndo, ok = value == "false", isTruth(value)
	case "repetitions":
		o.Repetitions, ok = parseOption(value)
	case "maxmoves":
		o.MaxMoves, ok = parseOption(value)
	case "clocks":
		s.opening, ok = parseTimes(value)
		return ok && len(s.opening) == len(o.Seats)
	case "spent":
		s.clock.spent, ok = parseTime(value)
	case "offers":
		seats, ok := parseCounts(value)
		for _, seat := range seats {
			if seat >= len(o.Seats) {
				return false
			}
			s.offers = s.offers.with(board.Seat(seat))
		}
		return ok
	}
	return ok
}

func isTruth(value string) bool { return value == "true" || value == "false" }

func (s *Session) readMatchField(key, value string) (ok bool) {
	switch m := &s.match; key {
	case "game":
		m.Game, ok = parseCount(value)
	case "target":
		m.Target, ok = parseCount(value)
	case "ties":
		m.Ties, ok = parseCount(value)
	case "wins":
		m.Wins, ok = parseCounts(value)
		return ok && len(m.Wins) == len(s.options.Seats)
	case "totals":
		m.Totals, ok = parseCounts(value)
		return ok && len(m.Totals) == len(s.options.Seats)
	}
	return ok
}

// validate takes a match as it stood before a game.
func (m Match) validate() error {
	if m.Game < 1 || m.Target > 0 && slices.ContainsFunc(m.Wins, func(wins int) bool { return wins >= m.Target }) {
		return invalid("match: it was over before this game")
	}
	return nil
}

func parseOption(digits string) (n int, ok bool) {
	n, err := strconv.Atoi(digits)
	return n, err == nil && n >= 0
}

// parseCount leaves room to count on.
func parseCount(digits string) (n int, ok bool) {
	n, ok = parseOption(digits)
	return n, ok && n <= math.MaxInt/2
}

func parseCounts(list string) (counts []int, ok bool) {
	for digits := range strings.SplitSeq(list, "/") {
		n, ok := parseCount(strings.TrimSpace(digits))
		if !ok {
			return nil, false
		}
		counts = append(counts, n)
	}
	return counts, true
}
