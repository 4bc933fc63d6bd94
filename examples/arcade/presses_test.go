package main

import (
	"testing"

	"github.com/go-parlor/parlor/internal/gametest"
)

// twice clicks or taps a place, and at once again, whatever is there by then.
func (b *tab) twice(selector string) {
	b.t.Helper()
	p := b.middleOf(selector)
	b.clickAt(p, leisurely)
	b.clickAt(p, hasty)
}

// pressTwice is twice for a key.
func (b *tab) pressTwice(key string) {
	b.t.Helper()
	b.press(key)
	b.pressEvery(hasty, key)
}

func (b *tab) played() string { return b.texts(".entry .move") }

func TestFastPlayIsNoDoublePress(t *testing.T) {
	t.Parallel()
	b := open(t, phone, staticHost(t).URL)
	b.choose("0:2")
	b.pressEvery(hasty, "1 1 enter")
	b.says(".heading", "deal 11")
	stock := b.middleOf(".stock")
	for range 4 {
		b.clickAt(stock, hasty)
	}
	b.pressEvery(hasty, "d d d u u")
	gametest.Equal(t, "the cards dealt", b.eval(`$$(".piles .card").length`), "5")
}

const (
	twoPeople = "# table.seat: human\n# table.seat: human\n"
	// A roll from tile 2 ends at the fork, and one from tile 5 on a steal tile.
	threeTurtles = twoPeople + "# table.seat: human\n" +
		"turtle/1 players=3 win=9 start=0/0/0 die=1,1 shortcut=3,6 cost=2 track=0,0,0,0,0,steal tokens=5/5/5 jailed=- turn=0 "
	lastMark = twoPeople + "linksix/1 size=3x3 points=1 marks=a1,c1,b2,b3/b1,a2,c2,a3"
)

// Each of these second presses once did something of its own.
func TestASecondPressDoesNothing(t *testing.T) {
	onEach(t, func(t *testing.T, b *tab) {
		lines := func() string { return b.eval(`$$(".entry").length`) }

		b.sitAt(threeTurtles + "tiles=1/1/1 phase=roll")
		b.twice(".die")
		b.twice(target("key:space"))
		b.pressTwice("enter")
		gametest.Equal(t, "rolls for three people", lines(), "3")
		b.twice(target("key:space"))
		b.pressTwice("enter")
		b.pressTwice("space")
		b.pressTwice("enter") // which now finds Blue at the fork, where even a slow press must not pay
		gametest.Equal(t, "the tokens at the fork", b.texts(".score b")+" after "+lines(), "5|5|5 after 6")

		b.sitAt(threeTurtles + "tiles=5/1/1 phase=roll\nroll=1")
		b.twice(target("key:space"))
		b.press("enter")
		gametest.Equal(t, "the tokens before a victim is chosen", b.texts(".score b"), "5|5|5")
		b.twice(target("choice:1"))
		gametest.Equal(t, "and after", b.texts(".score b")+" after "+lines(), "6|5|4 after 3")

		b.sitAt(twoAtQuinto)
		b.twice(".curtain button")
		b.click(target("cell:g7"))
		b.twice(target("hand:0"))
		gametest.Equal(t, "the tile laid", b.texts(".laid text"), "1")
		cancel := b.middleOf(target("key:esc"))
		b.twice(target("key:esc"))
		b.clickAt(cancel, leisurely)
		gametest.Equal(t, "a pass after cancel", b.has(".entry, .question"), false)

		b.sitAt(lastMark)
		b.press("h")
		b.says(".notice", "Hint")
		mark := b.middleOf(target("key:enter"))
		b.twice(target("key:enter"))
		b.clickAt(mark, leisurely)
		gametest.Equal(t, "the game is still over", b.has(".over"), true)
		b.twice(target("key:enter"))
		b.says(".heading", "game 2")
		gametest.Equal(t, "marks after the next game", lines(), "0")

		b.sitAt(lastMark)
		b.press("h")
		b.says(".notice", "Hint")
		b.pressTwice("enter")
		gametest.Equal(t, "the game is still over", b.has(".over"), true)
	})
}
