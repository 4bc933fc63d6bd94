package accordion

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/go-parlor/parlor/accordion/internal/twister"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

const (
	maxDealDigits    = 20
	firstTwisterDeal = 32000
	microsoftBits    = 33
)

// NumberedDeck returns the 52 cards of one of PySol's numbered deals, in the
// order of dealing. The number has up to 20 digits, or is ms and a number below
// 2^33 for a deal of Microsoft FreeCell; below 32000 the two agree. It may have
// a # before it, and its digits may be in groups. Other text is
// [board.ErrSyntax], and a number out of range is [board.ErrInvalid].
func NumberedDeck(number string) ([]Card, error) {
	word, err := text.Word(number)
	if err != nil {
		return nil, err
	}
	digits, microsoft := strings.CutPrefix(strings.TrimPrefix(word, "#"), "ms")
	digits, ok := dealDigits(strings.TrimSpace(digits))
	switch {
	case !ok:
		return nil, notation.Syntax("%s is not a deal number such as 617 or ms100000", text.Quote(number))
	case len(digits) > maxDealDigits:
		return nil, fmt.Errorf("%w deal number: %s has more than %d digits", board.ErrInvalid, text.Quote(number), maxDealDigits)
	}
	n, _ := new(big.Int).SetString(digits, 10)
	switch {
	case microsoft && n.BitLen() > microsoftBits:
		return nil, fmt.Errorf("%w deal number: %s is past ms%d", board.ErrInvalid, text.Quote(number), int64(1<<microsoftBits-1))
	case microsoft, n.IsUint64() && n.Uint64() < firstTwisterDeal:
		return microsoftDeck(n.Uint64()), nil
	}
	return twisterDeck(n), nil
}

// dealDigits reads digits, alone or in groups of three or five, as in 1,000,000
// and 27380 76536 45926 31808. Other groups may be a range or a list, and so may
// any that dashes part, unless they make a whole number of PySol's.
func dealDigits(number string) (digits string, ok bool) {
	groups, size := []string{number}, 3
	if i := strings.IndexAny(number, " ,._'-"); i >= 0 {
		groups = strings.Split(number, number[i:i+1])
		if len(groups[1]) == 5 {
			size = 5
		}
		mayBeList := number[i] == '-' || size == 5 && (number[i] == ',' || number[i] == '.')
		if mayBeList && (size != 5 || len(groups) != maxDealDigits/size) {
			return "", false
		}
	}
	for i, group := range groups {
		fits := len(groups) == 1 || len(group) == size || i == 0 && len(group) < size
		if !fits || group == "" || strings.Trim(group, "0123456789") != "" {
			return "", false
		}
	}
	return strings.Join(groups, ""), true
}

func microsoftDeck(n uint64) []Card {
	cards := make([]Card, 0, fullDeck)
	for rank := 1; rank <= ranks; rank++ {
		cards = append(cards, CardOf(rank, Clubs), CardOf(rank, Diamonds), CardOf(rank, Hearts), CardOf(rank, Spades))
	}
	state := n % (1 << 32)
	return dealFrom(cards, func(left int) int {
		state = (state*214013 + 2531011) % (1 << microsoftBits)
		switch high := int(state >> 16); {
		case n < 1<<31:
			return high % 32768 % left
		case n < 1<<32:
			return (high%32768 + 32768) % left
		default:
			return (high%65536 + 1) % left
		}
	})
}

func twisterDeck(n *big.Int) []Card {
	cards := make([]Card, 0, fullDeck)
	for _, suit := range [...]Suit{Clubs, Spades, Hearts, Diamonds} {
		for rank := 1; rank <= ranks; rank++ {
			cards = append(cards, CardOf(rank, suit))
		}
	}
	key := make([]uint32, (n.BitLen()+31)/32)
	for i := range n.BitLen() {
		key[i/32] |= uint32(n.Bit(i)) << (i % 32)
	}
	generator := twister.New(key)
	return dealFrom(cards, func(left int) int { return int(generator.Float64() * float64(left)) })
}

// dealFrom takes the card that pick chooses among those left, and fills its
// place with the last of them, until none is left.
func dealFrom(cards []Card, pick func(left int) int) []Card {
	deck := make([]Card, 0, len(cards))
	for left := len(cards); left > 0; left-- {
		i := pick(left)
		deck = append(deck, cards[i])
		cards[i] = cards[left-1]
	}
	return deck
}
