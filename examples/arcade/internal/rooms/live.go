package rooms

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/go-parlor/parlor/board"
)

const (
	patience  = 10 * time.Second // for a client's greeting, and for it to take a message
	pingEvery = 30 * time.Second

	// closeBase plus an HTTP status is the code with which a connection is
	// refused, since a browser hides the status of a failed handshake.
	closeBase = 4000
)

// Greeting is the one message that a client sends on a live connection. The
// token is here, and not in the address, which proxies log.
type Greeting struct {
	Token string `json:"token,omitempty"` // empty for a watcher
}

// client is a live connection. It is sent the whole of its View after a change,
// so one that is slow skips to the present and holds nobody up.
type client struct {
	viewer  board.Seat
	changed chan struct{}
}

func (c *client) wake() {
	select {
	case c.changed <- struct{}{}:
	default:
	}
}

func (r *room) attach(token string) (*client, error) {
	viewer, err := r.viewer(token)
	if err != nil {
		return nil, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	alike := 0 // counted by seat, so that watchers cannot keep a player out
	for c := range r.clients {
		if c.viewer == viewer {
			alike++
		}
	}
	if limit := r.server.Limits.Connections; alike >= limit {
		return nil, refuse(http.StatusTooManyRequests, "a room takes %d watchers, and as many windows for each seat", limit)
	}
	c := &client{viewer, make(chan struct{}, 1)}
	r.clients[c] = true
	c.wake()
	return c, nil
}

func (r *room) detach(c *client) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.clients, c)
}

func (s *Server) serveLive(w http.ResponseWriter, request *http.Request) {
	conn, err := websocket.Accept(w, request, nil)
	if err != nil {
		return // Accept has replied
	}
	defer conn.CloseNow() //nolint:errcheck // nothing is left to say
	conn.SetReadLimit(s.Limits.RequestBytes)
	if r, ok := errors.AsType[refusal](s.follow(conn, request.PathValue("room"))); ok {
		_ = conn.Close(websocket.StatusCode(closeBase+r.status), r.message)
	}
}

// follow sends a room's changes until the room or the connection ends.
func (s *Server) follow(conn *websocket.Conn, id string) error {
	var greeting Greeting
	if err := promptly(func(ctx context.Context) error { return wsjson.Read(ctx, conn, &greeting) }); err != nil {
		return err
	}
	r, err := s.find(id)
	if err != nil {
		return err
	}
	c, err := r.attach(greeting.Token)
	if err != nil {
		return err
	}
	defer r.detach(c)
	gone, ping := conn.CloseRead(context.Background()), time.Tick(pingEvery)
	for err == nil {
		select {
		case <-c.changed:
			err = promptly(func(ctx context.Context) error { return wsjson.Write(ctx, conn, r.view(c.viewer)) })
		case <-ping:
			err = promptly(conn.Ping)
		case <-gone.Done():
			err = gone.Err()
		case <-r.ctx.Done():
			err = r.whyEnded()
		}
	}
	return err
}

func promptly(do func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	return do(ctx)
}
