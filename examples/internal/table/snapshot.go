package table

import (
	"encoding/json"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

// Snapshot is the game as one seat may see it, and all that its [Screen] needs.
type Snapshot struct {
	Version int    `json:"version"`
	Variant string `json:"variant,omitempty"` // empty for a game with settings of its own
	// Deal is the number of an Accordion deal. It is shown, as a name to share,
	// though whoever looks it up learns the order of the stock.
	Deal     string     `json:"deal,omitempty"`
	Seats    []Player   `json:"seats"`
	Viewer   board.Seat `json:"viewer"`   // board.Nobody for a watcher
	Position game.State `json:"position"` // the viewer's view
	Log      []Entry    `json:"log"`
	Last     *Change    `json:"last,omitempty"`
	Match    *Match     `json:"match,omitempty"`
}

// UnmarshalJSON finds the position's game, which a game.State cannot do by itself.
func (s *Snapshot) UnmarshalJSON(data []byte) (err error) {
	type fields Snapshot // without this method
	read := struct {
		*fields
		Position *string `json:"position"`
	}{fields: (*fields)(s)}
	if err := json.Unmarshal(data, &read); err != nil || read.Position == nil {
		return err
	}
	s.Position, err = parlor.Parse(*read.Position)
	return err
}

// Snapshot returns what a seat may see, or with board.Nobody what a watcher may.
// It panics if the game has no such seat.
func (r *Referee) Snapshot(viewer board.Seat) Snapshot {
	s := r.record.State()
	shot := Snapshot{
		Version: r.version, Variant: r.variant, Deal: r.deal, Seats: r.Seats(), Viewer: viewer,
		Position: s.View(viewer), Log: make([]Entry, len(r.log)), Match: r.standing(),
	}
	over := s.Over()
	for i, line := range r.log {
		if line.Seat != viewer && !over {
			line.Review = nil // the best move shows tiles that its seat may still hold
		}
		shot.Log[i], shot.Last = line.Entry, line.change
	}
	return shot
}
