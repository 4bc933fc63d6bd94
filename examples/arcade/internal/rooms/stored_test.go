package rooms_test

import (
	"encoding/json"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"github.com/go-parlor/parlor/examples/arcade/internal/rooms"
	"github.com/go-parlor/parlor/internal/gametest"
)

func TestStoredRoomsOpen(t *testing.T) {
	type storedRoom struct {
		Stored json.RawMessage // the room's value in the file
		Ticket rooms.Ticket    // of the seat to move
		Moves  int
		Next   string // a legal move
	}
	for _, file := range gametest.Stored(t, "rooms.jsonl") {
		for _, room := range gametest.Rows[storedRoom](t, file) {
			o := options(t)
			o.Limits.Idle = 100 * 365 * 24 * time.Hour
			db := gametest.Must(bbolt.Open(o.File, 0o600, nil))
			gametest.NoError(t, db.Update(func(tx *bbolt.Tx) error {
				return gametest.Must(tx.CreateBucket([]byte("rooms"))).Put([]byte(room.Ticket.Room), room.Stored)
			}))
			gametest.NoError(t, db.Close())

			a := start(t, o)
			gametest.Equal(t, file+": the moves so far", len(a.snapshot(room.Ticket).Log), room.Moves)
			gametest.NoError(t, failure(a.play(room.Ticket, room.Next)))
		}
	}
}
