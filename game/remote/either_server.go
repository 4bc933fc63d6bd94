package remote

import (
	"context"
	"slices"
	"strings"
)

// eitherServer speaks the line protocol that its first command is of.
type eitherServer struct {
	*conversation
	responder
}

func (e *eitherServer) obey(ctx context.Context, command string, args []string) error {
	if e.responder == nil {
		e.responder = &ugiServer{conversation: e.conversation}
		if Titanium.Check(e.Start) == nil && onlyTitanium(command, strings.ToLower(first(args))) {
			e.responder = &titaniumServer{conversation: e.conversation}
		}
	}
	return e.responder.obey(ctx, command, args)
}

// onlyTitanium reports whether a command, with its next word, is Titanium's and not UGI's.
func onlyTitanium(command, next string) bool {
	switch command {
	case "position":
		return next != "startpos" && next != "fen"
	case "go":
		_, err := readNumber(next)
		return err == nil || next == "time" || next == "rem"
	}
	return slices.Contains([]string{"reset", "makemove", "legalmoves", "scorechildren"}, command)
}
