package rooms_test

import (
	"bytes"
	"encoding/json"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"go.etcd.io/bbolt"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/arcade/internal/rooms"
	"github.com/go-parlor/parlor/examples/arcade/internal/rooms/roomstest"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/internal/gametest"
)

func TestEveryGameIsPlayedOutAgainstBots(t *testing.T) {
	a := start(t, options(t))
	for _, variant := range []string{"quoridor:small", "quinto", "gridthuselah", "linksix:small", "turtle:two", "chomp"} {
		t.Run(variant, func(t *testing.T) {
			t.Parallel()
			me := gametest.Must(a.Create(rooms.Plan{Variant: variant}))
			conn := a.follow(t, me)
			var request rooms.Action
			for request.Do != rooms.DoAgain {
				request, _ = roomstest.Choose(gametest.Must(await(conn, func(s ui.Snapshot) bool {
					_, mine := roomstest.Choose(s)
					return mine && s.Version > request.Version // the same view may come twice
				})))
				gametest.Equal(t, "the version", gametest.Must(a.Act(me, request)).Version, request.Version+1)
			}
			gametest.Equal(t, "the next game's moves", len(a.snapshot(me).Log), 0)
		})
	}
}

func TestOnlyTheRightMoveFromTheRightSeat(t *testing.T) {
	a := start(t, options(t))
	seats, stranger := gametest.Must(a.Fill("linksix", 2)), gametest.Must(a.Fill("turtle:two", 2))[0]
	borrowed := rooms.Ticket{Room: seats[0].Room, Token: stranger.Token}
	refused(t, failure(a.play(watcher(seats[0]), "c3")), 403, "token")
	refused(t, failure(a.play(borrowed, "c3")), 403, "token")
	refused(t, failure(a.View(borrowed)), 403, "token")
	refused(t, failure(await(a.follow(t, borrowed), first)), 403, "token")
	refused(t, failure(a.play(seats[1], "c3")), 409, "not your turn")
	refused(t, failure(a.play(seats[0], "z9")), 400, "z9")
	refused(t, failure(a.play(stranger, "roll=6")), 400, "the die is next")
	refused(t, failure(a.View(rooms.Ticket{Room: "none"})), 404, "no such room")

	version := a.snapshot(seats[0]).Version
	refused(t, failure(a.Act(seats[0], rooms.Action{Do: "undo", Version: version})), 400, `"do"`)
	refused(t, failure(a.Act(seats[0], rooms.Action{Do: rooms.DoAgain, Version: version})), 409, "not over")
	move := rooms.Action{Do: rooms.DoPlay, Move: "c3", Version: version}
	gametest.Must(a.Act(seats[0], move))
	refused(t, failure(a.Act(seats[0], move)), 409, "moved on")
	refused(t, failure(a.play(seats[1], "c3")), 400, "c3")
	gametest.Equal(t, "moves", len(a.snapshot(seats[0]).Log), 1)
}

func TestOfManyCopiesOneIsTaken(t *testing.T) {
	a := start(t, options(t))
	me := gametest.Must(a.Create(rooms.Plan{Variant: "accordion"})) // where a second deal would be legal
	host := gametest.Must(a.Create(rooms.Plan{Variant: "linksix", Seats: make([]ui.Player, 2)}))
	deal := rooms.Action{Do: rooms.DoPlay, Move: "deal", Version: a.snapshot(me).Version}
	for what, try := range map[string]func() error{
		"deals": func() error { return failure(a.Act(me, deal)) },
		"seats": func() error { return failure(a.Sit(host.Room, rooms.Claim{Seat: 1})) },
	} {
		var (
			taken   atomic.Int32
			clients sync.WaitGroup
		)
		for range 8 {
			clients.Go(func() {
				if try() == nil {
					taken.Add(1)
				}
			})
		}
		clients.Wait()
		gametest.Equal(t, what, taken.Load(), 1)
	}
}

func TestSeats(t *testing.T) {
	a := start(t, options(t))
	host := gametest.Must(a.Create(rooms.Plan{Variant: "turtle:three", Seats: []ui.Player{{Bot: "easy"}, {}, {}}, Name: "Ann"}))
	gametest.Equal(t, "the host's seat", host.Seat, 1)
	gametest.Equal(t, "open seats", gametest.Must(a.View(host)).Open, []board.Seat{2})
	for _, seat := range []board.Seat{-2, 0, 1, 3} {
		refused(t, failure(a.Sit(host.Room, rooms.Claim{Seat: seat})), 409, "not open")
	}
	refused(t, failure(a.Sit(host.Room, rooms.Claim{Seat: 2, Name: strings.Repeat("x", 21)})), 400, "20 characters")
	gametest.Must(a.Sit(strings.ToUpper(host.Room), rooms.Claim{Seat: 2, Name: " <b>Bob</b> "}))
	gametest.Equal(t, "players", a.snapshot(host).Seats, []ui.Player{{Name: "Blue", Bot: "easy"}, {Name: "Ann"}, {Name: "<b>Bob</b>"}})

	refused(t, failure(a.Create(rooms.Plan{Variant: "accordion", Seats: []ui.Player{{Bot: "easy"}}})), 400, "a human")
	refused(t, failure(a.Create(rooms.Plan{Variant: "chess"})), 400, "not a game")
	refused(t, a.Send("POST", "", "", []byte(`{"variant": "quinto", "settings": {"hand-size": "7"}}`), nil), 400, "settings")
	refused(t, a.Send("POST", "", "", []byte(`{"variant": "quinto"} {}`), nil), 400, "goes on")
	gametest.Equal(t, "rooms", a.server.Rooms(), 1)
}

