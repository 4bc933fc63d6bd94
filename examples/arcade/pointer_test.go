package main

import (
	"fmt"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quinto"
)

// sitAt opens a record in a tab that has the page already, which is much quicker than a new one.
func (b *tab) sitAt(record string) {
	b.t.Helper()
	b.follow(linkTo(record))
	b.await(".table")
}

func (b *tab) toMenu() {
	b.follow("#")
	b.await(".menu")
}

// follow goes to an address of the page, and waits for the page to hear of it, even if it is there already.
func (b *tab) follow(address string) {
	b.eval(`new Promise((heard) => {
		history.replaceState(null, "", "#leaving");
		addEventListener("hashchange", heard, { once: true });
		location.hash = %q;
	})`, address)
}

// stopPainting leaves the page as it is to a pointer. With no graphics card, painting is much of a test's time.
func (b *tab) stopPainting() { b.eval(`document.body.style.opacity = 0`) }

// onEach runs a test with a mouse and with a finger.
func onEach(t *testing.T, test func(t *testing.T, b *tab)) {
	t.Parallel()
	for name, d := range map[string]device{"mouse": desktop, "touch": phone} {
		t.Run(name, func(t *testing.T) {
			b := open(t, d, staticHost(t).URL)
			b.stopPainting()
			test(t, b)
		})
	}
}

func patienceOf(cards string, config accordion.Config) string {
	config.Deck = gametest.Must(accordion.ParseCards(cards))
	return gametest.Must(accordion.New(config)).String()
}

func card(name string) string { return fmt.Sprintf("[data-card=%q]", name) }

// twoAtQuinto deals 1 2 3 4 9 to Blue, and 0 0 5 5 5 to Gold.
var twoAtQuinto = twoPeople + quinto.Start().String() +
	"\ndraw=1 draw=2 draw=3 draw=4 draw=9 draw=0 draw=0 draw=5 draw=5 draw=5"

func TestPiecesAreDragged(t *testing.T) {
	onEach(t, func(t *testing.T, b *tab) {
		b.sitAt(twoAtQuoridor(""))
		b.drag(".pawn.seat-0", target("cell:e2"))
		b.press("f")
		crossing := b.middleOf(target("cell:c3")).Add(b.middleOf(target("cell:d4"))).Scale(0.5)
		spare := b.middleOf(target("spare:v"))
		b.stroke(leisurely, spare, spare.Add(crossing).Scale(0.5), crossing.Add(proto.Point{X: 9, Y: 1}))
		if b.touch {
			gametest.Equal(t, "before the wall is confirmed", b.played(), "e2")
			b.click(target("key:enter"))
		}
		gametest.Equal(t, "Quoridor", b.played(), "e2|wall c3v")

		b.sitAt(twoAtQuinto)
		b.click(".curtain button")
		b.drag(target("hand:0"), target("cell:g7"))
		b.drag(target("hand:3"), target("cell:g8"))
		b.drag(".laid"+target("cell:g8"), target("cell:h7"))
		b.click(target("hand:1")) // the tile first
		b.click(target("cell:i7"))
		b.click(target("cell:j7")) // and the cell first
		b.click(target("hand:2"))
		b.click(target("key:enter"))
		gametest.Equal(t, "Quinto", b.played(), "g7 1 4 2 3")

		b.sitAt(patienceOf("7H 7S 2D 9C 9D", accordion.Config{Open: true}))
		b.drag(card("7S"), card("7H"))
		b.click(card("9C"))
		b.click(card("9D"))
		gametest.Equal(t, "Accordion", b.played(), "7♠ on 7♥|9♦ on 9♣")
		gametest.Equal(t, "a piece is still carried", b.has(".carried"), false)
	})
}

func TestAFingerMayMissAWall(t *testing.T) {
	t.Parallel()
	b := open(t, phone, staticHost(t).URL+linkTo(twoAtQuoridor("")))
	b.twice(target("wall:d4v"))
	b.says(".notice", "d4v")
	gametest.Equal(t, "after a double tap", b.played(), "")

	// Anywhere on a square now moves the wall to the nearest crossing.
	b.clickAt(b.middleOf(target("cell:f6")).Add(proto.Point{X: 4, Y: -4}), leisurely)
	b.click(target("key:r"))
	b.click(target("key:enter"))
	gametest.Equal(t, "the wall", b.played(), "wall f6h")

	b.click(target("key:?"))
	b.says(".help", "Tap a dot")
}

func TestCrossingTheBoardKeepsAHint(t *testing.T) {
	t.Parallel()
	b := open(t, desktop, staticHost(t).URL)
	b.choose("0:3", "3:0")
	b.click(".actions .primary")
	b.click(target("key:h"))
	b.says(".notice", "Hint: mark")
	hint := b.texts(".notice span")
	b.hover(target("cell:a6"))
	b.hover(target("cell:e1"))
	b.await(".sign.best")
	b.click(target("key:enter"))
	gametest.Equal(t, "the hint", hint, "✓Hint: mark "+b.played()+".")

	b.sitAt(patienceOf("7H 7S 2D 9C 9D 2C", accordion.Config{Open: true, Deletes: 1}))
	b.click(card("2D"))
	b.hover(card("9C"))
	b.press("x")
	gametest.Equal(t, "the delete", b.played(), "delete 2♦")
}

func TestAWinHasItsMoment(t *testing.T) {
	t.Parallel()
	b := open(t, phone, staticHost(t).URL+linkTo(patienceOf("7H 7S", accordion.Config{Open: true})))
	b.drag(card("7S"), card("7H"))
	b.says(".victory", "Won!")
	const shown = `getComputedStyle($(".victory")).display != "none"`
	gametest.Equal(t, "with reduced motion", b.eval(shown), "false")
	b.setMotion("no-preference")
	gametest.Equal(t, "otherwise", b.eval(shown+` && !!$(".confetti")`), "true")
}
