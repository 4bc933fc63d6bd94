package ui

import (
	"encoding/json"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
)

// Snapshot is the game as one seat may see it, and all that its [Screen] needs.
type Snapshot struct {
	Version int    `json:"version"`
	Game    string `json:"game"`
	Variant string `json:"variant,omitempty"` // empty for a game with settings of its own
	// Deal is the number of the deal. It is shown, as a name to share, though
	// whoever looks it up learns the order of the cards.
	Deal   string     `json:"deal,omitempty"`
	Seats  []Player   `json:"seats"`
	Viewer board.Seat `json:"viewer"` // board.Nobody for a watcher

	// Position is the viewer's view. It does not survive JSON in a game with a Listing.
	Position game.State `json:"-"`
	Listing  *Listing   `json:"listing,omitempty"`

	// These are the session's: a game can end where its Position does not.
	Turn   board.Seat     `json:"turn"`
	Result board.Result   `json:"result"`
	Ending session.Ending `json:"ending,omitempty"`
	Match  *session.Match `json:"match,omitempty"` // in a game that is played as one

	Scores []int   `json:"scores,omitempty"`
	Log    []Entry `json:"log"`
	Last   *Change `json:"last,omitempty"`
}

// snapshotFields is a Snapshot without its methods.
type snapshotFields Snapshot

// snapshotJSON has the position as text, since a game.State cannot read itself.
type snapshotJSON struct {
	*snapshotFields
	Position string `json:"position"`
}

// MarshalJSON implements [json.Marshaler].
func (s Snapshot) MarshalJSON() ([]byte, error) {
	return json.Marshal(snapshotJSON{snapshotFields: (*snapshotFields)(&s), Position: s.Position.String()})
}

// UnmarshalJSON implements [json.Unmarshaler].
func (s *Snapshot) UnmarshalJSON(data []byte) (err error) {
	read := snapshotJSON{snapshotFields: (*snapshotFields)(s)}
	if err := json.Unmarshal(data, &read); err != nil {
		return err
	}
	if g, ok := gameWithScreen(s.Game); ok {
		s.Position, err = g.Parse(read.Position)
	} else if s.Listing == nil {
		err = invalid("snapshot: it has no position")
	}
	return err
}

// Snapshot returns what a seat may see, or with board.Nobody what a watcher may.
// It panics if the game has no such seat.
func (h *Host) Snapshot(viewer board.Seat) Snapshot {
	view := h.State().View(viewer)
	shot := Snapshot{
		Version:  h.Version(),
		Game:     view.Game().Name(),
		Variant:  h.variant,
		Deal:     h.deal,
		Seats:    h.Players(),
		Viewer:   viewer,
		Position: view,
		Turn:     h.Turn(),
		Result:   h.Result(),
		Ending:   h.Ending(),
		Scores:   view.Scores(),
	}
	if match := h.Match(); match.Target > 0 {
		shot.Match = &match
	}
	lines := h.log.follow(h.Steps(), shot.Seats)
	shot.Log = make([]Entry, len(lines))
	for i, line := range lines {
		if line.Seat != viewer && !shot.Result.Over() {
			line.Review = nil // the best move shows what its seat may still hold
		}
		shot.Log[i], shot.Last = line.Entry, line.change
	}
	if _, own := screens[view.Game()]; !own {
		shot.Listing, shot.Last = h.listing(view, viewer), nil
		h.maskMoves(shot.Log, lines, viewer)
	}
	return shot
}

// maskMoves writes each move as the viewer saw it, in a game whose decisions may be secret.
func (h *Host) maskMoves(log []Entry, lines []logLine, viewer board.Seat) {
	if h.State().Lacks(board.Hides) {
		return
	}
	seen := h.Update(viewer, 0).Entries
	for i, line := range lines {
		if line.Move != "" {
			move := seen[line.index-1].Move
			log[i].Move, log[i].Label = move, move
		}
	}
}
