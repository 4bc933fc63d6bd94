package rooms

import (
	"net/http"
	"slices"
	"time"

	"github.com/go-parlor/parlor/board"
)

// connections counts those of a seat, or of the watchers.
func (r *room) connections(viewer board.Seat) (count int) {
	for c := range r.clients {
		if c.viewer == viewer {
			count++
		}
	}
	return count
}

func (r *room) isPresent(seat board.Seat) bool { return r.connections(seat) > 0 }

// identify returns the seat of a token, or board.Nobody for no token. Any request
// shows that its sender is about, so a client that polls is never overdue for absence.
func (r *room) identify(token string) (board.Seat, error) {
	if token == "" {
		return board.Nobody, nil
	}
	seat, err := r.stored.seatOf(token)
	if err != nil {
		return board.Nobody, err
	}
	r.lastSeen[seat] = r.now
	if !r.isPresent(seat) {
		r.wakeClients() // they may be counting down to a claim
	}
	return seat, nil
}

// awaited returns the people whom the room is waiting for, and who may become overdue.
func (r *room) awaited() (waits []Wait) {
	people := r.seatsWhere(r.stored.isPerson)
	for _, seat := range people {
		if due, ok := r.due(seat); ok && len(people) > 1 {
			waits = append(waits, Wait{Seat: seat, Left: max(due.Sub(r.now), 0)})
		}
	}
	return waits
}

// due returns when a person becomes overdue, if things stay as they are.
func (r *room) due(seat board.Seat) (due time.Time, ok bool) {
	limits := r.server.Limits
	forAbsence := slices.MaxFunc([]time.Time{r.waitBegan, r.lastSeen[seat]}, time.Time.Compare).Add(limits.Absence)
	forStalling := r.waitBegan.Add(limits.Stall)
	_, timed := r.host.Deadline()
	switch present := r.isPresent(seat); {
	case r.host.Result().Over():
		return forAbsence, !present && !slices.Contains(r.stored.Rematch, seat)
	case seat != r.host.Turn() || r.isBot(seat):
		return due, false
	case present:
		return forStalling, !timed // a window that was left open is no proof that anyone will come back to it
	case !timed && forStalling.Before(forAbsence):
		return forStalling, true
	}
	return forAbsence, true
}

// checkOverdue refuses to go on without a person who may still come.
func (r *room) checkOverdue(seat board.Seat) error {
	for _, wait := range r.awaited() {
		switch {
		case wait.Seat != seat:
		case wait.Left > 0:
			left := (wait.Left + time.Second - 1).Truncate(time.Second)
			return refuse(http.StatusConflict, "%s has %v more", r.host.Players()[seat].Name, left)
		default:
			return nil
		}
	}
	return refuse(http.StatusConflict, "that seat is not overdue")
}
