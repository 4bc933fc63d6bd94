package remote

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/search"
)

// Protocol is a way to ask an engine for moves.
type Protocol string

// The protocols. All but UGI know only the standard start and moves from it.
const (
	// UGI is the Universal Game Interface of Cute Games: chess's UCI, for any game.
	UGI Protocol = "ugi"
	// Titanium is the line protocol of the session command of that engine.
	Titanium Protocol = "titanium"
	// HTTP is that of the Claustrophobia arena, which posts each game as JSON.
	HTTP Protocol = "http"
)

type (
	request  = search.Request[game.State, game.Move]
	analysis = search.Analysis[game.Move]
	line     = search.Line[game.Move]
)

// Check returns nil if the protocol can tell of games from a start. Otherwise
// the error is [errors.ErrUnsupported], or [board.ErrInvalid] for the zero State.
func (p Protocol) Check(start game.State) error {
	rules := start.Game()
	if rules == nil {
		return fmt.Errorf("%w start: it is the zero State", board.ErrInvalid)
	}
	spoken := append([]string{string(UGI)}, rules.Protocols()...)
	switch {
	case start.Players() != 2:
		return unsupported("outside engines play games for two, and this one of %s seats %d", rules.Name(), start.Players())
	case !start.Lacks(board.Hides):
		return unsupported("outside engines play games without secrets, and %s has them", rules.Name())
	case start.Turn() == board.Chance:
		return errChance(rules)
	case !slices.Contains(spoken, string(p)):
		return unsupported("%s is not a protocol of %s: choose from %s",
			text.Quote(string(p)), rules.Name(), strings.Join(spoken, ", "))
	case p != UGI && !isStandard(start):
		return unsupported("the protocol %s plays only the standard variant, from its start or from moves played there; "+
			"%s plays any", p, UGI)
	}
	return nil
}

func isStandard(s game.State) bool {
	standard, err := s.Game().Start()
	return err == nil && s == standard
}

func errChance(rules *game.Game) error {
	return unsupported("outside engines play games without chance, and %s has it", rules.Name())
}

func unsupported(format string, args ...any) error {
	return fmt.Errorf("%w: %s", errors.ErrUnsupported, fmt.Sprintf(format, args...))
}
