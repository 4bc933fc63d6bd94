package session

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

// format is the version of the save's format.
const format = 1

// The keys of the tags that a session writes by itself.
const (
	keyFormat      = "Parlor"
	keyGame        = notation.KeyGame
	keySetting     = notation.KeySetting
	keyPosition    = notation.KeyPosition
	keySession     = "ParlorSession"
	keyMatch       = "ParlorMatch"
	keySeat        = "Seat" // and its number
	keyPlayer      = "Player"
	keyTimeControl = "TimeControl"
	keyResult      = "Result"
	keyTermination = "Termination"
)

type tag struct{ key, value string }

func (t tag) size() int { return len(t.key) + textSize(t.value) + len(`[ ""]`+"\n") }

// Tag returns the value of one of the save's tags, or "".
func (s *Session) Tag(key string) string {
	for k, value := range s.Tags() {
		if k == key {
			return value
		}
	}
	return ""
}

// Tags yields the save's tags in order, the session's own included.
func (s *Session) Tags() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		s.checkClock()
		for _, t := range s.allTags(s.tags, true) {
			if !yield(t.key, t.value) {
				return
			}
		}
	}
}

// SetTag gives a tag any text, or removes it if that is "". A key is an ASCII
// word such as Event. Those that the session writes by itself are refused: Seat0
// and the like, TimeControl, Result, Termination, and all that start with Parlor.
func (s *Session) SetTag(key, value string) error {
	_, _, isSeat := s.seatKey(key)
	switch {
	case !notation.IsTagKey(key) || slices.Contains(s.state.Game().Keywords(), key):
		return invalid("tag: %s is not a key such as Event", text.Quote(key))
	case isSeat, strings.HasPrefix(key, keyFormat), key == keyTimeControl, key == keyResult, key == keyTermination:
		return invalid("tag: the session writes %s by itself", key)
	}
	i, next := indexTag(s.tags, key), tag{key: key, value: value}
	switch {
	case i < 0 && value == "":
		return nil
	case i < 0:
		return s.addTag(next)
	case value == "":
		s.size -= s.tags[i].size()
		s.tags = slices.Delete(s.tags, i, i+1)
		return nil
	}
	if err := s.grow(next.size() - s.tags[i].size()); err != nil {
		return err
	}
	s.tags[i] = next
	return nil
}

func indexTag(tags []tag, key string) int {
	return slices.IndexFunc(tags, func(t tag) bool { return t.key == key })
}

func (s *Session) addTag(t tag) error {
	if err := s.grow(t.size()); err != nil {
		return err
	}
	s.tags = append(s.tags, t)
	return nil
}

// seatKey reads a key such as Seat0 or Seat0Player.
func (s *Session) seatKey(key string) (seat board.Seat, isPlayer, ok bool) {
	number, ok := strings.CutPrefix(key, keySeat)
	number, isPlayer = strings.CutSuffix(number, keyPlayer)
	n, isNumber := text.Natural(number)
	return board.Seat(n), isPlayer, ok && isNumber && n < len(s.options.Seats) && number == strconv.Itoa(n)
}

// nameStart finds how a save can say where the game starts.
func (s *Session) nameStart(start game.State, setup []string) error {
	position, err := start.MarshalText()
	if err == nil {
		return s.grow(escapeSize * len(position))
	}
	if setup == nil {
		var known bool
		setup, known = start.Setup()
		if !known {
			return fmt.Errorf("%w; start the session at a position from Start", err)
		}
	}
	s.setup = setup
	size := 0
	for _, word := range setup {
		size += tag{key: keySetting + keySetting, value: word}.size()
	}
	return s.grow(size)
}

// allTags returns the session's own tags around some others.
func (s *Session) allTags(others []tag, withSeed bool) []tag {
	tags := append([]tag{{key: keyFormat, value: strconv.Itoa(format)}}, others...)
	tags = slices.DeleteFunc(tags, func(t tag) bool {
		return t.key == keyTermination && (s.tip != s.loaded || t.value == s.termination())
	})
	add := func(key, value string) {
		if value != "" {
			tags = append(tags, tag{key: key, value: value})
		}
	}
	for i, word := range s.setup {
		if i == 0 {
			add(keyGame, s.state.Game().Name()+":"+word)
		} else {
			add(keySetting+strconv.Itoa(i), word)
		}
	}
	for i, who := range s.options.Seats {
		add(keySeat+strconv.Itoa(i), who.Name)
		add(keySeat+strconv.Itoa(i)+keyPlayer, who.Player)
	}
	if s.timed() {
		add(keyTimeControl, formatTimeControl(s.options.Clock))
	}
	add(keyResult, notation.FormatResult(s.result(), len(s.options.Seats)))
	if indexTag(tags, keyTermination) < 0 {
		add(keyTermination, s.termination())
	}
	if m := s.match; !m.isNew(s.state.Game()) {
		add(keyMatch, fmt.Sprintf("game=%d target=%d wins=%s ties=%d totals=%s",
			m.Game, m.Target, joinCounts(m.Wins), m.Ties, joinCounts(m.Totals)))
	}
	add(keySession, s.sessionFields(withSeed))
	return tags
}

func (s *Session) termination() string {
	if ending := s.ending(); ending != Rules {
		return string(ending)
	}
	return ""
}

func (s *Session) sessionFields(withSeed bool) string {
	fields := "version=" + strconv.Itoa(s.version)
	add := func(applies bool, key, value string) {
		if applies {
			fields += " " + key + "=" + value
		}
	}
	o := s.options
	add(withSeed, "seed", strconv.FormatUint(s.dice.seed, 10))
	add(withSeed && o.DiceByMove, "dice", "move")
	add(o.Throw, "throw", "true")
	add(o.NoUndo, "undo", "false")
	add(o.Repetitions > 0, "repetitions", strconv.Itoa(o.Repetitions))
	add(o.MaxMoves > 0, "maxmoves", strconv.Itoa(o.MaxMoves))
	add(s.opening != nil, "clocks", formatTimes(s.opening))
	add(s.clock.spent > 0, "spent", formatSeconds(min(s.clock.spent, maxTime)))
	add(s.offers != 0, "offers", joinCounts(s.offers.list()))
	return fields
}

func joinCounts[N ~int](counts []N) string {
	words := make([]string, len(counts))
	for i, n := range counts {
		words[i] = strconv.Itoa(int(n))
	}
	return strings.Join(words, "/")
}
