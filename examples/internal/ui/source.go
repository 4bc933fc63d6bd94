package ui

import (
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/search"
)

// Source is a position as text, from which another program can think for the
// seat to move. It has a Save or a Position, or is zero.
type Source struct {
	Game     string `json:"game"`
	Position string `json:"position,omitempty"`
	Save     string `json:"save,omitempty"` // which has the history too, and suits a game with no Parse

	// Aside is set for a position other than the save's last. Path leads there from its start, a move to a line.
	Aside bool   `json:"aside,omitempty"`
	Path  string `json:"path,omitempty"`
}

// source returns what may be sent to a seat. That is zero in a game with
// secrets and no Parse, whose views cannot be written down.
func (h *Host) source(seat board.Seat) Source {
	s := h.State()
	if s.Lacks(board.Hides) {
		if saved, err := h.Export(seat); err == nil {
			return Source{Game: s.Game().Name(), Save: saved}
		}
	}
	position, err := s.View(seat).MarshalText()
	if err != nil {
		return Source{}
	}
	return Source{Game: s.Game().Name(), Position: string(position)}
}

// sourceAt is source for any step.
func (h *Host) sourceAt(step *session.Step, seat board.Seat) Source {
	if step == h.Current() {
		return h.source(seat)
	}
	s := step.State()
	if position, err := s.View(seat).MarshalText(); err == nil {
		return Source{Game: s.Game().Name(), Position: string(position)}
	}
	if !s.Lacks(board.Hides) {
		return Source{}
	}
	saved, err := h.Export(seat)
	if err != nil {
		return Source{}
	}
	var path strings.Builder
	for _, m := range step.Record().All() {
		path.WriteString(m.String() + "\n")
	}
	return Source{Game: s.Game().Name(), Save: saved, Aside: true, Path: path.String()}
}

// ownSource is source for work on the host's own machine, which may have the
// whole save. A bot still gets only its view of that.
func (h *Host) ownSource(seat board.Seat) Source {
	if source := h.source(seat); source != (Source{}) {
		return source
	}
	return Source{Game: h.State().Game().Name(), Save: h.String()}
}

// load returns the session of a source that has a Save.
func (s Source) load(g *game.Game) (*session.Session, error) {
	return session.Loader{Games: game.Set{g}, Options: session.Options{Throw: true}}.Load(s.Save)
}

// request returns what the seat to move may know.
func (s Source) request(g *game.Game) (r search.Request[game.State, game.Move], err error) {
	if s.Save == "" {
		r.State, err = g.Parse(s.Position)
		return r, err
	}
	loaded, err := s.load(g)
	if err != nil {
		return r, err
	}
	if s.Aside {
		r.State, err = followPath(loaded.At(0).State(), s.Path)
		return r, err
	}
	r = loaded.Request()
	if r.State.Game() == nil {
		return r, board.ErrOver
	}
	return r, nil
}

func followPath(s game.State, path string) (game.State, error) {
	for line := range strings.Lines(path) {
		m, err := s.ParseMove(strings.TrimSpace(line))
		if err != nil {
			return s, err
		}
		if s, err = s.Play(m); err != nil {
			return s, err
		}
	}
	return s, nil
}
