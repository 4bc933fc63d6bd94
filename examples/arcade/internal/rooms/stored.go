package rooms

import (
	"fmt"
	"slices"
	"time"

	"github.com/go-parlor/parlor/board"
)

// format is the version of a storedRoom. The first had no number, and only the fields down to Touched.
const format = 2

// storedRoom is all that is stored of a room, but for the saves of its earlier games.
type storedRoom struct {
	Format      int       `json:"format"`
	Save        string    `json:"save"`  // the session's
	TokenHashes []string  `json:"locks"` // the hash of each seat's token; empty where no person has sat
	Moves       int       `json:"moves"` // in this game
	Touched     time.Time `json:"touched"`

	Began    int          `json:"began"`              // the version at which this game started
	Rematch  []board.Seat `json:"rematch,omitempty"`  // those who have asked for one
	Replaced []board.Seat `json:"replaced,omitempty"` // those whose seat a bot keeps until they return
	Earlier  []Summary    `json:"earlier,omitempty"`
}

// storedGame is one of a room's earlier games. It is stored apart, so that a move does not write it again.
type storedGame struct {
	Save string `json:"save"`
}

// upgrade brings a room to the present format, given the version of its session.
func (g *storedRoom) upgrade(version int) {
	if g.Format < format {
		g.Format, g.Began = format, version-g.Moves // only moves changed a version then
	}
}

func (g storedRoom) checkFormat() error {
	if g.Format > format {
		return fmt.Errorf("it has format %d, from a newer release than this, which reads up to %d", g.Format, format)
	}
	return nil
}

func (g storedRoom) clone() storedRoom {
	g.TokenHashes = slices.Clone(g.TokenHashes)
	g.Rematch = slices.Clone(g.Rematch)
	g.Replaced = slices.Clone(g.Replaced)
	g.Earlier = slices.Clone(g.Earlier)
	return g
}

func (g storedRoom) seatOf(token string) (board.Seat, error) {
	if seat := slices.Index(g.TokenHashes, tokenHash(token)); seat >= 0 {
		return board.Seat(seat), nil
	}
	return board.Nobody, errNoSeat
}

// isPerson reports whether a person has a seat, and would play the next game in it.
func (g storedRoom) isPerson(seat board.Seat) bool {
	return g.TokenHashes[seat] != "" && !slices.Contains(g.Replaced, seat)
}

// number returns that of the game in hand.
func (g storedRoom) number() int {
	if len(g.Earlier) == 0 {
		return 1
	}
	return g.Earlier[len(g.Earlier)-1].Number + 1
}

// commit is a room's next state, and what must reach the disk with it.
type commit struct {
	storedRoom
	finished string // the save of the last of Earlier, if that has just ended
	dropped  []int  // the numbers of games that are no longer kept
}
