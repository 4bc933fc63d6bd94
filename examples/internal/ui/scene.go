package ui

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

// Scene is all that a drawing needs, and nothing that the viewer may not see.
// Its text is plain, and may hold the players' names.
type Scene struct {
	// Version changes with the position. Animate Last when the Log has grown too.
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

	Log     []Entry `json:"log"`
	Pointed int     `json:"pointed"` // the line of the Log to mark and keep in sight, or -1
	Last    *Change `json:"last,omitempty"`

	// Keys are the game's own keys, and CommonKeys those that all games have.
	Keys       []Key `json:"keys"`
	CommonKeys []Key `json:"commonKeys"`

	Board Board `json:"board"`
}

// Board is the game's own part of a Scene: a [*ListScene], or that of its screen.
type Board interface{ isBoard() }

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
	acting := s.shot.Turn
	scene := Scene{
		Version:    s.shot.Version,
		Game:       s.rules.Name(),
		Title:      s.rules.Title(),
		Subtitle:   s.subtitle(),
		Seats:      s.scoreboard(),
		Viewer:     s.shot.Viewer,
		MyTurn:     s.myTurn(),
		Notice:     s.notice,
		Thinking:   s.job != Job{} || acting >= 0 && s.shot.Seats[acting].Bot != "",
		Over:       s.over(),
		Typing:     s.typing,
		Help:       &Help{Rules: s.rules.HowToPlay(), Credit: credit(s.rules)},
		Log:        s.shot.Log,
		Pointed:    s.pointed,
		Last:       s.shot.Last,
		CommonKeys: s.commonKeys(),
	}
	s.input.draw(&scene)
	if !s.help {
		scene.Help = nil
	}
	scene.Status = s.status(scene.Status)
	if scene.Notice.Text == "" {
		scene.Notice.Text = s.story()
	}
	s.overrideKeys(&scene)
	return scene
}

// overrideKeys replaces the game's keys where the screen has taken them over.
func (s *Screen) overrideKeys(scene *Scene) {
	switch {
	case s.listing:
		scene.Keys = []Key{legend("↑↓", "look back"), key("esc", "return")}
	case s.curtain != board.Nobody:
		scene.Curtain = fmt.Sprintf("Pass the screen to %s.", s.name(s.curtain))
		scene.Keys = []Key{key("space", "show my hand")}
	case scene.Over && s.mayGoOn():
		scene.Keys = []Key{key("enter", s.whatFollows())}
	case scene.Over, s.shot.Viewer == board.Nobody:
		scene.Keys = []Key{}
	}
}

func (s *Screen) whatFollows() string {
	switch match := s.shot.Match; {
	case match != nil && match.Over:
		return "new match"
	case match != nil:
		return "next game"
	case s.shot.Deal != "":
		return "new deal"
	}
	return "play again"
}

func (s *Screen) commonKeys() []Key {
	keys := []Key{key("h", "hint"), key("m", "moves")}
	if s.local {
		keys = append(keys, key("u", "undo"), key("s", "save"), key("l", "load"))
	}
	return append(keys, key("n", "menu"), key("?", "help"))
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

// story tells the move that is pointed at, or else the last.
func (s *Screen) story() string {
	line := s.pointed
	if line == none {
		line = len(s.shot.Log) - 1
	}
	if line < 0 {
		return ""
	}
	e := s.shot.Log[line]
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
