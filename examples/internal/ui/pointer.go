package ui

import (
	"strings"

	"github.com/go-parlor/parlor/board"
)

// Device is what a person is playing with.
type Device string

// The devices. A terminal is always a Keyboard, whose mouse can click too.
const (
	Keyboard Device = ""      // a cursor is always on the board
	Mouse    Device = "mouse" // there is no cursor until a hint or a click chooses a place
	Touch    Device = "touch" // as Mouse; but a wall is confirmed, and the words speak of taps
)

// Use tells what the person has last played with.
// Any device that it does not know is a Keyboard.
func (s *Screen) Use(d Device) {
	s.device = Keyboard
	if d == Mouse || d == Touch {
		s.device = d
	}
}

// Use is [Screen.Use].
func (l *Local) Use(d Device) { l.screen.Use(d) }

// Point tells where the pointer is. That changes what is drawn, and never what a key or a button does.
func (s *Screen) Point(name string) {
	s.hover = ""
	if !s.help && s.question == nil {
		s.hover = target(name)
	}
}

// hoveredCell returns the cell that a pointer which could play there is on.
func (s *Screen) hoveredCell(width, height int) *board.Cell {
	if c, ok := s.hover.cell(width, height); ok && s.myTurn() {
		return &c
	}
	return nil
}

// gesture is what the pointer does to a target.
type gesture int

const (
	press gesture = iota // a click or a tap
	lift                 // the start of a drag
	drop                 // its end, on a target or on none
)

// gesture splits a target such as lift:hand:2.
func (t target) gesture() (gesture, target) {
	if rest, ok := t.of("lift"); ok {
		return lift, target(rest)
	}
	if rest, ok := t.of("drop"); ok {
		return drop, target(rest)
	}
	return press, t
}

// clickWord is the verb for a press of the pointer.
func (s *Screen) clickWord() string {
	if s.device == Touch {
		return "tap"
	}
	return "click"
}

// controls is a game's help for each way to play. In the first two, {click} and {Click} stand for the verb.
type controls struct {
	pointer string
	drags   string // which a terminal has not
	keys    string // which a touch screen has not
}

// tellControls leaves out what the device cannot do.
func (s *Screen) tellControls(c controls) string {
	parts := map[Device][]string{
		Keyboard: {c.keys, c.pointer},
		Mouse:    {c.pointer, c.drags, c.keys},
		Touch:    {c.pointer, c.drags},
	}[s.device]
	verbs := strings.NewReplacer("{click}", s.clickWord(), "{Click}", capital(s.clickWord()))
	return verbs.Replace(sentences(parts...))
}

// sentences joins those that are not empty.
func sentences(parts ...string) string {
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

// tip adds a word for a newcomer to the story of the last move, for the first few rounds.
func (s *Screen) tip(scene *Scene, rounds int, tip string) {
	if scene.MyTurn && scene.Notice.Text == "" && !s.hinted() && scene.Shown < rounds*len(scene.Seats) {
		scene.Notice.Text = sentences(s.offer(), s.story(), tip)
	}
}
