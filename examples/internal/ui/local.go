package ui

import (
	"errors"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game/session"
)

// Local is a game on one machine: a [Host], and the [Screen] that its people share.
type Local struct {
	host   *Host
	screen *Screen
	holder board.Seat // who has the screen, or board.Nobody
}

// NewLocal sits down at a host's game. From then on only the Local may change it.
func NewLocal(h *Host) *Local {
	l := &Local{host: h, screen: &Screen{rules: h.State().Game(), local: true}, holder: board.Nobody}
	for seat, p := range h.Players() {
		switch {
		case p.Bot != "":
		case l.holder == board.Nobody:
			l.holder = board.Seat(seat)
		default:
			l.screen.shared = true
		}
	}
	if l.keepsSecrets() {
		l.holder = board.Nobody
	}
	l.refresh()
	return l
}

// keepsSecrets reports whether the people here must not see what the others do.
func (l *Local) keepsSecrets() bool {
	return !l.host.State().Lacks(board.Hides) && l.screen.shared
}

// refresh shows the game to the person who is to act, or draws the curtain for them.
func (l *Local) refresh() {
	l.screen.curtain = board.Nobody
	switch seat := l.host.Turn(); {
	case seat < 0, seat == l.holder, l.host.Seats()[seat].Player != "":
	case l.keepsSecrets():
		l.holder, l.screen.curtain = board.Nobody, seat
	default:
		l.holder = seat
	}
	shot := l.host.Snapshot(l.holder)
	if listing := shot.Listing; listing != nil && listing.Moves != nil && listing.Source == (Source{}) {
		listing.Source = l.host.ownSource(l.holder)
	}
	l.screen.Show(shot)
}

// Key is [Screen.Key]. The Request is to save, load or leave, if anything.
func (l *Local) Key(key string) Request {
	// Not Enter, which has just confirmed a move and may be pressed twice.
	if s := l.screen; key == "space" && s.curtain != board.Nobody && !s.help && !s.listing {
		l.holder = s.curtain
		l.refresh()
		return Request{}
	}
	return l.do(l.screen.Key(key))
}

// Point is [Screen.Point].
func (l *Local) Point(name string) { l.screen.Point(name) }

// Type is [Screen.Type].
func (l *Local) Type(move string) { l.screen.Type(move) }

// Click is [Screen.Click]. The Request is to save, load or leave, if anything.
func (l *Local) Click(name string) Request {
	if key, ok := target(name).of("key"); ok && !l.screen.typing {
		return l.Key(key)
	}
	return l.do(l.screen.Click(name))
}

func (l *Local) do(request Request) Request {
	switch request.Do {
	case DoPlay:
		l.after(l.host.Submit(l.holder, request.Version, request.Move))
	case DoAgain:
		l.Again()
	case DoUndo:
		message := "There is nothing to undo."
		if l.host.TakeBack() {
			message = "Taken back."
		}
		l.refresh()
		l.Say(Plain, message)
	default:
		return request
	}
	return Request{}
}

// Again is [Host.Again], but gives up a game that is not over.
func (l *Local) Again() {
	if l.keepsSecrets() {
		l.holder = board.Nobody
	}
	l.after(l.host.restart())
}

// after shows what the host made of a request.
func (l *Local) after(err error) {
	l.refresh()
	if err != nil {
		l.screen.refuse(err)
	}
}

// Job returns the slow work that the game is waiting for, if any.
func (l *Local) Job() (Job, bool) {
	if job, ok := l.host.BotJob(); ok {
		return job, true
	}
	return l.screen.Job()
}

// Finish takes the answer to the present Job, and ignores any other.
func (l *Local) Finish(a Answer) {
	if a.Job.Task != TaskMove {
		l.screen.Finish(a)
	} else if err := l.host.Finish(a); !errors.Is(err, session.ErrStale) {
		l.after(err)
	}
}

// Say is [Screen.Say].
func (l *Local) Say(tone Tone, message string) { l.screen.Say(tone, message) }

// Scene is [Screen.Scene].
func (l *Local) Scene() Scene { return l.screen.Scene() }

// Save returns the session's save, which holds every secret.
func (l *Local) Save() string { return l.host.String() }
