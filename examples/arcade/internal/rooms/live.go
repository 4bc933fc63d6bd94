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
	heartbeat = 5 * time.Second  // between pings; web/js/room-socket.js counts on it

	// closeBase plus an HTTP status is the code with which a connection is
	// refused, since a browser hides the status of a failed handshake.
	closeBase = 4000
)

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

func (r *room) wakeClients() {
	for c := range r.clients {
		c.wake()
	}
}

func (r *room) attach(token string) (*client, error) {
	r.lock()
	defer r.mu.Unlock()
	viewer, err := r.identify(token)
	if err != nil {
		return nil, err
	}
	// They are counted by seat, so that watchers cannot keep a player out.
	if limit := r.server.Limits.Connections; r.connections(viewer) >= limit {
		return nil, refuse(http.StatusTooManyRequests, "a room takes %d watchers, and as many windows for each seat", limit)
	}
	c := &client{viewer: viewer, changed: make(chan struct{}, 1)}
	r.clients[c] = true
	if r.interrupted && viewer == r.host.Turn() {
		r.interrupted = false
		r.runClock()
	}
	r.wakeClients()
	return c, nil
}

func (r *room) detach(c *client) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.clients, c)
	if c.viewer != board.Nobody {
		r.lastSeen[c.viewer] = time.Now()
	}
	r.wakeClients()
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
	gone, beats := conn.CloseRead(context.Background()), time.Tick(heartbeat)
	for err == nil {
		select {
		case <-c.changed:
			err = r.sendView(conn, c.viewer)
		case <-beats:
			err = beat(conn, greeting)
		case <-gone.Done():
			err = gone.Err()
		case <-r.ctx.Done():
			err = r.whyEnded()
		}
	}
	return err
}

func (r *room) sendView(conn *websocket.Conn, viewer board.Seat) error {
	r.lock()
	if r.ctx.Err() != nil {
		r.mu.Unlock()
		return r.whyEnded()
	}
	view := r.view(viewer)
	r.mu.Unlock()
	return promptly(func(ctx context.Context) error { return wsjson.Write(ctx, conn, view) })
}

// beat lets each end find out that the other has gone without a word.
func beat(conn *websocket.Conn, greeting Greeting) error {
	return promptly(func(ctx context.Context) error {
		if greeting.Heartbeat {
			if err := wsjson.Write(ctx, conn, struct{}{}); err != nil {
				return err
			}
		}
		return conn.Ping(ctx)
	})
}

func promptly(do func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	return do(ctx)
}
