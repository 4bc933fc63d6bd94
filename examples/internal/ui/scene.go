package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

// Scene is all that a drawing needs, and nothing that the viewer may not see.
// Its text is plain, and may hold the players' names.
type Scene struct {
	// Version changes with the position. Animate Last when Shown has grown by one.
	Version  int    `json:"version"`
	Game     string `json:"game"` // its name
	Title    string `json:"title"`
	Subtitle string `json:"subtitle"` // the variant, and the deal or the match

	Seats  []Seat     `json:"seats"`
	Viewer board.Seat `json:"viewer"`
	MyTurn bool       `json:"myTurn"` // whether to draw the cursors

	Status   string `json:"status"` // whose turn it is and what to do, or how the game ended
	Notice   Notice `json:"notice"`
	Thinking bool   `json:"thinking"` // whether a bot, a hint or a solve is awaited
	Over     bool   `json:"over"`
	// Typing is whether every character goes to a move that is being typed.
	Typing bool `json:"typing"`
	// Curtain asks for the screen to be passed on. No hand is shown behind it.
	Curtain string `json:"curtain,omitempty"`
	// Help is the how-to-play, while it is open. Any key or click closes it.
	Help *Help `json:"help,omitempty"`

	// Question awaits a yes or a no. It is the Status too, and the Keys answer it.
	Question *Question `json:"question,omitempty"`
	// Ticking is whether a clock is running, so that the scene is to be drawn again soon.
	Ticking bool `json:"ticking"`

	// Log and Review grow with the game. They stay the same as long as Revision does.
	Revision int         `json:"revision"`
	Log      []Entry     `json:"log"`
	Review   *GameReview `json:"review,omitempty"`

	Shown   int     `json:"shown"`   // how many lines of the Log have been played on the Board
	Pointed int     `json:"pointed"` // the line of the Log that is being looked at, or -1
	Past    bool    `json:"past"`    // whether the Board is only to look back at
	Last    *Change `json:"last,omitempty"`

	Analysis *Analysis `json:"analysis,omitempty"`
	Marked   []Marked  `json:"marked,omitempty"`
	Flipped  bool      `json:"flipped"` // whether to draw the Board turned half round

	// Keys are the game's own. The others are the same in every position, though some may be Off.
	Keys       []Key `json:"keys"`
	CommonKeys []Key `json:"commonKeys"`
	StepKeys   []Key `json:"stepKeys"` // to the start, back, forward and to the end
	GameKeys   []Key `json:"gameKeys"` // to analyse, review, flip, resign and offer a draw

	Board Board `json:"board"`
}

// Board is the game's own part of a Scene: a [*ListScene], or that of its screen.
type Board interface{ isBoard() }

// Marked is a move to draw on the Board, in whose position it is legal.
type Marked struct {
	Move string     `json:"move"`
	Kind MarkedKind `json:"kind"`
}

// MarkedKind is why a move is drawn.
type MarkedKind string

// The kinds.
const (
	MarkedBest   MarkedKind = "best"
	MarkedOther  MarkedKind = "other"  // second or third best
	MarkedPlayed MarkedKind = "played" // in the game, where another was better
)

// Seat is a line of the scoreboard.
type Seat struct {
	Name    string `json:"name"`
	Role    string `json:"role"` // "you", "hard bot" or nothing
	Bot     bool   `json:"bot"`
	Score   int    `json:"score"`  // the number to watch
	Unit    string `json:"unit"`   // what that counts, such as points; empty if there is no Score
	Pieces  bool   `json:"pieces"` // whether those are pieces in hand, which can be drawn one by one
	Detail  string `json:"detail"` // more, in a few words
	Acting  bool   `json:"acting"`
	Leading bool   `json:"leading"` // alone ahead on points
	Won     bool   `json:"won"`
	Clock   *Clock `json:"clock,omitempty"`
}

// Tone is the mood of a [Notice].
type Tone string

// The tones.
const (
	Plain Tone = ""
	Good  Tone = "good"
	Bad   Tone = "bad"
)

// Notice is a message: a refusal, a hint, a preview or what the last move did.
type Notice struct {
	Tone  Tone         `json:"tone,omitempty"`
	Text  string       `json:"text,omitempty"`
	Cells []board.Cell `json:"cells,omitempty"` // where the trouble is
}

// Key is a line of key help.
type Key struct {
	Key   string `json:"key,omitempty"` // the name to press or click; empty if the Label is several keys
	Label string `json:"label"`
	Does  string `json:"does"`
	Off   bool   `json:"off,omitempty"` // whether it does nothing just now
}

// Help is how to play.
type Help struct {
	Rules    string `json:"rules"`
	Controls string `json:"controls"`
	Credit   string `json:"credit"`
}

// key returns the help for one key.
func key(name, does string) Key {
	switch {
	case name == "left":
		return Key{Key: name, Label: "←", Does: does}
	case name == "right":
		return Key{Key: name, Label: "→", Does: does}
	case len(name) > 1:
		return Key{Key: name, Label: capital(name), Does: does}
	}
	return Key{Key: name, Label: name, Does: does}
}

