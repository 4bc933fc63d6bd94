package ui

import (
	"errors"
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/text"
)

// WhyNotLoaded words an error of [Load] for a player, as a phrase to follow "cannot be loaded: ".
func WhyNotLoaded(err error) string {
	place, located := errors.AsType[*board.ParseError](err)
	switch {
	case errors.Is(err, session.ErrFull):
		return "the game is too long"
	case located && place.Move > 0:
		return whyNotPlayed(place)
	case errors.Is(err, board.ErrInvalid):
		return "no game can be played from it (" + particulars(err) + ")"
	case located && place.Line > 0:
		return fmt.Sprintf("line %d is damaged or cut short (%s)", place.Line, particulars(err))
	case located:
		return "it is damaged or cut short (" + particulars(err) + ")"
	case errors.Is(err, board.ErrSyntax):
		return "it is not a saved game that this release of Parlor can read"
	}
	return err.Error()
}

func whyNotPlayed(place *board.ParseError) string {
	move := fmt.Sprintf("move %d, %s,", place.Move, text.Quote(place.Text))
	if place.Line > 0 {
		move += fmt.Sprintf(" on line %d,", place.Line)
	}
	refused, illegal := errors.AsType[*board.MoveError](place.Err)
	switch {
	case errors.Is(place.Err, board.ErrOver):
		return move + " comes after the end of the game"
	case illegal && refused.Detail != "":
		return move + " is against the rules: " + refused.Detail
	case illegal:
		return move + " is against the rules"
	}
	return move + " cannot be read (" + particulars(place.Err) + ")"
}

// particulars returns what an error says after naming its kind, for whoever would mend the file. Of
// several faults it gives the first.
func particulars(err error) string {
	message, _, _ := strings.Cut(err.Error(), "\n")
	for _, kind := range []error{board.ErrSyntax, board.ErrInvalid} {
		_, rest, named := strings.Cut(message, kind.Error())
		_, cause, found := strings.Cut(rest, ": ")
		if errors.Is(err, kind) && named && found {
			return cause
		}
	}
	return message
}
