package ui

import (
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
)

// Entry is a line of the move list: a decision, a roll, or a seat that leaves. Draws are not listed.
type Entry struct {
	Seat   board.Seat `json:"seat"`
	Move   string     `json:"move"`            // in the game's notation; empty where a seat leaves
	Label  string     `json:"label"`           // the move for people, in a few characters
	Story  string     `json:"story,omitempty"` // what it did, in words
	Points int        `json:"points,omitempty"`
	Review *Review    `json:"review,omitempty"`
	// Told is whether the Story tells it all, from the mover's name on.
	Told bool `json:"told,omitempty"`

	// These come from the save, or from a review.
	Mark    string `json:"mark,omitempty"` // such as ?!
	Comment string `json:"comment,omitempty"`
	Worth   string `json:"worth,omitempty"` // as in a Line, where there is a Better one
	Better  *Line  `json:"better,omitempty"`

	Tried bool `json:"tried,omitempty"` // whether it is in a variation, and not in the game
}

// Review sets a move beside the best that its hand allowed. Until the
// game is over, only the seat that moved has it.
type Review struct {
	Optimal bool   `json:"optimal"`
	Best    string `json:"best"`
	Points  int    `json:"points"`
}

// Change is what a move did, for an animation. A game fills in what it has.
type Change struct {
	Seat   board.Seat `json:"seat"`
	Move   string     `json:"move"`
	Points int        `json:"points,omitempty"`
	// Cells are the mark or the tiles that were laid, a pawn's cell before and
	// after its step, or the cell of the card that was dealt or stacked.
	Cells []board.Cell `json:"cells,omitempty"`
	Runs  []Run        `json:"runs,omitempty"` // those that scored

	Dealt   string  `json:"dealt,omitempty"` // a card, such as TH
	Removed []Slide `json:"removed,omitempty"`
	Slides  []Slide `json:"slides,omitempty"` // the pile that was stacked, then those that closed the gap

	Die    int   `json:"die,omitempty"`
	Path   []int `json:"path,omitempty"`   // the tile that the pawn left, and each that it entered
	Tokens []int `json:"tokens,omitempty"` // each seat's gain or loss
}

// Run is a line that scores.
type Run struct {
	Seat   board.Seat   `json:"seat"`
	Cells  []board.Cell `json:"cells"` // from one end to the other
	Points int          `json:"points"`
}

// Slide is a card that changes place. One that leaves the table stays at From.
type Slide struct {
	Card string     `json:"card"`
	From board.Cell `json:"from"`
	To   board.Cell `json:"to"`
}

// logLine is an Entry as the host keeps it.
type logLine struct {
	Entry
	change *Change
	step   *session.Step
	index  int           // of its step in the session's
	thrown bool          // whether it is a throw of the die
	end    *session.Step // the last of the draws that follow it, or its own step
}

// played is a move, for its game's screen to describe.
type played struct {
	before, after game.State // the second has had its draws
	move          game.Move
	name          func(board.Seat) string
}

// moveLog keeps a session's move list, so that each move is described once.
type moveLog struct {
	lines   []logLine
	players []Player // whose names are in the lines
}

// follow returns the lines for a session's steps, which may have changed in any way.
func (l *moveLog) follow(steps []*session.Step, players []Player) []logLine {
	if !slices.Equal(players, l.players) {
		l.lines, l.players = nil, slices.Clone(players)
	}
	// A step has only one way to it, so if a line still holds, so do all before it.
	for len(l.lines) > 0 && !l.lines[len(l.lines)-1].holds(steps) {
		l.lines = l.lines[:len(l.lines)-1]
	}
	next := 1
	if len(l.lines) > 0 {
		next = l.lines[len(l.lines)-1].index + 1
	}
	for i := next; i < len(steps); i++ {
		if steps[i].Seat() >= 0 {
			l.lines = append(l.lines, l.describe(steps, i))
		}
	}
	return l.lines
}

func (line logLine) holds(steps []*session.Step) bool {
	return line.index < len(steps) && line.end == afterDraws(steps, line.index)
}

// afterDraws returns the last of the draws that follow a step, or the step itself.
func afterDraws(steps []*session.Step, i int) *session.Step {
	for i+1 < len(steps) && steps[i+1].Seat() == board.Chance {
		i++
	}
	return steps[i]
}

// stepAfter returns where a game stands after the first lines of its move list.
func stepAfter(steps []*session.Step, lines []logLine) *session.Step {
	if len(lines) == 0 {
		return afterDraws(steps, 0)
	}
	return lines[len(lines)-1].end
}

// leavings are the ways in which a seat leaves a game.
var leavings = map[session.Ending]string{
	session.Resignation: "resigns",
	session.Timeout:     "runs out of time",
	session.Abandonment: "leaves",
}

func (l *moveLog) describe(steps []*session.Step, index int) logLine {
	step := steps[index]
	line := logLine{step: step, index: index, end: afterDraws(steps, index)}
	line.Entry = Entry{Seat: step.Seat(), Mark: step.Mark(), Comment: step.Comment()}
	if step.Event() != "" {
		line.Label = leavings[step.Event()]
		return line
	}
	p := played{
		before: step.Previous().State(),
		after:  line.end.State(),
		move:   step.Move(),
		name:   func(seat board.Seat) string { return nameOf(l.players, seat) },
	}
	line.Move, line.thrown = p.move.String(), p.before.Turn() == board.Chance
	line.Label, line.Story = line.Move, p.before.Explain(p.move).Tell(p.name)
	line.change = &Change{Seat: line.Seat, Move: line.Move}
	if describe := screenOf(p.before.Game()).describe; describe != nil {
		describe(&line, p)
	}
	line.Points = line.change.Points
	return line
}
