package main

import (
	"bytes"
	"encoding/json"
	"log"
	"net"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/arcade/internal/rooms"
	"github.com/go-parlor/parlor/examples/arcade/internal/site"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quinto"
)

// door is one browser's own port of a server. It keeps every byte that goes out through it.
type door struct {
	net.Listener
	mu    sync.Mutex
	conns []*recorder
}

type recorder struct {
	net.Conn
	door *door
	sent []byte
}

func (d *door) Accept() (net.Conn, error) {
	conn, err := d.Listener.Accept()
	if err != nil {
		return nil, err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.conns = append(d.conns, &recorder{Conn: conn, door: d})
	return d.conns[len(d.conns)-1], nil
}

func (r *recorder) Write(data []byte) (int, error) {
	r.door.mu.Lock()
	r.sent = append(r.sent, data...)
	r.door.mu.Unlock()
	return r.Conn.Write(data)
}

func (d *door) url() string { return "http://" + d.Addr().String() + "/" }

// drop cuts every connection, as a failing network does.
func (d *door) drop() {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, conn := range d.conns {
		_ = conn.Close()
	}
}

func (d *door) sent() (all []byte) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, conn := range d.conns {
		all = append(all, conn.sent...)
	}
	return all
}

// doors starts the arcade's server, with so many ports.
func doors(t *testing.T, count int) (all []*door) {
	needBrowser(t)
	o := rooms.Options{
		Games:  parlor.Games(),
		File:   filepath.Join(t.TempDir(), "arcade.db"),
		Limits: rooms.DefaultLimits(),
		Log:    log.New(t.Output(), "", 0),
	}
	host := gametest.Must(rooms.Open(o))
	server := newServer(gametest.Must(site.Open(exported())), host)
	t.Cleanup(func() { _, _ = server.Close(), host.Close() })
	for range count {
		d := &door{Listener: gametest.Must(net.Listen("tcp", "127.0.0.1:0"))}
		go server.Serve(d) //nolint:errcheck // it ends with the test
		all = append(all, d)
	}
	return all
}

func TestQuintoOnlineKeepsItsSecrets(t *testing.T) {
	t.Parallel()
	const markup = "<img src=x>&amp;"
	d := doors(t, 3)
	ann := open(t, desktop, d[0].url())
	ann.choose("0:1", "3:0")
	ann.fill(".name", markup)
	ann.click(".open-room")
	ann.says(".seats", "open seat")
	room := ann.eval("location.hash")

	bob := open(t, desktop, d[1].url()+room)
	bob.fill(".name", "Bob")
	bob.click(".sit")
	bob.await(".held")
	ann.says(".room", "Everyone is seated")
	watcher := open(t, desktop, d[2].url()+room)
	gametest.Equal(t, "the names", watcher.texts(".seat bdi"), markup+"|Bob")
	gametest.Equal(t, "a name became markup", watcher.has(`img[src="x"]`), false)
	gametest.Equal(t, "the watcher has tiles", watcher.has(".held"), false)

	players := []*tab{ann, bob}
	for played := 0; ; played++ {
		mover := players[played%2]
		mover.until(`$$(".entry").length == %d`, played)
		if mover.has(".over") {
			break
		} else if !mover.has(".my-turn") { // it has run out of tiles
			mover = players[1-played%2]
		}
		switch played {
		case 2:
			d[1].drop()
		case 4:
			mover.reload()
		}
		mover.moves(mover.followHint)
	}
	watcher.await(".over")
	matches(t, watcher.texts(".status"), `( wins|A tie), \d+–\d+`)

	tokens := make([]string, 2)
	for seat, b := range players {
		tokens[seat] = b.eval("localStorage[%q]", "parlor.token."+strings.TrimPrefix(room, "#room="))
	}
	for i, viewer := range []board.Seat{0, 1, board.Nobody} {
		sent := d[i].sent()
		checkSecrets(t, sent, viewer)
		for seat, token := range tokens {
			gametest.Equal(t, "a token was sent", bytes.Contains(sent, []byte(token)), board.Seat(seat) == viewer)
		}
	}
	ann.eval(`location.hash = "room=gone"`)
	ann.says(".menu .notice", "no such room")
}

// checkSecrets reads all that was sent to one browser, for anything that tells of another's tiles.
func checkSecrets(t *testing.T, sent []byte, viewer board.Seat) {
	const opening = `{"snapshot":`
	messages := strings.Split(string(sent), opening)[1:]
	if len(messages) < 10 {
		t.Fatalf("only %d views were sent", len(messages))
	}
	gametest.Equal(t, "positions", bytes.Count(sent, []byte("quinto/1")), len(messages))
	gametest.Equal(t, "draws", bytes.Count(sent, []byte("draw=")), 0)
	for _, message := range messages {
		var view rooms.View
		decoder := json.NewDecoder(strings.NewReader(opening + message))
		decoder.DisallowUnknownFields()
		gametest.NoError(t, decoder.Decode(&view))
		s, _ := game.As[quinto.State](view.Snapshot.Position)
		if s.Over() {
			continue
		}
		for seat := range board.Seat(2) {
			if hand, _ := s.Hand(seat); seat != viewer && len(hand) > 0 {
				t.Errorf("viewer %d was sent the hand of seat %d: %v", viewer, seat, s)
			}
		}
		for _, entry := range view.Snapshot.Log {
			if entry.Seat != viewer && entry.Review != nil {
				t.Errorf("viewer %d was sent the best move of seat %d: %v", viewer, entry.Seat, entry.Review)
			}
		}
	}
}
