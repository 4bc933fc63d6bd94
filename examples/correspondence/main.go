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
	"github.com/go-parlor/parlor/game/session"
)

var links = http.NewServeMux()

func main() {
	addr := flag.String("addr", "localhost:8080", "where to listen")
	flag.Parse()
	links.HandleFunc("POST /{$}", open)
	log.Println("listening on", *addr)
	log.Fatal((&http.Server{Addr: *addr, Handler: links, ReadTimeout: time.Minute}).ListenAndServe())
}

// open starts a game, and answers with a link for each seat.
func open(w http.ResponseWriter, r *http.Request) {
	var game *session.Session
	start, err := parlor.Start(r.FormValue("game"))
	if err == nil {
		game, err = session.New(start, session.Options{})
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	mutex := new(sync.Mutex) // a session serves one goroutine at a time
	for seat := range board.Seat(start.Players()) {
		link := "/" + rand.Text()
		links.HandleFunc(link, chair(game, seat, mutex))
		_, _ = fmt.Fprintln(w, link)
	}
}

// chair plays the move that is posted, if any, and draws what the seat sees.
func chair(game *session.Session, seat board.Seat, mutex *sync.Mutex) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		move := r.PostFormValue("move")
		mutex.Lock()
		defer mutex.Unlock()
		if r.Method == http.MethodPost {
			if err := game.Play(seat, move); err != nil {
				http.Error(w, err.Error(), http.StatusConflict)
				return
			}
		}
		w.Header().Set("Content-Type", "image/svg+xml")
		_, _ = fmt.Fprint(w, game.State().View(seat).SVG())
	}
}
