package session

import (
	"slices"
	"strings"

	"github.com/go-parlor/parlor/internal/text"
)

// SetComment replaces a step's comment with any text. Space around it is dropped.
func (s *Session) SetComment(step *Step, comment string) error {
	if err := s.checkStep(step); err != nil {
		return err
	}
	comment = strings.TrimSpace(comment)
	if err := s.rewrite(step.Comment(), comment); err != nil {
		return err
	}
	n := step.write()
	n.preface, n.comment = "", comment
	return nil
}

var marks = []string{"", "!", "?", "!!", "??", "!?", "?!"}

// SetMark gives a move one of the marks !, ?, !!, ??, !? and ?!, or "" for none.
// A search.Mark prints as one.
func (s *Session) SetMark(step *Step, mark string) error {
	switch err := s.checkStep(step); {
	case err != nil:
		return err
	case !step.isMove():
		return invalid("step: only a move takes a mark")
	case !slices.Contains(marks, mark):
		return invalid("mark: %s is none of %s", text.Quote(mark), strings.Join(marks[1:], " "))
	}
	if err := s.rewrite(step.Mark(), mark); err != nil {
		return err
	}
	step.write().mark = mark
	return nil
}
