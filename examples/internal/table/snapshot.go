package table

import (
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/catalog"
)

// Snapshot is the game as one seat may see it, and all that its [Screen] needs.
type Snapshot struct {
	Version int    `json:"version"`
	Variant string `json:"variant,omitempty"` // empty for a game with settings of its own
	// Deal is the number of an Accordion deal. It is shown, as a name to share,
	// though whoever looks it up learns the order of the stock.
	Deal     string        `json:"deal,omitempty"`
	Seats    []Player      `json:"seats"`
	Viewer   board.Seat    `json:"viewer"`   // board.Nobody for a watcher
	Position catalog.State `json:"position"` // the viewer's view
	Log      []Entry       `json:"log"`
	Last     *Change       `json:"last,omitempty"`
	Match    *Match        `json:"match,omitempty"`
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
