package linksix

import (
	"fmt"

	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

const gameName = "linksix"

// String returns the position as one line, which [Parse] reads.
func (s State) String() string {
	if s.isZero() {
		return notation.ZeroState
	}
	c := s.Config()
	return fmt.Sprintf("%s size=%dx%d points=%s marks=%s/%s", notation.Header(gameName),
		c.Width, c.Height, notation.Join(c.Points), notation.Join(s.first.list()), notation.Join(s.second.list()))
}

// Parse reads a position. Text that cannot be read is [board.ErrSyntax], and a
// position that cannot arise is [board.ErrInvalid].
func Parse(position string) (State, error) { return readState(notation.ReadFields(gameName, position)) }

// readState reads the fields that remain, which must be those of a position.
func readState(f *notation.Fields) (State, error) {
	var c Config
	c.Width, c.Height = f.Size()
	c.Points = notation.Get(f, "points", notation.List(notation.Int))
	marks := notation.Get(f, "marks", notation.BySeat(parseMarks))
	if err := f.Err(); err != nil {
		return State{}, err
	}
	if len(marks) != players {
		return State{}, notation.Syntax("the field marks needs a list for each seat, as in marks=c3,d3/c4")
	}
	if err := c.validate(); err != nil {
		return State{}, err
	}
	s := State{marks[0], marks[1], c.pack()}
	if err := s.Validate(); err != nil {
		return State{}, err
	}
	return s, nil
}

func parseMarks(list string) (marks cellSet, err error) {
	moves, err := notation.List(ParseMove)(list)
	for _, m := range moves {
		if marks&m.bit() != 0 {
			return 0, notation.Impossible("%v is marked twice", m)
		}
		marks |= m.bit()
	}
	return marks, err
}

// MarshalText returns the position's text. The zero State is [board.ErrInvalid].
func (s State) MarshalText() ([]byte, error) { return notation.Marshal(s, notation.ErrZeroState) }

// UnmarshalText reads a position as [Parse] does.
func (s *State) UnmarshalText(data []byte) error { return text.Unmarshal(s, data, Parse) }

// ParseRecord reads a game: an optional position line and then moves as people
// type them, or a Record's JSON. An error names the move's number and text.
func ParseRecord(record string) (*Record, error) { return parseRecordFrom(Start(), record) }

func parseRecordFrom(start State, record string) (*Record, error) {
	return notation.Reader[State, Move]{Start: start, Parse: Parse, ParseMove: ParseMove}.Read(record)
}
