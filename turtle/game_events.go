package turtle

import (
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

// String tells the move in words, such as "seat 0 rolls 5, moves to tile 6 and
// gains 2 tokens". The wording may change between releases.
func (e Effect) String() string {
	deeds := e.deeds()
	if len(deeds) == 0 {
		return "nothing happens"
	}
	last := len(deeds) - 1
	story := deeds[last:].String()
	if last > 0 {
		story = deeds[:last].String() + " and " + story
	}
	clauses := []string{fmt.Sprintf("seat %d %s", e.Seat, story)}
	for _, seat := range e.Skipped {
		clauses = append(clauses, game.Effect{skip(seat)}.String())
	}
	return strings.Join(clauses, "; ")
}

// events names the seat first, since a roll is chance's move.
func (e Effect) events() game.Effect {
	events := e.deeds()
	if len(events) > 0 && events[0].Seat == e.Seat {
		events[0].Phrase = "{seat} " + events[0].Phrase
	}
	for _, seat := range e.Skipped {
		events = append(events, skip(seat))
	}
	return events
}

func skip(seat board.Seat) game.Event {
	return game.Event{Kind: "skip", Seat: seat, Phrase: "{seat} loses a turn"}
}

// deeds lists what the seat does, in phrases that have no subject.
func (e Effect) deeds() (deeds game.Effect) {
	tell := func(happened bool, kind string, number int, phrase string) {
		if happened {
			deeds = append(deeds, game.Event{Kind: kind, Seat: e.Seat, Number: number, Phrase: phrase})
		}
	}
	tell(e.Move.Kind() == KindRoll, "roll", e.Move.number(), fmt.Sprint("rolls ", e.Move.number()))
	tell(e.Move == Shortcut(), "shortcut", -e.Tokens, "pays "+countTokens(-e.Tokens)+" for the shortcut")
	tell(e.Move == Long(), "long", 0, "goes the long way")
	if e.Robbed {
		deeds = append(deeds,
			game.Event{Kind: "rob", Seat: e.Victim, Number: e.Stolen, Phrase: "robs {seat} of " + countTokens(e.Stolen)})
	}
	if len(e.Path) > 0 {
		tile := e.Path[len(e.Path)-1]
		tell(e.Lapped, "lap", 0, "starts another lap")
		tell(e.Stopped, "stop", tile, fmt.Sprint("is stopped at tile ", tile))
		tell(!e.Stopped, "move", tile, fmt.Sprint("moves to tile ", tile))
		tell(e.Tokens > 0, "tokens", e.Tokens, "gains "+countTokens(e.Tokens))
		tell(e.Tokens < 0, "tokens", e.Tokens, "loses "+countTokens(-e.Tokens))
	}
	tell(e.Jailed, "jail", 0, "is jailed")
	tell(e.Steals, "steal", 0, "gets to steal")
	tell(e.Won, "win", 0, "wins")
	return deeds
}
