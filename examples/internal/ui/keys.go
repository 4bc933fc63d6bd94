package ui

import (
	"slices"

	"github.com/go-parlor/parlor/board"
)

// localVerbs are the keys that need the host at hand.
var localVerbs = map[string]Verb{"u": doUndo, "z": doRedo, "s": DoSave, "l": DoLoad, "a": doAnalyse, "v": doReview}

// commonKey takes a key that all games have, and gives any other to the game.
func (s *Screen) commonKey(key string) {
	switch verb := localVerbs[key]; {
	case key == "?":
		s.help = true
	case key == "n":
		s.request.Do = DoLeave
	case key == "f":
		s.flipped = !s.flipped && s.mayFlip()
	case verb != "" && s.local:
		s.request.Do = verb
	case key == "g" && s.mayResign():
		s.confirm("Give up this game?", "resign", func() { s.askHost(DoResign) })
	case key == "o" && s.mayOfferDraw():
		s.offerDraw()
	case key == "k" && len(s.present.Offers) > 0 && s.mayResign():
		s.askHost(DoDecline)
	case !s.inPlay():
		s.endKey(key)
	case key == "h" && s.analysis != nil:
		s.suggestBestLine()
	case key == "h":
		s.ask(TaskHint)
	case s.flipped && opposites[key] != "":
		s.input.key(opposites[key])
	default:
		s.input.key(key)
	}
}

var opposites = map[string]string{"up": "down", "down": "up", "left": "right", "right": "left"}

func (s *Screen) askHost(verb Verb) { s.request = Request{Do: verb, Version: s.present.Version} }

func (s *Screen) mayFlip() bool {
	_, fixed := s.input.(upright)
	return !fixed
}

// stillPlays reports whether a seat is a person's who has not left the game.
func (s *Screen) stillPlays(seat board.Seat) bool {
	return seat >= 0 && s.present.Seats[seat].Bot == "" && !slices.Contains(s.present.Gone, seat)
}

func (s *Screen) mayResign() bool {
	return !s.over() && s.analysis == nil && s.stillPlays(s.present.Viewer)
}

// mayOfferDraw is false against a bot, which never agrees.
func (s *Screen) mayOfferDraw() bool {
	for seat := range board.Seat(len(s.present.Seats)) {
		if !s.stillPlays(seat) && !slices.Contains(s.present.Gone, seat) {
			return false
		}
	}
	return s.mayResign() && len(s.present.Seats) > 1 && !slices.Contains(s.present.Offers, s.present.Viewer)
}

func (s *Screen) offerDraw() {
	send := func() { s.askHost(DoDraw) }
	switch {
	case s.local:
		s.confirm("Does everyone agree to a draw?", "draw", send)
	case len(s.present.Offers) > 0:
		s.confirm("Accept the draw?", "accept", send)
	default:
		s.confirm("Offer a draw?", "offer", send)
	}
}

// offer tells of a draw that is on offer.
func (s *Screen) offer() string {
	switch offers := s.present.Offers; {
	case len(offers) == 0 || s.over() || s.history.open:
		return ""
	case slices.Contains(offers, s.present.Viewer):
		return "You have offered a draw."
	default:
		return s.name(offers[0]) + " offers a draw."
	}
}

func (s *Screen) mayGoOn() bool { return s.local || s.present.Viewer != board.Nobody }

// mayReplay reports whether the game has a deal or dice to meet again.
func (s *Screen) mayReplay() bool { return s.local && s.present.dealt }

// endKey takes a key after the end of the game.
func (s *Screen) endKey(key string) {
	switch {
	case s.history.open || !s.mayGoOn():
	case key == "enter":
		s.askHost(DoAgain)
	case key == "e" && s.mayReplay():
		s.askHost(doReplay)
	}
}

func (s *Screen) endKeys() []Key {
	keys := []Key{key("enter", s.whatFollows())}
	switch {
	case !s.mayReplay():
	case s.present.Position.Lacks(board.Hides) && s.present.Deal == "":
		keys = append(keys, key("e", "same dice"))
	default:
		keys = append(keys, key("e", "same deal"))
	}
	return keys
}

func (s *Screen) whatFollows() string {
	switch match := s.present.Match; {
	case match != nil && match.Over:
		return "new match"
	case match != nil:
		return "next game"
	case s.present.Deal != "":
		return "new deal"
	}
	return "play again"
}

// onlyIf returns a key that is Off unless a condition holds.
func (k Key) onlyIf(on bool) Key {
	k.Off = !on
	return k
}

func (s *Screen) commonKeys() []Key {
	keys := []Key{key("h", "hint"), key("m", "moves")}
	if s.local {
		keys = append(keys, key("u", "undo"), key("z", "redo").onlyIf(s.present.redo), key("s", "save"), key("l", "load"))
	}
	return append(keys, key("n", "menu"), key("?", "help"))
}

func (s *Screen) gameKeys() (keys []Key) {
	if s.local {
		analyse, review := key("a", "analyse"), key("v", "review")
		if s.analysis != nil {
			analyse.Does = "to the game"
		}
		if s.review != nil {
			review.Does = "next mistake"
		}
		keys = append(keys, analyse.onlyIf(s.curtain == board.Nobody), review.onlyIf(s.over()))
	}
	draw := key("o", "draw").onlyIf(s.mayOfferDraw())
	keys = append(keys, key("f", "flip").onlyIf(s.mayFlip()), key("g", "resign").onlyIf(s.mayResign()), draw)
	if !s.local {
		keys = append(keys, key("k", "no draw").onlyIf(len(s.present.Offers) > 0 && s.mayResign()))
	}
	return keys
}
