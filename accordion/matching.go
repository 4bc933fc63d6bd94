package accordion

import (
	"fmt"
	"slices"

	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

// Matching says which cards may be stacked.
type Matching int

// The kinds of matching. Their text is rank-or-suit, rank-only and suit-only.
const (
	RankOrSuit Matching = iota
	RankOnly
	SuitOnly
)

var matchingNames = [...]string{RankOrSuit: "rank-or-suit", RankOnly: "rank-only", SuitOnly: "suit-only"}

func (m Matching) validate() error {
	return notation.InRange("Matching", int(m), int(RankOrSuit), int(SuitOnly))
}

// Matches reports whether a and b are cards that match.
func (m Matching) Matches(a, b Card) bool {
	return m.validate() == nil && a.valid() && b.valid() && m.partners(a).has(b)
}

// partners returns the cards that match c, itself included.
func (m Matching) partners(c Card) (set cardSet) {
	const (
		aces   cardSet = 2 | 2<<ranks | 2<<(2*ranks) | 2<<(3*ranks)
		hearts cardSet = (1<<ranks - 1) << 1
	)
	rank := uint8(c-1) % ranks
	if m != SuitOnly {
		set = aces << rank
	}
	if m != RankOnly {
		set |= hearts << ((uint8(c-1) - rank) & 63)
	}
	return set
}

// String returns the matching's text.
func (m Matching) String() string {
	if m.validate() != nil {
		return fmt.Sprintf("Matching(%d)", int(m))
	}
	return matchingNames[m]
}

// MarshalText returns the matching's text. An unknown one is [board.ErrInvalid].
func (m Matching) MarshalText() ([]byte, error) {
	if err := m.validate(); err != nil {
		return nil, err
	}
	return []byte(m.String()), nil
}

// UnmarshalText reads a matching's text. Anything else is [board.ErrSyntax].
func (m *Matching) UnmarshalText(data []byte) error { return text.Unmarshal(m, data, parseMatching) }

func parseMatching(name string) (Matching, error) {
	word, err := text.Word(name)
	if err != nil {
		return 0, err
	}
	if i := slices.Index(matchingNames[:], word); i >= 0 {
		return Matching(i), nil
	}
	return 0, notation.Syntax("%s is not rank-or-suit, rank-only or suit-only", text.Quote(name))
}
