package notation

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/internal/text"
)

// None is the value of an empty list.
const None = "-"

// maxItems is far more than any list in a position holds.
const maxItems = 1024

// Int reads a whole number of up to nine digits, with or without a sign.
func Int(value string) (int, error) {
	digits, negative := strings.CutPrefix(value, "-")
	if !negative {
		digits = strings.TrimPrefix(digits, "+")
	}
	n, ok := text.Natural(digits)
	if !ok {
		return 0, Syntax("%s is not a whole number of up to nine digits", text.Quote(value))
	}
	if negative {
		n = -n
	}
	return n, nil
}

// Positive reads a number above 0. It is for settings whose 0 a Config would
// silently take for its default.
func Positive(value string) (int, error) {
	n, err := Int(value)
	if err == nil && n <= 0 {
		return 0, Impossible("%d is not above 0", n)
	}
	return n, err
}

// Bool reads true or false.
func Bool(value string) (bool, error) {
	if value != "true" && value != "false" {
		return false, Syntax("%s is neither true nor false", text.Quote(value))
	}
	return value == "true", nil
}

// List returns a parser of items between commas, or of None.
func List[T any](item func(string) (T, error)) func(string) ([]T, error) {
	return func(value string) ([]T, error) {
		if value == None {
			return nil, nil
		}
		return split(value, ",", item)
	}
}

// BySeat returns a parser of one list or other value for each seat, between slashes.
func BySeat[T any](item func(string) (T, error)) func(string) ([]T, error) {
	return func(value string) ([]T, error) { return split(value, "/", item) }
}

func split[T any](value, separator string, item func(string) (T, error)) ([]T, error) {
	if strings.Count(value, separator) >= maxItems {
		return nil, Syntax("a list has at most %d items", maxItems)
	}
	var items []T
	for word := range strings.SplitSeq(value, separator) {
		parsed, err := item(word)
		if err != nil {
			return nil, err
		}
		items = append(items, parsed)
	}
	return items, nil
}

// Join writes what List reads.
func Join[T any](items []T) string {
	if len(items) == 0 {
		return None
	}
	out := make([]byte, 0, 256)
	for i := range items {
		// By pointer, and round fmt where it can be: a referee prints a position for every move.
		switch item := any(&items[i]).(type) {
		case *int:
			out = strconv.AppendInt(out, int64(*item), 10)
		case fmt.Stringer:
			out = append(out, item.String()...)
		default:
			out = append(out, fmt.Sprint(items[i])...)
		}
		out = append(out, ',')
	}
	return string(out[:len(out)-1])
}

// JoinSeats writes what BySeat reads, for values that are not lists.
func JoinSeats[T any](items []T) string { return strings.ReplaceAll(Join(items), ",", "/") }

// Header returns the first word of a position of the game.
func Header(game string) string { return game + "/" + version }

// NameOf returns the name of one of a type's constants, which count from 0. Any
// other value prints as a conversion, such as Kind(9).
func NameOf(names []string, typeName string, value int) string {
	if value < 0 || value >= len(names) {
		return typeName + "(" + strconv.Itoa(value) + ")"
	}
	return names[value]
}
