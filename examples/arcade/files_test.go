package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/internal/gametest"
)

// pick answers the l key with a file.
func (b *tab) pick(contents []byte) {
	file := filepath.Join(b.t.TempDir(), "game.txt")
	gametest.NoError(b.t, os.WriteFile(file, contents, 0o600))
	give := gametest.Must(b.page.Timeout(patience).HandleFileDialog())
	b.press("l")
	gametest.NoError(b.t, give([]string{file}))
}

// save returns the file that the s key downloads.
func (b *tab) save() []byte {
	dir := b.t.TempDir()
	downloaded := b.page.Browser().Timeout(patience).WaitDownload(dir)
	b.press("s")
	return gametest.Must(os.ReadFile(filepath.Join(dir, downloaded().GUID)))
}

func TestReloadsLinksAndFiles(t *testing.T) {
	t.Parallel()
	host := staticHost(t)
	b := open(t, desktop, host.URL)
	b.choose("3:0")
	b.press("enter up enter down enter w enter u")
	gametest.Equal(t, "moves", b.texts(".entry .move"), "e2|e8")
	b.reload()
	gametest.Equal(t, "after a reload", b.texts(".entry .move"), "e2|e8")

	b.click(".share")
	b.await(".link input")
	link, file := b.eval(`$(".link input").value`), b.save()
	other := open(t, desktop, link)
	other.await(".table")
	gametest.Equal(t, "in another browser", other.played(), "e2|e8")

	b.press("esc up enter")
	b.pick([]byte("quoridor/1 size=<b>9</b>"))
	b.says(".notice.bad", "game.txt cannot be loaded")
	b.pick(make([]byte, 4<<20+1))
	b.says(".notice.bad", "4 MiB")
	gametest.Equal(t, "after bad files", b.texts(".entry .move"), "e2|e8|e3")

	wide := []byte{0xff, 0xfe} // UTF-16, as Windows may save it
	for _, c := range []byte(strings.ReplaceAll(string(file), "\n", "\r\n")) {
		wide = append(wide, c, 0)
	}
	b.moves(func() { b.pick(wide) })
	gametest.Equal(t, "after a load", b.texts(".entry .move"), "e2|e8")

	b.eval(`location.hash = "game=@@"`)
	b.says(".menu .notice", "That link cannot be loaded")
	b.click(`a[href="#forever"]`)
	b.says(".heading", "Quinto")
	b.press("n")
	b.click(`a[href="#play"]`)
	b.await(".table.quoridor")
	gametest.Equal(t, "the last game", b.texts(".entry .move"), "e2|e8")
}

// Some hosts label a .gz file so that the browser unpacks it before the page can.
func TestHostThatLabelsTheModule(t *testing.T) {
	t.Parallel()
	needBrowser(t)
	files := http.FileServer(http.Dir(exported()))
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".gz") {
			w.Header().Set("Content-Encoding", "gzip")
		}
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(host.Close)
	gametest.Equal(t, "the chosen game", open(t, desktop, host.URL).texts(".about h2"), "Quoridor")
}
