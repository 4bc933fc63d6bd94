package session

import (
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

// reader turns the tokens of one game into a session.
type reader struct {
	loader Loader
	tokens []notation.Token
	isSave bool // it has the format's tag
	table  table

	s        *Session
	mainLine []game.Move // of a record: what the game's own reader found, and is not yet placed
	line     branch
	outer    []branch // the lines that this one is a variation of

	youngest  map[*Step]*Step // the last variation after a step
	comments  map[*Step][]string
	result    notation.Token // the main line's
	hasChance bool
}

// branch is a line that is being read.
type branch struct {
	step          *Step
	state, before game.State // after the step, and before it

	fresh   bool // it is a variation that has no step yet
	preface []string
	ended   bool // it has had a result or a resignation
}

func (r *reader) readMoves() error {
	s := r.s
	r.line = branch{step: s.root, state: s.state}
	if !r.isSave {
		if err := r.align(); err != nil {
			return err
		}
	}
	for tokens := r.tokens; len(tokens) > 0; {
		taken, err := r.readToken(tokens)
		if err != nil {
			return err
		}
		if s.size > text.MaxBytes {
			return errFull
		}
		tokens = tokens[taken:]
	}
	s.tip, s.state = r.line.step, r.line.state
	return nil
}

// align checks that a record's words are its moves. If they are not, as in JSON
// or Base64, it makes them so.
func (r *reader) align() error {
	words, ends, depth, forks := 0, 0, 0, false
	for _, t := range r.tokens {
		switch {
		case t.Kind == notation.Open:
			depth, forks = depth+1, true
		case t.Kind == notation.Close:
			depth--
		case depth > 0:
		case t.Kind == notation.Move:
			words, ends = words+ends+1, 0
		case mayBeMove(t):
			ends++
		}
	}
	want := 0
	for _, m := range r.mainLine {
		want += countWords(m)
	}
	if words <= want && want <= words+ends {
		return nil
	}
	if forks {
		return notation.Syntax("this record's variations cannot be matched to its moves: write one word for each move")
	}
	var heading, ending []notation.Token
	rest := &heading
	for _, t := range r.tokens {
		switch t.Kind {
		case notation.Move, notation.Mark:
			rest = &ending
		case notation.Result, notation.Resign:
			ending = append(ending, t)
		default:
			*rest = append(*rest, t)
		}
	}
	r.tokens = append(append(heading, make([]notation.Token, want)...), ending...)
	return nil
}

// mayBeMove reports whether a token is an ending that some game has as a move,
// such as 0-1 or cap. One that names a seat is not.
func mayBeMove(t notation.Token) bool {
	return t.Kind == notation.Result || t.Kind == notation.Resign && t.Key == ""
}

func countWords(m game.Move) int { return 1 + strings.Count(m.String(), ",") }

// readToken reads what the tokens start with, and returns how many that is.
func (r *reader) readToken(tokens []notation.Token) (taken int, err error) {
	switch t := &tokens[0]; t.Kind {
	case notation.Move:
		return r.readMove(tokens)
	case notation.Result, notation.Resign:
		if len(r.outer) == 0 && len(r.mainLine) > 0 && mayBeMove(*t) {
			return r.readMove(tokens)
		}
		err = r.readEnd(*t)
	case notation.Comment:
		err = r.readComment(t.Text)
	case notation.Title:
		r.remark(t.Text)
	case notation.Note:
		if !r.isTableNote(*t) {
			r.remark(t.Text)
		}
	case notation.Mark:
		r.readMark(t.Text)
	case notation.Open:
		return r.open(tokens)
	case notation.Close:
		r.close()
	case notation.Tag, notation.Position: // read already
	}
	if err != nil {
		return 0, notation.AtLine(tokens[0].Line, err)
	}
	return 1, nil
}

func (r *reader) readMove(tokens []notation.Token) (taken int, err error) {
	from, state := r.line.step, r.line.state
	m, taken, err := r.parseMove(tokens)
	switch {
	case r.line.ended || from.notes != nil && !state.Over() && from.result(state).Over():
		err = notation.ErrAfterEnd
	case err == nil:
		err = state.Check(m)
	}
	if err != nil {
		return 0, &board.ParseError{
			Line: tokens[0].Line,
			Move: int(from.draws+from.decisions) + 1,
			Text: notation.JoinWords(tokens[:taken]),
			Err:  err,
		}
	}
	after := state.Next(m)
	step := from.moveStep(r.s.actor(state), state, m, after)
	r.hasChance = r.hasChance || step.draws > 0
	r.add(step, after)
	return taken, nil
}

// parseMove returns the move that the tokens start with. Commas may join several into one.
func (r *reader) parseMove(tokens []notation.Token) (m game.Move, taken int, err error) {
	if len(r.outer) == 0 && len(r.mainLine) > 0 {
		m, r.mainLine = r.mainLine[0], r.mainLine[1:]
		for words := countWords(m); taken < len(tokens) && (taken == 0 || taken < words && tokens[taken].Kind == notation.Move); {
			taken++
		}
		return m, taken, nil
	}
	taken = 1
	for taken < min(len(tokens), maxParts) && tokens[taken].Kind == notation.Move && strings.Contains(tokens[taken].Gap, ",") {
		taken++
	}
	for ; taken > 1; taken-- {
		if m, err = r.parseWord(notation.JoinWords(tokens[:taken])); err == nil {
			return m, taken, nil
		}
	}
	m, err = r.parseWord(tokens[0].Text)
	return m, 1, err
}

func (r *reader) parseWord(word string) (game.Move, error) {
	state := r.line.state
	if r.isSave {
		return state.ParseMove(notation.UnescapeWord(word))
	}
	if r.loader.Dialect == "" {
		return state.ParseMove(word)
	}
	record, err := game.Continue(board.NewRecord(state), word, r.loader.Dialect)
	if err != nil {
		return game.Move{}, err
	}
	for _, m := range record.All() {
		if record.Len() == 1 {
			return m, nil
		}
	}
	return game.Move{}, notation.Syntax("%s is not one move", text.Quote(word))
}

// add puts a step at the end of the line.
func (r *reader) add(step *Step, after game.State) {
	parent := step.parent
	if parent.child == nil {
		parent.child = step
	} else {
		r.addVariation(step)
	}
	if len(r.outer) == 0 {
		step.joined = r.s.version
		if parent.child != step {
			step.promote() // it was written below a variation that had no move to replace
			delete(r.youngest, parent)
		}
	}
	if len(r.line.preface) > 0 {
		preface := strings.Join(r.line.preface, " ")
		step.write().preface = strings.Clone(preface)
		r.s.size += textSize(preface)
	}
	r.s.size += r.s.stepSize(step)
	r.line = branch{step: step, state: after, before: r.line.state, ended: r.line.ended}
}

// addVariation is Step.attach in constant time.
func (r *reader) addVariation(step *Step) {
	if last := r.youngest[step.parent]; last != nil {
		last.sibling = step
	} else {
		step.attach()
	}
	if r.youngest == nil {
		r.youngest = map[*Step]*Step{}
	}
	r.youngest[step.parent] = step
}

// open starts a variation in place of the last step, or the undone moves after it.
func (r *reader) open(tokens []notation.Token) (taken int, err error) {
	outer := r.line
	r.outer = append(r.outer, outer)
	r.line = branch{step: outer.step, state: outer.state, fresh: true}
	if next := tokens[1]; next.Kind == notation.Comment && next.Text == "[%"+commandUndone+"]" {
		return 2, nil
	}
	if !outer.fresh && outer.step != r.s.root {
		r.line.step, r.line.state = outer.step.parent, outer.before
	}
	return 1, nil
}

func (r *reader) close() {
	stray := r.line.preface
	last := len(r.outer) - 1
	r.line, r.outer = r.outer[last], r.outer[:last]
	for _, comment := range stray {
		r.remark(comment)
	}
}

func (r *reader) readMark(mark string) {
	step := r.line.step
	if r.line.fresh || !step.isMove() {
		r.remark(mark)
		return
	}
	const mostMarks = 64 // in bytes
	n := step.write()
	if len(n.mark) > mostMarks {
		r.remark(mark)
		return
	}
	r.s.size -= textSize(n.mark)
	switch {
	case isJudgement(mark) && !isJudgement(n.mark):
		n.mark = joinComments(strings.Clone(mark), n.mark)
	case mark == "?":
		n.mark += " $2" // a ? that does not touch its move stands for a secret
	default:
		n.mark = joinComments(n.mark, strings.Clone(mark))
	}
	r.s.size += textSize(n.mark)
}

// readComment obeys a command that a comment starts with. Other programs put a
// clock anywhere in it.
func (r *reader) readComment(comment string) error {
	at := 0
	if !r.isSave {
		at = max(0, strings.Index(comment, "[%"+commandClock+" "))
	}
	command, opened := strings.CutPrefix(comment[at:], "[%")
	command, rest, closed := strings.Cut(command, "]")
	if opened && closed {
		name, argument, _ := strings.Cut(command, " ")
		known, err := r.obey(name, strings.TrimSpace(argument))
		if err != nil {
			return err
		}
		if known {
			comment = joinComments(strings.TrimSpace(comment[:at]), strings.TrimSpace(rest))
		}
	}
	r.remark(comment)
	return nil
}

func (r *reader) obey(command, argument string) (known bool, err error) {
	switch step, ending := r.line.step, Ending(command); {
	case command == commandClock:
		left, ok := parseTime(argument)
		if !ok || r.line.fresh || !step.isMove() || step.timed {
			return false, nil
		}
		step.clock, step.timed = left, true
		if !r.s.timed() {
			r.s.size += clockSize
		}
		return true, nil
	case ending.isLeaving():
		seat, ok := text.Natural(argument)
		if !ok {
			return true, notation.Syntax("%s is not the number of a seat", text.Quote(argument))
		}
		return true, r.addEvent(board.Seat(seat), ending, board.Result{})
	case ending.isDraw():
		return true, r.addEvent(board.Nobody, ending, board.Result{})
	case ending == Adjudication:
		verdict, err := r.parseVerdict(argument)
		if err != nil {
			return true, err
		}
		return true, r.addEvent(board.Nobody, ending, verdict)
	}
	return false, nil
}

// parseVerdict takes only the results that a score can say.
func (r *reader) parseVerdict(word string) (verdict board.Result, err error) {
	if err := verdict.UnmarshalText([]byte(word)); err != nil {
		return verdict, err
	}
	seats := len(r.s.options.Seats)
	if scored, _ := notation.ParseResult(notation.FormatResult(verdict, seats), seats); scored != verdict || !verdict.Over() {
		return verdict, notation.Syntax("%s is not a result of this game", text.Quote(word))
	}
	return verdict, nil
}

func (r *reader) addEvent(seat board.Seat, ending Ending, verdict board.Result) error {
	from, state := r.line.step, r.line.state
	if ending.isLeaving() {
		if err := r.s.checkSeat(seat); err != nil {
			return err
		}
	}
	// An export of a finished game lists who left after its last position.
	isExport := state.Over() && from.draws+from.decisions == 0 && ending.isLeaving()
	if from.gone().has(seat) || from.result(state).Over() && !isExport {
		return fmt.Errorf("%s: %w", ending, board.ErrOver)
	}
	step := from.eventStep(seat, ending, state)
	step.notes.verdict = verdict
	r.add(step, state)
	return nil
}

// remark adds a comment to the last step, or to the one that a variation is about to start with.
func (r *reader) remark(comment string) {
	comment = strings.TrimSpace(comment)
	switch {
	case comment == "":
	case r.line.fresh:
		r.line.preface = append(r.line.preface, comment)
	default:
		r.say(r.line.step, comment)
	}
}

func (r *reader) say(step *Step, comment string) {
	if r.comments == nil {
		r.comments = map[*Step][]string{}
	}
	r.comments[step] = append(r.comments[step], comment)
}

// keepComments joins each step's comments, once, and lets go of the text that they came from.
func (r *reader) keepComments() {
	for step, comments := range r.comments {
		comment := strings.Clone(strings.TrimSpace(strings.Join(comments, " ")))
		step.write().comment = comment
		r.s.size += textSize(comment)
	}
}
