package accordion

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/internal/text"
)

func TestCardIDs(t *testing.T) {
	for id, name := range map[int]string{1: "AH", 13: "KH", 14: "AD", 27: "AC", 40: "AS", 49: "TS", 52: "KS"} {
		gametest.Equal(t, "the card of an id", gametest.Must(CardFromID(id)).String(), name)
		gametest.Equal(t, "the id of "+name, card(name).ID(), id)
	}
	for _, id := range []int{0, 53, 257} {
		_, err := CardFromID(id)
		gametest.ErrorIs(t, err, board.ErrInvalid, "1..52")
	}
	for _, a := range allCards.appendTo(nil) {
		gametest.Equal(t, "a card from its parts", CardOf(a.Rank(), a.Suit()), a)
		gametest.Equal(t, "a card with its symbol", card(a.String()[:1]+a.Suit().Symbol()), a)
		for _, b := range allCards.appendTo(nil) {
			rank, suit := a.Rank() == b.Rank(), a.Suit() == b.Suit()
			if RankOrSuit.Matches(a, b) != (rank || suit) || RankOnly.Matches(a, b) != rank || SuitOnly.Matches(a, b) != suit {
				t.Errorf("%v and %v match wrongly", a, b)
			}
		}
	}
}

var cardLists = []string{
	"TH AS QD 2C", "10h as qd 2c", "Th, As, Qd, 2c", "T♥ A♠ Q♦ 2♣", "10♥️ A♠️ Q♦️ 2♣️", "10❤️ A♤ Q♢ 2♧",
	"♥10 ♠A ♦Q ♣2", "10 ♥ A ♠ Q ♦ 2 ♣", "🂺 🂡 🃍 🃒", "ThAsQd2c", "TH-AS-QD-2C", `["TH","AS","QD","2C"]`,
	"\ufeffTH\r\nAS\r\n\r\nQD\t2C\r\n", "\xff\xfeT\x00H\x00 \x00A\x00S\x00 \x00Q\x00D\x00 \x002\x00C\x00",
	"1. TH\n2. AS\n3) QD\n4) 2C", "- TH\n- AS\n* QD\n• 2C", "TH AS # KS is not here\nQD;2C.",
	"The deal that beat me\nTH AS QD 2C", "Deal 617, as played on Friday\n\nTH AS\nQD 2C", "Deck: TH AS QD 2C",
	"{\n  \"accordion\": [\"10H\",\"AS\",\n\"Qd\",\"2C\"]\n}\n", "\ufeff# seed 7\r\n{\"waste\": [], \"accordion\": [\"TH\", \"AS\", \"QD\", \"2C\"]}",
	"[Event \"Friday\"]\nTH AS {so far so good} QD 2C", "Game 2: TH AS QD 2C",
}

func TestParseCards(t *testing.T) {
	for _, list := range cardLists {
		got, err := ParseCards(list)
		gametest.NoError(t, err)
		gametest.Equal(t, "the cards of "+list, fmt.Sprintf("%s", got), "[TH AS QD 2C]")
	}
}

func TestMistypedCardsAreNeverSkipped(t *testing.T) {
	for _, slip := range []string{
		"1H", "11H", "0H", "KX", "K", "H", "7", "KSS", "K S", "1O♥", "♥", "🂬", "🂠", "Joker", "ace of spades",
		"AH KSS QDD", "AHH KSS", "AHKX", "AhKx", "AHKSQX", "AH Kings", "10hh", "my deal AH KS", "{AH KS}", "AH!", "(AH)", "1-0",
	} {
		for _, layout := range []string{"%s\n2C 3C", "%s 2C 3C", "2C\n%s\n3C", "2C 3C\n%s", "My deal\n%s\n2C", "%s"} {
			list := fmt.Sprintf(layout, slip)
			if got, err := ParseCards(list); err == nil {
				t.Errorf("%q reads as %v", list, got)
			} else {
				gametest.ErrorIs(t, err, board.ErrSyntax)
			}
		}
	}
}

