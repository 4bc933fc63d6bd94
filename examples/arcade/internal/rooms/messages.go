package rooms

import (
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
)

// Plan asks for a room.
type Plan struct {
	Variant  string        `json:"variant"`
	Settings game.Settings `json:"settings,omitempty"` // within the caps
	Deal     string        `json:"deal,omitempty"`
	Clock    string        `json:"clock,omitempty"` // such as 5m+3s
	Seats    []ui.Player   `json:"seats"`
	Name     string        `json:"name,omitempty"` // the creator's
	Key      Key           `json:"key,omitempty"`
}

// Claim asks for an open seat.
type Claim struct {
	Seat board.Seat `json:"seat"`
	Name string     `json:"name,omitempty"`
	Key  Key        `json:"key,omitempty"`
}

// Ticket gives a seat. It is the only message that holds a token.
type Ticket struct {
	Room  string     `json:"room"`
	Seat  board.Seat `json:"seat"`
	Token string     `json:"token"`
}

// Verb is what an [Action] asks for.
type Verb string

// The verbs.
const (
	DoPlay    Verb = "play"
	DoResign  Verb = "resign"
	DoDraw    Verb = "draw"    // offer one, or accept
	DoRematch Verb = "rematch" // ask for one, or agree
	DoDecline Verb = "decline" // or withdraw: a draw during the game, a rematch after it
	DoAgain   Verb = "again"   // start the next game without asking anyone
	DoClaim   Verb = "claim"   // make an overdue seat lose
	DoBot     Verb = "bot"     // put a bot in an open or overdue seat
	DoReturn  Verb = "return"  // take one's seat back from that bot
)

// Action is what the holder of a seat asks of its room.
type Action struct {
	Do      Verb        `json:"do"`
	Version int         `json:"version,omitempty"` // of the Snapshot that it was chosen in
	Move    string      `json:"move,omitempty"`    // to play
	Seat    *board.Seat `json:"seat,omitempty"`    // to claim against, or for a bot
	Bot     string      `json:"bot,omitempty"`     // its level; empty is medium
}

// Ack says that an action is on the disk.
type Ack struct {
	Version int `json:"version"`
}

// View is a room as one seat, or a watcher, may see it. All but the Snapshot is the same for everyone.
type View struct {
	Snapshot ui.Snapshot  `json:"snapshot"`
	Open     []board.Seat `json:"open"`               // the seats that can be claimed
	Present  []board.Seat `json:"present"`            // those with a live connection
	Watchers int          `json:"watchers"`           // live connections with no seat
	Awaited  []Wait       `json:"awaited,omitempty"`  // the people who are holding the room up
	Replaced []board.Seat `json:"replaced,omitempty"` // those whose seat a bot keeps until they return
	Rematch  []board.Seat `json:"rematch,omitempty"`  // those who have asked for one
	Games    []Summary    `json:"games,omitempty"`    // the finished ones, oldest first
}

// Wait says when a seat will be overdue, so that the others may claim the game or seat a bot.
type Wait struct {
	Seat board.Seat    `json:"seat"`
	Left time.Duration `json:"left"` // 0 once it is; nanoseconds in JSON, like the clocks
}

// Summary is how one of a room's games ended.
type Summary struct {
	Number  int            `json:"number"` // from 1
	Winners []board.Seat   `json:"winners,omitempty"`
	Result  board.Result   `json:"result"`
	Ending  session.Ending `json:"ending"`
	Scores  []int          `json:"scores,omitempty"`
}

// Greeting is the one message that a client sends on a live connection. The
// token is here, and not in the address, which proxies log.
type Greeting struct {
	Token string `json:"token,omitempty"` // empty for a watcher
	// Heartbeat asks for an empty object every few seconds, since a browser cannot see pings.
	Heartbeat bool `json:"heartbeat,omitempty"`
}
