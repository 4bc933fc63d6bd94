package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor"
)

// meantTwice are the controls that people press fast on purpose.
var meantTwice = []string{
	"quoridor key:u", "quoridor key:z", "quoridor key:,", "quoridor key:.", "quoridor key:f", "quoridor pace",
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

// everyControl presses each control of a page twice, with the pointer and with Enter. The page must hear one press.
type everyControl struct {
	*tab
	done map[string]bool
}

func newEveryControl(b *tab) everyControl {
	b.eval(listControls)
	b.eval(countPresses)
	b.eval("window.confirm = () => false")
	b.call(proto.PageSetInterceptFileChooserDialog{Enabled: true})
	return everyControl{tab: b, done: map[string]bool{}}
}

// of goes through the controls that a function sets out, but for those that an earlier page had.
func (c everyControl) of(page string, setOut func()) {
	c.t.Helper()
	setOut()
	fresh := true
	for name := range strings.SplitSeq(c.eval(`[...controls().keys()].join("|")`), "|") {
		// Enter and Esc are different controls on each page.
		if c.done[name] && name != "key:enter" && name != "key:esc" {
			continue
		}
		c.done[name] = true
		want := "1"
		if slices.Contains(meantTwice, page+" "+name) {
			want = "2"
		}
		for _, how := range c.ways(name) {
			if !fresh {
				setOut()
			}
			fresh = false
			gametest.Equal(c.t, page+": the presses of "+name+" by "+how, c.pressTwice(name, how), want)
		}
	}
}

func (c everyControl) ways(name string) []string {
	if c.touch || name == "log" {
		return []string{"pointer"}
	}
	return []string{"pointer", "Enter"}
}

func (c everyControl) pressTwice(name, how string) (heard string) {
	c.t.Helper()
	c.until(`controls().has(%q)`, name)
	c.eval(`window.heard = 0, $(".pressed")?.classList.remove("pressed"), controls().get(%q).classList.add("pressed")`, name)
	if how == "Enter" {
		c.eval(`$(".pressed").focus()`)
		c.tab.pressTwice("enter")
	} else {
		c.twice(".pressed")
	}
	return c.eval(`$(".pressed")?.classList.remove("pressed"), document.activeElement.blur(), heard`)
}

func TestEveryControlTakesADoublePress(t *testing.T) {
	onEach(t, func(_ *testing.T, b *tab) {
		at := func(record, keys string) func() {
			return func() {
				b.sitAt(record)
				b.press(keys)
			}
		}
		controls := newEveryControl(b)
		// There are moves to step, undo and redo through, twice each way.
		controls.of("quoridor", at(twoAtQuoridor("e2 e8 e3 e7 e4 e6"), "u u w up"))
		controls.of("quoridor", at(twoAtQuoridor("e2 e8 e3 e7"), ", , ,"))
		controls.of("quoridor", at(quoridor.Start().String(), "up")) // with a bot, whose pace can be set
		controls.of("question", at(twoAtQuoridor("e2"), "g"))
		controls.of("help", at(twoAtQuoridor(""), "?"))
		controls.of("quinto", at(twoAtQuinto, ""))
		controls.of("quinto", at(twoAtQuinto, "space up down 1 4"))
		controls.of("accordion", at(patienceOf("7H 7S 2D 9C", accordion.Config{Columns: 2, Rows: 2, Deletes: 1, Clears: 1}), "d d"))
		controls.of("turtle", at(threeTurtles+"tiles=3/1/1 phase=choose", ""))
		controls.of("the end", at(patienceOf("7H 7S", accordion.Config{Open: true})+"\n7S>7H", ""))
		controls.of("analysis", at(lastMark+"\nc3", "a ,"))
		controls.of("the menu", b.toMenu)
	})
}
