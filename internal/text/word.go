package text

import (
	"encoding"
	"fmt"
	"strconv"
	"strings"
)

// Word cleans a single move, cell or name: it is trimmed, in lower case, and
// tightened as by Tighten. Other spaces inside it stay, so "e 2" is no cell.
func Word(s string) (string, error) {
	s, err := Clean(s)
	if err != nil {
		return "", err
	}
	return Tighten(strings.ToLower(strings.TrimSpace(s)), "=>,"), nil
}

// Tighten removes the spaces on both sides of each of the signs, and writes
// the arrow "->" as ">".
func Tighten(s, signs string) string {
	s = strings.ReplaceAll(s, "->", ">")
	if !spacedSign(s, signs) {
		return s
	}
	var out strings.Builder
	out.Grow(len(s))
	for {
		word, rest, spaced := strings.Cut(s, " ")
		out.WriteString(word)
		if !spaced {
			return out.String()
		}
		rest = strings.TrimLeft(rest, " ")
		afterSign := word != "" && strings.IndexByte(signs, word[len(word)-1]) >= 0
		beforeSign := rest != "" && strings.IndexByte(signs, rest[0]) >= 0
		if !afterSign && !beforeSign {
			out.WriteString(s[len(word) : len(s)-len(rest)])
		}
		s = rest
	}
}

func spacedSign(s, signs string) bool {
	for i := range len(s) {
		if s[i] != ' ' {
			continue
		}
		for j := range len(signs) {
			if i > 0 && s[i-1] == signs[j] || i+1 < len(s) && s[i+1] == signs[j] {
				return true
			}
		}
	}
	return false
}

// Natural reads up to nine decimal digits, which fit an int on any machine.
func Natural(s string) (n int, ok bool) {
	if s == "" || len(s) > 9 {
		return 0, false
	}
	for i := range len(s) {
		if s[i] < '0' || s[i] > '9' {
			return 0, false
		}
		n = n*10 + int(s[i]-'0')
	}
	return n, true
}

// Quote returns a user's text for an error message: quoted, escaped and short.
func Quote(s string) string {
	const most = 48
	count := 0
	for i := range s {
		count++
		if count > most {
			return strconv.Quote(s[:i] + "...")
		}
	}
	return strconv.Quote(s)
}

// Of returns a value's text form if it has one, and otherwise how it prints.
func Of[T any](value T) string {
	if marshaler, ok := any(&value).(encoding.TextMarshaler); ok {
		if data, err := marshaler.MarshalText(); err == nil {
			return string(data)
		}
	}
	return fmt.Sprint(value)
}

// Unmarshal is UnmarshalText by way of a parser. An error leaves dst alone.
func Unmarshal[T any](dst *T, data []byte, parse func(string) (T, error)) error {
	if err := CheckSize(len(data)); err != nil {
		return err
	}
	value, err := parse(string(data))
	if err == nil {
		*dst = value
	}
	return err
}
