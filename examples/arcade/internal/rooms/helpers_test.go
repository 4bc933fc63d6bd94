package rooms_test

import (
	"context"
	"errors"
	"log"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/google/go-cmp/cmp"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/arcade/internal/rooms"
	"github.com/go-parlor/parlor/examples/arcade/internal/rooms/roomstest"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/examples/internal/ui/uitest"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quinto"
)

const deadline = time.Minute // for what takes milliseconds on an idle machine

var wholeSnapshot = cmp.AllowUnexported(ui.Snapshot{})

// arcade is a server on loopback, and a client of it.
type arcade struct {
	roomstest.Client
	server *rooms.Server
	stop   func()
}

// options are the defaults, but with no limit on rate and no pause for bots.
func options(t testing.TB) rooms.Options {
	o := rooms.Options{
		Games:  uitest.Games(),
		File:   filepath.Join(t.TempDir(), "arcade.db"),
		Limits: rooms.DefaultLimits(),
		Log:    log.New(t.Output(), "", 0),
	}
	o.Limits.Rate, o.Limits.Burst = 1e6, 1e6
	return o
}

func start(t testing.TB, o rooms.Options) arcade {
	server := gametest.Must(rooms.Open(o))
	web := httptest.NewServer(server)
	stop := sync.OnceFunc(func() {
		web.Close()
		gametest.NoError(t, server.Close())
	})
	t.Cleanup(stop)
	return arcade{roomstest.Client{URL: web.URL, HTTP: web.Client()}, server, stop}
}

// do asks for something that needs no more than its verb, and gives no version.
func (a arcade) do(t rooms.Ticket, verb rooms.Verb) error {
	return failure(a.Act(t, rooms.Action{Do: verb}))
}

func (a arcade) must(t rooms.Ticket, verb rooms.Verb) {
	gametest.Must(a.Act(t, rooms.Action{Do: verb}))
}

// against asks for something to be done about another's seat.
func (a arcade) against(t rooms.Ticket, verb rooms.Verb, seat board.Seat) error {
	return failure(a.Act(t, rooms.Action{Do: verb, Seat: &seat}))
}

// advance makes so many moves at random.
func (a arcade) advance(seats []rooms.Ticket, moves int) {
	for range moves {
		mover := seats[a.public(seats[0]).Snapshot.Turn]
		move, _ := roomstest.Choose(a.snapshot(mover))
		gametest.Must(a.Act(mover, move))
	}
}

// public returns a watcher's view of a ticket's room, which shows nobody to be about.
func (a arcade) public(t rooms.Ticket) rooms.View { return gametest.Must(a.View(watcher(t))) }

func (a arcade) snapshot(t rooms.Ticket) ui.Snapshot { return gametest.Must(a.View(t)).Snapshot }

// play makes a move at the present version.
func (a arcade) play(t rooms.Ticket, move string) (rooms.Ack, error) {
	return a.Act(t, rooms.Action{Do: rooms.DoPlay, Move: move, Version: a.snapshot(watcher(t)).Version})
}

func watcher(t rooms.Ticket) rooms.Ticket { return rooms.Ticket{Room: t.Room} }

func (a arcade) follow(t *testing.T, ticket rooms.Ticket) *websocket.Conn {
	conn := gametest.Must(a.Live(t.Context(), ticket))
	t.Cleanup(func() { _ = conn.CloseNow() })
	return conn
}

// await reads views until one will do. A refusal comes back as a roomstest.Refusal.
func await(conn *websocket.Conn, done func(ui.Snapshot) bool) (ui.Snapshot, error) {
	ctx, cancel := context.WithTimeout(context.Background(), deadline)
	defer cancel()
	for {
		var view rooms.View
		err := wsjson.Read(ctx, conn, &view)
		if closed, ok := errors.AsType[websocket.CloseError](err); ok {
			err = roomstest.Refusal{Status: int(closed.Code) - 4000, Message: closed.Reason}
		}
		if err != nil || done(view.Snapshot) {
			return view.Snapshot, err
		}
	}
}

func first(ui.Snapshot) bool { return true }
func never(ui.Snapshot) bool { return false }

func moves(n int) func(ui.Snapshot) bool {
	return func(s ui.Snapshot) bool { return len(s.Log) >= n }
}

func failure[V any](_ V, err error) error { return err }

func refused(t *testing.T, err error, status int, mention string) {
	t.Helper()
	if r, ok := errors.AsType[roomstest.Refusal](err); !ok || r.Status != status || !strings.Contains(r.Message, mention) {
		t.Errorf("got %v, want a %d that says %q", err, status, mention)
	}
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for tick, end := time.Tick(5*time.Millisecond), time.Now().Add(deadline); !holds(); <-tick {
		if time.Now().After(end) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func quintoOf(s game.State) quinto.State {
	own, _ := game.As[quinto.State](s)
	return own
}
