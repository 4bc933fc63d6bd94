package remote

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/search"
)

const (
	maxBody        = 64 << 10 // some ten thousand moves
	maxSearches    = 8
	defaultTimeout = 30 * time.Second
	transferTime   = 10 * time.Second // to read a request, or to write its reply
)

// httpRequest is the body of a POST. Its times are in milliseconds.
type httpRequest struct {
	Moves  json.RawMessage `json:"moves"`
	Budget *float64        `json:"budget_ms"`
	Clock  struct {
		Left      *float64 `json:"my_ms"`
		Increment float64  `json:"inc_ms"`
	} `json:"clock"`
}

type httpReply struct {
	OK     bool     `json:"ok"`
	Move   string   `json:"move,omitempty"`
	Chance *float64 `json:"ev,omitempty"` // of a win for the mover
	Nodes  int      `json:"nodes,omitempty"`
	Error  string   `json:"error,omitempty"`
}

// Handler returns the player's end of [HTTP], at any path. It answers a POST
// with a move, within both the budget and the clock, and a GET with its health.
//
// It refuses a body of more than 64 KiB, and a ninth search at once. As the
// protocol has it, a refusal has the status 200, and "ok" false.
func (s Server) Handler() (http.Handler, error) {
	if err := s.check(HTTP); err != nil {
		return nil, err
	}
	return &handler{Server: s, searches: make(chan struct{}, maxSearches)}, nil
}

// Serve runs the [Server.Handler] on a listener, and gives a client ten seconds
// to send its request. It closes the listener, and returns nil once ctx is done.
func (s Server) Serve(ctx context.Context, listener net.Listener) error {
	h, err := s.Handler()
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	server := &http.Server{
		Handler:        h,
		ReadTimeout:    transferTime,
		WriteTimeout:   min(s.timeout(), forever) + 2*transferTime,
		IdleTimeout:    5 * time.Minute, // longer than an opponent thinks
		MaxHeaderBytes: 16 << 10,
	}
	defer server.Close() //nolint:errcheck // Serve has closed the listener
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); ctx.Err() == nil {
		return err
	}
	return nil
}

func (s Server) timeout() time.Duration { return cmp.Or(s.Timeout, defaultTimeout) }

type handler struct {
	Server
	searches chan struct{} // one for each under way
	asked    atomic.Uint64
}

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	reply := httpReply{OK: true}
	switch r.Method {
	case http.MethodGet, http.MethodHead:
	case http.MethodPost:
		var err error
		if reply, err = h.move(r.Context(), http.MaxBytesReader(w, r.Body, maxBody)); err != nil {
			reply = httpReply{Error: oneLine(err.Error())}
		}
	default:
		w.Header().Set("Allow", "GET, HEAD, POST")
		w.WriteHeader(http.StatusMethodNotAllowed)
		reply = httpReply{Error: "the methods are GET and POST"}
	}
	_ = json.NewEncoder(w).Encode(reply) // only a client that has gone can fail it
}

func (h *handler) move(ctx context.Context, body io.Reader) (httpReply, error) {
	moves, r, err := readHTTPRequest(body)
	if err != nil {
		return httpReply{}, err
	}
	record, err := extend(board.NewRecord(h.Start), moves...)
	if err != nil {
		return httpReply{}, err
	}
	select {
	case h.searches <- struct{}{}:
		defer func() { <-h.searches }()
	default:
		return httpReply{}, fmt.Errorf("the engine is busy with %d other requests", maxSearches)
	}
	ctx, cancel := context.WithTimeout(ctx, h.timeout())
	defer cancel()
	r.Rand = rand.New(rand.NewPCG(h.Seed, h.asked.Add(1)))
	a, err := h.think(ctx, record, r, func(analysis) {})
	if err != nil {
		return httpReply{}, err
	}
	reply := httpReply{OK: true, Move: wordOf(a.Lines[0].Move), Nodes: a.Nodes}
	if hasValue(a) {
		reply.Chance = new((1 + a.Lines[0].Value) / 2)
	}
	return reply, nil
}

// readHTTPRequest returns the moves of a request, and its limits and clock.
func readHTTPRequest(body io.Reader) (moves []string, r request, err error) {
	data, err := io.ReadAll(body)
	if _, tooLong := errors.AsType[*http.MaxBytesError](err); tooLong {
		return nil, r, fmt.Errorf("the request is too long: the limit is %d KiB", maxBody>>10)
	}
	if err != nil {
		return nil, r, err
	}
	decoded, _, err := text.Decode(string(data))
	if err != nil {
		return nil, r, err
	}
	var posted httpRequest
	err = json.Unmarshal([]byte(decoded), &posted)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, r, fmt.Errorf("%s cannot be a JSON %.20s", cmp.Or(wrong.Field, "the request"), wrong.Value)
	}
	if err != nil {
		return nil, r, fmt.Errorf("the request is not JSON: %w", err)
	}
	if json.Unmarshal(posted.Moves, &moves) != nil {
		return nil, r, errors.New(`the request needs "moves": a list of strings, which is empty at the start`)
	}
	if posted.Budget != nil {
		r.Limits.Time = durationOf(*posted.Budget, time.Millisecond)
	}
	if c := posted.Clock; c.Left != nil {
		r.Clock = search.Clock{Left: durationOf(*c.Left, time.Millisecond)}
		if c.Increment > 0 {
			r.Clock.Increment = durationOf(c.Increment, time.Millisecond)
		}
	}
	return moves, r, nil
}
