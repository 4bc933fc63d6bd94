package rooms

import (
	"net/http"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/ui"
)

// This file has the only ways in which a game that is not over leaves its room.

// view returns what a seat or a watcher may see. The room must be locked.
func (r *room) view(viewer board.Seat) View {
	return View{
		Snapshot: r.host.Snapshot(viewer),
		Open:     r.openSeats(),
		Present:  r.seatsWhere(r.isPresent),
		Watchers: r.connections(board.Nobody),
		Awaited:  r.awaited(),
		Replaced: r.stored.Replaced,
		Rematch:  r.stored.Rematch,
		Games:    r.finishedGames(),
	}
}

func (r *room) viewFor(token string) (View, error) {
	r.lock()
	defer r.mu.Unlock()
	viewer, err := r.identify(token)
	if err != nil {
		return View{}, err
	}
	return r.view(viewer), nil
}

// past returns what the holder of a token saw after so many lines of the move list.
func (r *room) past(token string, lines int) (ui.Snapshot, error) {
	r.lock()
	defer r.mu.Unlock()
	viewer, err := r.identify(token)
	if err != nil {
		return ui.Snapshot{}, err
	}
	shot := r.host.SnapshotAt(viewer, lines)
	if played := len(shot.Log); lines > played {
		return ui.Snapshot{}, refuse(http.StatusNotFound, "the move list ends at line %d", played)
	}
	return shot, nil
}
