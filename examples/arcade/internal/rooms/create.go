package rooms

import (
	"net/http"
	"net/netip"
	"slices"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/game/session"
)

// create opens a room, with its creator in the first seat that is a person's. A
// key that has opened a room already gets its ticket again.
func (s *Server) create(from netip.Addr, plan Plan) (Ticket, error) {
	key, err := plan.Key.orRandom()
	if err != nil {
		return Ticket{}, err
	}
	ticket := Ticket{Room: key.roomID(), Token: key.token(key.roomID())}
	first, err := s.firstState(plan, ticket.Token)
	if err != nil {
		return Ticket{}, err
	}
	fresh, err := s.newRoom(ticket.Room, first)
	if err != nil {
		return Ticket{}, err
	}
	fresh.creator = from
	r, err := s.admit(fresh)
	if r != fresh {
		fresh.end()
	}
	if err != nil {
		return Ticket{}, err
	}
	// A repeat stores the room too, since it may have overtaken the first request.
	err = r.change(func(*commit) (err error) {
		ticket.Seat, err = r.identify(ticket.Token)
		return err
	})
	if err != nil && r == fresh {
		s.forget(r)
	}
	return ticket, err
}

// firstState returns the room that a plan asks for, with the holder of a token seated.
func (s *Server) firstState(plan Plan, token string) (storedRoom, error) {
	if err := checkSettings(s.Games, plan); err != nil {
		return storedRoom{}, err
	}
	setup := ui.Setup{
		Variant:  plan.Variant,
		Settings: plan.Settings,
		Deal:     plan.Deal,
		Clock:    plan.Clock,
		Seats:    plan.Seats,
	}
	host, err := ui.NewHost(s.Games, setup, secretRand())
	if err != nil {
		return storedRoom{}, err
	}
	if err := checkClock(host.Options().Clock); err != nil {
		return storedRoom{}, err
	}
	seat := slices.IndexFunc(host.Players(), func(p ui.Player) bool { return p.Bot == "" })
	if seat < 0 {
		return storedRoom{}, refuse(http.StatusBadRequest, "a room needs a seat for a human")
	}
	if err := host.Sit(board.Seat(seat), ui.Player{Name: plan.Name}); err != nil {
		return storedRoom{}, err
	}
	game, err := limited(host.Session, s.Limits.Moves)
	if err != nil {
		return storedRoom{}, err
	}
	first := storedRoom{
		Format:      format,
		Save:        game.String(),
		TokenHashes: make([]string, len(host.Players())),
		Touched:     time.Now(),
		Began:       game.Version(),
	}
	first.TokenHashes[seat] = tokenHash(token)
	return first, nil
}

// limited returns a new game like another, but drawn after so many moves, and with its clock not started.
func limited(like *session.Session, moves int) (*session.Session, error) {
	options := like.Options()
	options.MaxMoves = moves
	options.Now = func() time.Time { return time.Time{} }
	game, err := session.New(like.At(0).State(), options)
	if err != nil {
		return nil, err
	}
	return game, game.SetTag("Deal", like.Tag("Deal"))
}

// admit adds a room if the limits allow, and returns it, or else the one that has its id already.
func (s *Server) admit(r *room) (*room, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if same := s.rooms[r.id]; same != nil {
		return same, nil
	}
	if len(s.rooms) >= s.Limits.Rooms {
		return nil, refuse(http.StatusServiceUnavailable, "this server is full: it holds %d rooms", s.Limits.Rooms)
	}
	theirs := 0
	for _, other := range s.rooms {
		if other.creator == r.creator {
			theirs++
		}
	}
	if theirs >= s.Limits.RoomsEach {
		return nil, refuse(http.StatusTooManyRequests, "one address may have %d rooms open", s.Limits.RoomsEach)
	}
	s.rooms[r.id] = r
	return r, nil
}
