package site

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/examples/arcade/web"
	"github.com/go-parlor/parlor/internal/files"
	"github.com/go-parlor/parlor/internal/gametest"
)

func small() Site {
	return Site{
		"index.html": []byte("<p>"), "js/main.js": []byte("go()"), ModuleFile: {1, 2},
		listFile: []byte(`["index.html", "js/main.js", "parlor.wasm.gz"]`),
	}
}

func refused(t *testing.T, err error, mention string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), mention) {
		t.Errorf("got %v, want an error that says %q", err, mention)
	}
}

func TestExportAndOpen(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "site")
	gametest.NoError(t, small().Export(new(files.Saver), dir))
	gametest.NoError(t, os.WriteFile(filepath.Join(dir, "arcade.db"), []byte("secrets"), 0o600))
	gametest.NoError(t, small().Export(new(files.Saver), dir))
	gametest.Equal(t, "the site, and no other file", gametest.Must(Open(dir)), small())

	gametest.NoError(t, os.Remove(filepath.Join(dir, "js", "main.js")))
	_, err := Open(dir)
	refused(t, err, "incomplete")
}

func TestAnEditedExportIsKept(t *testing.T) {
	dir, saver := t.TempDir(), new(files.Saver)
	page := filepath.Join(dir, "index.html")
	gametest.NoError(t, small().Export(saver, dir))
	gametest.NoError(t, os.WriteFile(page, []byte("mine"), 0o600))
	gametest.NoError(t, small().Export(saver, dir))
	gametest.Equal(t, "the report", saver.Report(), "Kept the old "+page+" as "+page+".~1~.\n")
	gametest.Equal(t, "my page", string(gametest.Must(os.ReadFile(page+".~1~"))), "mine")
}

func TestOtherFoldersAreLeftAlone(t *testing.T) {
	dir := t.TempDir()
	mine := filepath.Join(dir, "index.html")
	gametest.NoError(t, os.WriteFile(mine, []byte("mine"), 0o600))
	refused(t, small().Export(new(files.Saver), dir), "holds other files")
	gametest.Equal(t, "my file", string(gametest.Must(os.ReadFile(mine))), "mine")
	_, err := Open(dir)
	refused(t, err, "not an exported site")
}

func TestHandler(t *testing.T) {
	get := func(path, tag string) *httptest.ResponseRecorder {
		w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, path, nil)
		r.Header.Set("If-None-Match", tag)
		small().Handler().ServeHTTP(w, r)
		return w
	}
	script := get("/js/main.js", "")
	gametest.Equal(t, "the page", get("/", "").Body.String(), "<p>")
	gametest.Equal(t, "a script's type", script.Header().Get("Content-Type"), "text/javascript; charset=utf-8")
	gametest.Equal(t, "an unchanged file", get("/js/main.js", script.Header().Get("ETag")).Code, http.StatusNotModified)
	gametest.Equal(t, "another file's tag", get("/", script.Header().Get("ETag")).Code, http.StatusOK)
	gametest.Equal(t, "a folder", get("/js/", "").Code, http.StatusNotFound)
}

// What users type can only ever be text if no script has a way to make HTML.
func TestPageMakesNoHTMLAndNeedsNoOtherHost(t *testing.T) {
	banned := regexp.MustCompile(`innerHTML|outerHTML|insertAdjacentHTML|setHTML|document\.write|DOMParser|\beval\(|https?://\S*`)
	for name, data := range gametest.Must(read(web.Files)) {
		for _, found := range banned.FindAllString(string(data), -1) {
			if !strings.HasPrefix(found, "http://www.w3.org/2000/svg") {
				t.Errorf("%s has %s", name, found)
			}
		}
	}
}
