package session

import (
	"fmt"

	"github.com/go-parlor/parlor/internal/text"
)

// A session keeps count of how long its save could be, and refuses to grow past
// what Load reads.
const (
	// maxSize leaves room for the session's own tags, and for events: a game that
	// is full can still end.
	maxSize = text.MaxBytes - 64<<10
	// maxUndoSize stops the events of ever more variations from using that room up.
	maxUndoSize = maxSize + 16<<10

	escapeSize   = len(`\x00`) // the most that a byte of text can take
	moveOverhead = len(" (1000000... )")
	clockSize    = len(" {[%clk 100000:00:00.000000001]}")
	eventSize    = len(" ({[%adjudication draw=]})") + len(",63")*maxSeats
)

var errFull = fmt.Errorf("%w: the limit is %d MiB", ErrFull, text.MaxBytes>>20)

func (s *Session) room(bytes int) error {
	if bytes > 0 && s.size+bytes > maxSize {
		return errFull
	}
	return nil
}

func (s *Session) grow(bytes int) error {
	if err := s.room(bytes); err != nil {
		return err
	}
	s.size += bytes
	return nil
}

// rewrite accounts for a change of text that the save holds.
func (s *Session) rewrite(before, after string) error {
	return s.grow(textSize(after) - textSize(before))
}

func (s *Session) reserve(steps []*Step) error { return s.grow(s.stepsSize(steps)) }

func (s *Session) stepsSize(steps []*Step) (bytes int) {
	for _, step := range steps {
		bytes += s.stepSize(step)
	}
	return bytes
}

// stepSize leaves out the comment and the mark.
func (s *Session) stepSize(step *Step) int {
	if !step.isMove() {
		return eventSize
	}
	size := len(moveWord(step.move)) + moveOverhead
	if s.timed() || step.timed {
		size += clockSize
	}
	return size
}
