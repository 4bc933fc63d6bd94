package session

import (
	"cmp"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

// readEnd reads a result or a word such as "resigns".
func (r *reader) readEnd(t notation.Token) error {
	line := r.line
	othersPlayOn := t.Kind == notation.Resign && t.Key != "" && len(r.s.options.Seats) > 2
	r.line.ended = line.ended || !othersPlayOn
	switch {
	case t.Kind == notation.Result && len(r.outer) == 0 && (r.result.Text == "" || r.result.Text == "*"):
		r.result = t
	case t.Kind == notation.Result && len(r.outer) == 0 && r.result.Text == t.Text:
	case t.Kind == notation.Result || line.step.result(line.state).Over():
		r.remark(t.Text)
	default:
		seat, named := text.Natural(t.Key)
		if !named {
			seat = int(r.resigner())
		}
		return r.addEvent(board.Seat(seat), Resignation, board.Result{})
	}
	return nil
}

// resigner returns who resigns, where the text does not say: the loser if there
// is a result, since a seat may resign out of turn, and otherwise the seat to move.
func (r *reader) resigner() board.Seat {
	if len(r.outer) == 0 && len(r.s.options.Seats) == 2 {
		if winner, ok := r.announced().Winner(); ok {
			return 1 - winner
		}
	}
	return max(r.line.state.Actor(), 0)
}

// announced returns the result that the text ends with, or else that of its tag.
func (r *reader) announced() board.Result {
	score, _ := r.find(keyResult)
	if last := r.tokens[len(r.tokens)-1]; last.Kind == notation.Result {
		score = last.Text
	}
	result, _ := notation.ParseResult(score, len(r.s.options.Seats))
	return result
}

// readResult checks the results that the text gives, and ends an unfinished game by them.
func (r *reader) readResult() error {
	s, seats := r.s, len(r.s.options.Seats)
	termination, _ := r.find(keyTermination)
	if r.result.Text != "" {
		result, err := notation.ParseResult(r.result.Text, seats)
		if err = cmp.Or(err, r.conclude(result, termination)); err != nil {
			return notation.AtLine(r.result.Line, err)
		}
	}
	if score, found := r.find(keyResult); found {
		result, err := notation.ParseResult(score, seats)
		if err != nil && score != "" && score != "?" {
			r.say(s.root, keyResult+": "+score)
		}
		if err := r.conclude(result, termination); err != nil {
			return err
		}
	}
	if termination == "" || termination == s.termination() {
		return nil
	}
	return s.addTag(tag{key: keyTermination, value: strings.Clone(termination)})
}

func (r *reader) conclude(result board.Result, termination string) error {
	s, seats := r.s, len(r.s.options.Seats)
	if !result.Over() {
		return nil
	}
	if played := s.result(); played.Over() {
		said, is := notation.FormatResult(result, seats), notation.FormatResult(played, seats)
		if said != is {
			return invalid("record: it gives the result %s, and its game ends in %s", said, is)
		}
		return nil
	}
	seat, ending := explain(result, strings.ToLower(termination), seats, s.tip.gone())
	if ending != Adjudication {
		result = board.Result{}
	}
	if err := r.addEvent(seat, ending, result); err != nil {
		return err
	}
	s.tip = r.line.step
	return nil
}

// explain returns the event that a result and a Termination tag, as chess programs write it, stand for.
func explain(result board.Result, termination string, seats int, gone seatSet) (board.Seat, Ending) {
	says := func(word string) bool { return strings.Contains(termination, word) }
	winner, won := result.Winner()
	loser := 1 - winner
	if seats == 1 {
		loser, won = 0, result == board.Loss()
	}
	switch drawn := result == board.Draw() && gone == 0; {
	case drawn && says("repetition"):
		return board.Nobody, Repetition
	case drawn && (says("agree") || says("normal")):
		return board.Nobody, Agreement
	case !won || seats > 2:
	case says("time"):
		return loser, Timeout
	case says("abandon"):
		return loser, Abandonment
	case says("resign") || says("normal"):
		return loser, Resignation
	}
	return board.Nobody, Adjudication
}
