package game

import (
	"encoding"
	"fmt"
)

// Move is a move of any game. It is comparable, and the zero Move is none.
type Move struct{ value any }

// MoveOf returns the Move of a game's own move, such as a quoridor.Move.
func MoveOf[M comparable](m M) Move { return Move{value: m} }

// Value returns the game's own move, or nil for the zero Move.
func (m Move) Value() any { return m.value }

// String returns the move's text, which [State.ParseMove] reads.
func (m Move) String() string {
	if m.value == nil {
		return "none"
	}
	return textOf(m.value)
}

// textOf returns a value's text form if it has one, and otherwise how it prints.
func textOf(value any) string {
	if marshaler, ok := value.(encoding.TextMarshaler); ok {
		if data, err := marshaler.MarshalText(); err == nil {
			return string(data)
		}
	}
	return fmt.Sprint(value)
}
