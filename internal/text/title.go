package text

import (
	"slices"
	"strings"
	"unicode"
)

// TitleHint ends the error for a line that was neither data nor surely a title.
const TitleHint = "if this line is a title, start it with #"

// IsTitle reports whether a line is surely prose, such as "Ann v Bob, game 2".
// Skipping a mistyped move would silently change the game, so any doubt means
// no: a word shaped like a move or a card, or one slip away from a keyword
// (the words that the reader's data may hold, such as "pass").
func IsTitle(line string, keywords ...string) bool {
	words := strings.FieldsFunc(strings.ToLower(line), func(r rune) bool {
		return strings.ContainsRune(" ,;/|:.-_()[]{}\"'!?", r)
	})
	longWords, shortWords := 0, 0
	for _, word := range words {
		switch letters := longestLetterRun(word); {
		case looksLikeData(word), slices.ContainsFunc(keywords, func(k string) bool { return oneSlipApart(word, k) }):
			return false
		case letters >= 4, letters >= 2 && !isPlain(word):
			longWords++
		case letters == 3:
			shortWords++
		}
	}
	return longWords > 0 || shortWords >= 2
}

func longestLetterRun(word string) (longest int) {
	run := 0
	for _, r := range word {
		if run++; !unicode.IsLetter(r) {
			run = 0
		}
		longest = max(longest, run)
	}
	return longest
}

func looksLikeData(word string) bool {
	if strings.ContainsAny(word, "=>♠♣♥♦♤♧♡♢") {
		return strings.Trim(word, "=") != "" // a rule of equals signs is decoration
	}
	const digits = "0123456789"
	letters := longestLetterRun(word)
	if letters == 0 || letters >= 4 || !strings.ContainsAny(word, digits) {
		return false
	}
	// Ordinals, sizes and times mix letters and digits, and start with a digit.
	startsWithDigit := strings.IndexAny(word, digits) == 0
	return !startsWithDigit || !slices.Contains([]string{"st", "nd", "rd", "th", "x", "t", "z", "am", "pm"}, strings.Trim(word, digits))
}

// oneSlipApart reports whether a is b, but for at most one letter added,
// dropped, changed or swapped with the next.
func oneSlipApart(a, b string) bool {
	if len(a) > len(b)+1 || len(b) > len(a)+1 {
		return false
	}
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}
