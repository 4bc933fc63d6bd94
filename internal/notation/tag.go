package notation

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-parlor/parlor/internal/text"
)

// The tags of a save whose start has no line of its own.
const (
	KeyGame     = "ParlorGame"     // the game's name, and perhaps a variant's
	KeySetting  = "ParlorSetting"  // and a number; for a game without Parse
	KeyPosition = "ParlorPosition" // one that would not be known for a position on a line of its own
)

// IsTagKey reports whether a key can be written: an ASCII letter, and then
// letters, digits and the signs _ . + - and :.
func IsTagKey(key string) bool { return key != "" && keyLength(key) == len(key) }

func keyLength(s string) int {
	for i := range len(s) {
		c := s[i]
		isLetter := 'a' <= c|' ' && c|' ' <= 'z'
		if !isLetter && (i == 0 || !isDigit(c) && strings.IndexByte("_.+-:", c) < 0) {
			return i
		}
	}
	return len(s)
}

// AppendTag appends [Key "value"], with no line break. The key must pass
// [IsTagKey]. Any string is a value, and scans as it was: quotes and backslashes
// are escaped as in PGN, a line break is \n, and each byte of a control
// character or of broken UTF-8 is \xNN. The one exception is a key that is a
// Scanner's keyword, in lower case, before a move: [pass "e2"] is a list.
func AppendTag(dst []byte, key, value string) []byte {
	dst = append(append(append(dst, '['), key...), ` "`...)
	// With an escape in it, [p1 "e2"] cannot be taken for a list of moves.
	mayBeList := text.MayBeMove(key) && startsList(value, nil)
	for i := 0; i < len(value); {
		size, safe := nextRune(value[i:])
		switch c := value[i]; {
		case c == '"' || c == '\\':
			dst = append(dst, '\\', c)
		case c == '\n':
			dst = append(dst, `\n`...)
		case !safe || i == 0 && mayBeList:
			dst = appendHex(dst, value[i:i+size])
		default:
			dst = append(dst, value[i:i+size]...)
		}
		i += size
	}
	return append(dst, `"]`...)
}

// AppendComment appends {comment}. Any string is a comment, and scans as it was:
// a closing brace, a control character or a byte of broken UTF-8 is written \xNN,
// so that other readers of PGN find the same end.
func AppendComment(dst []byte, comment string) []byte {
	// A line of its own that looks like a note or a position could be taken for one.
	keepsLines := !strings.Contains(comment, "\n") || !strings.ContainsAny(text.Plain(comment), "#/")
	dst = append(dst, '{')
	for i := 0; i < len(comment); {
		size, safe := nextRune(comment[i:])
		c := comment[i]
		_, isEscape := hexAt(comment[i:])
		if c == '\n' && keepsLines || safe && c != '}' && !isEscape {
			dst = append(dst, comment[i:i+size]...)
		} else {
			dst = appendHex(dst, comment[i:i+size])
		}
		i += size
	}
	return append(dst, '}')
}

// nextRune reports whether the first character survives in a file, on one line.
func nextRune(s string) (size int, safe bool) {
	r, size := utf8.DecodeRuneInString(s)
	isControl := r < ' ' || 0x7f <= r && r <= 0x9f || r == '\u2028' || r == '\u2029'
	return size, !isControl && (r != utf8.RuneError || size > 1)
}

func appendHex(dst []byte, s string) []byte {
	const digits = "0123456789abcdef"
	for i := range len(s) {
		dst = append(dst, '\\', 'x', digits[s[i]>>4], digits[s[i]&15])
	}
	return dst
}

const hexLength = len(`\x00`)

func hexAt(s string) (c byte, ok bool) {
	if len(s) < hexLength || !strings.HasPrefix(s, `\x`) {
		return 0, false
	}
	n, err := strconv.ParseUint(s[2:hexLength], 16, 8)
	return byte(n), err == nil
}

func unescapeComment(comment string) string { return unescape(comment, "") }

// unescape undoes \xNN, and a backslash before any of the letters. Any other backslash is itself.
func unescape(s, letters string) string {
	if !strings.Contains(s, `\`) {
		return s
	}
	out := make([]byte, 0, len(s))
	for i := 0; i < len(s); i++ {
		c, isHex := hexAt(s[i:])
		switch {
		case isHex:
			i += hexLength - 1
		case s[i] == '\\' && i+1 < len(s) && strings.IndexByte(letters, s[i+1]) >= 0:
			i++
			c = s[i]
			if c == 'n' {
				c = '\n'
			}
		default:
			c = s[i]
		}
		out = append(out, c)
	}
	return string(out)
}

const blanks = " \t\u00a0"

// cutTag reads the tag that a line starts with.
func (s *scan) cutTag(line string) (tag Token, rest string, ok bool) {
	rest, ok = strings.CutPrefix(line, "[")
	if !ok || s.endless == s.line {
		return tag, "", false
	}
	rest = strings.TrimLeft(rest, " \t")
	key := rest[:keyLength(rest)]
	rest = strings.TrimLeft(rest[len(key):], blanks)
	quote, size := utf8.DecodeRuneInString(rest)
	if key == "" || !strings.ContainsRune(`"“”„`, quote) {
		return tag, "", false
	}
	rest = rest[size:]
	if text.MayBeMove(key, s.Keywords...) && startsList(rest, s.Keywords) && !strings.HasPrefix(rest, `"]`) {
		return tag, "", false
	}
	value, rest, ok := cutTagValue(rest, quote != '"')
	if !ok {
		s.endless = s.line
		return tag, "", false
	}
	return Token{Kind: Tag, Line: s.line, Key: key, Text: unescape(value, `"\n`)}, rest, true
}

// startsList reports whether what follows a key like a move, and its quote, may be more moves, as in [e2 "e8"].
func startsList(value string, keywords []string) bool {
	word := value[:wordLength(value)]
	first, _ := utf8.DecodeRuneInString(value)
	isProse := unicode.IsLetter(first) && !text.MayBeMove(strings.ToLower(word), keywords...)
	return !isProse && !isNumber(word) && !strings.Contains(word, `\`)
}

// cutTagValue ends the value at a quote before a ], since people leave inner quotes unescaped.
func cutTagValue(s string, typographic bool) (value, rest string, ok bool) {
	escaped := false
	for i, r := range s {
		if !escaped && (r == '"' || typographic && (r == '”' || r == '“')) {
			after := strings.TrimLeft(s[i+utf8.RuneLen(r):], " \t")
			if rest, ok := strings.CutPrefix(after, "]"); ok {
				return s[:i], rest, true
			}
		}
		escaped = !escaped && r == '\\'
	}
	return "", "", false
}
