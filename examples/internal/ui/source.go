package ui

import (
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

// ownSource is source for work on the host's own machine, which may have the
// whole save. A bot still gets only its view of that.
func (h *Host) ownSource(seat board.Seat) Source {
	if source := h.source(seat); source != (Source{}) {
		return source
	}
	return Source{Game: h.State().Game().Name(), Save: h.String()}
}

// request returns what the seat to move may know.
func (s Source) request(games game.Set) (r search.Request[game.State, game.Move], err error) {
	variant, err := games.Find(s.Game)
	if err != nil {
		return r, err
	}
	if s.Save == "" {
		r.State, err = variant.Game.Parse(s.Position)
		return r, err
	}
	loaded, err := session.Loader{Games: game.Set{variant.Game}, Options: session.Options{Throw: true}}.Load(s.Save)
	if err != nil {
		return r, err
	}
	if r = loaded.Request(); r.State.Game() == nil {
		return r, board.ErrOver
	}
	return r, nil
}
