package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/internal/gametest"
)

// meantTwice are the controls that people press fast on purpose.
var meantTwice = []string{
	"any game key:u", "any game key:z", "any game key:,", "any game key:.", "any game key:f", "any game pace",
	"quoridor key:p", "quoridor key:w", "quoridor key:r", "quinto key:backspace", "accordion key:d",
}

// listControls names each control of the page, by its target or else its last class. Of a row of like
// ones, such as the lines of the move list, it takes the first. countPresses counts the presses that get to the page.
const (
	listControls = `window.controls = () => {
		const found = new Map();
		const top = document.querySelector(".help, .question") ?? document;
		for (const e of top.querySelectorAll("a, summary, button:enabled, .entry")) {
			const name = e.dataset.target?.replace(/^(log|option|try|choice):.*/, "$1") ?? [...e.classList].at(-1) ?? e.textContent;
			if (e.checkVisibility() && !found.has(name)) found.set(name, e);
		}
		return found;
	}`
	countPresses = `addEventListener("click", (e) => e.detail && window.heard++), addEventListener("keydown", () => window.heard++)`
)

// everyControl presses each control of a page twice, with the pointer or with Enter. The page must hear one press.
type everyControl struct {
	*tab
	byEnter bool
	done    map[string]bool
}

func newEveryControl(b *tab, byEnter bool) everyControl {
	b.eval(listControls)
	b.eval(countPresses)
	b.stopPainting()
	b.eval("window.confirm = () => false")
	b.call(proto.PageSetInterceptFileChooserDialog{Enabled: true})
	return everyControl{tab: b, byEnter: byEnter, done: map[string]bool{}}
}

// of goes through the controls that a function sets out, but for those that an earlier page had.
func (c everyControl) of(page string, setOut func()) {
	c.t.Helper()
	setOut()
	address := c.eval("location.hash")
	for name := range strings.SplitSeq(c.eval(`[...controls().keys()].join("|")`), "|") {
		// Enter and Esc are different controls on each page.
		seen := c.done[name] && name != "key:enter" && name != "key:esc"
		if seen || c.byEnter && name == "log" { // the keys step through the moves, and give none the focus
			continue
		}
		c.done[name] = true
		want := "1"
		if slices.Contains(meantTwice, page+" "+name) {
			want = "2"
		}
		// Setting a page out is slow, so it is done again only if the control is gone, or must last for two presses.
		if want == "2" || c.eval(`location.hash == %q && controls().has(%q)`, address, name) != "true" {
			setOut()
			address = c.eval("location.hash")
		}
		gametest.Equal(c.t, page+": the presses of "+name, c.pressBoth(name), want)
	}
}

func (c everyControl) pressBoth(name string) (heard string) {
	c.t.Helper()
	c.until(`controls().has(%q)`, name)
	c.eval(`window.heard = 0, $(".pressed")?.classList.remove("pressed"), controls().get(%q).classList.add("pressed")`, name)
	if c.byEnter {
		c.eval(`$(".pressed").focus()`)
		c.pressTwice("enter")
	} else {
		c.twice(".pressed")
	}
	return c.eval(`$(".pressed")?.classList.remove("pressed"), document.activeElement.blur(), heard`)
}

// eachWayToPress runs a test with a mouse, with a finger and with Enter.
func eachWayToPress(t *testing.T, url string, test func(t *testing.T, controls everyControl)) {
	for way, d := range map[string]device{"mouse": desktop, "touch": phone, "enter": desktop} {
		t.Run(way, func(t *testing.T) { test(t, newEveryControl(open(t, d, url), way == "enter")) })
	}
}

func TestEveryControlTakesADoublePress(t *testing.T) {
	t.Parallel()
	eachWayToPress(t, staticHost(t).URL, func(_ *testing.T, controls everyControl) {
		b := controls.tab
		at := func(record, keys string) func() {
			return func() {
				b.sitAt(record)
				b.press(keys)
			}
		}
		// A tiny board is quick to draw and to think about. It has moves to step, undo and redo through, twice each way.
		const tiny = "linksix/1 size=3x3 points=1 marks=-/-\na1 b1 c1 a2 b2 c2"
		controls.of("any game", at(twoPeople+tiny, "u u up"))
		controls.of("any game", at(twoPeople+tiny, ", , ,"))
		controls.of("any game", at(tiny, "up")) // with a bot, whose pace can be set
		controls.of("question", at(twoPeople+tiny, "g"))
		controls.of("quoridor", at(twoAtQuoridor(""), "w up"))
		controls.of("help", at(tiny, "?"))
		controls.of("quinto", at(twoAtQuinto, ""))
		controls.of("quinto", at(twoAtQuinto, "space up down 1 4"))
		controls.of("accordion", at(patienceOf("7H 7S 2D 9C", accordion.Config{Columns: 2, Rows: 2, Deletes: 1, Clears: 1}), "d d"))
		controls.of("turtle", at(threeTurtles+"tiles=3/1/1 phase=choose", ""))
		controls.of("the end", at(patienceOf("7H 7S", accordion.Config{Open: true})+"\n7S>7H", ""))
		controls.of("analysis", at(lastMark+"\nc3", "a ,"))
		controls.of("the menu", b.toMenu)
	})
}

// A room's buttons change the room, so each is pressed where the last has left it.
func TestEveryControlOfARoomTakesADoublePress(t *testing.T) {
	t.Parallel()
	online, server := roomServer(t)
	host := open(t, desktop, server.URL)
	host.stopPainting()
	eachWayToPress(t, server.URL, func(t *testing.T, guest everyControl) {
		twice := func(name string) {
			t.Helper()
			gametest.Equal(t, "the presses of "+name, guest.pressBoth(name), "1")
		}
		before := online.Rooms()
		guest.choose("1:1", "3:0", "4:0", "5:0", "6:0") // Quoridor, for four people
		twice("open-room")
		twice("invite")
		twice("seat-bot")
		guest.says(".seats", "bot")
		gametest.Equal(t, "the rooms opened", online.Rooms()-before, 1)
		gametest.Equal(t, "the seats left open", strings.Count(guest.texts(".role"), "open seat"), 2)

		host.toMenu()
		host.choose("0:4", "1:1", "3:0", "4:0", "5:0") // Turtle Burglars, for three people
		host.click(".open-room")
		host.await(".table")
		guest.follow(host.eval("location.hash"))
		twice("sit")
		guest.says(".seats", "you")
		gametest.Equal(t, "the seats left open", strings.Count(guest.texts(".role"), "open seat"), 1)

		host.toMenu()
		host.choose("0:3")
		host.click(".open-room")
		host.await(".table")
		guest.follow(host.eval("location.hash"))
		twice("sit")
		host.until(`$$(".presence.here").length == 2`)
		host.press("o y")
		twice("decline")
		host.says(".notice", "The draw is off")
		guest.until(`!$(".asking")`)
		twice("key:o")
		twice("key:y")
		twice("withdraw")
		host.until(`!$(".asking")`)
		guest.until(`!$(".room.waiting")`)
		host.press("g y")
		host.await(".over")
		host.press("enter")
		twice("accept")
		host.await(".my-turn")
		host.toMenu()
		twice("claim")
		guest.await(".over")
	})
}
