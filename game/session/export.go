package session

import (
	"slices"
	"strings"

	"github.com/go-parlor/parlor/board"
)

// publicTags are those that an export keeps. Any other might tell a secret, as
// the number of a deal does.
var publicTags = []string{"Event", "Site", "Date", "Round", "Variant"}

// Export returns a save of the game as a seat saw it, or with [board.Nobody] as
// a spectator did. It has no seed, comments, marks or variations, and of the
// tags that were set only Event, Site, Date, Round and Variant.
//
// If anything was hidden, it starts from the seat's present view and clocks, and
// lists the moves in a comment, with a secret one like draw=?. That needs a game
// with Parse, and is otherwise [errors.ErrUnsupported].
//
// The export for a bot that is to move loads as a session with the same [Job],
// which is how to send one to another process.
func (s *Session) Export(viewer board.Seat) (string, error) {
	if err := s.checkViewer(viewer); err != nil {
		return "", err
	}
	s.checkClock()
	public := slices.DeleteFunc(slices.Clone(s.tags), func(t tag) bool { return !slices.Contains(publicTags, t.key) })
	w := writer{tip: s.tip, bare: true}
	if !s.hidFrom(viewer) {
		w.heading(s.allTags(public, false), s.root.State(), "")
		w.game(s.root)
		return w.finish(s), nil
	}
	view := s.state.View(viewer)
	if _, err := view.MarshalText(); err != nil {
		return "", err
	}
	var seen []string
	for _, entry := range s.entries(viewer, s.root) {
		if entry.Event == "" {
			seen = append(seen, entry.Move)
		}
	}
	comment := ""
	if len(seen) > 0 {
		comment = "The moves so far: " + strings.Join(seen, " ")
	}
	resumed := *s
	resumed.opening = s.allBanked() // there are no moves to carry the clocks
	w.heading(resumed.allTags(public, false), view, comment)
	for _, step := range s.tip.line(0) {
		if step.Event() != "" {
			w.event(step)
		}
	}
	return w.finish(s), nil
}

// hidFrom reports whether the game has had a secret from a seat.
func (s *Session) hidFrom(viewer board.Seat) bool {
	state := s.root.State()
	for _, step := range s.tip.line(0) {
		state = step.after(state)
		if state.View(viewer) != state {
			return true
		}
	}
	return false
}
