package ui

import (
	"encoding/json"
	"math"
	"slices"
	"time"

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

	Gone    []board.Seat    `json:"gone,omitempty"`    // the seats that have left
	Offers  []board.Seat    `json:"offers,omitempty"`  // those that offer a draw
	Clocks  []time.Duration `json:"clocks,omitempty"`  // by seat; nanoseconds in JSON
	Running bool            `json:"running,omitempty"` // whether the clock of Turn is

	Scores []int   `json:"scores,omitempty"`
	Log    []Entry `json:"log"`
	Last   *Change `json:"last,omitempty"`

	// Only a Local's screen has use for these.
	dealt bool // whether a deal or dice have had a part in the game
	redo  bool // whether there is a move to play again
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
func (h *Host) Snapshot(viewer board.Seat) Snapshot { return h.SnapshotAt(viewer, math.MaxInt) }

// SnapshotAt is Snapshot for the position after so many lines of the log, or as many as there are.
func (h *Host) SnapshotAt(viewer board.Seat, count int) Snapshot {
	steps := h.Steps()
	lines := h.log.follow(steps, h.Players())
	return h.snapshot(viewer, steps, lines[:min(max(count, 0), len(lines))])
}

// snapshot returns the position after some lines of a way through the session.
func (h *Host) snapshot(viewer board.Seat, steps []*session.Step, lines []logLine) Snapshot {
	now := h.Update(viewer, h.Version())
	step := stepAfter(steps, lines)
	state := step.State()
	view := state.View(viewer)
	shot := Snapshot{
		Version:  now.Version,
		Game:     view.Game().Name(),
		Variant:  h.variant,
		Deal:     h.deal,
		Seats:    h.Players(),
		Viewer:   viewer,
		Position: view,
		Turn:     state.Actor(),
		Result:   state.Result(),
		Gone:     now.Gone,
		Offers:   now.Offers,
		Clocks:   now.Clocks,
		Running:  now.Running,
		Scores:   view.Scores(),
		dealt:    h.deal != "" || slices.ContainsFunc(steps, isDraw) || slices.ContainsFunc(lines, isThrow),
	}
	if shot.Result.Over() {
		shot.Turn, shot.Ending = board.Nobody, session.Rules
	}
	if h.standsAt(step) {
		shot.Turn, shot.Result, shot.Ending = now.Turn, now.Result, now.Ending
	}
	if now.Match.Target > 0 {
		shot.Match = &now.Match
	}
	shot.Log = h.entries(viewer, lines)
	if len(lines) > 0 {
		shot.Last = lines[len(lines)-1].change
	}
	if _, own := screens[view.Game()]; !own {
		shot.Listing, shot.Last = h.listing(step, view, viewer, shot.Turn), nil
		h.maskMoves(shot.Log, lines, viewer)
	}
	return shot
}

func isDraw(step *session.Step) bool { return step.Seat() == board.Chance }

func isThrow(line logLine) bool { return line.thrown }

// standsAt reports whether the game has got no further than a step, but for an ending that is in no move list.
func (h *Host) standsAt(step *session.Step) bool {
	last := h.Current()
	return step == last || last.Seat() == board.Nobody && step == last.Previous()
}

func (h *Host) entries(viewer board.Seat, lines []logLine) []Entry {
	played, over := h.Steps(), h.Result().Over()
	log := make([]Entry, len(lines))
	for i, line := range lines {
		log[i] = line.Entry
		log[i].Tried = line.index >= len(played) || played[line.index] != line.step
		if line.Seat != viewer && !over {
			log[i].Review = nil // the best move shows what its seat may still hold
		}
	}
	return log
}

// maskMoves writes each move as the viewer saw it, in a game whose decisions may be secret.
func (h *Host) maskMoves(log []Entry, lines []logLine, viewer board.Seat) {
	if h.State().Lacks(board.Hides) {
		return
	}
	seen := h.Update(viewer, 0).Entries
	for i, line := range lines {
		switch {
		case line.Move == "", line.Seat == viewer:
		case log[i].Tried:
			log[i].Move, log[i].Label = "?", "?"
		default:
			log[i].Move, log[i].Label = seen[line.index-1].Move, seen[line.index-1].Move
		}
	}
}
