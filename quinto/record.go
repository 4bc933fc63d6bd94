package quinto

import (
	"strings"

	"github.com/go-parlor/parlor/internal/notation"
)

// ParseRecord reads a game: an optional position line and then moves as people
// type them, draws included, or a Record's JSON. An error names the move's
// number and text.
//
// A comma may join the tiles of a placement, with or without a space after it,
// and may also part two moves. Once the bag is empty no draw parts one
// placement from the next. Where the record's own habits and the rules then
// leave more than one reading, it is [board.ErrSyntax].
func ParseRecord(record string) (*Record, error) { return parseRecordFrom(Start(), record) }

func parseRecordFrom(start State, record string) (*Record, error) {
	return notation.Reader[State, Move]{
		Start: start, Parse: Parse, ParseMove: ParseMove,
		Keywords: kindNames[KindPass:],
		Take:     new(commaReader).take,
	}.Read(record)
}

// comma is what lies between two words of a record.
type comma int

const (
	noComma comma = iota
	tightComma
	spacedComma
)

func commaBefore(word notation.Token) comma {
	switch {
	case word.Gap == ",":
		return tightComma
	case strings.TrimSpace(word.Gap) == ",":
		return spacedComma
	}
	return noComma
}

func isDraw(word notation.Token) bool { return strings.HasPrefix(strings.ToLower(word.Text), "draw") }
func isTile(word notation.Token) bool { return strings.Contains(word.Text, "=") && !isDraw(word) }

// chainLength returns how many of the words, at least one, are tiles linked by commas.
func chainLength(words []notation.Token) int {
	n := 1
	for n < len(words) && isTile(words[n-1]) && isTile(words[n]) && commaBefore(words[n]) != noComma {
		n++
	}
	return n
}

// commaReader tells where one record's placements end.
type commaReader struct {
	studied bool
	// The commas seen where there is no doubt: between moves, and within a placement.
	parts, joins [spacedComma + 1]bool
	tries        int // the moves that the search for readings may still try
}

const maxTries = 10_000

func (c *commaReader) study(words []notation.Token) {
	for c.studied = true; len(words) > 0; {
		n := chainLength(words)
		c.parts[commaBefore(words[0])] = true
		if n < len(words) && isDraw(words[n]) {
			for _, word := range words[1:n] {
				c.joins[commaBefore(word)] = true
			}
		}
		words = words[n:]
	}
}

// mayPart reports whether a comma between two tiles could end a move.
func (c *commaReader) mayPart(kind comma) bool {
	return c.parts[kind] || kind == spacedComma && !c.joins[spacedComma]
}

// mayJoin is false only for a spaced comma, in a record that keeps it for parting moves.
func (c *commaReader) mayJoin(kind comma) bool {
	return kind == tightComma || c.joins[spacedComma] || !c.parts[spacedComma] || !c.joins[tightComma]
}

// lengths returns the numbers of words that a chain's first move could have.
func (c *commaReader) lengths(chain []notation.Token) (lengths []int) {
	for n := 1; n < len(chain) && n <= maxHand; n++ {
		kind := commaBefore(chain[n])
		if c.mayPart(kind) {
			lengths = append(lengths, n)
		}
		if !c.mayJoin(kind) {
			return lengths
		}
	}
	return append(lengths, min(len(chain), maxHand+1))
}

// take implements the Take of a notation.Reader.
func (c *commaReader) take(s State, words []notation.Token) (int, error) {
	if !c.studied {
		c.study(words)
	}
	chain := words[:chainLength(words)]
	if len(chain) == 1 || s.bag() > 0 {
		return len(chain), nil
	}
	c.tries = maxTries
	lengths := c.lengths(chain)
	// If no reading is legal, the fault is reported where the best one stops.
	best, furthest, complete := lengths[len(lengths)-1], 0, 0
	for _, n := range lengths {
		played := c.play(s, chain, n)
		if played > furthest {
			best, furthest = n, played
		}
		complete += oneIf(played == len(chain))
	}
	if complete > 1 || c.tries <= 0 {
		return 0, notation.Syntax("the commas after this tile could join tiles or part moves, since no draw follows;" +
			" put each move on a line of its own, with no spaces in it")
	}
	return best, nil
}

// play returns how many words of a chain can be played, if its first move has n.
func (c *commaReader) play(s State, chain []notation.Token, n int) int {
	m, err := ParseMove(notation.JoinWords(chain[:n]))
	c.tries--
	if err != nil || c.tries < 0 || s.points(m) == illegal {
		return 0
	}
	played, rest := 0, chain[n:]
	for _, length := range c.lengths(rest) {
		if played < len(rest) {
			played = max(played, c.play(s.Next(m), rest, length))
		}
	}
	return n + played
}
