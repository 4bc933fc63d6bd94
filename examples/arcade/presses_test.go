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

func TestDoubleRollIsOneRoll(t *testing.T) {
	t.Parallel()
	for _, d := range []device{desktop, phone} {
		b := open(t, d, staticHost(t).URL+linkTo(plainTrack))
		b.twice(".die")
		b.pressTwice("space")
		b.pressTwice("enter")
		gametest.Equal(t, "the rolls", b.eval(`$$(".entry").length`), "3")
	}
}

const (
	twoPeople  = "# table.seat: human\n# table.seat: human\n"
	plainTrack = twoPeople + "turtle/1 players=2 win=9 start=0/0 die=1,2 shortcut=- cost=0 track=0,0,0,0,0,0,0,+1 " +
		"tiles=1/1 tokens=0/0 jailed=- turn=0 phase=roll"
)
