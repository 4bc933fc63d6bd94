package table

import (
	"errors"
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
)

// Verb is what a [Request] asks for.
type Verb string

// The verbs. A [Local] does the first three itself, and only a [Menu] asks to start.
const (
	DoPlay  Verb = "play"
	DoUndo  Verb = "undo"
	DoAgain Verb = "again"
	DoSave  Verb = "save"
	DoLoad  Verb = "load"
	DoLeave Verb = "leave" // for the menu, or from it
	DoStart Verb = "start"
)

// Request is what a key or a click asks of the caller. Most ask nothing, which
// is the zero Request.
type Request struct {
	Do      Verb   `json:"do,omitempty"`
	Move    string `json:"move,omitempty"`    // to play
	Version int    `json:"version,omitempty"` // of the Snapshot that the move was chosen in
}

// Screen is a position to show, and to choose a move in.
type Screen struct {
	shot    Snapshot
	input   input
	notice  Notice
	request Request
	job     Job

	help    bool
	listing bool // whether the arrows move in the move list
	pointed int  // the line of the move list that is pointed at, or none

	local   bool       // whether the referee is at hand, to undo, save and load
	shared  bool       // whether several people sit here, so that none of them is "you"
	curtain board.Seat // whom the screen is being passed to, or board.Nobody
}

const none = -1

// input is one game's way of choosing a move.
type input interface {
	// reset takes up the Screen's position, and drops a half-made move.
	reset()
	key(key string)
	point(t target)
	click(t target)
	// suggest sets a legal move up to be confirmed, and says what it is.
	suggest(m game.Move) string
	// draw adds the game's part of the scene, with its keys and its prompt.
	draw(scene *Scene)
}

// NewScreen returns a screen whose referee is elsewhere. It has no keys to undo, save or load.
func NewScreen(shot Snapshot) *Screen {
	s := &Screen{curtain: board.Nobody}
	s.Show(shot)
	return s
}

// Show takes a newer Snapshot. If the game has not changed, a half-made move stays.
func (s *Screen) Show(shot Snapshot) {
	old := s.shot
	s.shot = shot
	if old.Position == shot.Position && old.Version == shot.Version && old.Viewer == shot.Viewer {
		return
	}
	if s.input == nil || old.Position.Game() != shot.Position.Game() {
		s.input = newInput(s)
	}
	if !s.listing || s.pointed >= len(shot.Log) {
		s.listing, s.pointed = false, none
	}
	s.notice, s.job = Notice{}, Job{}
	s.input.reset()
}

func newInput(s *Screen) input {
	switch s.shot.Position.Value().(type) {
	case quoridor.State:
		return &quoridorInput{Screen: s}
	case quinto.State:
		return &quintoInput{Screen: s}
	case accordion.State:
		return &accordionInput{Screen: s}
	case linksix.State:
		return &linksixInput{Screen: s}
	}
	return &turtleInput{Screen: s}
}

// Key takes a key, by its name.
func (s *Screen) Key(key string) Request {
	s.request, s.notice = Request{}, Notice{}
	switch {
	case s.help:
		s.help = false
	case s.listing && s.listKey(key):
	default:
		s.listing, s.pointed = false, none
		s.tableKey(key)
	}
	return s.request
}

func (s *Screen) tableKey(key string) {
	switch verb := map[string]Verb{"u": DoUndo, "s": DoSave, "l": DoLoad}[key]; {
	case key == "?":
		s.help = true
	case key == "n":
		s.request.Do = DoLeave
	case verb != "" && s.local:
		s.request.Do = verb
	case key == "m" && len(s.shot.Log) > 0:
		s.listing, s.pointed = true, len(s.shot.Log)-1
	case s.shot.Position.Over():
		if key == "enter" && s.mayGoOn() {
			s.request = Request{Do: DoAgain, Version: s.shot.Version}
		}
	case key == "h":
		s.ask(TaskHint)
	default:
		s.input.key(key)
	}
}

func (s *Screen) mayGoOn() bool { return s.local || s.shot.Viewer != board.Nobody }

// listKey moves in the move list, and reports whether the key is one of the list's.
func (s *Screen) listKey(key string) bool {
	last := len(s.shot.Log) - 1
	switch key {
	case "up", "left":
		s.pointed = max(s.pointed-1, 0)
	case "down", "right":
		s.pointed = min(s.pointed+1, last)
	case "home":
		s.pointed = 0
	case "end":
		s.pointed = last
	case "m", "esc", "enter", "space":
		s.listing, s.pointed = false, none
	default:
		return false
	}
	return true
}

