package ui

import (
	"slices"

	"github.com/go-parlor/parlor/board"
)

// history is how far a screen is looking back. A screen has only the present
// position, so it says which other it wants, and is given that.
type history struct {
	open    bool
	depth   int  // the lines of the log up to the one that is being looked at
	listing bool // whether the arrows step, even in analysis
	loaded  bool // whether the board has the position that is wanted
}

// startsWith reports whether a move list carries another on.
func startsWith(log, start []Entry) bool {
	same := func(a, b Entry) bool { return a.Seat == b.Seat && a.Move == b.Move }
	return len(log) >= len(start) && slices.EqualFunc(log[:len(start)], start, same)
}

func (s *Screen) depth() int {
	if s.history.open {
		return s.history.depth
	}
	return len(s.present.Log)
}

func (s *Screen) pointed() int {
	if s.history.open {
		return s.history.depth - 1
	}
	return none
}

// better returns the move that should have been played in place of the one being looked at, if one is known.
func (s *Screen) better() string {
	if s.pointed() == none || s.analysis != nil {
		return ""
	}
	switch e := s.present.Log[s.pointed()]; {
	case e.Better != nil:
		return e.Better.Move
	case e.Review != nil && !e.Review.Optimal:
		return e.Review.Best
	}
	return ""
}

// linesToShow leaves out a move that had a better one, so that both can be drawn where they were legal.
func (s *Screen) linesToShow() int {
	if s.better() != "" {
		return s.depth() - 1
	}
	return s.depth()
}

// Wanted returns how many lines of the log lead to the position that the screen
// is waiting for, if it is. Give [Host.SnapshotAt] of that to [Screen.ShowPast].
func (s *Screen) Wanted() (lines int, ok bool) {
	return s.linesToShow(), s.history.open && !s.history.loaded
}

// ShowPast takes the position that is wanted, and ignores any other.
func (s *Screen) ShowPast(shot Snapshot) {
	if lines, ok := s.Wanted(); ok && len(shot.Log) == lines && shot.Game == s.present.Game {
		s.history.loaded = true
		s.display(shot)
	}
}

// lookAt goes to the move that ends so many lines of the log.
func (s *Screen) lookAt(depth int) {
	last := len(s.present.Log)
	s.history = history{open: true, depth: min(max(depth, 0), last), listing: s.history.listing}
	if s.analysis == nil && (depth > last || s.linesToShow() == last) {
		s.returnToPresent()
	}
}

func (s *Screen) returnToPresent() {
	s.history = history{}
	s.display(s.present)
}

// historyKey steps through the game, and reports whether the key is one that does.
func (s *Screen) historyKey(key string) bool {
	// The arrows are the board's for as long as there is a move to choose.
	arrowsStep := s.history.listing || !s.inPlay()
	switch {
	case key == ",", arrowsStep && (key == "left" || key == "up"):
		s.lookAt(s.depth() - 1)
	case key == ".", arrowsStep && (key == "right" || key == "down"):
		s.lookAt(s.depth() + 1)
	case key == "<", arrowsStep && key == "home":
		s.lookAt(0)
	case key == ">", arrowsStep && key == "end":
		s.lookAt(len(s.present.Log) + 1)
	case key == "m" && s.analysis != nil, key == "esc" && s.history.listing:
		s.history.listing = !s.history.listing
	case s.analysis != nil:
		return false
	case s.history.open && (key == "m" || key == "esc"):
		s.returnToPresent()
	case key == "m" && len(s.present.Log) > 0:
		s.history = history{open: true, depth: len(s.present.Log)}
	default:
		return false
	}
	return true
}

func (s *Screen) stepKeys() []Key {
	back := s.depth() > 0
	forward := s.depth() < len(s.present.Log) || s.history.open && s.analysis == nil
	return []Key{
		key("<", "start").onlyIf(back), key(",", "back").onlyIf(back),
		key(".", "forward").onlyIf(forward), key(">", "end").onlyIf(forward),
	}
}

// marked returns the moves to draw on the board.
func (s *Screen) marked() []Marked {
	if s.analysis != nil {
		return s.markedLines()
	}
	if s.hinted() {
		return []Marked{{Move: s.hint.move, Kind: MarkedBest}}
	}
	if better := s.better(); better != "" && s.history.loaded && s.shot.Turn != board.Nobody {
		return []Marked{{Move: s.present.Log[s.pointed()].Move, Kind: MarkedPlayed}, {Move: better, Kind: MarkedBest}}
	}
	return nil
}
