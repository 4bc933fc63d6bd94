package catalog

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
)

// Load reads a record of the variant, with more settings as for [Variant.Start].
// Moves with no position above them are played from that start. A position must
// agree with the variant and the settings, which would otherwise be ignored.
func (v Variant) Load(record, dialect string, more Settings) (*Record, error) {
	start, err := v.Start(more)
	if err != nil {
		return nil, err
	}
	standard, err := v.Game.Variants[0].Start(nil)
	if err != nil {
		return nil, err
	}
	if start == standard {
		return v.Game.ParseRecord(record, dialect)
	}
	if _, err := Detect(record); err != nil {
		return Continue(NewRecord(start), record, dialect)
	}
	loaded, err := v.Game.ParseRecord(record, dialect)
	if err != nil {
		return nil, err
	}
	usual, found := strings.Fields(standard.String()), strings.Fields(loaded.At(0).Restart().String())
	for field := range strings.FieldsSeq(start.String()) {
		if !slices.Contains(usual, field) && !slices.Contains(found, field) {
			return nil, fmt.Errorf("%w record: it has a position of its own, which disagrees with %s; name only the game", board.ErrInvalid, text.Quote(field))
		}
	}
	return loaded, nil
}

// Continue returns a copy of a record with more moves, written as in a record.
func Continue(r *Record, moves, dialect string) (*Record, error) {
	clean, err := text.Clean(moves)
	if err != nil {
		return nil, err
	}
	more, err := r.State().Game().ParseRecord(r.State().String()+"\n"+clean, dialect)
	if err != nil {
		return nil, shiftedError{err}
	}
	longer := r.Clone()
	for _, m := range more.All() {
		if err := longer.Play(m); err != nil {
			return nil, err
		}
	}
	return longer, nil
}

// shiftedError numbers lines without the one that Continue puts on top.
type shiftedError struct{ error }

func (e shiftedError) Unwrap() error { return e.error }

func (e shiftedError) Error() string {
	message, line := e.error.Error(), 0
	if _, err := fmt.Sscanf(message, "line %d", &line); err != nil {
		return message
	}
	return strings.Replace(message, strconv.Itoa(line), strconv.Itoa(line-1), 1)
}
