package rooms

import (
	"net/http"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/game/session"
)

var (
	errVerb = refuse(http.StatusBadRequest,
		`"do" must be "play", "resign", "draw", "rematch", "decline", "again", "claim", "bot" or "return"`)
	errReplaced = refuse(http.StatusConflict, "a bot has your seat: take it back first")
)

// act does what the holder of a token asks.
func (r *room) act(token string, a Action) (ack Ack, err error) {
	err = r.change(func(next *commit) error {
		seat, err := r.identify(token)
		if err != nil || seat == board.Nobody {
			return errNoSeat
		}
		err = r.perform(next, seat, a)
		ack.Version = r.host.Version()
		return err
	})
	return ack, err
}

func (r *room) perform(next *commit, seat board.Seat, a Action) error {
	do, known := verbs[a.Do]
	switch {
	case !known:
		return errVerb
	case r.isReplaced(seat) && a.Do != DoReturn:
		return errReplaced
	case a.Do != DoPlay && r.isStale(a): // the session checks a move's
		return session.ErrStale
	}
	return do(r, next, seat, a)
}

// isStale reports whether an action was meant for another moment than this.
func (r *room) isStale(a Action) bool {
	switch {
	case a.Version == r.version:
		return false
	case a.Do == DoAgain:
		return true
	case a.Version == 0:
		return false
	case a.Do == DoDraw, a.Do == DoClaim:
		return true
	}
	// A resignation holds though a move has crossed it, but a late copy must not end the next game.
	return a.Version < r.stored.Began || a.Version > r.version
}

var verbs = map[Verb]func(r *room, next *commit, seat board.Seat, a Action) error{
	DoPlay:    (*room).play,
	DoResign:  (*room).resign,
	DoDraw:    (*room).offerDraw,
	DoRematch: (*room).askRematch,
	DoDecline: (*room).decline,
	DoAgain:   (*room).again,
	DoClaim:   (*room).claim,
	DoBot:     (*room).seatBot,
	DoReturn:  (*room).takeBack,
}

func (r *room) play(next *commit, seat board.Seat, a Action) error {
	if r.isBot(seat) && !r.host.Result().Over() {
		return refuse(http.StatusConflict, "you have left this game, and a bot is finishing it")
	}
	return r.count(next, func() error { return r.host.PlayAt(a.Version, seat, a.Move) })
}

// count plays a move, unless the game has had all that it may.
func (r *room) count(next *commit, play func() error) error {
	if limit := r.server.Limits.Moves; next.Moves >= limit {
		return refuse(http.StatusConflict, "this game has reached the limit of %d moves", limit)
	}
	next.Moves++
	return play()
}

func (r *room) resign(_ *commit, seat board.Seat, _ Action) error { return r.host.Resign(seat) }

func (r *room) offerDraw(_ *commit, seat board.Seat, _ Action) error {
	bots := r.seatsWhere(func(other board.Seat) bool { return r.isBot(other) && !r.hasLeft(other) })
	if len(bots) > 0 && !r.host.Result().Over() {
		return refuse(http.StatusConflict, "a bot never agrees to a draw")
	}
	return r.host.OfferDraw(seat)
}

func (r *room) decline(next *commit, seat board.Seat, _ Action) error {
	if !r.host.Result().Over() {
		return r.host.DeclineDraw(seat)
	}
	next.Rematch = nil
	return nil
}

func (r *room) claim(_ *commit, seat board.Seat, a Action) error {
	absent, err := r.otherSeat(seat, a)
	switch {
	case err != nil:
		return err
	case r.host.Result().Over(), r.hasLeft(seat):
		return board.ErrOver
	}
	if err := r.checkOverdue(absent); err != nil {
		return err
	}
	return r.host.Abandon(absent)
}

// otherSeat returns the seat that an action is about.
func (r *room) otherSeat(own board.Seat, a Action) (board.Seat, error) {
	if a.Seat == nil || *a.Seat == own || *a.Seat < 0 || int(*a.Seat) >= len(r.stored.TokenHashes) {
		return board.Nobody, refuse(http.StatusBadRequest, `%q needs a "seat" of this room that is not your own`, a.Do)
	}
	return *a.Seat, nil
}

func (r *room) askRematch(next *commit, seat board.Seat, _ Action) error {
	if !r.host.Result().Over() {
		return ui.ErrNotOver
	}
	if !slices.Contains(next.Rematch, seat) {
		next.Rematch = append(next.Rematch, seat)
	}
	return r.rematchIfAgreed(next)
}

// rematchIfAgreed starts the next game once every person who would play it has asked.
func (r *room) rematchIfAgreed(next *commit) error {
	silent := r.seatsWhere(func(seat board.Seat) bool {
		return next.isPerson(seat) && !slices.Contains(next.Rematch, seat)
	})
	if len(silent) > 0 {
		return nil
	}
	return r.nextGame(next)
}

func (r *room) again(next *commit, _ board.Seat, _ Action) error { return r.nextGame(next) }