func TestParseCardsErrors(t *testing.T) {
	refusal := func(list string) error {
		_, err := ParseCards(list)
		return err
	}
	gametest.ErrorIs(t, refusal("AH 2H\n3H 1S"), board.ErrSyntax, "line 2, card 4", `"1S"`)
	gametest.ErrorIs(t, refusal("AH 10h\nT♥"), board.ErrInvalid, "line 2", "TH is both card 2 and card 3")
	gametest.ErrorIs(t, refusal("{\"accordion\": [\n\"AH\",\n\"1S\"]}"), board.ErrSyntax, "line 3, card 2", `"1S"`)
	gametest.ErrorIs(t, refusal(`{"accordion": ["AH", "ah"]}`), board.ErrInvalid, "both card 1 and card 2")
	gametest.ErrorIs(t, refusal(`{"tableau piles": [["AH"]]}`), board.ErrSyntax, `{"accordion": [`)
	gametest.ErrorIs(t, refusal(`{"accordion": ["AH"], "stock": ["2H"]}`), board.ErrSyntax, `"stock"`)
	gametest.ErrorIs(t, refusal(`{"accordion": ["AH"`), board.ErrSyntax, "JSON")
	gametest.ErrorIs(t, refusal("# nothing\n"), board.ErrSyntax, "no cards")
	gametest.ErrorIs(t, refusal(Start().String()), board.ErrSyntax, "a position")
	gametest.ErrorIs(t, refusal(strings.Repeat(" ", text.MaxBytes+1)), board.ErrSyntax, "too long")
}

func TestDealNumbers(t *testing.T) {
	for typed, plain := range map[string]string{
		" #617\n": "617", "0617": "617", "MS 100000": "ms100000", "1,000,000": "1000000", "ms31999": "31999",
		"27380-76536-45926-31808": "27380765364592631808", "12345 67890 12345 67890": "12345678901234567890",
		"#12345\u00a067890": "1234567890", "1 000 000": "1000000", "1.000.000": "1000000", "1_000_000": "1000000", "ms 1'000'000": "ms1000000",
	} {
		gametest.Equal(t, "deal "+typed, gametest.Must(NumberedDeck(typed)), gametest.Must(NumberedDeck(plain)))
	}
	for _, number := range []string{"", "ms", "-1", "+1", "1.5", "1,5", "1 2", "1e3", "12x4", "1-100", "1000-2000", "617 618 6190", "1,000 000", "100-200", "12345,67890"} {
		_, err := NumberedDeck(number)
		gametest.ErrorIs(t, err, board.ErrSyntax)
	}
	for _, number := range []string{"ms8589934592", strings.Repeat("1", 21)} {
		_, err := NumberedDeck(number)
		gametest.ErrorIs(t, err, board.ErrInvalid, number)
	}
}

// cardList prints as ParseCards reads.
type cardList []Card

func (l cardList) String() string { return joinCards(l) }

func checkDeck(t *testing.T, deck cardList) {
	_, err := New(Config{Deck: deck})
	gametest.NoError(t, err)
}

func FuzzParseCards(f *testing.F) {
	gametest.FuzzText(f, func(list string) (cardList, error) { return ParseCards(list) }, checkDeck, cardLists...)
}

func FuzzParseCard(f *testing.F) {
	gametest.FuzzText(f, ParseCard, func(t *testing.T, c Card) { checkDeck(t, cardList{c}) }, "TH", "10 ♥", "♠a", "🂺")
}

func FuzzNumberedDeck(f *testing.F) {
	for _, seed := range []string{"0", "#1", "32000", "ms8589934591", "99999-99999-99999-99999"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, number string) {
		if deck, err := NumberedDeck(number); err == nil {
			checkDeck(t, deck)
			gametest.Equal(t, "the number of cards", len(deck), fullDeck)
		}
	})
}
