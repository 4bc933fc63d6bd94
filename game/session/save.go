package session

import (
	"slices"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/notation"
)

// The commands that a comment can start with, as in {[%clk 0:04:58]}. Each
// Ending but Rules is one too.
const (
	commandClock  = "clk"
	commandUndone = "undone" // opens the moves that Redo would bring back
)

const lineWidth = 80

// String returns the save, which [Load] reads back whole, and whose main line a
// game's ParseRecord reads. It holds every secret, and the dice still to come.
func (s *Session) String() string {
	s.checkClock()
	w := writer{tip: s.tip}
	w.heading(s.allTags(s.tags, true), s.root.State(), s.root.Comment())
	w.game(s.root)
	return w.finish(s)
}

// writer writes a save.
type writer struct {
	out    []byte
	column int
	glued  bool // the next word follows a bracket
	number bool // the last word ends in a number
	words  int

	tip    *Step
	bare   bool          // to leave out comments, marks and variations
	bulk   map[*Step]int // the size of each subtree, once variations nest deeply
	nested int
}

// place is a position, and how to number the move that is made in it.
type place struct {
	state game.State
	round int
	actor board.Seat // the last to move or to throw
}

func (w *writer) heading(tags []tag, start game.State, comment string) {
	for _, t := range tags {
		w.out = append(notation.AppendTag(w.out, t.key, t.value), '\n')
	}
	switch position, err := start.MarshalText(); {
	case err != nil: // the tags have its variant and settings
	case isPositionLine(start.Game(), string(position)):
		w.out = append(append(w.out, position...), '\n')
	default:
		w.out = append(notation.AppendTag(w.out, keyGame, start.Game().Name()), '\n')
		w.out = append(notation.AppendTag(w.out, keyPosition, string(position)), '\n')
	}
	w.out = append(w.out, '\n')
	if comment != "" {
		w.comment(comment)
		w.breakLine()
	}
}

// isPositionLine reports whether a position scans as one, and names its game.
func isPositionLine(g *game.Game, position string) bool {
	tokens, _ := notation.Scanner{}.Scan(nil, position)
	if len(tokens) != 1 || tokens[0].Kind != notation.Position || tokens[0].Text != position {
		return false
	}
	return strings.HasPrefix(position, g.Name()+"/")
}

func (w *writer) game(root *Step) {
	if root.child == nil || w.bare && root == w.tip {
		return
	}
	w.word("1.") // a line that starts so is never taken for a title
	w.line(root, place{state: root.State(), round: 1, actor: board.Nobody}, false)
}

func (w *writer) finish(s *Session) string {
	w.word(notation.FormatResult(s.result(), len(s.options.Seats)))
	return string(append(w.out, '\n'))
}

// line writes what follows a step, to the tip or to the end of a variation.
func (w *writer) line(from *Step, at place, renumber bool) {
	for from != w.tip && from.child != nil {
		from, at, renumber = w.fork(from, at, renumber)
	}
	if from.child == nil || w.bare {
		return
	}
	w.open()
	w.command(commandUndone, "")
	from, at, renumber = w.fork(from, at, true)
	w.line(from, at, renumber)
	w.close()
}

// fork writes the step that follows another, and the variations in its place.
func (w *writer) fork(from *Step, at place, renumber bool) (next *Step, after place, interrupted bool) {
	next = w.sequel(from)
	after = w.step(next, at, renumber, next.Comment())
	interrupted = renumber && !next.isMove()
	for other := from.child; other != nil && !w.bare; other = other.sibling {
		if other == next {
			continue
		}
		w.open()
		w.comment(other.read().preface)
		w.line(other, w.step(other, at, true, other.read().comment), !other.isMove())
		w.close()
		interrupted = true
	}
	return next, after, interrupted
}

// sequel returns the step that goes on with a line. Deep in variations that is
// the one with the most after it, so that each further level at least halves
// what is left, and the nesting stays within what Load reads.
func (w *writer) sequel(from *Step) *Step {
	const halvings = 24
	if from.child.sibling == nil || w.nested < notation.MaxDepth-halvings {
		return from.child
	}
	if w.bulk[from] == 0 {
		w.weigh(from)
	}
	return slices.MaxFunc(from.Next(), func(a, b *Step) int { return w.bulk[a] - w.bulk[b] })
}

func (w *writer) weigh(top *Step) {
	if w.bulk == nil {
		w.bulk = map[*Step]int{}
	}
	steps := []*Step{top}
	for i := 0; i < len(steps); i++ {
		steps = append(steps, steps[i].Next()...)
	}
	for _, step := range slices.Backward(steps) {
		w.bulk[step]++
		if step != top {
			w.bulk[step.parent] += w.bulk[step]
		}
	}
}

// step writes a move or an event, and returns the place after it.
func (w *writer) step(step *Step, at place, renumber bool, comment string) place {
	if step.isMove() {
		at = w.move(step, at, renumber)
	} else {
		w.event(step)
	}
	if !w.bare {
		w.comment(comment)
	}
	return at
}

func (w *writer) move(step *Step, at place, renumber bool) place {
	actor, number := at.state.Actor(), ""
	switch {
	case actor == 0 && (at.actor > 0 || at.actor == 0 && at.state.Players() == 1):
		at.round++
		number = strconv.Itoa(at.round) + ". "
	case renumber && at.actor == board.Nobody:
		number = "1. "
	case renumber:
		number = strconv.Itoa(at.round) + "... "
	}
	word, mark := moveWord(step.move), step.Mark()
	switch {
	case w.bare || mark == "":
		w.word(number + word)
	case isJudgement(mark):
		w.word(number + word + mark)
	default:
		w.word(number + word + " " + mark)
	}
	w.number = endsInNumber(word)
	w.words++
	if w.words == 1 && word == "1" {
		w.breakLine() // or it could be the number of a table's first row
	}
	if step.timed {
		w.command(commandClock, formatClock(step.clock))
	}
	if actor >= 0 {
		at.actor = actor
	}
	at.state = at.state.Next(step.move)
	return at
}

// isJudgement reports whether marks start with one that touches its move.
func isJudgement(mark string) bool { return mark != "" && (mark[0] == '!' || mark[0] == '?') }

func (w *writer) event(step *Step) {
	switch ending := step.Event(); {
	case ending.isLeaving():
		w.command(string(ending), strconv.Itoa(int(step.seat)))
	case ending == Adjudication:
		w.command(string(ending), step.notes.verdict.String())
	default:
		w.command(string(ending), "")
	}
}

func (w *writer) command(name, argument string) {
	w.word("{[%" + strings.TrimSpace(name+" "+argument) + "]}")
}

func (w *writer) comment(comment string) {
	if strings.HasPrefix(comment, "[%") {
		comment = " " + comment // so that it is no command
	}
	if comment != "" {
		w.word(string(notation.AppendComment(nil, comment)))
	}
}

func (w *writer) open() {
	w.word("(")
	w.glued = true
	w.nested++
}

func (w *writer) close() {
	w.glued = !w.number
	w.word(")")
	w.nested--
}

func (w *writer) word(word string) {
	switch {
	case w.glued || w.column == 0:
	case w.column+1+len(word) > lineWidth:
		w.breakLine()
	default:
		w.out = append(w.out, ' ')
		w.column++
	}
	w.out = append(w.out, word...)
	w.column += len(word)
	w.glued, w.number = false, false
}

func (w *writer) breakLine() {
	w.out, w.column = append(w.out, '\n'), 0
}
