package session

import (
	"strings"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/notation"
)

// maxParts is the most words that commas may join into one move.
const maxParts = 16

// moveWord returns a move as a save writes it. One that would scan as something
// else, such as {0 1} or 1-0, is escaped as in a URL.
func moveWord(m game.Move) string {
	word := m.String()
	switch {
	case word == "":
		return notation.EmptyWord
	case isCell(word) || scansAsItself(word):
		return word
	}
	const digits = "0123456789ABCDEF"
	var escaped []byte
	for i, c := range []byte(word) {
		if i > 0 && isAlphanumeric(c) {
			escaped = append(escaped, c)
		} else {
			escaped = append(escaped, '%', digits[c>>4], digits[c&15])
		}
	}
	return string(escaped)
}

func isDigit(c byte) bool        { return '0' <= c && c <= '9' }
func isAlphanumeric(c byte) bool { return isDigit(c) || 'a' <= c|' ' && c|' ' <= 'z' }

// isCell spares the commonest moves, such as e2 and d3h, a scan.
func isCell(word string) bool {
	return (len(word) == 2 || len(word) == 3) && isDigit(word[1]) && isAlphanumeric(word[0]) && isAlphanumeric(word[len(word)-1])
}

func scansAsItself(word string) bool {
	isOdd := func(r rune) bool { return r > 'z' || !isAlphanumeric(byte(r)) && !strings.ContainsRune("=>,-+_@", r) }
	joinsNeighbour := strings.Trim(word, "=>") != word || word == "-"
	numbersRow := strings.HasPrefix(word, "1,")
	if strings.ContainsFunc(word, isOdd) || joinsNeighbour || numbersRow {
		return false
	}
	var room [maxParts]notation.Token
	tokens, err := notation.Scanner{}.Scan(room[:], "1. "+word)
	for _, t := range tokens {
		if t.Kind != notation.Move {
			return false
		}
	}
	return err == nil && len(tokens) <= maxParts && notation.JoinWords(tokens) == word
}

// endsInNumber reports whether a closing bracket would turn a word's end into a move number.
func endsInNumber(word string) bool {
	rest := strings.TrimRight(word, "0123456789")
	return rest == "" || strings.HasSuffix(rest, ",")
}

// textSize is no less than the room that a text takes in a tag or a comment.
func textSize(s string) int {
	if s == "" {
		return 0
	}
	return len(notation.AppendComment(nil, s)) + len(notation.AppendTag(nil, "Seat00Player", s)) - len(s) + len("\n\n")
}
