package ui

import (
	"errors"
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/text"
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
	rules   *game.Game
	shot    Snapshot
	input   input
	notice  Notice
	request Request
	job     Job

	help    bool
	typing  bool // whether characters spell a move, and are no commands
	listing bool // whether the arrows move in the move list
	pointed int  // the line of the move list that is pointed at, or none

	local   bool       // whether the host is at hand, to undo, save and load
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
	suggest(move string) string
	// draw adds the game's part of the scene, with its keys and its prompt.
	draw(scene *Scene)
}

// What an input may also do.
type (
	// rewording has its own sentence for some refusals, which it knows by their Reason.
	rewording interface {
		reword(*board.MoveError) (string, bool)
	}
	// solving asks for [TaskSolve], and words the answer.
	solving interface{ verdict(Answer) Notice }
	// spelling takes a move as text.
	spelling interface{ setText(string) }
)

// NewScreen returns a screen for a game whose host is elsewhere. It has no keys to undo, save or load.
func NewScreen(g *game.Game, shot Snapshot) *Screen {
	s := &Screen{rules: g, curtain: board.Nobody}
	s.Show(shot)
	return s
}

// Show takes a newer Snapshot of the same game. If nothing has changed, a half-made move stays.
func (s *Screen) Show(shot Snapshot) {
	old := s.shot
	s.shot = shot
	if s.input != nil && old.Position == shot.Position && old.Version == shot.Version && old.Viewer == shot.Viewer {
		return
	}
	if s.input == nil {
		s.input = screenOf(s.rules).newInput(s)
	}
	if !s.listing || s.pointed >= len(shot.Log) {
		s.listing, s.pointed = false, none
	}
	s.notice, s.job, s.typing = Notice{}, Job{}, false
	s.input.reset()
}

// Type replaces the move that is being typed, as a text field or a paste does.
// Only a [ListScene] has one.
func (s *Screen) Type(move string) {
	if field, ok := s.input.(spelling); ok && s.myTurn() {
		s.notice, s.typing, s.help = Notice{}, true, false
		s.listing, s.pointed = false, none
		field.setText(move)
	}
}

// Key takes a key, by its name.
func (s *Screen) Key(key string) Request {
	s.request, s.notice = Request{}, Notice{}
	switch {
	case s.help:
		s.help = false
	case s.typing:
		s.input.key(key)
	case s.listing && s.listKey(key):
	default:
		s.listing, s.pointed = false, none
		s.commonKey(key)
	}
	return s.request
}

func (s *Screen) commonKey(key string) {
	switch verb := map[string]Verb{"u": DoUndo, "s": DoSave, "l": DoLoad}[key]; {
	case key == "?":
		s.help = true
	case key == "n":
		s.request.Do = DoLeave
	case verb != "" && s.local:
		s.request.Do = verb
	case key == "m" && len(s.shot.Log) > 0:
		s.listing, s.pointed = true, len(s.shot.Log)-1
	case s.over():
		if key == "enter" && s.mayGoOn() {
			s.request = Request{Do: DoAgain, Version: s.shot.Version}
		}
	case key == "h":
		s.ask(TaskHint)
	default:
		s.input.key(key)
	}
}

func (s *Screen) over() bool { return s.shot.Result.Over() }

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
	if !s.help && !s.listing && !s.over() {
		s.input.point(t)
	}
}

// Click takes a click on a target.
func (s *Screen) Click(name string) Request {
	t := target(name)
	s.typing = false // a button does what it says, and types nothing
	if key, ok := t.of("key"); ok || s.help {
		return s.Key(key)
	}
	s.request, s.notice = Request{}, Notice{}
	if line, ok := t.index("log", len(s.shot.Log)); ok {
		s.pointed = line
		return s.request
	}
	s.listing, s.pointed = false, none
	if !s.over() {
		s.input.click(t)
	}
	return s.request
}

// Say shows a message until the next key, click or move.
func (s *Screen) Say(tone Tone, message string) { s.notice = Notice{Tone: tone, Text: message} }

// refuse shows why a move cannot be made, and where.
func (s *Screen) refuse(err error) { s.notice = s.refusal(err) }

func (s *Screen) refusal(err error) Notice {
	refused, ok := errors.AsType[*board.MoveError](err)
	if !ok || refused.Detail == "" {
		return Notice{Tone: Bad, Text: sentence(err.Error())}
	}
	notice := Notice{Tone: Bad, Text: sentence(refused.Detail), Cells: refused.Cells}
	if input, ok := s.input.(rewording); ok {
		if own, ok := input.reword(refused); ok {
			notice.Text = own
		}
	}
	return notice
}

// myTurn reports whether the viewer is a person who is to act.
func (s *Screen) myTurn() bool {
	viewer := s.shot.Viewer
	return viewer != board.Nobody && viewer == s.shot.Turn && s.shot.Seats[viewer].Bot == ""
}

// mayAct is myTurn, and says so if it is not.
func (s *Screen) mayAct() bool {
	if !s.myTurn() {
		s.Say(Plain, fmt.Sprintf("It is %s's turn.", s.name(s.shot.Turn)))
	}
	return s.myTurn()
}

// submit asks for a move to be played, or shows why it cannot be.
func (s *Screen) submit(m game.Move) {
	if !s.mayAct() {
		return
	}
	// Only the session can judge a move whose outcome a view hides.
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
	source := Source{Game: s.shot.Game, Position: s.shot.Position.String()}
	if s.shot.Listing != nil {
		source = s.shot.Listing.Source
	}
	switch {
	case !s.mayAct():
	case source == Source{}:
		s.Say(Plain, "This game has no hints in a room.")
	default:
		s.job = Job{Task: task, Version: s.shot.Version, Source: source, Player: search.Hard.String()}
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
	switch {
	case a.Error != "":
		s.Say(Bad, sentence(a.Error))
	case a.Job.Task == TaskSolve:
		s.notice = s.input.(solving).verdict(a)
	case a.Move == session.Roll:
		s.Say(Plain, "There is nothing to decide: roll the die.")
	case a.Move == "":
		s.Say(Plain, "No hint was found.")
	default:
		s.Say(Good, "Hint: "+s.input.suggest(a.Move)+".")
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
