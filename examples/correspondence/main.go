// Correspondence is a server for slow games of any kind. Each seat has a secret
// link, which shows its own view and takes its moves. Games last until it stops.
//
//	curl localhost:8080/ -d game=quinto
//	curl localhost:8080/LINK -d move=pass
package main

import (
	"crypto/rand"
	"flag"
	"fmt"
	"log"
	"net/http"
	"sync"
	"time"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

func main() {
	addr := flag.String("addr", "localhost:8080", "where to listen")
	flag.Parse()
	log.Println("listening on", *addr)
	log.Fatal((&http.Server{Addr: *addr, Handler: newHandler(), ReadTimeout: time.Minute}).ListenAndServe())
}

type chair struct {
	record *game.Record
	seat   board.Seat
}

type server struct {
	mutex  sync.Mutex
	chairs map[string]chair // by link
}

func newHandler() http.Handler {
	s, mux := &server{chairs: map[string]chair{}}, http.NewServeMux()
	mux.HandleFunc("POST /{$}", s.open)
	mux.HandleFunc("/{link}", s.visit)
	return mux
}

// open starts a game, and answers with a link for each seat.
func (s *server) open(w http.ResponseWriter, r *http.Request) {
	start, err := parlor.Start(r.FormValue("game"))
	record := board.NewRecord(start)
	if err == nil {
		err = record.Settle(nil)
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for seat := range board.Seat(start.Players()) {
		link := rand.Text()
		s.chairs[link] = chair{record: record, seat: seat}
		_, _ = fmt.Fprintf(w, "/%s\n", link)
	}
}

// visit plays the move that was posted, if any, and draws what the seat sees.
func (s *server) visit(w http.ResponseWriter, r *http.Request) {
	move := r.PostFormValue("move")
	s.mutex.Lock()
	defer s.mutex.Unlock()
	c, ok := s.chairs[r.PathValue("link")]
	if !ok {
		http.NotFound(w, r)
		return
	}
	if r.Method == http.MethodPost {
		if err := c.play(move); err != nil {
			http.Error(w, err.Error(), http.StatusConflict)
			return
		}
	}
	w.Header().Set("Content-Type", "image/svg+xml")
	_, _ = fmt.Fprint(w, c.record.State().View(c.seat).SVG())
}

func (c chair) play(move string) error {
	s := c.record.State()
	if !s.Over() && s.Turn() != c.seat {
		return fmt.Errorf("it is seat %d's turn", s.Turn())
	}
	m, err := s.ParseMove(move)
	if err != nil {
		return err
	}
	if err := c.record.Play(m); err != nil {
		return err
	}
	return c.record.Settle(nil)
}
