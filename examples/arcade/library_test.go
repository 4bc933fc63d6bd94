package main

import (
	"strings"
	"testing"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor"
)

// twoAtQuoridor is a save as the first release wrote it.
func twoAtQuoridor(moves string) string {
	return "# table.seat: human Ann\n# table.seat: human Bob\n" + quoridor.Start().String() + "\n" + moves
}

func (b *tab) goTo(address string) { b.eval(`location.hash = %q`, address) }

// kept goes to the menu, and returns how far each game of its list has got.
func (b *tab) kept() string {
	b.goTo("")
	b.await(".menu")
	return b.texts(".kept .outcome")
}

// beside opens another tab of the same browser.
func (b *tab) beside(url string) *tab {
	other := *b
	other.page = b.page.Browser().MustPage()
	other.page.MustEvalOnNewDocument(`delete Navigator.prototype.serviceWorker`)
	other.load(func() { other.page.MustNavigate(url) })
	return &other
}

func TestNoGameIsLost(t *testing.T) {
	t.Parallel()
	host := staticHost(t)
	b := open(t, desktop, host.URL+linkTo(twoAtQuoridor("e2 e8")))
	b.await(".table")
	first := b.eval("location.href")

	other := b.beside(first)
	other.await(".table")
	other.press("up enter")
	other.says(".log", "e3")
	b.page.MustActivate()
	b.press("left enter down enter")
	gametest.Equal(t, "the tab that was behind", b.played(), "e2|e8|d2|e7")
	b.reload()
	b.await(".table")
	gametest.Equal(t, "that tab, reloaded", b.played(), "e2|e8|d2|e7")

	b.press("g y")
	b.says(".status", "Bob wins by resignation")
	b.click(target("key:enter"))
	b.await(".my-turn")
	b.press("up enter")
	gametest.Equal(t, "the games", b.kept(), "1 move so far|Bob wins by resignation!|3 moves so far")

	b.click(target("key:enter"))
	b.await(".table")
	gametest.Equal(t, "after a game with no move", b.kept(), "1 move so far|Bob wins by resignation!|3 moves so far")
	b.click(".kept:last-child a")
	b.await(".table")
	gametest.Equal(t, "the other tab's game", b.played(), "e2|e8|e3")

	b.eval(`Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }`)
	b.press("down enter")
	b.says(".notice.bad", "storage is full")
	gametest.Equal(t, "with no room in the storage", strings.Split(b.kept(), "|")[0], "4 moves so far")
}

func TestTheOneKeptGameOfTheFirstReleaseOpens(t *testing.T) {
	t.Parallel()
	b := open(t, desktop, staticHost(t).URL)
	b.eval(`localStorage.setItem("parlor.game", %q)`, twoAtQuoridor("e2 e8 e3"))
	b.eval(`sessionStorage.setItem("parlor.game", %q)`, twoAtQuoridor("d1"))
	b.goTo("play")
	b.await(".table")
	gametest.Equal(t, "this tab's game", b.played(), "d1")
	b.kept()
	matches(t, b.texts(".kept .players"), `^Ann, Bob\|Ann, Bob$`)
	b.says(".library", "3 moves so far")
}

func TestStoredLinksAndListsOpen(t *testing.T) {
	t.Parallel()
	b := open(t, desktop, staticHost(t).URL)
	type sample struct {
		Storage        map[string]string
		Address, Moves string
	}
	for _, file := range gametest.Stored(t, "browser.jsonl") {
		for _, stored := range gametest.Rows[sample](t, file) {
			b.kept()
			for key, value := range stored.Storage {
				b.eval(`localStorage.setItem(%q, %q)`, key, value)
			}
			b.goTo(stored.Address)
			b.await(".table")
			gametest.Equal(t, stored.Address, b.played(), stored.Moves)
		}
	}
}

func TestALinkThatIsCutShortIsRefused(t *testing.T) {
	t.Parallel()
	b := open(t, desktop, staticHost(t).URL+linkTo(twoAtQuoridor("e2 e8 e3 e7")))
	b.click(".share")
	b.await(".link input")
	_, address, _ := strings.Cut(b.eval(`$(".link input").value`), "#")

	code := strings.TrimPrefix(address, "save=")
	opened := b.eval(`import("./js/links.js").then(async ({ fromLink }) => {
		const code = %q, lengths = [];
		for (let n = 0; n <= code.length; n++) await fromLink(code.slice(0, n)).then(() => lengths.push(code.length - n), () => {});
		return lengths;
	})`, code)
	gametest.Equal(t, "the numbers of characters that can go missing", opened, "0")

	for _, length := range []int{len(address) - 1, len("sa")} {
		b.kept()
		b.goTo(address[:length])
		b.says(".menu .notice", "cut short")
	}
}