func TestEachSeesOnlyItsOwn(t *testing.T) {
	o := options(t)
	a := start(t, o)
	seats := gametest.Must(a.Fill("quinto", 2))
	for turn := range 4 {
		request, _ := roomstest.Choose(a.snapshot(seats[turn%2]))
		gametest.Must(a.Act(seats[turn%2], request))
	}
	everything := gametest.Must(os.ReadFile(o.File))
	for _, viewer := range append(seats, rooms.Ticket{Room: seats[0].Room, Seat: board.Nobody}) {
		var raw json.RawMessage
		gametest.NoError(t, a.Send("GET", "/"+viewer.Room, viewer.Token, nil, &raw))
		everything = append(everything, raw...)
		shot := a.snapshot(viewer)
		gametest.Equal(t, "the live view", gametest.Must(await(a.follow(t, viewer), first)), shot, wholeSnapshot)
		for seat := range board.Seat(2) {
			_, shown := quintoOf(shot.Position).Hand(seat)
			gametest.Equal(t, "a hand is shown", shown, seat == viewer.Seat)
			gametest.Equal(t, "a best move is shown", shot.Log[seat].Review != nil, seat == viewer.Seat)
		}
	}
	for _, seat := range seats {
		if len(seat.Token) < 26 || bytes.Contains(everything, []byte(seat.Token)) {
			t.Errorf("the token %q is short, or is in a view or the file", seat.Token)
		}
	}
}

func TestDroppedClientCatchesUp(t *testing.T) {
	a := start(t, options(t))
	seats := gametest.Must(a.Fill("linksix", 2))
	conn := a.follow(t, seats[1])
	gametest.Must(await(conn, first))
	gametest.NoError(t, conn.CloseNow())
	gametest.Must(a.play(seats[0], "c3"))
	gametest.Equal(t, "the missed move", gametest.Must(await(a.follow(t, seats[1]), first)).Log[0].Move, "c3")
}

func TestRestartKeepsRoomsAndWakesBots(t *testing.T) {
	o := options(t)
	o.Pace = deadline
	a := start(t, o)
	me := gametest.Must(a.Create(rooms.Plan{Variant: "linksix", Name: "O’Hara… #1 → ½ ……… é"}))
	gametest.Must(a.play(me, "c3"))
	before, conn := a.snapshot(me), a.follow(t, me)
	gametest.Must(await(conn, first))
	gametest.NoError(t, a.server.DB().Update(func(tx *bbolt.Tx) error {
		return tx.Bucket([]byte("rooms")).Put([]byte("damaged"), []byte("{"))
	}))
	if _, err := rooms.Open(o); err == nil || !strings.Contains(err.Error(), "another arcade") {
		t.Errorf("a second server on the file: %v", err)
	}
	a.stop()
	refused(t, failure(await(conn, never)), 503, "stopping")

	var complaints strings.Builder
	o.Log = log.New(&complaints, "", 0)
	a = start(t, o)
	gametest.Equal(t, "the room", a.snapshot(me), before, wholeSnapshot)
	gametest.Equal(t, "the damaged room is reported", strings.Contains(complaints.String(), "damaged"), true)
	a.stop()

	o.Pace = 0
	gametest.Must(await(start(t, o).follow(t, me), moves(2)))
}

func TestMoveThatCannotBeStoredIsNotMade(t *testing.T) {
	a := start(t, options(t))
	me := gametest.Must(a.Fill("quinto", 2))[0]
	before := a.snapshot(me)
	gametest.NoError(t, a.server.DB().Close())
	request, _ := roomstest.Choose(before)
	refused(t, failure(a.Act(me, request)), 500, "nothing has changed")
	gametest.Equal(t, "the room", a.snapshot(me), before, wholeSnapshot)
	refused(t, failure(a.Create(rooms.Plan{Variant: "quinto"})), 500, "could not store")
	gametest.Equal(t, "rooms", a.server.Rooms(), 1)
}

func TestOtherSitesAreRefused(t *testing.T) {
	w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "/api/rooms", strings.NewReader(`{"variant": "quinto"}`))
	r.Header.Set("Sec-Fetch-Site", "cross-site")
	start(t, options(t)).server.ServeHTTP(w, r)
	gametest.Equal(t, "status", w.Code, http.StatusForbidden)
}

func FuzzRequests(f *testing.F) {
	f.Add(`{"variant": "accordion", "deal": "617", "name": "Ann"}`)
	f.Add(`{"variant": "turtle", "seats": [{"bot": "easy"}, {"name": "Bob"}]}`)
	f.Add(`{"variant": "quinto", "settings": {"players": 3}, "clock": "5m+3s", "key": "sixteen letters!"}`)
	f.Add(`{"seat": 1, "name": "Bob"}`)
	f.Add(`{"do": "claim", "seat": 9}`)
	f.Add(`{"do": "bot", "seat": 1, "bot": "hard"}`)
	f.Add(`{"do": "play", "version": 1, "move": "g7=5"}`)
	a := start(f, options(f))
	me := gametest.Must(a.Create(rooms.Plan{Variant: "quinto", Seats: make([]ui.Player, 2)}))
	f.Fuzz(func(t *testing.T, body string) {
		for _, path := range []string{"", "/" + me.Room + "/seats", "/" + me.Room + "/moves"} {
			w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "/api/rooms"+path, strings.NewReader(body))
			r.Header.Set("Authorization", "Bearer "+me.Token)
			if a.server.ServeHTTP(w, r); w.Code >= 500 || !json.Valid(w.Body.Bytes()) || w.Body.Len() > 1000 {
				t.Errorf("%s: %d %s", path, w.Code, w.Body)
			}
		}
	})
}
