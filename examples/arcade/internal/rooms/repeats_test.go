package rooms_test

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/arcade/internal/rooms"
	"github.com/go-parlor/parlor/examples/arcade/internal/rooms/roomstest"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/internal/gametest"
)

func TestAKeyOpensOneRoomAndTakesOneSeat(t *testing.T) {
	o := options(t)
	o.Limits.Rooms = 1 // a repeat is no second room, even on a full server
	a := start(t, o)
	plan := rooms.Plan{Variant: "turtle", Seats: make([]ui.Player, 4), Key: "the key of the host"}
	allAlike := func(ask func(try int) (rooms.Ticket, error)) rooms.Ticket {
		var clients sync.WaitGroup
		tickets := make([]rooms.Ticket, 6)
		for i := range tickets {
			clients.Go(func() { tickets[i] = gametest.Must(ask(i)) })
		}
		clients.Wait()
		gametest.Equal(t, "different tickets", len(slices.Compact(tickets)), 1)
		return tickets[0]
	}
	host := allAlike(func(int) (rooms.Ticket, error) { return a.Create(plan) })
	sit := func(try int) (rooms.Ticket, error) {
		return a.Sit(host.Room, rooms.Claim{Seat: board.Seat(1 + try%3), Key: "the key of the guest"})
	}
	guest := allAlike(sit)
	a.stop()

	a = start(t, o)
	gametest.Equal(t, "the host's ticket", gametest.Must(a.Create(plan)), host)
	gametest.Equal(t, "the guest's", allAlike(sit), guest)
	gametest.Equal(t, "the guest's seat", a.snapshot(guest).Viewer, guest.Seat)
	gametest.Equal(t, "open seats", len(a.public(host).Open), 2)
	refused(t, failure(a.Sit(host.Room, rooms.Claim{Seat: guest.Seat, Key: "the key of a stranger"})), 409, "not open")
	gametest.Equal(t, "a key is in the file", strings.Contains(fmt.Sprint(contents(a)), "the key"), false)
}

// persist repeats a request until the server answers it, as the page does.
func persist[V any](request func() (V, error)) (V, error) {
	for {
		value, err := request()
		if refusal, ok := errors.AsType[roomstest.Refusal](err); err == nil || ok && refusal.Message != "" {
			return value, err
		}
	}
}

func TestAGameThroughAFaultyProxy(t *testing.T) {
	a := start(t, options(t))
	proxy := roomstest.NewProxy(t, a.URL)
	faults := []roomstest.Fault{
		roomstest.DropReply, roomstest.Repeat, roomstest.DropRequest, roomstest.Unavailable, roomstest.Delay,
	}
	var requests atomic.Int64
	proxy.Choose(func(*http.Request) roomstest.Fault { return faults[requests.Add(1)%int64(len(faults))] })
	far := roomstest.Client{URL: proxy.URL, HTTP: a.HTTP}

	plan := rooms.Plan{Variant: "linksix:small", Seats: make([]ui.Player, 2), Key: "the key of the host"}
	requests.Store(-1) // so that the first reply is lost
	host := gametest.Must(persist(func() (rooms.Ticket, error) { return far.Create(plan) }))
	requests.Store(-1)
	claim := rooms.Claim{Seat: 1, Key: "the key of the guest"}
	guest := gametest.Must(persist(func() (rooms.Ticket, error) { return far.Sit(host.Room, claim) }))
	seats := []rooms.Ticket{host, guest}
	gametest.Equal(t, "rooms", a.server.Rooms(), 1)

	var sent []rooms.Action
	var cells []string
	for turn := range 25 {
		mover := seats[turn%2]
		move, _ := roomstest.Choose(a.snapshot(mover))
		_, err := persist(func() (rooms.Ack, error) { return far.Act(mover, move) })
		if err != nil { // a copy was refused, so the original was played
			refused(t, err, 409, "moved on")
		}
		sent, cells = append(sent, move), append(cells, move.Move)
	}
	for turn, move := range sent { // copies that come very late
		refused(t, failure(a.Act(seats[turn%2], move)), 409, "moved on")
	}
	var logged []string
	for _, entry := range a.snapshot(host).Log {
		logged = append(logged, entry.Move)
	}
	gametest.Equal(t, "the moves", logged, cells)

	for _, seat := range seats {
		rematch := rooms.Action{Do: rooms.DoRematch, Version: a.snapshot(seat).Version}
		requests.Store(-1)
		_, _ = persist(func() (rooms.Ack, error) { return far.Act(seat, rematch) })
	}
	view := a.public(host)
	gametest.Equal(t, "the game, and who asks for another", fmt.Sprint(view.Snapshot.Match.Game, view.Rematch), "2 []")
}
