package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// TitleHint ends the error for a line that was neither data nor surely a title.
const TitleHint = "if this line is a title, start it with #"

// IsTitle reports whether a line is surely prose, such as "Ann v Bob, game 2".
// Skipping a mistyped move would silently change the game, so any doubt means
// no: a word shaped like a move or a card, or one slip away from a keyword
// (the words that the reader's data may hold, such as "pass").
func IsTitle(line string, keywords ...string) bool {
	line = strings.ToLower(line)
	if resemblesAny(line, keywords) { // the slip may be a space, as in "short cut"
		return false
	}
	words := strings.FieldsFunc(line, func(r rune) bool {
		return strings.ContainsRune(" ,;/|:.-_()[]{}\"'!?", r)
	})
	longWords, shortWords := 0, 0
	for _, word := range words {
		switch letters := longestLetterRun(word); {
		case looksLikeData(word), resemblesAny(word, keywords):
			return false
		case letters >= 4, letters >= 2 && strings.ContainsFunc(word, isCaseless):
			longWords++
		case letters == 3:
			shortWords++
		}
	}
	return longWords > 0 || shortWords >= 2
}

// MayBeMove reports whether a word is shaped like a move or a card, or is one of the keywords.
func MayBeMove(word string, keywords ...string) bool {
	return slices.Contains(keywords, word) || looksLikeData(strings.ToLower(word))
}

// isCaseless finds scripts such as Chinese, whose words are short. An accent
// will not do: "cé" is c2 on a French keyboard, without the shift key.
func isCaseless(r rune) bool { return unicode.Is(unicode.Lo, r) }

func longestLetterRun(word string) (longest int) {
	run := 0
	for _, r := range word {
		run++
		if !unicode.IsLetter(r) {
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

// resemblesAny also finds a keyword run together with its value, as in "draw7s".
func resemblesAny(word string, keywords []string) bool {
	const longestValue = len("=10s")
	return slices.ContainsFunc(keywords, func(keyword string) bool {
		value, found := strings.CutPrefix(word, keyword)
		return found && len(value) <= longestValue && !strings.Contains(value, " ") || oneSlipApart(word, keyword)
	})
}

// oneSlipApart reports whether the word is the keyword, but for at most one
// letter added, dropped, changed or swapped with the next.
func oneSlipApart(word, keyword string) bool {
	if len(word) > len(keyword)+utf8.UTFMax {
		return false
	}
	a, b := []rune(word), []rune(keyword)
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}