// legend returns the help for several keys.
func legend(keys, does string) Key { return Key{Label: keys, Does: does} }

const arrowKeys = "←↑↓→"

// Scene returns what to draw. It shares memory with the Screen, and is only to be read.
func (s *Screen) Scene() Scene {
	scene := Scene{
		Version:    s.shot.Version,
		Game:       s.rules.Name(),
		Title:      s.rules.Title(),
		Subtitle:   s.subtitle(),
		Seats:      s.scoreboard(),
		Viewer:     s.shot.Viewer,
		MyTurn:     s.myTurn(),
		Notice:     s.notice,
		Thinking:   s.job != Job{} || s.botIsActing(),
		Over:       s.shot.Result.Over(),
		Typing:     s.typing,
		Help:       &Help{Rules: s.rules.HowToPlay(), Credit: credit(s.rules)},
		Ticking:    s.present.Running,
		Revision:   s.revision,
		Log:        s.present.Log,
		Review:     s.review,
		Shown:      len(s.shot.Log),
		Pointed:    s.pointed(),
		Past:       s.history.open && s.analysis == nil,
		Last:       s.shot.Last,
		Analysis:   s.analysisScene(),
		Marked:     s.marked(),
		Flipped:    s.flipped,
		CommonKeys: s.commonKeys(),
		StepKeys:   s.stepKeys(),
		GameKeys:   s.gameKeys(),
	}
	s.input.draw(&scene)
	if !s.help {
		scene.Help = nil
	}
	scene.Status = s.status(scene.Status)
	if scene.Past {
		scene.Notice = s.notice // the game's own speak of the move to come
	}
	scene.Notice = s.withHint(scene.Notice)
	for i, seat := range scene.Seats {
		if seat.Score == 1 {
			scene.Seats[i].Unit = strings.TrimSuffix(seat.Unit, "s")
		}
	}
	if scene.Notice.Text == "" {
		scene.Notice.Text = cmp.Or(s.offer(), s.story())
	}
	s.overrideKeys(&scene)
	return scene
}

func (s *Screen) botIsActing() bool {
	acting := s.shot.Turn
	return acting >= 0 && s.shot.Seats[acting].Bot != "" && !s.history.open
}

// overrideKeys replaces the game's keys where the screen has taken them over.
func (s *Screen) overrideKeys(scene *Scene) {
	switch {
	case s.question != nil:
		scene.Question, scene.Status = &s.question.Question, s.question.Text
		scene.Keys = []Key{key("y", s.question.Yes), key("esc", "cancel")}
	case scene.Past, s.history.listing:
		scene.Keys = []Key{legend("←→", "step"), key("esc", "return")}
	case s.analysis != nil && !scene.MyTurn:
		scene.Keys = []Key{}
	case s.curtain != board.Nobody:
		scene.Curtain = fmt.Sprintf("Pass the screen to %s.", s.name(s.curtain))
		scene.Keys = []Key{key("space", "show my hand")}
	case scene.Over && s.mayGoOn():
		scene.Keys = s.endKeys()
	case scene.Over, s.shot.Viewer == board.Nobody:
		scene.Keys = []Key{}
	}
}

func (s *Screen) subtitle() string {
	subtitle := "Custom"
	if v, err := (game.Set{s.rules}).Find(s.shot.Variant); err == nil {
		subtitle = cmp.Or(v.Title, capital(v.Name))
	}
	if s.shot.Deal != "" {
		subtitle += " · deal " + s.shot.Deal
	}
	if m := s.shot.Match; m != nil {
		subtitle += fmt.Sprintf(" · game %d of a match to %d", m.Game, m.Target)
	}
	return subtitle
}

func (s *Screen) scoreboard() []Seat {
	scores, seats := s.shot.Scores, make([]Seat, len(s.shot.Seats))
	for i, p := range s.shot.Seats {
		seat := board.Seat(i)
		seats[i] = Seat{Name: p.Name, Bot: p.Bot != "", Acting: seat == s.shot.Turn, Won: s.shot.Result.Won(seat)}
		seats[i].Clock = s.clock(seat)
		if p.Bot != "" {
			seats[i].Role = p.Bot + " bot"
		} else if s.isYou(seat) {
			seats[i].Role = "you"
		}
		if scores != nil {
			others := slices.Delete(slices.Clone(scores), i, i+1)
			seats[i].Score, seats[i].Unit = scores[i], "points"
			seats[i].Leading = len(others) > 0 && scores[i] > slices.Max(others)
		}
	}
	return seats
}

// story tells the move that is being looked at, or else the last.
func (s *Screen) story() string {
	line := s.depth() - 1
	if line < 0 {
		return ""
	}
	e := s.present.Log[line]
	return strings.Join(strings.Fields(s.tell(e)+" "+s.judgement(e)+" "+e.Comment), " ")
}

func (s *Screen) tell(e Entry) string {
	if e.Told {
		return e.Story + "."
	}
	story := e.Label
	if e.Story != "" {
		story += ", " + e.Story
	}
	if len(s.shot.Seats) > 1 {
		return s.name(e.Seat) + ": " + story + "."
	}
	return sentence(story)
}
