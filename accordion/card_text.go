package accordion

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

// ParseCard reads one card, in either letter case: TH, 10h, T♥, ♥10 or 🂺.
// Anything else is [board.ErrSyntax].
func ParseCard(card string) (Card, error) {
	word, err := text.Word(card)
	if err != nil {
		return 0, err
	}
	if c, rest := cutCard(word); c != 0 && rest == "" {
		return c, nil
	}
	return 0, notACard(card)
}

func notACard(word string) error {
	return notation.Syntax("%s is not a card such as 7S, 10h or Q♥", text.Quote(word))
}

// ParseCards reads a list of distinct cards as people write it: each as for
// [ParseCard], among spaces, commas, lines, list numbers and # comments, below
// an optional title. It also reads Solvitaire's deal file, {"accordion": [...]}.
//
// A word that is no card is [board.ErrSyntax], and so is a list of none; a
// repeated card is [board.ErrInvalid]. An error names the line.
func ParseCards(list string) ([]Card, error) {
	words, err := cardWords(list)
	if err != nil {
		return nil, err
	}
	var cards []Card
	for _, word := range words {
		for rest := strings.ToLower(word.Text); ; {
			// Cards may run together, as in AhKs, or have a dash or a bullet before them.
			rest = strings.TrimLeft(rest, "-*•")
			if rest == "" {
				break
			}
			var c Card
			c, rest = cutCard(rest)
			if c == 0 {
				return nil, mistyped(word, len(cards))
			}
			if first := slices.Index(cards, c); first >= 0 {
				return nil, notation.AtLine(word.Line, fmt.Errorf("%w list: %v is both card %d and card %d",
					board.ErrInvalid, c, first+1, len(cards)+1))
			}
			cards = append(cards, c)
		}
	}
	if len(cards) == 0 {
		return nil, notation.Syntax("there are no cards in the text")
	}
	return cards, nil
}

func mistyped(word notation.Token, before int) error {
	err := fmt.Errorf("line %d, card %d: %w", word.Line, before+1, notACard(word.Text))
	if before == 0 && text.IsTitle(word.Text) {
		err = fmt.Errorf("%w; %s", err, text.TitleHint)
	}
	return notation.Locate(board.ParseError{Line: word.Line, Err: err})
}

// cardWords returns the words of a list that must each be cards.
func cardWords(list string) ([]notation.Token, error) {
	clean, err := text.Clean(list)
	if err != nil {
		return nil, err
	}
	if words, found, err := solvitaireWords(clean); found {
		return words, err
	}
	tokens, err := notation.Scanner{}.Scan(nil, numberDoubtfulTitle(clean))
	if err != nil {
		if place, ok := errors.AsType[*board.ParseError](err); ok && strings.ContainsAny(clean, "(){}") {
			return nil, place
		}
		return nil, notation.Syntax("%s is not a list of cards such as 7S 10h Q♥", text.Quote(strings.TrimSpace(clean)))
	}
	var words []notation.Token
	for _, t := range tokens {
		switch t.Kind {
		case notation.Position:
			return nil, notation.Syntax("this is a position, not a list of cards")
		case notation.Note, notation.Tag:
		case notation.Title:
			if strings.HasSuffix(t.Text, ":") && holdsCard(t.Text) { // a label; numberDoubtfulTitle saw to the others
				words = append(words, t)
			}
		case notation.Comment:
			t.Text = "{" + t.Text + "}" // which is no card, so that one inside it is not lost
			if holdsCard(t.Text) {
				words = append(words, t)
			}
		default:
			words = append(words, t)
		}
	}
	if len(words) == 0 {
		return nil, nil
	}
	if label, ok := strings.CutSuffix(words[0].Text, ":"); ok && text.IsTitle(label) && !holdsCard(label) {
		words = words[1:]
	}
	return joinLooseSuits(words), nil
}

