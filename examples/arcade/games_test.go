package main

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quinto"
)

func linkTo(record string) string {
	return "#game=" + base64.RawURLEncoding.EncodeToString([]byte(record))
}

func TestQuoridorByMouse(t *testing.T) {
	t.Parallel()
	b := open(t, desktop, staticHost(t).URL)
	gametest.Equal(t, "a static site offers rooms", b.has(".open-room"), false)
	b.choose("1:2", "3:0") // the small board, for two people
	b.click(target("key:enter"))

	b.hover(target("wall:a2h"))
	b.await(".preview.legal")
	b.moves(func() { b.click(target("wall:a2h")) })
	b.click(target("wall:b2h"))
	b.await(".preview.illegal")
	b.await(".notice.bad")
	b.await(".trouble rect")
	b.click(target("key:p"))
	b.await(".path.seat-1")
	b.press("n")
	b.await(".menu")
	b.press("esc")
	b.await(".table")

	steps := strings.Fields("b5 c2 a5 c3 a4 c4 a3 c5")
	ending := b.playOut(func() {
		b.click(target("cell:" + steps[0]))
		steps = steps[1:]
	})
	gametest.Equal(t, "ending", ending, "Blue wins!")
}

func TestQuintoAgainstABot(t *testing.T) {
	t.Parallel()
	b := open(t, desktop, staticHost(t).URL)
	b.press("right enter")
	b.await(".well.playable")
	b.press("1 2")
	gametest.Equal(t, "laid", b.eval(`$$(".laid").length`), "2")
	b.press("left")
	b.click(target("hand:4"))
	gametest.Equal(t, "laid", b.texts(".laid text"), b.texts(`.held.gone g text`))
	b.press("esc")
	gametest.Equal(t, "a tile is left", b.has(".laid"), false)

	matches(t, b.playOut(b.followHint), `^(You win|Gold wins|A tie), \d+–\d+`)
}

func TestQuintoBehindACurtainShowsTheBestMove(t *testing.T) {
	t.Parallel()
	const record = "# table.seat: human Ann\n# table.seat: human Bob\n%s\n" +
		"draw=5 draw=5 draw=5 draw=5 draw=5 draw=1 draw=1 draw=1 draw=1 draw=1"
	b := open(t, desktop, staticHost(t).URL+linkTo(fmt.Sprintf(record, quinto.Start())))
	b.says(".curtain", "Ann")
	gametest.Equal(t, "tiles behind the curtain", b.texts(".held"), "")
	b.press("space 1 enter")
	b.says(".curtain", "Bob")
	b.click(".curtain button")
	gametest.Equal(t, "Bob's tiles", b.texts(".held g text"), "1|1|1|1|1")
	b.press("m")
	b.await(".pointed")
	gametest.Equal(t, "Ann's best move, to Bob", b.texts(".sign.best"), "")

	b.press("esc p y space")
	b.click(target("log:0"))
	b.await(".sign.best")
	gametest.Equal(t, "Ann's best move, to Ann", b.texts(".sign.best"), "5|5|5|5|5")
}

func TestAccordionIsWonByHints(t *testing.T) {
	t.Parallel()
	b := open(t, desktop, staticHost(t).URL)
	b.choose("0:2", "1:1")
	b.fill(".deal", "617")
	b.press("enter")
	b.says(".heading", "deal 617")
	b.press("w")
	b.says(".notice", "can still be won")

	// animations makes a move, and returns what it set going, which is caught before a slow machine can miss it.
	animations := func(expression string) string {
		b.eval(`addEventListener("keydown", () => window.going = document.getAnimations())`)
		b.moves(b.followHint)
		return b.eval("%s", expression)
	}
	gametest.Equal(t, "with reduced motion", animations("going.length"), "0")
	b.setMotion("no-preference")
	b.press("tab space")
	gametest.Equal(t, "the source", b.eval(`$(".source .lift").getAnimations()[0].animationName`), "wiggle")
	b.moves(func() { b.press("space") })
	b.press("u")
	gametest.Equal(t, "the target pops", animations(`going.some((a) => a.id == "pop")`), "true")
	b.setMotion("reduce")

	matches(t, b.playOut(b.followHint), "^Won! One pile, and 51 points")
}

func TestAccordionClosesInACascadeThatSpeedsUp(t *testing.T) {
	t.Parallel()
	deck := gametest.Must(accordion.ParseCards("7H 7S 2D 9C KD 4S"))
	b := open(t, desktop, staticHost(t).URL+linkTo(gametest.Must(accordion.New(accordion.Config{Deck: deck, Open: true})).String()))
	b.setMotion("no-preference")
	b.eval(`addEventListener("click", () => window.going = document.getAnimations().filter((a) => a.id == "close"))`)
	b.click(`[data-card="2D"]`)
	b.click(`[data-card="7S"]`) // no place for the two, so it is picked up instead
	b.await(`.source[data-card="7S"]`)
	b.moves(func() { b.click(`[data-card="7H"]`) })

	var starts [4]float64
	gametest.Must(fmt.Sscan(b.eval(`going.map((a) => a.effect.getTiming().delay).join(" ")`), &starts[0], &starts[1], &starts[2], &starts[3]))
	if first, second, third := starts[1]-starts[0], starts[2]-starts[1], starts[3]-starts[2]; first <= second || second <= third || third <= 0 {
		t.Errorf("the piles start at %v", starts)
	}
}

func TestGridthuselahsPowerUpsByTouch(t *testing.T) {
	t.Parallel()
	config := accordion.Config{Deck: gametest.Must(accordion.ParseCards("7H 7S 2D 9C")), Columns: 2, Rows: 2, Deletes: 1, Clears: 1}
	b := open(t, phone, staticHost(t).URL+linkTo(gametest.Must(accordion.New(config)).String()))
	for range 4 {
		b.click(".stock")
	}
	for _, selector := range []string{target("key:x"), `[data-card="7S"]`, target("key:c"), `[data-card="7H"]`} {
		b.click(selector)
	}
	gametest.Equal(t, "moves", b.texts(".entry .move"), "deal 7♥|deal 7♠|deal 2♦|deal 9♣|delete 7♠|clear column 1")
	b.says(".over .status", "Won")
}

func TestLinksixByTouch(t *testing.T) {
	t.Parallel()
	b := open(t, phone, staticHost(t).URL)
	b.choose("0:3", "1:1", "3:1")
	b.click(target("key:enter"))
	ending := b.playOut(func() {
		b.click(target(b.eval(`$$(".hollows [data-target]").map((e) => e.dataset.target).find((c) => !$('[data-mark="' + c.slice(5) + '"]'))`)))
	})
	matches(t, ending, `^(You win|Gold wins|A tie), \d+–\d+`)
	gametest.Equal(t, "runs are drawn", b.has(".run"), true)
	gametest.Equal(t, "the page's width", b.eval("document.documentElement.scrollWidth"), fmt.Sprint(phone.width))
	b.click(target("key:enter"))
	b.says(".heading", "game 2")
}

func TestTurtleBurglarsOffline(t *testing.T) {
	t.Parallel()
	host := staticHost(t)
	b := open(t, device{width: 800, height: 600, keeps: true}, host.URL)
	b.until("navigator.serviceWorker.controller")
	host.Close()
	b.reload()

	b.press("left enter")
	ending := b.playOut(func() {
		if b.has(target("choice:1")) {
			b.click(target("choice:1"))
		} else {
			b.press("space")
		}
	})
	matches(t, ending, `^(You win|\w+ wins)!`)
}
