package rooms

import (
	"context"
	crand "crypto/rand"
	"errors"
	"math/rand/v2"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/game/session"
)

type room struct {
	server  *Server
	id      string
	creator netip.Addr      // not stored, so unknown after a restart
	ctx     context.Context // ends when the room expires or the server closes
	end     context.CancelFunc
	playing sync.WaitGroup // the bots' goroutine

	// mu is held until a change is on the disk, so nobody sees a move that a crash could lose.
	// Whoever is to look at the session takes it by calling lock.
	mu       sync.Mutex
	now      time.Time // when lock took it: time stands still for the holder
	host     *ui.Host
	stored   storedRoom
	version  int // of the stored session
	clients  map[*client]bool
	botsBusy bool

	flag        *time.Timer // falls when the running clock runs out
	interrupted bool        // whether the server has restarted, and the seat to move is not yet back
	waitBegan   time.Time   // when the room began to wait for whoever it is waiting for
	lastSeen    []time.Time // by seat
}

var (
	errNotStored = refuse(http.StatusInternalServerError, "the server could not store that, so nothing has changed")
	errClosing   = refuse(http.StatusServiceUnavailable, "the server is stopping")
	errNoSeat    = refuse(http.StatusForbidden, "this needs the token of a seat in this room")

	// errNoChange is how an edit says that what was asked for is so already.
	errNoChange = errors.New("nothing has changed")
)

// newRoom takes up a room that nobody else knows of yet.
func (s *Server) newRoom(id string, g storedRoom) (*room, error) {
	now := time.Now()
	r := &room{
		server:    s,
		id:        id,
		now:       now,
		clients:   map[*client]bool{},
		waitBegan: now,
		lastSeen:  make([]time.Time, len(g.TokenHashes)),
	}
	if err := r.restore(g); err != nil {
		return nil, err
	}
	r.ctx, r.end = context.WithCancel(s.ctx)
	return r, nil
}

// restore sets the room to a stored state, with its clock stopped.
func (r *room) restore(g storedRoom) error {
	if err := g.checkFormat(); err != nil {
		return err
	}
	host, err := ui.Open(func(o session.Options) (*session.Session, error) {
		o.Now = func() time.Time { return r.now }
		return session.Loader{Games: r.server.Games, Options: o}.Load(g.Save)
	}, secretRand())
	if err != nil {
		return err
	}
	if len(g.TokenHashes) != len(host.Players()) {
		return errors.New("its seats and its tokens disagree")
	}
	host.Pause()
	g.upgrade(host.Version())
	r.host, r.stored, r.version = host, g, host.Version()
	return nil
}

// secretRand returns a generator that cannot be predicted from the seeds in the records of earlier games.
func secretRand() *rand.Rand {
	var seed [32]byte
	crand.Read(seed[:]) // which never fails
	return rand.New(rand.NewChaCha8(seed))
}

// lock takes the room and brings it to the present. If a clock has run out, that is stored before anyone sees it.
func (r *room) lock() {
	r.mu.Lock()
	r.now = time.Now()
	if r.host.Version() != r.version {
		_ = r.commit(commit{storedRoom: r.stored}) // if it fails it is logged, and the clock is put back
	}
}

// change makes a change, stores it and tells the clients. An edit that fails must leave the session alone.
func (r *room) change(edit func(*commit) error) error {
	r.lock()
	defer r.mu.Unlock()
	if r.ctx.Err() != nil {
		return r.whyEnded()
	}
	next := commit{storedRoom: r.stored.clone()}
	if err := edit(&next); errors.Is(err, errNoChange) {
		return nil
	} else if err != nil {
		return err
	}
	next.Touched = r.now
	return r.commit(next)
}

// commit stores the session as it stands, or else puts it back as it was.
func (r *room) commit(next commit) error {
	defer r.runClock()
	next.Save = r.host.String()
	if err := r.server.store.put(r.id, next); err != nil {
		r.server.Log.Printf("room %s cannot be stored: %v", r.id, err)
		if r.restore(r.stored) != nil {
			r.end()
		}
		return errNotStored
	}
	if version := r.host.Version(); version != r.version {
		r.version, r.waitBegan, r.interrupted = version, r.now, false
	}
	r.stored = next.storedRoom
	r.wakeClients()
	r.wakeBots()
	return nil
}

func (r *room) whyEnded() error {
	if r.server.ctx.Err() != nil {
		return errClosing
	}
	return errNoRoom
}

func (r *room) endIfIdle() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	idle := time.Since(r.stored.Touched) > r.server.Limits.Idle
	if idle {
		r.end()
	}
	return idle
}