// numberDoubtfulTitle puts a list number before the first line that looks
// like a title but may hold cards, so that it is read and not skipped.
func numberDoubtfulTitle(clean string) string {
	for number, line := range text.Lines(clean) {
		if text.IsTitle(line) && holdsCard(line) {
			lines := strings.SplitN(clean, "\n", number)
			lines[number-1] = "1. " + lines[number-1]
			return strings.Join(lines, "\n")
		}
	}
	return clean
}

// holdsCard reports whether what passed for a title may be cards, which can be
// all letters: "AhKs", or mistyped, "AH KSS QDD" and "ace of spades".
func holdsCard(title string) bool {
	words := strings.FieldsFunc(title, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsPunct(r) || r < utf8.RuneSelf && unicode.IsSymbol(r)
	})
	long := 0
	for _, word := range words {
		if len(word) > len("10h") {
			long++
		}
	}
	for _, word := range words {
		// Among longer words, a lower-case "as" is English and not the ace of spades.
		if isProse := word == "as" && long >= 2; !isProse && resemblesCard(word) {
			return true
		}
	}
	return false
}

func resemblesCard(word string) bool {
	lower := strings.ToLower(word)
	if slices.Contains([]string{"hearts", "diamonds", "clubs", "spades", "joker"}, lower) {
		return true
	}
	first, rest := cutCard(lower)
	if first == 0 {
		return false
	}
	second, _ := cutCard(rest)
	return rest == "" || second != 0 || !strings.HasSuffix(word, rest)
}

// joinLooseSuits mends "10 ♥", which is two words.
func joinLooseSuits(words []notation.Token) []notation.Token {
	joined := words[:0]
	for _, word := range words {
		if last := len(joined) - 1; last >= 0 && word.Gap == " " {
			rank, afterRank := cutRank(strings.ToLower(joined[last].Text))
			_, afterSuit, isSuit := cutSymbol(word.Text)
			if rank != 0 && afterRank == "" && isSuit && afterSuit == "" {
				joined[last].Text += word.Text
				continue
			}
		}
		joined = append(joined, word)
	}
	return joined
}

// cutCard reads the card that a lower-case word starts with, or returns 0.
func cutCard(word string) (c Card, rest string) {
	if rank, rest := cutRank(word); rank != 0 {
		if suit, rest, ok := cutSymbol(strings.TrimPrefix(rest, " ")); ok {
			return CardOf(rank, suit), rest
		}
		if rest == "" {
			return 0, word
		}
		return CardOf(rank, Suit(strings.IndexByte("hdcs", rest[0]))), rest[1:]
	}
	if suit, rest, ok := cutSymbol(word); ok {
		rank, rest := cutRank(rest)
		return CardOf(rank, suit), rest
	}
	glyph, size := utf8.DecodeRuneInString(word)
	return cardOfGlyph(glyph), word[size:]
}

func cutRank(word string) (rank int, rest string) {
	if rest, ok := strings.CutPrefix(word, "10"); ok {
		return 10, rest
	}
	if word == "" {
		return 0, ""
	}
	return strings.IndexByte("a23456789tjqk", word[0]) + 1, word[1:]
}

func cutSymbol(word string) (suit Suit, rest string, ok bool) {
	symbol, size := utf8.DecodeRuneInString(word)
	i := slices.IndexFunc([]string{"♥♡❤", "♦♢", "♣♧", "♠♤"}, func(forms string) bool {
		return strings.ContainsRune(forms, symbol)
	})
	return Suit(i), word[size:], i >= 0
}

// cardOfGlyph reads Unicode's playing cards: 16 to a suit, with a knight
// between the jack and the queen.
func cardOfGlyph(glyph rune) Card {
	const knight = 12
	offset := int(glyph - '\U0001F0A0')
	rank := offset % 16
	if offset < 0 || offset >= suits*16 || rank == knight {
		return 0
	}
	if rank > knight {
		rank--
	}
	return CardOf(rank, [...]Suit{Spades, Hearts, Diamonds, Clubs}[offset/16])
}
