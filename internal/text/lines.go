package text

import (
	"iter"
	"strings"
)

// Lines yields the lines of clean text with their numbers, from 1. They are
// trimmed and cut at a # comment, and those left blank are skipped.
func Lines(clean string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.SplitSeq(clean, "\n") {
			number++
			line, _, _ = strings.Cut(line, "#")
			if line = strings.TrimSpace(line); line != "" && !yield(number, line) {
				return
			}
		}
	}
}
