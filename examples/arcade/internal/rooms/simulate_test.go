package rooms_test

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"github.com/go-parlor/parlor/examples/arcade/internal/rooms"
	"github.com/go-parlor/parlor/examples/arcade/internal/rooms/roomstest"
	"github.com/go-parlor/parlor/internal/gametest"
)

// simulate runs a test in a bubble where time is simulated, so that hours pass at once. The server is reached
// through pipes, since a goroutine that waits on a socket would stop that time.
func simulate(t *testing.T, test func(t *testing.T, start func(rooms.Options) arcade)) {
	synctest.Test(t, func(t *testing.T) {
		test(t, func(o rooms.Options) arcade {
			server := gametest.Must(rooms.Open(o))
			server.DB().NoSync = true
			server.DB().MaxBatchSize = 1 // a batch's timer never fires while another goroutine waits for the room
			pipes := pipeListener{conns: make(chan net.Conn), closed: make(chan struct{})}
			web := &http.Server{Handler: server}
			go web.Serve(pipes) //nolint:errcheck // it ends with the test
			stop := sync.OnceFunc(func() { gametest.NoError(t, errors.Join(server.Close(), web.Close())) })
			t.Cleanup(stop)
			client := &http.Client{Transport: &http.Transport{DialContext: pipes.dial}}
			return arcade{Client: roomstest.Client{URL: "http://localhost", HTTP: client}, server: server, stop: stop}
		})
	})
}

type pipeListener struct {
	conns  chan net.Conn
	closed chan struct{}
}

func (l pipeListener) dial(context.Context, string, string) (net.Conn, error) {
	near, far := net.Pipe()
	l.conns <- far
	return near, nil
}

func (l pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l pipeListener) Close() error   { close(l.closed); return nil }
func (l pipeListener) Addr() net.Addr { return &net.UnixAddr{} }

// pass lets simulated time go by, and all that falls due in it happen.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// window is a live connection that is read, as a browser's is, so that it answers pings.
type window struct {
	conn     *websocket.Conn
	mu       sync.Mutex
	messages []string
}

// visit opens a window, in simulated time.
func (a arcade) visit(t *testing.T, ticket rooms.Ticket) *window {
	w := &window{conn: a.follow(t, ticket)}
	go func() {
		for {
			_, message, err := w.conn.Read(context.Background())
			if err != nil {
				return
			}
			w.mu.Lock()
			w.messages = append(w.messages, string(message))
			w.mu.Unlock()
		}
	}()
	synctest.Wait()
	return w
}

func (w *window) heard() []string {
	synctest.Wait()
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.messages
}

func (w *window) last() (view rooms.View) {
	heard := w.heard()
	if err := json.Unmarshal([]byte(heard[len(heard)-1]), &view); err != nil {
		panic(err)
	}
	return view
}

func (w *window) close() {
	_ = w.conn.CloseNow()
	synctest.Wait()
}
