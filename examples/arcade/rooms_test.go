package main

import (
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/examples/arcade/internal/rooms"
	"github.com/go-parlor/parlor/examples/arcade/internal/rooms/roomstest"
	"github.com/go-parlor/parlor/examples/arcade/internal/site"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/internal/gametest"
)

// roomServer starts the arcade's server, which waits for nobody who has gone.
func roomServer(t *testing.T) (*rooms.Server, roomstest.Client) {
	needBrowser(t)
	o := rooms.Options{
		Games:  parlor.Games(),
		File:   filepath.Join(t.TempDir(), "arcade.db"),
		Limits: rooms.DefaultLimits(),
		Log:    log.New(t.Output(), "", 0),
	}
	o.Limits.Absence = time.Nanosecond
	online := gametest.Must(rooms.Open(o))
	web := httptest.NewServer(newServer(gametest.Must(site.Open(exported())), online).Handler)
	t.Cleanup(func() {
		web.Close()
		gametest.NoError(t, online.Close())
	})
	return online, roomstest.Client{URL: web.URL, HTTP: web.Client()}
}

// mark plays a cell of Link ThreeSix.
func (b *tab) mark(cell string) {
	b.t.Helper()
	b.await(".my-turn")
	b.click(target("cell:" + cell))
}

func (b *tab) shows(moves int) {
	b.t.Helper()
	b.until(`$$(".entry").length == %d`, moves)
}

func TestTwoFriendsInARoom(t *testing.T) {
	t.Parallel()
	online, server := roomServer(t)
	ann := open(t, desktop, server.URL)
	ann.choose("0:3")
	ann.fill(".name", "Ann")
	ann.twice(".open-room")
	ann.says(".seats", "open seat") // though the menu had a bot there
	gametest.Equal(t, "rooms", online.Rooms(), 1)
	room := ann.eval("location.hash")

	bob := open(t, phone, server.URL+room)
	bob.fill(".name", "Bob")
	bob.twice(".sit")
	ann.until(`$$(".presence.here").length == 2`)
	ann.mark("c3")
	bob.mark("d4")
	ann.shows(2)
	ann.click(target("log:0"))
	ann.says(".status", "move 1")
	ann.press("esc")

	ann.press("o y")
	bob.says(".room", "Ann offers a draw")
	bob.click(".decline")
	ann.says(".notice", "The draw is off")
	bob.click(target("key:o"))
	bob.click(target("key:y"))
	ann.says(".notice", "Bob offers a draw")
	bob.click(target("key:g"))
	bob.click(target("key:y"))
	ann.says(".status", "You win by resignation")

	ann.press("enter")
	ann.says(".room", "Waiting for Bob")
	bob.says(".room", "Ann would like to play again")
	bob.click(".accept")
	ann.shows(0)
	ann.says(".room-games", "Ann won by resignation")
	ann.mark("a1")

	bob.shows(1)
	bob.click(".home")
	bob.says(".my-rooms", "Link ThreeSix with Annyour turn")
	ann.says(".room", "Bob has left")
	ann.click(".seat-bot")
	ann.shows(2)
	bob.click(".my-rooms a")
	bob.click(".return")
	ann.until(`!$(".seats").textContent.includes("bot")`)
	ann.moves(ann.followHint)

	bob.eval(`location.href = $(".room-games a").href`) // which a tap would open in another tab
	bob.says(".status", "Ann wins by resignation")
	bob.shows(3)
	ann.click(".claim")
	ann.says(".status", "You win by abandonment")
}

// longTimers lets a test make the page's timeouts fall due, and so wait for none.
const longTimers = `(() => {
	const [set, clear, pending] = [setTimeout, clearTimeout, new Map()];
	window.setTimeout = (action, delay) => {
		const id = set(() => pending.delete(id) && action(), delay > 5999 ? 1e9 : delay);
		pending.set(id, { action, delay });
		return id;
	};
	window.clearTimeout = (id) => (pending.delete(id), clear(id));
	window.expire = () => {
		for (const [id, { action, delay }] of [...pending]) if (delay > 5999 && pending.delete(id)) action();
	};
})()`

