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
	"github.com/go-parlor/parlor/internal/text"
)

// refusal is an error with its HTTP status.
type refusal struct {
	status  int
	message string
}

func (r refusal) Error() string { return r.message }

func refuse(status int, format string, args ...any) error {
	return refusal{status: status, message: fmt.Sprintf(format, args...)}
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
	mux.Handle("GET /api/rooms/{room}", get(s, func(r *room, request *http.Request) (View, error) {
		return r.viewFor(bearer(request))
	}))
	mux.Handle("GET /api/rooms/{room}/past", get(s, func(r *room, request *http.Request) (ui.Snapshot, error) {
		lines, err := number(request, "lines")
		if err != nil {
			return ui.Snapshot{}, err
		}
		return r.past(bearer(request), lines)
	}))
	mux.HandleFunc("GET /api/rooms/{room}/record", s.serveRecord)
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

// serveRecord answers with a save as plain text, which any of Parlor's programs can load.
func (s *Server) serveRecord(w http.ResponseWriter, request *http.Request) {
	save, err := s.record(request)
	if err != nil {
		reply(w, nil, err)
		return
	}
	setHeaders(w, "text/plain; charset=utf-8")
	_, _ = io.WriteString(w, save) // it fails only if the client has gone
}

func (s *Server) record(request *http.Request) (string, error) {
	r, err := s.find(request.PathValue("room"))
	if err != nil {
		return "", err
	}
	if !request.URL.Query().Has("game") {
		return r.record()
	}
	game, err := number(request, "game")
	if err != nil {
		return "", err
	}
	return r.recordOf(game)
}

// number reads a parameter of the query.
func number(request *http.Request, name string) (int, error) {
	value := request.URL.Query().Get(name)
	n, ok := text.Natural(value)
	if !ok {
		return 0, fmt.Errorf("%s must be a number, and is %s", name, text.Quote(value))
	}
	return n, nil
}

func bearer(request *http.Request) string {
	return strings.TrimPrefix(request.Header.Get("Authorization"), "Bearer ")
}

// get serves a function from a room to JSON.
func get[Out any](s *Server, do func(*room, *http.Request) (Out, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		r, err := s.find(request.PathValue("room"))
		if err != nil {
			reply(w, nil, err)
			return
		}
		out, err := do(r, request)
		reply(w, out, err)
	}
}

// inRoom finds the room and the token of a request.
func inRoom[In, Out any](s *Server, do func(r *room, token string, in In) (Out, error)) func(*http.Request, In) (Out, error) {
	return func(request *http.Request, in In) (out Out, err error) {
		r, err := s.find(request.PathValue("room"))
		if err != nil {
			return out, err
		}
		return do(r, bearer(request), in)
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

func setHeaders(w http.ResponseWriter, contentType string) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
}

func reply(w http.ResponseWriter, value any, err error) {
	setHeaders(w, "application/json")
	if errors.Is(err, errClosing) {
		w.Header().Set("Retry-After", "1")
	}
	if err != nil {
		w.WriteHeader(statusOf(err))
		value = map[string]string{"error": err.Error()}
	}
	_ = json.NewEncoder(w).Encode(value) // it fails only if the client has gone
}
