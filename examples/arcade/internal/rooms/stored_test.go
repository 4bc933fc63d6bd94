package rooms_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"strings"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"github.com/go-parlor/parlor/examples/arcade/internal/rooms"
	"github.com/go-parlor/parlor/examples/arcade/internal/rooms/roomstest"
	"github.com/go-parlor/parlor/internal/gametest"
)

// buckets are the values of a file, by bucket and key.
type buckets map[string]map[string]string

// contents returns what a server has stored, as it would be found after a crash.
func contents(a arcade) buckets {
	all := buckets{}
	_ = a.server.DB().View(func(tx *bbolt.Tx) error {
		return tx.ForEach(func(name []byte, bucket *bbolt.Bucket) error {
			all[string(name)] = map[string]string{}
			return bucket.ForEach(func(key, value []byte) error {
				all[string(name)][string(key)] = string(value)
				return nil
			})
		})
	})
	return all
}

// withContents returns options whose file holds some values, which never expire.
func withContents(t *testing.T, all buckets) rooms.Options {
	o := options(t)
	o.Limits.Idle = 100 * 365 * 24 * time.Hour
	db := gametest.Must(bbolt.Open(o.File, 0o600, &bbolt.Options{NoSync: true}))
	gametest.NoError(t, db.Update(func(tx *bbolt.Tx) (err error) {
		for name, values := range all {
			bucket := gametest.Must(tx.CreateBucket([]byte(name)))
			for key, value := range values {
				err = errors.Join(err, bucket.Put([]byte(key), []byte(value)))
			}
		}
		return err
	}))
	gametest.NoError(t, db.Close())
	return o
}

func TestStoredRoomsOpen(t *testing.T) {
	type storedRoom struct {
		Stored json.RawMessage // the room's value in the file
		Ticket rooms.Ticket    // of the seat to move
		Moves  int
		Next   string // a legal move
	}
	for _, file := range gametest.Stored(t, "rooms.jsonl") {
		for _, room := range gametest.Rows[storedRoom](t, file) {
			a := start(t, withContents(t, buckets{"rooms": {room.Ticket.Room: string(room.Stored)}}))
			gametest.Equal(t, file+": the moves so far", len(a.snapshot(room.Ticket).Log), room.Moves)
			gametest.NoError(t, failure(a.play(room.Ticket, room.Next)))
		}
	}
}

// frozenRoom is what a release stored of a room, and what it served from that.
type frozenRoom struct {
	Values  buckets           `json:"values"`
	Tickets []rooms.Ticket    `json:"tickets"`
	Views   []json.RawMessage `json:"views"`             // of each ticket, and then of a watcher
	Records []string          `json:"records,omitempty"` // of its finished games
}

// presentation are the fields of a view that are worded or drawn anew, and so are not stored.
var presentation = map[string]bool{"label": true, "story": true, "told": true}

// checkKept fails unless some decoded JSON has every field that it had, with the same value.
func checkKept(t *testing.T, path string, got, had any) {
	t.Helper()
	switch had := had.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name, value := range had {
			if !presentation[name] {
				checkKept(t, path+"."+name, fields[name], value)
			} else if name == "label" && fields[name] == nil {
				t.Errorf("%s has no label", path)
			}
		}
	case []any:
		items, isList := got.([]any)
		if !isList || len(items) != len(had) {
			t.Errorf("%s is %v, and was %v", path, got, had)
			return
		}
		for i, item := range had {
			checkKept(t, fmt.Sprint(path, ".", i), items[i], item)
		}
	default:
		gametest.Equal(t, path, got, had)
	}
}

func (f frozenRoom) check(t *testing.T, a arcade) {
	for i, ticket := range append(f.Tickets, watcher(f.Tickets[0])) {
		var got, had any
		gametest.NoError(t, json.Unmarshal([]byte(gametest.Must(a.Get(ticket, ""))), &got))
		gametest.NoError(t, json.Unmarshal(f.Views[i], &had))
		checkKept(t, fmt.Sprint(ticket.Room, " view ", i), got, had)
	}
	for i, record := range f.Records {
		gametest.Equal(t, "a record", gametest.Must(a.Get(f.Tickets[0], fmt.Sprint("/record?game=", i+1))), record)
	}
}

func TestStoredRoomsLookAsTheyDid(t *testing.T) {
	for _, file := range gametest.Stored(t, "views.jsonl") {
		for _, room := range gametest.Rows[frozenRoom](t, file) {
			simulate(t, func(t *testing.T, start func(rooms.Options) arcade) {
				o := withContents(t, room.Values)
				o.Pace = time.Hour
				a := start(o)
				room.check(t, a)

				// A change writes the room in the present format, which must lose nothing either.
				me := room.Tickets[0]
				view := a.public(me)
				if view.Snapshot.Offers == nil && view.Rematch == nil {
					a.must(me, rooms.DoDecline)
					gametest.Equal(t, "rewritten", strings.Contains(contents(a)["rooms"][me.Room], `"format":2`), true)
				}
				a.stop()
				a = start(o)
				room.check(t, a)
				for _, ticket := range room.Tickets {
					if action, ok := roomstest.Choose(a.snapshot(ticket)); ok {
						gametest.Must(a.Act(ticket, action))
						return
					}
				}
				if len(view.Open) == 0 && view.Snapshot.Seats[view.Snapshot.Turn].Bot == "" {
					t.Error("nobody can go on")
				}
			})
		}
	}
}

func TestRoomOfANewerReleaseIsLeftAlone(t *testing.T) {
	const newer = `{"format":3,"save":"linksix/1","locks":["",""]}`
	var complaints strings.Builder
	o := withContents(t, buckets{"rooms": {"room": newer}})
	o.Log = log.New(&complaints, "", 0)
	a := start(t, o)
	gametest.Equal(t, "it is reported", strings.Contains(complaints.String(), "newer release"), true)
	gametest.Equal(t, "the file", contents(a)["rooms"]["room"], newer)
}
