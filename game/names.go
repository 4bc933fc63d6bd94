package game

import (
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
)

// fold returns the form in which names are compared.
func fold(name string) string {
	if clean, err := text.Word(name); err == nil {
		name = clean
	}
	return strings.Map(func(r rune) rune {
		if r == ' ' || r == '-' || r == '_' {
			return -1
		}
		return r
	}, name)
}

// choices lists names as "a, b or c".
func choices[T any](items []T, name func(T) string) string {
	var list strings.Builder
	for i, item := range items {
		switch i {
		case 0:
		case len(items) - 1:
			list.WriteString(" or ")
		default:
			list.WriteString(", ")
		}
		list.WriteString(name(item))
	}
	return list.String()
}

func syntax(format string, args ...any) error {
	return fmt.Errorf("%w: %s", board.ErrSyntax, fmt.Sprintf(format, args...))
}
