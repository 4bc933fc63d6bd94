package remote_test

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/remote"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

type reply struct {
	OK          bool
	Move, Error string
}

func call(h http.Handler, method, body string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	h.ServeHTTP(w, httptest.NewRequest(method, "/any/path", strings.NewReader(body)))
	return w
}

func post(t *testing.T, h http.Handler, body string) (r reply) {
	w := call(h, http.MethodPost, body)
	if err := json.Unmarshal(w.Body.Bytes(), &r); err != nil || w.Code != http.StatusOK {
		t.Errorf("%.50s is answered with %d: %s", body, w.Code, w.Body)
	}
	return r
}

func TestHTTPPassesOnTheGameAndItsTimes(t *testing.T) {
	p := new(spy)
	h := gametest.Must(remote.Server{Start: startOf("quoridor"), Player: p}.Handler())
	w := call(h, http.MethodPost, `{"moves": ["e2", "e8", "e3h"], "budget_ms": 5000.5, "clock": {"my_ms": 143200, "opp_ms": 151800, "inc_ms": 2000}}`)
	record := recordOf("e2 e8 e3h")
	gametest.Equal(t, "the reply", w.Body.String(), `{"ok":true,"move":"`+record.State().Moves()[0].String()+`","ev":0.75,"nodes":30}`+"\n")
	gametest.Equal(t, "the game", p.asked.History.String(), record.String())
	gametest.Equal(t, "the limits", p.asked.Limits, search.Limits{Time: 5000500 * time.Microsecond})
	gametest.Equal(t, "the clock", p.asked.Clock, search.Clock{Left: 143200 * time.Millisecond, Increment: 2 * time.Second})
}

func TestHTTPRefusals(t *testing.T) {
	h := gametest.Must(serverOf("quoridor", "easy").Handler())
	for body, cause := range map[string]string{
		"": "not JSON", `{"moves":[]} x`: "not JSON", "[]": "the request cannot be", "{}": `needs "moves"`, `{"moves":"e2"}`: `needs "moves"`,
		`{"moves":[],"budget_ms":"5"}`: "budget_ms cannot be a JSON string", `{"moves":["e2","e2"]}`: "move 2", `{"moves":["e2 e8"]}`: "move 1",
		`{"moves":["` + strings.ReplaceAll(nearlyWon, " ", `","`) + `","e9"]}`: "over",
		`{"moves":[]}` + strings.Repeat(" ", 64<<10):                           "64 KiB",
	} {
		if r := post(t, h, body); r.OK || !strings.Contains(r.Error, cause) {
			t.Errorf("%.50s gives %+v, want %s", body, r, cause)
		}
	}
	gametest.Equal(t, "the status of a PUT", call(h, http.MethodPut, "").Code, http.StatusMethodNotAllowed)
	_, err := serverOf("nim", "easy").Handler()
	gametest.ErrorIs(t, err, errors.ErrUnsupported)
}

func TestHTTPLimitsTheTimeAndTheSearches(t *testing.T) {
	s := serverOf("quoridor", "minimax")
	s.Timeout = 10 * time.Millisecond
	if r := post(t, gametest.Must(s.Handler()), `{"moves":[],"budget_ms":1e9}`); !r.OK {
		t.Errorf("a budget of days gives %+v", r)
	}

	const most = 8
	var thinking, answered sync.WaitGroup
	release := make(chan struct{})
	s.Timeout, s.Player = time.Hour, search.PlayerFunc[game.State, game.Move](func(ctx context.Context, s game.State, rng *rand.Rand) (game.Move, error) {
		thinking.Done()
		<-release
		return firstMover(ctx, s, rng)
	})
	h := gametest.Must(s.Handler())
	thinking.Add(most)
	for range most {
		answered.Go(func() { post(t, h, `{"moves":[]}`) })
	}
	thinking.Wait()
	gametest.Equal(t, "one more", post(t, h, `{"moves":[]}`), reply{Error: "the engine is busy with 8 other requests"})
	close(release)
	answered.Wait()
	thinking.Add(1)
	gametest.Equal(t, "one after them", post(t, h, `{"moves":[]}`).OK, true)
}

func TestServe(t *testing.T) {
	listener := gametest.Must(net.Listen("tcp", "127.0.0.1:0"))
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error)
	go func() { done <- serverOf("quoridor", "easy").Serve(ctx, listener) }()

	response := gametest.Must(http.Get("http://" + listener.Addr().String()))
	gametest.Equal(t, "its health", response.Status+string(gametest.Must(io.ReadAll(response.Body))), "200 OK"+`{"ok":true}`+"\n")
	gametest.NoError(t, response.Body.Close())
	cancel()
	gametest.NoError(t, <-done)
}
