package rooms_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-parlor/parlor/examples/arcade/internal/rooms"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/gametest"
)

// from hands the server a request that claims to come from an address, with no network.
func from(s *rooms.Server, address, method, path, body string) *httptest.ResponseRecorder {
	w, r := httptest.NewRecorder(), httptest.NewRequest(method, "/api/rooms"+path, strings.NewReader(body))
	r.RemoteAddr = address
	s.ServeHTTP(w, r)
	return w
}

const plan = `{"variant": "linksix", "seats": [{}, {}]}`

func TestRequestSize(t *testing.T) {
	a := start(t, options(t))
	body := []byte(fmt.Sprintf("%-*s", 16<<10, plan))
	gametest.NoError(t, a.Send("POST", "", "", body, new(rooms.Ticket)))
	refused(t, a.Send("POST", "", "", append(body, ' '), nil), 413, "16384 bytes")

	long := rooms.Ticket{Room: "any", Token: string(body)}
	refused(t, failure(await(a.follow(t, long), first)), 1009-4000, "16385") // WebSocket's own code for a long message
}

func TestRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o := options(t)
		o.Limits = rooms.DefaultLimits()
		s := gametest.Must(rooms.Open(o))
		defer func() { gametest.NoError(t, s.Close()) }()
		allowed := func(address string) (n int) {
			for from(s, address, "GET", "/none", "").Code != http.StatusTooManyRequests {
				n++
			}
			return n
		}
		gametest.Equal(t, "at once", allowed("192.0.2.1:1"), 60)
		gametest.Equal(t, "from another port", allowed("192.0.2.1:2"), 0)
		gametest.Equal(t, "from another address", allowed("[2001:db8::1]:1"), 60)
		gametest.Equal(t, "from its neighbour", allowed("[2001:db8::2]:1"), 0)
		time.Sleep(time.Second)
		gametest.Equal(t, "a second later", allowed("192.0.2.1:1"), 20)
	})
}

func TestRoomCount(t *testing.T) {
	o := options(t)
	o.Limits.Rooms, o.Limits.RoomsEach = 3, 2
	s := start(t, o).server
	var got []int
	for _, address := range []string{"192.0.2.1:1", "192.0.2.1:1", "192.0.2.1:1", "192.0.2.2:1", "192.0.2.3:1"} {
		got = append(got, from(s, address, "POST", "", plan).Code)
	}
	gametest.Equal(t, "statuses", got, []int{200, 200, 429, 200, 503})
}

func TestWatchersCannotKeepAPlayerOut(t *testing.T) {
	a := start(t, options(t))
	me := gametest.Must(a.Create(rooms.Plan{Variant: "linksix"}))
	for range 32 {
		gametest.Must(await(a.follow(t, watcher(me)), first))
	}
	refused(t, failure(await(a.follow(t, watcher(me)), first)), 429, "32 watchers")
	gametest.Must(await(a.follow(t, me), first))
}

func TestMoveCount(t *testing.T) {
	o := options(t)
	o.Limits.Moves = 2
	a := start(t, o)
	me := gametest.Must(a.Create(rooms.Plan{Variant: "accordion"}))
	gametest.Must(a.play(me, "deal"))
	refused(t, failure(a.play(me, "nonsense")), 400, "nonsense")
	gametest.Must(a.play(me, "deal"))
	refused(t, failure(a.play(me, "deal")), 409, "limit of 2 moves")
	gametest.Equal(t, "the ending", a.snapshot(me).Ending, session.Length)
	a.must(me, rooms.DoRematch)
	gametest.Must(a.play(me, "deal"))
}

func roomOf(created *httptest.ResponseRecorder) (path string) {
	return "/" + strings.Split(created.Body.String(), `"`)[3]
}

func TestIdleRoomsExpire(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o := options(t)
		s := gametest.Must(rooms.Open(o))
		idle, used := roomOf(from(s, "", "POST", "", plan)), roomOf(from(s, "", "POST", "", plan))
		time.Sleep(23 * time.Hour)
		gametest.Equal(t, "after 23 hours", from(s, "", "GET", idle, "").Code, 200)
		from(s, "", "POST", used+"/seats", `{"seat": 1}`)
		time.Sleep(62 * time.Minute)
		gametest.Equal(t, "after a day", from(s, "", "GET", idle, "").Code, 404)
		gametest.NoError(t, s.Close())

		o.Limits.Idle *= 10
		s = gametest.Must(rooms.Open(o))
		gametest.Equal(t, "rooms in the file", s.Rooms(), 1)
		gametest.Equal(t, "the one in use", from(s, "", "GET", used, "").Code, 200)
		gametest.NoError(t, s.Close())
	})
}

func TestExpiryTellsTheClients(t *testing.T) {
	o := options(t)
	o.Limits.Idle = 200 * time.Millisecond
	a := start(t, o)
	var me rooms.Ticket
	eventually(t, "a room outlives its opening", func() bool { return a.Send("POST", "", "", []byte(plan), &me) == nil })
	refused(t, failure(await(a.follow(t, me), never)), 404, "expired")
}

func TestManualStatesTheLimits(t *testing.T) {
	manual, l := string(gametest.Must(os.ReadFile("../../../../docs/rooms.md"))), rooms.DefaultLimits()
	for _, phrase := range []string{
		fmt.Sprintf("| %d KiB", l.RequestBytes>>10), fmt.Sprintf("| %d a second, and %d at once", l.Rate, l.Burst),
		fmt.Sprintf("| %d rooms", l.Rooms), fmt.Sprintf("| %d rooms", l.RoomsEach), fmt.Sprintf("| %d watchers", l.Connections),
		fmt.Sprintf("| %d moves", l.Moves), fmt.Sprintf("| %d bots", l.Thinkers),
		fmt.Sprintf("| %v seconds", l.Think.Seconds()), fmt.Sprintf("| %v hours", l.Idle.Hours()),
		fmt.Sprintf("| %d games", l.Games), fmt.Sprintf("| %v seconds", l.Absence.Seconds()),
		fmt.Sprintf("| %v minutes", l.Stall.Minutes()),
	} {
		if !strings.Contains(manual, phrase) {
			t.Errorf("docs/rooms.md lacks %q", phrase)
		}
	}
}
