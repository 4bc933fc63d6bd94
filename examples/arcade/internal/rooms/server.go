// Package rooms serves the arcade's online games. It rolls the dice, keeps
// the secrets, plays the bots and stores every move before it acknowledges it.
//
// docs/rooms.md describes its HTTP interface.
package rooms

import (
	"context"
	"log"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/go-parlor/parlor/game"
)

// Options set up a [Server].
type Options struct {
	Games  game.Set
	File   string // of the rooms, which is created if need be
	Limits Limits
	Pace   time.Duration // before each bot's move, so that people can follow it
	Log    *log.Logger   // for faults that are not a client's
}

// Server is the online rooms, as an [http.Handler] of the paths under /api/.
type Server struct {
	Options
	store    store
	handler  http.Handler
	throttle throttle
	thinkers thinkers

	ctx     context.Context // ends at Close
	stop    context.CancelFunc
	sweeper sync.WaitGroup

	mu    sync.Mutex // never taken while a room's is held
	rooms map[string]*room
}

// Open takes up the rooms in a file, where they left off.
func Open(o Options) (*Server, error) {
	store, err := openStore(o.File, o.Log)
	if err != nil {
		return nil, err
	}
	s := &Server{
		Options: o, store: store, rooms: map[string]*room{},
		throttle: throttle{limits: o.Limits, buckets: map[netip.Addr]*rate.Limiter{}},
		thinkers: newThinkers(o.Limits.Thinkers),
	}
	s.ctx, s.stop = context.WithCancel(context.Background())
	s.handler = s.routes()
	if err := store.each(s.restore); err != nil {
		_ = s.Close() // the first error is the one to report
		return nil, err
	}
	s.expire()
	for _, r := range s.all() {
		r.resume()
	}
	s.sweeper.Go(s.sweep)
	return s, nil
}

// restore takes up a stored room. One that cannot be read stays in the file, and costs no other its place.
func (s *Server) restore(id string, g storedRoom, err error) {
	var r *room
	if err == nil {
		r, err = s.newRoom(id, g)
	}
	if err != nil {
		s.Log.Printf("room %.40q cannot be read: %v", id, err)
		return
	}
	r.interrupted = true
	s.rooms[id] = r
}

// Close stops the bots and the clocks, drops every connection and closes the file.
func (s *Server) Close() error {
	s.stop()
	s.sweeper.Wait()
	var closing sync.WaitGroup // all at once, so that they share their syncs
	for _, r := range s.all() {
		closing.Go(func() {
			r.wait()
			r.stopClock()
		})
	}
	closing.Wait()
	return s.store.db.Close()
}

// Rooms returns how many are open.
func (s *Server) Rooms() int { return len(s.all()) }

func (s *Server) all() (rooms []*room) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, r := range s.rooms {
		rooms = append(rooms, r)
	}
	return rooms
}

var errNoRoom = refuse(http.StatusNotFound, "there is no such room, or it has expired")

func (s *Server) find(id string) (*room, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if r := s.rooms[strings.ToLower(id)]; r != nil {
		return r, nil
	}
	return nil, errNoRoom
}

func (s *Server) forget(r *room) {
	r.end()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.rooms[r.id] == r {
		delete(s.rooms, r.id)
	}
}

func (s *Server) sweep() {
	ticker := time.NewTicker(min(s.Limits.Idle/4+time.Millisecond, time.Minute))
	defer ticker.Stop()
	for {
		select {
		case <-s.ctx.Done():
			return
		case <-ticker.C:
			s.expire()
			s.throttle.sweep()
		}
	}
}

// expire removes the rooms that are idle.
func (s *Server) expire() {
	var idle []*room
	var ids []string
	for _, r := range s.all() {
		if r.endIfIdle() {
			r.stopClock()
			idle, ids = append(idle, r), append(ids, r.id)
		}
	}
	if len(ids) == 0 {
		return
	}
	if err := s.store.remove(ids); err != nil {
		s.Log.Printf("cannot remove expired rooms: %v", err)
	}
	// Only now, or a room that was opened again with the same key could be removed from the file.
	for _, r := range idle {
		s.forget(r)
	}
}