// spoil gives a fault to the requests whose path has an ending, and tells of each.
func spoil(proxy *roomstest.Proxy, ending string, fault roomstest.Fault) <-chan bool {
	spoiled := make(chan bool, 1000)
	proxy.Choose(func(r *http.Request) roomstest.Fault {
		if !strings.HasSuffix(r.URL.Path, ending) {
			return roomstest.None
		}
		spoiled <- true
		return fault
	})
	return spoiled
}

func TestARoomOnABadNetwork(t *testing.T) {
	t.Parallel()
	online, server := roomServer(t)
	proxy := roomstest.NewProxy(t, server.URL)
	b := open(t, desktop, proxy.URL)
	b.eval(longTimers)
	b.page.MustEvalOnNewDocument(longTimers)

	spoil(proxy, "/rooms", roomstest.DropReply)
	b.click(".open-room")
	b.says(".tip", "does not answer")
	b.click(".open-room")
	proxy.Always(roomstest.None)
	b.says(".seats", "open seat")
	gametest.Equal(t, "rooms", online.Rooms(), 1)

	// The reply to "Sit as" is lost, another seat is pressed, and the page is reloaded before it hears.
	crowd := gametest.Must(server.Create(rooms.Plan{Variant: "turtle", Seats: make([]ui.Player, 4)}))
	b.eval(`location.hash = "room=%s"`, crowd.Room)
	b.await(".sit")
	spoil(proxy, "/seats", roomstest.DropReply)
	b.eval(`$$(".sit").forEach((button) => button.click())`)
	b.says(".room", "does not answer")
	b.reload()
	proxy.Always(roomstest.None)
	b.says(".seat-1 .role", "you")
	gametest.Equal(t, "open seats", len(gametest.Must(server.View(crowd)).Open), 2)

	ann := gametest.Must(server.Create(rooms.Plan{Variant: "linksix", Seats: make([]ui.Player, 2), Clock: "3h"}))
	proxy.Always(roomstest.Repeat)
	b.eval(`location.hash = "room=%s"`, ann.Room)
	b.says(".heading", "Link")
	b.click(".sit")
	b.says(".seat-1 .role", "you")
	row := 0
	annMarks := func() {
		row++
		version := gametest.Must(server.View(ann)).Snapshot.Version
		gametest.Must(server.Act(ann, rooms.Action{Do: rooms.DoPlay, Version: version, Move: fmt.Sprint("a", row)}))
	}
	settles := func() {
		t.Helper()
		b.shows(2 * row)
		b.until(`!$(".room.dropped") && !$(".notice.bad")`)
	}
	for _, fault := range []roomstest.Fault{roomstest.Repeat, roomstest.Delay, roomstest.DropReply} {
		annMarks()
		spoil(proxy, "/moves", fault)
		b.mark(fmt.Sprint("f", row))
		settles()
	}

	annMarks()
	spoil(proxy, "/moves", roomstest.Unavailable)
	b.mark(fmt.Sprint("f", row))
	b.says(".room", "does not answer")
	proxy.Always(roomstest.None)
	settles()

	// Both the request and the socket hang, so only the page's timeouts can save it.
	annMarks()
	b.await(".my-turn")
	proxy.Freeze()
	hung := spoil(proxy, "/moves", roomstest.Hang)
	b.mark(fmt.Sprint("f", row))
	<-hung
	proxy.Always(roomstest.Unavailable)
	b.eval(`expire()`)
	b.says(".room", "Reconnecting")
	proxy.Always(roomstest.None)
	settles()

	proxy.Freeze() // and with no request to raise a doubt
	annMarks()
	b.eval(`expire()`)
	b.shows(2*row - 1)
}

func TestTheCopyPlaysWhenTheHostFails(t *testing.T) {
	t.Parallel()
	host := staticHost(t)
	proxy := roomstest.NewProxy(t, strings.TrimSuffix(host.URL, "games/"))
	b := open(t, device{width: 800, height: 600, keeps: true}, proxy.URL+"/games/")
	b.until("navigator.serviceWorker.controller")
	for _, fault := range []roomstest.Fault{roomstest.Unavailable, roomstest.Hang, roomstest.Stall} {
		asked := spoil(proxy, "", fault)
		b.reload()
		gametest.Equal(t, "the host was tried first", len(asked) > 0, true)
	}
	b.press("enter")
	b.await(".my-turn")
}
