package ui

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/search"
)

// Screen is a game to show, to look back through, and to choose a move in.
type Screen struct {
	rules   *game.Game
	present Snapshot // the game as it stands
	shot    Snapshot // what the board shows: the present, or a position of the history
	input   input

	device Device
	hover  target // what the pointer is on
	hint   hint

	notice   Notice
	question *question
	request  Request
	job      Job

	history  history
	analysis *analysis // nil unless that mode is on
	review   *GameReview
	arrived  time.Time // when the present's clocks were read
	revision int

	help    bool
	typing  bool // whether characters spell a move, and are no commands
	flipped bool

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
	click(g gesture, t target)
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
	// upright has a board that cannot be flipped.
	upright interface{ staysUpright() }
)

// NewScreen returns a screen for a game whose host is elsewhere. It has no keys to undo, save or load.
func NewScreen(g *game.Game, shot Snapshot) *Screen {
	s := &Screen{rules: g, curtain: board.Nobody}
	s.Show(shot)
	return s
}

// Show takes a newer Snapshot of the same game. If nothing has changed, a half-made move stays.
func (s *Screen) Show(shot Snapshot) {
	if !startsWith(shot.Log, s.present.Log) && s.analysis == nil {
		s.history = history{} // it was of a line that is gone
	}
	s.present, s.arrived = shot, time.Now()
	s.revision++
	if !s.history.open {
		s.display(shot)
	}
}

// display puts a position on the board.
func (s *Screen) display(shot Snapshot) {
	old := s.shot
	s.shot = shot
	if s.input != nil && old.Position == shot.Position && old.Version == shot.Version && old.Viewer == shot.Viewer {
		return
	}
	if s.input == nil {
		s.input = screenOf(s.rules).newInput(s)
	}
	s.notice, s.question, s.job, s.typing = Notice{}, nil, Job{}, false
	s.hover = ""
	s.input.reset()
	if s.hinted() { // as after a look back
		s.input.suggest(s.hint.move)
	}
}

// Type replaces the move that is being typed, as a text field or a paste does.
// Only a [ListScene] has one.
func (s *Screen) Type(move string) {
	if field, ok := s.input.(spelling); ok && s.myTurn() {
		s.notice, s.typing, s.help = Notice{}, true, false
		field.setText(move)
	}
}

// Key takes a key, by its name.
func (s *Screen) Key(key string) Request {
	s.request, s.notice, s.hover = Request{}, Notice{}, ""
	switch {
	case s.help:
		s.help = false
	case s.question != nil:
		s.answer(key)
	case s.typing:
		s.input.key(key)
	case s.historyKey(key):
	default:
		s.commonKey(key)
	}
	return s.request
}

func (s *Screen) over() bool { return s.present.Result.Over() }

// Click takes a click on a target.
func (s *Screen) Click(name string) Request {
	t := target(name)
	s.typing = false // a button does what it says, and types nothing
	if key, ok := t.of("key"); ok || s.help {
		return s.Key(key)
	}
	s.request, s.notice = Request{}, Notice{}
	line, onLog := t.index("log", len(s.present.Log))
	move, onLine := t.of("try")
	switch {
	case s.question != nil:
	case onLog:
		s.lookAt(line + 1)
	case onLine:
		s.try(move)
	case s.inPlay():
		s.input.click(t.gesture())
	case t != "" && !s.over() && s.analysis == nil:
		s.returnToPresent() // whoever reaches for the board wants to play
	}
	return s.request
}

// inPlay reports whether the board shows a position that somebody can move in.
func (s *Screen) inPlay() bool {
	return !s.shot.Result.Over() && (!s.history.open || s.analysis != nil)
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
	if viewer == board.Nobody || viewer != s.shot.Turn || !s.inPlay() {
		return false
	}
	return s.analysis != nil || s.shot.Seats[viewer].Bot == ""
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
	s.hint = hint{}
	s.request = Request{Do: DoPlay, Move: move, Version: s.shot.Version}
}

// source returns the position on the board, for a Job.
func (s *Screen) source() Source {
	if s.shot.Listing != nil {
		return s.shot.Listing.Source
	}
	return Source{Game: s.shot.Game, Position: s.shot.Position.String()}
}

func (s *Screen) ask(task Task) {
	source := s.source()
	switch {
	case !s.mayAct():
	case source == Source{}:
		s.Say(Plain, "This game has no hints in a room.")
	default:
		s.job = Job{Task: task, Version: s.shot.Version, Source: source, Player: search.Hard.String()}
	}
}

// Job returns the hint or the solve that was asked for, until it is answered or
// the game moves on. Otherwise it returns any analysis that is under way.
func (s *Screen) Job() (Job, bool) {
	if _, more := s.analysed(); more && s.job == (Job{}) {
		return s.analysisJob()
	}
	return s.job, s.job != Job{}
}

// Finish shows an answer to the present Job, and ignores any other.
func (s *Screen) Finish(a Answer) {
	if job, ok := s.Job(); !ok || job != a.Job {
		return
	}
	if a.Job.Task == TaskAnalyse {
		a.Lines = slices.Clone(a.Lines)
		for i, line := range a.Lines {
			a.Lines[i] = line.labelled(s.shot.Position, s.shot.Seats)
		}
		s.analysis.latest = a
		if a.Error != "" {
			s.Say(Bad, sentence(a.Error))
		}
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
		s.giveHint(a.Move)
	}
}
