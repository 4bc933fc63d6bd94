package main

import (
	"fmt"
	"testing"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/turtle"
)

// faults lists what is wrong with the page's layout.
const faults = `(() => {
	scrollTo(0, 0);
	const found = [];
	if (document.documentElement.scrollWidth > screen.width) found.push("it scrolls sideways");
	for (const e of $$(".actions > .primary, .table :is(.board > .picture, .keys button, .choice, .often button, .status span, .notice span)")) {
		const { left, top, right, bottom } = e.getBoundingClientRect();
		if (left < 0 || top < 0 || right > screen.width || bottom > screen.height) found.push(e.textContent + " is out of view");
		if (e.matches("button") && e.scrollWidth > e.clientWidth) found.push(e.textContent + " is cut");
	}
	for (const e of $$(".board text")) {
		const size = parseFloat(getComputedStyle(e).fontSize) * Math.hypot(e.getScreenCTM().a, e.getScreenCTM().b);
		if (size < 9.5) found.push(e.getAttribute("class") + " " + e.textContent + " has " + size.toFixed(1) + " px");
	}
	if ($(".board .well")?.getBoundingClientRect().width < 19.5) found.push("the cells are small");
	return found.slice(0, 4).join("; ");
})()`

func TestSmallScreens(t *testing.T) {
	t.Parallel()
	_, server := roomServer(t) // whose menu has more on it
	b := open(t, phone, server.URL)
	b.stopPainting()
	powerUps := accordion.Config{Columns: 5, Rows: 5, Combos: true, Deletes: 1, Clears: 1}
	deck := gametest.Must(accordion.NumberedDeck("617"))
	for name, page := range map[string]struct{ record, keys string }{
		"the menu":     {},
		"quoridor":     {record: twoAtQuoridor(""), keys: "up left enter"},
		"quinto":       {record: twoAtQuinto, keys: "space up down 1 2 enter"},
		"accordion":    {record: gametest.Must(accordion.New(accordion.Config{Deck: deck})).String(), keys: "d d w"},
		"gridthuselah": {record: patienceOf("7H 7S 2D 9C", powerUps), keys: "d d"},
		"linksix":      {record: twoPeople + linksix.Start().String() + "\na1 b1 a2 b2 a3"},
		"turtle":       {record: turtle.Start().String()},
		"the fork":     {record: threeTurtles + "tiles=3/1/1 phase=choose"},
	} {
		b.toMenu()
		if page.record != "" {
			b.sitAt(page.record)
			b.press(page.keys)
		}
		for _, size := range [][2]int{{320, 568}, {390, 844}, {844, 390}} {
			b.resize(size[0], size[1])
			gametest.Equal(t, fmt.Sprint(name, " at ", size), b.eval(faults), "")
		}
	}

	b.resize(320, 568)
	b.sitAt(twoAtQuoridor(""))
	b.eval(`scrollTo(0, 1e6)`)
	b.pick([]byte("Dear diary"))
	b.says(".notice.bad", "game.txt cannot be loaded: it is not a saved game")
	gametest.Equal(t, "the error is in view", b.eval(`$(".notice span").getBoundingClientRect().top >= 0`), "true")
}

// resize waits for the page to have drawn itself at the new size.
func (b *tab) resize(width, height int) {
	b.t.Helper()
	b.page.MustSetViewport(width, height, 1, b.touch)
	b.until(`matchMedia("(width: %dpx) and (height: %dpx)").matches`, width, height)
	b.eval(`dispatchEvent(new Event("resize"))`)
}

func TestMarkedMovesAndFlippedBoards(t *testing.T) {
	t.Parallel()
	b := open(t, desktop, staticHost(t).URL)
	for _, game := range []struct{ record, keys, sign string }{
		{record: twoAtQuoridor(""), sign: ".solid"},
		{record: twoAtQuinto, keys: "space", sign: "text"},
		{record: patienceOf("7H 7S 2D", accordion.Config{Open: true}), sign: "path.solid"},
		{record: lastMark, sign: "circle"},
		{record: threeTurtles + "tiles=3/1/1 phase=choose", sign: "path.solid"},
	} {
		b.sitAt(game.record)
		b.press(game.keys + " h")
		sign := ".board .sign.best " + game.sign
		before := b.middleOf(sign)
		b.press("f")
		if b.middleOf(sign) == before {
			t.Errorf("flipping does not move the sign of %s", game.record)
		}
	}
}
