// Package text turns text as people type and save it into clean text. Every
// reader in Parlor starts here, so they all forgive the same things.
package text

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// ErrSyntax is board.ErrSyntax. It lives here because package board reads text too.
var ErrSyntax = errors.New("syntax error")

// MaxBytes is the most that any reader accepts: about a million moves.
const MaxBytes = 4 << 20

// CheckSize refuses input of more than MaxBytes.
func CheckSize(bytes int) error {
	if bytes > MaxBytes {
		return fmt.Errorf("%w: the text is too long: the limit is %d MiB", ErrSyntax, MaxBytes>>20)
	}
	return nil
}

// Clean returns s as UTF-8 in which every line ends in \n, every other kind of
// space is a plain one, typographic quotes, dashes and arrows are ASCII, and
// nothing is invisible. It reads UTF-8, UTF-16 and Windows-1252, and keeps
// letter case.
func Clean(s string) (string, error) {
	decoded, clean, err := Decode(s)
	if err != nil || clean {
		return decoded, err
	}
	return Plain(decoded), nil
}

// Decode is the half of [Clean] that loses nothing: it returns s as UTF-8 with
// no BOM, in which every line ends in \n. It reports whether that is clean already.
func Decode(s string) (decoded string, clean bool, err error) {
	if err := CheckSize(len(s)); err != nil {
		return "", false, err
	}
	if isPlain(s) {
		return s, true, nil
	}
	if s, err = decode(s); err != nil {
		return "", false, err
	}
	s = strings.ReplaceAll(strings.TrimPrefix(s, "\ufeff"), "\r\n", "\n")
	for _, lineBreak := range []string{"\r", "\u0085", "\u2028", "\u2029"} {
		s = strings.ReplaceAll(s, lineBreak, "\n")
	}
	return s, isPlain(s), nil
}

// Plain is the other half of [Clean], for a piece of what [Decode] returns.
func Plain(decoded string) string { return strings.Map(plainRune, decoded) }

func isPlain(s string) bool {
	for i := range len(s) {
		if c := s[i]; c > '~' || c < ' ' && c != '\n' {
			return false
		}
	}
	return true
}

func decode(s string) (string, error) {
	if low, ok := UTF16(s); ok {
		return decodeUTF16(s, low)
	}
	if utf8.ValidString(s) {
		return s, nil
	}
	return decodeWindows1252(strings.TrimPrefix(s, "\ufeff")), nil
}

// UTF16 reports whether text starts as UTF-16 does, and the index of the low byte in each pair.
func UTF16(s string) (low int, ok bool) {
	switch {
	case strings.HasPrefix(s, "\xff\xfe"), len(s) >= 2 && s[0] != 0 && s[1] == 0:
		return 0, true
	case strings.HasPrefix(s, "\xfe\xff"), len(s) >= 2 && s[0] == 0 && s[1] != 0:
		return 1, true
	}
	return 0, false
}

// decodeUTF16 takes the index of the low byte in each pair.
func decodeUTF16(s string, low int) (string, error) {
	if len(s)%2 != 0 {
		return "", fmt.Errorf("%w: the text looks like UTF-16, but ends in the middle of a character", ErrSyntax)
	}
	units := make([]uint16, len(s)/2)
	for i := range units {
		units[i] = uint16(s[2*i+low]) | uint16(s[2*i+1-low])<<8
	}
	return string(utf16.Decode(units)), nil
}

// decodeWindows1252 reads the code page's punctuation; the rest is Latin-1.
func decodeWindows1252(s string) string {
	var out strings.Builder
	for i := range len(s) {
		switch c := s[i]; c {
		case 0x85:
			out.WriteString("...")
		case 0x91, 0x92:
			out.WriteByte('\'')
		case 0x93, 0x94:
			out.WriteByte('"')
		case 0x96, 0x97:
			out.WriteByte('-')
		default:
			out.WriteRune(rune(c))
		}
	}
	return out.String()
}

func plainRune(r rune) rune {
	const endOfFile = 0x1a // DOS
	switch r {
	case '\n':
		return '\n'
	case '‘', '’':
		return '\''
	case '“', '”', '„':
		return '"'
	case '‐', '‑', '–', '—', '−':
		return '-'
	case '→':
		return '>'
	case '…':
		return '.'
	}
	switch {
	case unicode.IsSpace(r):
		return ' '
	case r < utf8.RuneSelf && r != endOfFile:
		return r
	case r >= '！' && r <= '～': // full-width ASCII
		return r - '！' + '!'
	case r == endOfFile, unicode.In(r, unicode.Cf, unicode.Variation_Selector): // BOM, zero width, emoji style
		return -1
	}
	return r
}
