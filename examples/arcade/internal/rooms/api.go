package rooms

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/game/session"
)

// Plan asks for a room. It has no settings, so that only the named variants,
// whose cost is known, are played on a server.
type Plan struct {
	Variant string      `json:"variant"`
	Deal    string      `json:"deal,omitempty"`
	Seats   []ui.Player `json:"seats"`
	Name    string      `json:"name,omitempty"` // the creator's
}

// Claim asks for an open seat.
type Claim struct {
	Seat board.Seat `json:"seat"`
	Name string     `json:"name,omitempty"`
}

// Ticket gives a seat. It is the only message that holds a token.
type Ticket struct {
	Room  string     `json:"room"`
	Seat  board.Seat `json:"seat"`
	Token string     `json:"token"`
}

// Ack says that a move is on the disk.
type Ack struct {
	Version int `json:"version"`
}

// View is a room as one seat, or a watcher, may see it.
type View struct {
	Snapshot ui.Snapshot  `json:"snapshot"`
	Open     []board.Seat `json:"open"` // the seats that can be claimed
}

// refusal is an error with its HTTP status.
type refusal struct {
	status  int
	message string
}

func (r refusal) Error() string { return r.message }

func refuse(status int, format string, args ...any) error {
	return refusal{status, fmt.Sprintf(format, args...)}
}

func statusOf(err error) int {
	if r, ok := errors.AsType[refusal](err); ok {
		return r.status
	}
	for _, conflict := range []error{session.ErrStale, session.ErrOutOfTurn, ui.ErrNotOver, board.ErrOver} {
		if errors.Is(err, conflict) {
			return http.StatusConflict
		}
	}
	return http.StatusBadRequest
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("POST /api/rooms", post(func(r *http.Request, plan Plan) (Ticket, error) {
		return s.create(address(r), plan)
	}))
	mux.Handle("POST /api/rooms/{room}/seats", post(inRoom(s, func(r *room, _ string, claim Claim) (Ticket, error) {
		return r.sit(claim)
	})))
	mux.Handle("POST /api/rooms/{room}/moves", post(inRoom(s, (*room).act)))
	mux.HandleFunc("GET /api/rooms/{room}", s.serveView)
	mux.HandleFunc("GET /api/rooms/{room}/live", s.serveLive)

	ownSite := http.NewCrossOriginProtection()
	ownSite.SetDenyHandler(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		reply(w, nil, refuse(http.StatusForbidden, "only the arcade's own page may do that"))
	}))
	return ownSite.Handler(mux)
}

// ServeHTTP holds a request to the limits on rate and size, and answers it.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !s.throttle.allow(address(r)) {
		w.Header().Set("Retry-After", "1")
		reply(w, nil, refuse(http.StatusTooManyRequests, "too many requests: one address may make %d a second", s.Limits.Rate))
		return
	}
	r.Body = http.MaxBytesReader(w, r.Body, s.Limits.RequestBytes)
	s.handler.ServeHTTP(w, r)
}

func (s *Server) serveView(w http.ResponseWriter, r *http.Request) {
	view, err := inRoom(s, func(r *room, token string, _ struct{}) (View, error) {
		viewer, err := r.viewer(token)
		return r.view(viewer), err
	})(r, struct{}{})
	reply(w, view, err)
}

// inRoom finds the room and the token of a request.
func inRoom[In, Out any](s *Server, do func(r *room, token string, in In) (Out, error)) func(*http.Request, In) (Out, error) {
	return func(request *http.Request, in In) (out Out, err error) {
		r, err := s.find(request.PathValue("room"))
		if err != nil {
			return out, err
		}
		return do(r, strings.TrimPrefix(request.Header.Get("Authorization"), "Bearer "), in)
	}
}

// post serves a function from JSON to JSON.
func post[In, Out any](do func(*http.Request, In) (Out, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var in In
		if err := decode(r.Body, &in); err != nil {
			reply(w, nil, err)
			return
		}
		out, err := do(r, in)
		reply(w, out, err)
	}
}

func decode(body io.Reader, into any) error {
	data, err := io.ReadAll(body)
	if long, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return refuse(http.StatusRequestEntityTooLarge, "a request may have %d bytes", long.Limit)
	} else if err != nil {
		return errors.New("the request was cut short")
	}
	decoder := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff"))))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return fmt.Errorf("the request is not the JSON that was expected: %.100s", err.Error())
	}
	if decoder.More() {
		return errors.New("the request goes on after its JSON")
	}
	return nil
}

func reply(w http.ResponseWriter, value any, err error) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	if err != nil {
		w.WriteHeader(statusOf(err))
		value = map[string]string{"error": err.Error()}
	}
	_ = json.NewEncoder(w).Encode(value) // it fails only if the client has gone
}
