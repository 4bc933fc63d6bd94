package rooms

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/game/session"
)

// storedRoom is all that is stored of a room.
type storedRoom struct {
	Save        string    `json:"save"`  // the session's
	TokenHashes []string  `json:"locks"` // the hash of each seat's token; empty for a bot's seat or an open one
	Moves       int       `json:"moves"` // in this game
	Touched     time.Time `json:"touched"`
}

type room struct {
	server  *Server
	id      string
	creator netip.Addr      // not stored, so unknown after a restart
	ctx     context.Context // ends when the room expires or the server closes
	end     context.CancelFunc
	playing sync.WaitGroup // the bots' goroutine

	// mu is held until a change is on the disk, so nobody sees a move that a crash could lose.
	mu       sync.Mutex
	host     *ui.Host
	stored   storedRoom
	clients  map[*client]bool
	botsBusy bool
}

func (s *Server) newRoom(id string) *room {
	r := &room{server: s, id: id, clients: map[*client]bool{}, stored: storedRoom{Touched: time.Now()}}
	r.ctx, r.end = context.WithCancel(s.ctx)
	return r
}

// prepare sets up a room that nobody else knows of yet.
func (r *room) prepare(plan Plan) (ticket Ticket, first storedRoom, err error) {
	if r.host, err = ui.NewHost(r.server.Games, ui.Setup{Variant: plan.Variant, Deal: plan.Deal, Seats: plan.Seats}, nil); err != nil {
		return ticket, first, err
	}
	first.TokenHashes = make([]string, len(r.host.Players()))
	open := r.openSeats(first)
	if len(open) == 0 {
		return ticket, first, refuse(http.StatusBadRequest, "a room needs a seat for a human")
	}
	ticket, err = r.seat(&first, open[0], plan.Name)
	return ticket, first, err
}

func (r *room) restore(g storedRoom) error {
	host, err := ui.Load(r.server.Games, g.Save, nil)
	if err != nil {
		return err
	}
	if len(g.TokenHashes) != len(host.Players()) {
		return errors.New("its seats and its tokens disagree")
	}
	r.host, r.stored = host, g
	return nil
}

// change makes a change, stores it and tells the clients. An edit that fails
// must leave the session alone; one that cannot be stored is undone.
func (r *room) change(edit func(*storedRoom) error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ctx.Err() != nil {
		return r.whyEnded()
	}
	next := r.stored
	next.TokenHashes = slices.Clone(next.TokenHashes)
	if err := edit(&next); err != nil {
		return err
	}
	next.Save, next.Touched = r.host.String(), time.Now()
	if err := r.server.store.put(r.id, next); err != nil {
		r.server.Log.Printf("room %s cannot be stored: %v", r.id, err)
		if r.restore(r.stored) != nil {
			r.end()
		}
		return errNotStored
	}
	r.stored = next
	for c := range r.clients {
		c.wake()
	}
	r.wakeBots()
	return nil
}

var (
	errNotStored = refuse(http.StatusInternalServerError, "the server could not store that, so nothing has changed")
	errClosing   = refuse(http.StatusServiceUnavailable, "the server is stopping")
	errNoSeat    = refuse(http.StatusForbidden, "this needs the token of a seat in this room")
)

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

// tokenHash returns what is kept of a token. The file cannot give a seat away, and
// the time that a comparison takes says nothing of the token.
func tokenHash(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

func (g storedRoom) seatOf(token string) (board.Seat, error) {
	if seat := slices.Index(g.TokenHashes, tokenHash(token)); seat >= 0 {
		return board.Seat(seat), nil
	}
	return board.Nobody, errNoSeat
}

func (r *room) openSeats(g storedRoom) []board.Seat {
	open := []board.Seat{}
	for seat, p := range r.host.Players() {
		if p.Bot == "" && g.TokenHashes[seat] == "" {
			open = append(open, board.Seat(seat))
		}
	}
	return open
}

// seat gives an open seat to a person.
func (r *room) seat(g *storedRoom, seat board.Seat, name string) (Ticket, error) {
	if !slices.Contains(r.openSeats(*g), seat) {
		return Ticket{}, refuse(http.StatusConflict, "that seat is not open")
	}
	if err := r.host.Sit(seat, ui.Player{Name: name}); err != nil {
		return Ticket{}, err
	}
	token := rand.Text()
	g.TokenHashes[seat] = tokenHash(token)
	return Ticket{Room: r.id, Seat: seat, Token: token}, nil
}

func (r *room) sit(claim Claim) (ticket Ticket, err error) {
	err = r.change(func(g *storedRoom) (err error) {
		ticket, err = r.seat(g, claim.Seat, claim.Name)
		return err
	})
	return ticket, err
}

// act does what the holder of a token asks.
func (r *room) act(token string, request ui.Request) (ack Ack, err error) {
	err = r.change(func(g *storedRoom) error {
		seat, err := g.seatOf(token)
		switch {
		case err != nil:
		case request.Do == ui.DoPlay:
			err = r.count(g, func() error { return r.host.Submit(seat, request.Version, request.Move) })
		case request.Do != ui.DoAgain:
			err = refuse(http.StatusBadRequest, `"do" must be %q or %q`, ui.DoPlay, ui.DoAgain)
		case request.Version != r.host.Version():
			err = session.ErrStale
		default:
			g.Moves, err = 0, r.host.Again()
		}
		ack.Version = r.host.Version()
		return err
	})
	return ack, err
}

// count plays a move, unless the game has had all that it may.
func (r *room) count(g *storedRoom, play func() error) error {
	if limit := r.server.Limits.Moves; g.Moves >= limit {
		return refuse(http.StatusConflict, "this game has reached the limit of %d moves", limit)
	}
	g.Moves++
	return play()
}

// viewer returns the seat of a token, or board.Nobody for no token.
func (r *room) viewer(token string) (board.Seat, error) {
	if token == "" {
		return board.Nobody, nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.stored.seatOf(token)
}

// view is the only way in which a game leaves its room.
func (r *room) view(viewer board.Seat) View {
	r.mu.Lock()
	defer r.mu.Unlock()
	return View{Snapshot: r.host.Snapshot(viewer), Open: r.openSeats(r.stored)}
}
