package notation

import (
	"encoding/hex"
	"strings"
)

// EmptyWord stands in a save for a move that prints as nothing.
const EmptyWord = "%%"

// UnescapeWord returns the text of a move that a save has escaped as in a URL,
// because it would scan as something else. Any other word is itself.
func UnescapeWord(word string) string {
	if word == EmptyWord {
		return ""
	}
	plain, rest, found := strings.Cut(word, "%")
	if !found {
		return word
	}
	out := []byte(plain)
	for part := range strings.SplitSeq(rest, "%") {
		c, err := hex.DecodeString(part[:min(2, len(part))])
		if err != nil || len(c) == 0 {
			return word
		}
		out = append(append(out, c...), part[2:]...)
	}
	return string(out)
}
