package main

import (
	"testing"

	"github.com/go-parlor/parlor/internal/gametest"
)

func (b *tab) value(selector string) string { return b.eval("$(%q).value", selector) }

// typesShortcuts checks that a field takes the keys that are otherwise the game's, and leaves it empty.
func (b *tab) typesShortcuts(selector string) {
	b.t.Helper()
	const keys = "hlnqsu ?1W"
	b.fill(selector, keys+"x")
	b.press("backspace")
	gametest.Equal(b.t, selector, b.value(selector), keys)
	b.eval("$(%q).select()", selector)
	b.press("backspace")
}

func TestFieldsTakeTyping(t *testing.T) {
	t.Parallel()
	d := doors(t, 2)
	ann := open(t, desktop, d[0].url())
	ann.choose("0:2")
	ann.typesShortcuts(".deal")
	ann.press("1 7 home A 6")
	gametest.Equal(t, "a deal, edited at its start", ann.value(".deal"), "A617")

	ann.choose("0:0", "3:0")
	ann.typesShortcuts(".name")
	ann.press("n n home A end tab")
	gametest.Equal(t, "where Tab leads", ann.has(".open-room:focus"), true)
	ann.click(".name")
	ann.press("enter")
	ann.says(".seats", "open seat")

	bob := open(t, desktop, d[1].url()+ann.eval("location.hash"))
	bob.typesShortcuts(".name")
	bob.press("B b left")
	ann.moves(ann.followHint)
	bob.await(".entry") // a redraw, which must leave the focus and the caret alone
	bob.press("o enter")
	ann.says(".room", "Everyone is seated")
	gametest.Equal(t, "the names", ann.texts(".seat bdi"), "Ann|Bob")
}
