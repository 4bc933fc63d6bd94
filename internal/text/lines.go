package text

import (
	"iter"
	"slices"
	"strings"
)

// Lines yields the lines of clean text with their numbers, from 1. They are
// trimmed and cut at a # comment. Those left blank are skipped, and so is the
// wrapping that Markdown or a spreadsheet adds.
func Lines(clean string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.SplitSeq(clean, "\n") {
			number++
			line, _, _ = strings.Cut(line, "#")
			line = strings.TrimSpace(line)
			if line != "" && !IsWrapping(line) && !yield(number, line) {
				return
			}
		}
	}
}

// IsWrapping reports whether a trimmed line is a Markdown fence or a spreadsheet's sep=.
// It knows the languages of a fence by name, since any other word may be a move.
func IsWrapping(line string) bool {
	if language, fenced := strings.CutPrefix(line, "```"); fenced {
		return slices.Contains([]string{"", "text", "txt", "plaintext", "csv", "tsv", "json", "pgn"}, strings.ToLower(language))
	}
	return line == "sep=," || line == "sep=;" || line == "sep=|" || line == "sep="
}
