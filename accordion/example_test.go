package accordion_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/search"
)

func Example() {
	deck, err := accordion.ParseCards("7♥ 2♠ K♠ 7♠")
	if err != nil {
		log.Fatal(err)
	}
	s, err := accordion.New(accordion.Config{Deck: deck, Open: true})
	if err != nil {
		log.Fatal(err)
	}
	for !s.Over() {
		moves := s.Moves()
		fmt.Println(s.Line(), "offers", moves)
		if s, err = s.Play(moves[len(moves)-1]); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(s.Result())
	// Output:
	// [7H 2S KS 7S] offers [KS>2S 7S>KS 7S>7H]
	// [7S 2S KS] offers [2S>7S KS>2S]
	// [7S KS] offers [KS>7S]
	// win=0
}

// Without a Deck, each deal is followed by a draw, which Settle makes at random.
func ExampleStart() {
	game := board.NewRecord(accordion.Start())
	if err := game.Play(accordion.Deal()); err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.State().Turn() == board.Chance)
	if err := game.Settle(nil); err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.State().Piles(), game.State().Stock())
	// Output:
	// true
	// 1 51
}

func ExampleGridthuselah() {
	c := accordion.Gridthuselah()
	c.Deck, _ = accordion.NumberedDeck("1")
	s, _ := accordion.New(c)
	for range 12 {
		s, _ = s.Play(accordion.Deal())
	}
	fmt.Print(s.Diagram())
	fmt.Println(s.Moves())
	// Output:
	// 5 JD 2D 9H JC 5D
	// 4 7H 7C 5H KD KC
	// 3 9S 5S .. .. ..
	// 2 .. .. .. .. ..
	// 1 .. .. .. .. ..
	//   a  b  c  d  e
	// piles: 12   stock: 40   score: 0   combo: 0
	// seat 0 to move
	// [2D>JD JC>JD 5D>2D 7H>9H 7C>7H 7C>JC 5H>5D 5H>9H KC>KD KC>7C 5S>9S deal]
}

func ExampleParseCards() {
	fmt.Println(accordion.ParseCards("10h, Js, Q♦ # and one more\n♣A"))
	_, err := accordion.ParseCards("10h 1s")
	fmt.Println(err)
	// Output:
	// [TH JS QD AC] <nil>
	// line 1, card 2: syntax error: "1s" is not a card such as 7S, 10h or Q♥
}

func ExampleState_Check() {
	game, _ := accordion.ParseRecord("deal draw=7H deal draw=2C deal draw=7S")
	m, _ := accordion.ParseMove("7S>7H")
	err := game.State().Check(m)
	fmt.Println(errors.Is(err, accordion.ErrDistance), err)
	// Output: true illegal move 7S>7H: the piles are 2 apart, not 1 or 3 (distance)
}

func ExampleState_Explain() {
	deck, _ := accordion.ParseCards("7H 2C 9D 7S KD")
	s, _ := accordion.New(accordion.Config{Deck: deck, Open: true})
	effect := s.Explain(accordion.Stack(deck[3], deck[0]))
	fmt.Printf("%v goes, and %+v\n", effect.Removed, effect.Slides)
	// Output: [7H] goes, and [{Card:7S From:3 To:0} {Card:KD From:4 To:3}]
}

func ExampleState_View() {
	deck, _ := accordion.ParseCards("KS 9C 2H 5D")
	s, _ := accordion.New(accordion.Config{Deck: deck})
	s, _ = s.Play(accordion.Deal())
	fmt.Println(s.Config().Deck, s.View(0).Config().Deck)
	// Output: [KS 9C 2H 5D] [KS 2H 5D 9C]
}

func ExampleSolve() {
	deck, _ := accordion.NumberedDeck("617")
	for _, cards := range [][]accordion.Card{deck, deck[:12]} {
		s, _ := accordion.New(accordion.Config{Deck: cards, Open: true})
		solution, err := accordion.Solve(context.Background(), s)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%d cards, %d moves, piles left: %d\n", len(cards), len(solution.Moves), solution.Piles)
	}
	// Output:
	// 52 cards, 51 moves, piles left: 1
	// 12 cards, 9 moves, piles left: 3
}

func ExampleNewBot() {
	c := accordion.Gridthuselah()
	c.Deck, _ = accordion.NumberedDeck("1")
	s, _ := accordion.New(c)
	bot, rng := accordion.NewBot(search.Expert), rand.New(rand.NewPCG(1, 2))
	for !s.Over() {
		m, err := bot.Choose(context.Background(), s, rng)
		if err != nil {
			log.Fatal(err)
		}
		s, _ = s.Play(m)
	}
	fmt.Println(s.Result(), s.Score(0))
	// Output: win=0 606
}
