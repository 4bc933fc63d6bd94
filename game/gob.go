package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
)

// defined is what gob needs to find the rules again, since it decodes into zero
// values. Only [Define] fills it, so a program that uses only rules has none of it.
var defined struct {
	games sync.Map // by name, the *Game defined last
	moves sync.Map // by the name of a move's type, its moveReader
}

type moveReader func(data []byte) (Move, error)

func register[M comparable](g *Game) {
	defined.games.Store(g.name, g)
	defined.moves.Store(typeName(reflect.TypeFor[M]()), moveReader(func(data []byte) (Move, error) {
		var m M
		err := json.Unmarshal(data, &m)
		return MoveOf(m), err
	}))
}

func typeName(t reflect.Type) string { return t.PkgPath() + ":" + t.String() }

func errUndefined(what string) error {
	return fmt.Errorf("%w: gob cannot read %s until its game is defined: call the game's Game function first",
		errors.ErrUnsupported, text.Quote(what))
}

// GobEncode returns the game's name and the position's text, or nothing for the
// zero State. It is [errors.ErrUnsupported] if the Spec has no Parse.
func (s State) GobEncode() ([]byte, error) {
	if s.game == nil {
		return nil, nil
	}
	position, err := s.MarshalText()
	if err != nil {
		return nil, err
	}
	return append([]byte(s.game.name+"\n"), position...), nil
}

// GobDecode reads what GobEncode writes. The game is that of s if it has the
// right name, and otherwise the last of that name that [Define] made. So call
// parlor.Games, or the game's own Game, before decoding: an unknown game is
// [errors.ErrUnsupported].
func (s *State) GobDecode(data []byte) error {
	return text.FromGob(s, data, func(stored string) (State, error) {
		name, position, _ := strings.Cut(stored, "\n")
		if s.game != nil && s.game.name == name {
			return s.game.Parse(position)
		}
		g, ok := defined.games.Load(name)
		if !ok {
			return State{}, errUndefined(name)
		}
		return g.(*Game).Parse(position)
	})
}

// GobEncode returns the name of the move's type and its JSON, or nothing for the
// zero Move. A move that would not read back from JSON is [board.ErrInvalid].
func (m Move) GobEncode() ([]byte, error) {
	if m.value == nil {
		return nil, nil
	}
	data, err := json.Marshal(m.value)
	if err != nil {
		return nil, err
	}
	own := reflect.TypeOf(m.value)
	back := reflect.New(own)
	if json.Unmarshal(data, back.Interface()) != nil || back.Elem().Interface() != m.value {
		return nil, fmt.Errorf("%w move: for gob, %v needs exported fields, or MarshalText and UnmarshalText",
			board.ErrInvalid, own)
	}
	return append([]byte(typeName(own)+"\n"), data...), nil
}

// GobDecode reads what GobEncode writes, once the move's game is defined: see [State.GobDecode].
func (m *Move) GobDecode(data []byte) error {
	return text.FromGob(m, data, func(stored string) (Move, error) {
		name, value, _ := strings.Cut(stored, "\n")
		read, ok := defined.moves.Load(name)
		if !ok {
			return Move{}, errUndefined(name)
		}
		return read.(moveReader)([]byte(value))
	})
}
