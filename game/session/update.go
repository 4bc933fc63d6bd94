package session

import (
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

// Update is the game as one seat may see it, and is safe to send to that seat.
// It has only the steps that are new since a version.
type Update struct {
	Version  int          `json:"version"`
	Viewer   board.Seat   `json:"viewer"`
	Position string       `json:"position"` // the viewer's view
	Turn     board.Seat   `json:"turn"`     // as Session.Turn
	Result   board.Result `json:"result"`
	Ending   Ending       `json:"ending,omitempty"`

	// Keep is how many of its earlier entries the viewer keeps. Entries follow them.
	// They stand for the steps after the start: the first here is Steps()[Keep+1].
	Keep    int     `json:"keep"`
	Entries []Entry `json:"entries,omitempty"`

	Seats  []Seat       `json:"seats"`
	Gone   []board.Seat `json:"gone,omitempty"`   // those that have left
	Offers []board.Seat `json:"offers,omitempty"` // those that offer a draw
	Match  Match        `json:"match"`

	Clocks  []time.Duration `json:"clocks,omitempty"`  // by seat; nanoseconds in JSON
	Running bool            `json:"running,omitempty"` // whether the clock of Turn is
}

// Entry is a [Step] as a seat saw it.
type Entry struct {
	Seat  board.Seat `json:"seat"`
	Move  string     `json:"move,omitempty"` // a secret one is like draw=?
	Event Ending     `json:"event,omitempty"`
}

// Update returns what a seat may see, or with [board.Nobody] what a spectator
// may. Since is the Version of its last Update, or 0 to get the whole game.
// It panics if the game has no such seat.
func (s *Session) Update(viewer board.Seat, since int) Update {
	if err := s.checkViewer(viewer); err != nil {
		panic("session: " + err.Error())
	}
	s.checkClock()
	kept := s.tip
	for kept != s.root && (kept.joined > since || since > s.version) {
		kept = kept.parent
	}
	u := Update{
		Version:  s.version,
		Viewer:   viewer,
		Position: s.state.View(viewer).String(),
		Turn:     s.turn(),
		Result:   s.result(),
		Ending:   s.ending(),
		Keep:     int(kept.depth),
		Entries:  s.entries(viewer, kept),
		Seats:    s.seats(),
		Gone:     s.tip.gone().list(),
		Offers:   s.offers.list(),
		Match:    s.score(),
	}
	if s.timed() {
		for seat := range board.Seat(len(u.Seats)) {
			u.Clocks = append(u.Clocks, s.left(seat))
		}
		_, spending := s.onTheClock()
		u.Running = spending && s.clock.running
	}
	return u
}

// entries lists the steps of the game after one of them.
func (s *Session) entries(viewer board.Seat, after *Step) (entries []Entry) {
	state := after.State()
	for _, step := range s.tip.line(after.depth + 1) {
		entry := Entry{Seat: step.Seat(), Event: step.Event()}
		if step.isMove() {
			entry.Move = seenMove(state, step.move, viewer)
		}
		entries = append(entries, entry)
		state = step.after(state)
	}
	return entries
}

func seenMove(before game.State, m game.Move, viewer board.Seat) (seen string) {
	if before.Lacks(board.Hides) {
		return m.String()
	}
	record := board.NewRecord(before)
	_ = record.Play(m) // it was checked when its step was made
	for _, move := range record.Seen(viewer) {
		seen = move
	}
	return seen
}