// Point tells where the pointer is.
func (s *Screen) Point(name string) {
	t := target(name)
	if line, ok := t.index("log", len(s.shot.Log)); ok {
		s.pointed = line
	} else if !s.listing {
		s.pointed = none
	}
	if !s.help && !s.listing && !s.shot.Position.Over() {
		s.input.point(t)
	}
}

// Click takes a click on a target.
func (s *Screen) Click(name string) Request {
	t := target(name)
	if key, ok := t.of("key"); ok || s.help {
		return s.Key(key)
	}
	s.request, s.notice = Request{}, Notice{}
	if line, ok := t.index("log", len(s.shot.Log)); ok {
		s.pointed = line
		return s.request
	}
	s.listing, s.pointed = false, none
	if !s.shot.Position.Over() {
		s.input.click(t)
	}
	return s.request
}

// Say shows a message until the next key, click or move.
func (s *Screen) Say(tone Tone, message string) { s.notice = Notice{Tone: tone, Text: message} }

// refuse shows why a move cannot be made, and where.
func (s *Screen) refuse(err error) { s.notice = s.refusal(err) }

func (s *Screen) refusal(err error) Notice {
	if refused, ok := errors.AsType[*board.MoveError](err); ok && refused.Detail != "" {
		return Notice{Tone: Bad, Text: s.sentence(refused.Detail), Cells: refused.Cells}
	}
	return Notice{Tone: Bad, Text: s.sentence(err.Error())}
}

// myTurn reports whether the viewer is a person who is to act.
func (s *Screen) myTurn() bool {
	viewer := s.shot.Viewer
	return viewer != board.Nobody && viewer == actor(s.shot.Position) && s.shot.Seats[viewer].Bot == ""
}

// mayAct is myTurn, and says so if it is not.
func (s *Screen) mayAct() bool {
	if !s.myTurn() {
		s.Say(Plain, fmt.Sprintf("It is %s's turn.", s.name(actor(s.shot.Position))))
	}
	return s.myTurn()
}

// submit asks for a move to be played, or shows why it cannot be.
func (s *Screen) submit(m game.Move) {
	if !s.mayAct() {
		return
	}
	// Only the referee can judge a move whose outcome a view hides.
	if err := s.shot.Position.Check(m); err != nil && !errors.Is(err, board.ErrHidden) {
		s.refuse(err)
		return
	}
	s.send(m.String())
}

func (s *Screen) send(move string) {
	s.request = Request{Do: DoPlay, Move: move, Version: s.shot.Version}
}

func (s *Screen) ask(task Task) {
	if s.mayAct() {
		s.job = Job{Task: task, Version: s.shot.Version, Position: s.shot.Position.String(), Level: search.Hard.String()}
	}
}

// Job returns the hint or the solve that was asked for, until it is answered or the game moves on.
func (s *Screen) Job() (Job, bool) { return s.job, s.job != Job{} }

// Finish shows the answer to the present Job, and ignores any other.
func (s *Screen) Finish(a Answer) {
	if job, ok := s.Job(); !ok || job != a.Job {
		return
	}
	s.job = Job{}
	m, err := s.shot.Position.ParseMove(a.Move)
	switch {
	case a.Error != "":
		s.Say(Bad, s.sentence(a.Error))
	case a.Job.Task == TaskSolve:
		s.notice = verdict(a)
	case a.Move == Roll:
		s.Say(Plain, "There is nothing to decide: roll the die.")
	case err != nil:
		s.Say(Plain, "No hint was found.")
	default:
		s.Say(Good, "Hint: "+s.input.suggest(m)+".")
	}
}

// target is the name of something to point at, such as cell:e2.
type target string

func (t target) of(kind string) (string, bool) { return strings.CutPrefix(string(t), kind+":") }

func (t target) index(kind string, count int) (int, bool) {
	digits, ok := t.of(kind)
	i, isNumber := text.Natural(digits)
	return i, ok && isNumber && i < count
}

func (t target) cell(width, height int) (board.Cell, bool) {
	name, ok := t.of("cell")
	c, err := board.ParseCell(name)
	return c, ok && err == nil && c.In(width, height)
}

var arrows = map[string]board.Cell{"up": {Row: 1}, "down": {Row: -1}, "left": {Col: -1}, "right": {Col: 1}}

// moved returns a cursor after a key, kept on a board. Any but an arrow leaves it in place.
func moved(c board.Cell, key string, width, height int) board.Cell {
	step := arrows[key]
	return board.Cell{Col: min(max(c.Col+step.Col, 0), width-1), Row: min(max(c.Row+step.Row, 0), height-1)}
}

func confirms(key string) bool { return key == "enter" || key == "space" }

// digit returns the index that a key from 1 up to count stands for.
func digit(key string, count int) (int, bool) {
	n, ok := text.Natural(key)
	return n - 1, ok && n >= 1 && n <= count
}
