package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"

	"github.com/go-parlor/parlor/internal/gametest"
)

// patience is how long one step may take on a slow and loaded machine.
const patience = 2 * time.Minute

func findBrowser() string {
	if path := os.Getenv("PARLOR_BROWSER"); path != "" {
		return path
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

const missing = "no Chromium on the PATH or in PARLOR_BROWSER"

// tellOfSkips writes to the terminal, if there is one, since go test hides all that a passing package prints.
var tellOfSkips = sync.OnceFunc(func() {
	if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
		fmt.Fprintln(terminal, "arcade: skipping the browser tests:", missing)
		_ = terminal.Close()
	}
})

func needBrowser(t *testing.T) {
	t.Helper()
	required := os.Getenv("PARLOR_REQUIRE_BROWSER") == "1"
	switch found := findBrowser() != ""; {
	case !found && required:
		t.Fatal(missing + ", and PARLOR_REQUIRE_BROWSER=1 needs one")
	case !found:
		tellOfSkips()
		t.Skip("skipping a browser test: " + missing)
	case testing.Short() && !required:
		t.Skip("skipping a browser test: -short")
	}
}

var closeBrowser = func() {}

var browser = sync.OnceValue(func() *rod.Browser {
	l := launcher.New().Bin(findBrowser()).Leakless(false).UserDataDir(filepath.Join(scratch, "profile")).NoSandbox(os.Geteuid() == 0).
		Set("disable-gpu").Set("disable-quic").Set("disable-component-update").Set("disable-background-networking").Set("disable-sync").
		Append("disable-features", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "WebUIReloadButton", "SpareRendererForSitePerProcess") // each window would pay for them
	b := rod.New().ControlURL(l.MustLaunch()).NoDefaultDevice().MustConnect()
	closeBrowser = func() {
		_ = b.Close()
		l.Cleanup()
	}
	return b
})

// staticHost serves the exported site as any plain host would, and not at its root.
func staticHost(t *testing.T) *httptest.Server {
	needBrowser(t)
	host := httptest.NewServer(http.StripPrefix("/games/", http.FileServer(http.Dir(exported()))))
	t.Cleanup(host.Close)
	host.URL += "/games/"
	return host
}

// tab is a page in a browser that shares no storage with any other. A script's error fails its test.
type tab struct {
	t     *testing.T
	page  *rod.Page
	touch bool
	now   time.Time // of the last press, by the tab's own clock
}

// device is what a page is opened on.
type device struct {
	width, height int
	touch         bool
	keeps         bool // whether it keeps a copy of the site, which takes time
}

var desktop, phone = device{width: 1000, height: 640}, device{width: 375, height: 740, touch: true}

func open(t *testing.T, d device, url string) *tab {
	session := browser().MustIncognito()
	b := &tab{t: t, page: session.MustPage(), touch: d.touch, now: time.Now()}
	b.page.MustSetViewport(d.width, d.height, 1, d.touch)
	b.call(proto.EmulationSetTouchEmulationEnabled{Enabled: d.touch})
	b.setMotion("reduce") // which also spares the machine
	ctx, stop := context.WithCancel(context.Background())
	var listening sync.WaitGroup
	listening.Go(b.page.Context(ctx).EachEvent(func(e *proto.RuntimeExceptionThrown) {
		t.Errorf("the page threw: %s %+v", e.ExceptionDetails.Text, e.ExceptionDetails.Exception)
	}))
	t.Cleanup(func() {
		stop()
		listening.Wait()
		_ = session.Close()
	})
	b.page.MustEvalOnNewDocument(`localStorage.setItem("parlor.pace", "instant")`)
	b.page.MustEvalOnNewDocument(noteClicks)
	if !d.keeps {
		b.page.MustEvalOnNewDocument(`delete Navigator.prototype.serviceWorker`)
	}
	b.load(func() { b.page.MustNavigate(url) })
	return b
}

func (b *tab) call(command interface{ Call(proto.Client) error }) {
	b.t.Helper()
	gametest.NoError(b.t, command.Call(b.page.Timeout(patience)))
}

func (b *tab) setMotion(preference string) {
	b.call(proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{{Name: "prefers-reduced-motion", Value: preference}}})
}

func (b *tab) load(navigate func()) {
	b.t.Helper()
	loaded := b.page.Timeout(patience).WaitEvent(&proto.PageLoadEventFired{})
	navigate()
	loaded()
	b.await(".menu, .table")
	// Chromium's renderer crashes on a press that is dated before its page began.
	if now := time.Now(); now.After(b.now) {
		b.now = now
	}
}

func (b *tab) reload() { b.load(func() { b.call(proto.PageReload{}) }) }

// eval returns the value of an expression, in which $ and $$ find elements.
func (b *tab) eval(format string, args ...any) string {
	b.t.Helper()
	expression := fmt.Sprintf(format, args...)
	value, err := b.page.Timeout(patience).Eval(`async () => {
		const $ = (s) => document.querySelector(s), $$ = (s) => [...document.querySelectorAll(s)];
		return String(await (` + expression + `));
	}`)
	if err != nil {
		shown, _ := b.page.Timeout(patience).Eval(`() => document.body.innerText`)
		b.t.Fatalf("%s: %v\nThe page shows: %+v", expression, err, shown)
	}
	return value.Value.Str()
}

// until waits for an expression to be true.
func (b *tab) until(format string, args ...any) {
	b.t.Helper()
	b.eval(`(async () => { while (!(%s)) await new Promise((go) => setTimeout(go, 5)); })()`, fmt.Sprintf(format, args...))
}

func (b *tab) await(selector string) {
	b.t.Helper()
	b.until("$(%q)", selector)
}

func (b *tab) has(selector string) bool { return b.eval("!!$(%q)", selector) == "true" }

// texts returns the text of each element that matches, between bars.
func (b *tab) texts(selector string) string {
	return b.eval(`$$(%q).map((e) => e.textContent).join("|")`, selector)
}

// says waits for an element to hold some words.
func (b *tab) says(selector, words string) {
	b.t.Helper()
	b.until("$(%q)?.textContent.includes(%q)", selector, words)
}

// choose clicks options of the menu, given as row:option.
func (b *tab) choose(options ...string) {
	for _, option := range options {
		b.click(target("option:" + option))
	}
}

// moves does something that must make a move, and waits for the page to show it.
func (b *tab) moves(act func()) {
	b.t.Helper()
	version := b.eval(`$(".table").dataset.version`)
	act()
	b.until(`$(".table").dataset.version != %s`, version)
}

// playOut makes a move at each of the viewer's turns, and returns how the game ended.
func (b *tab) playOut(move func()) string {
	b.t.Helper()
	for b.await(".my-turn, .over"); !b.has(".over"); b.await(".my-turn, .over") {
		b.moves(move)
	}
	return b.texts(".status")
}

// followHint plays what the hint suggests.
func (b *tab) followHint() {
	b.t.Helper()
	b.press("h")
	b.says(".notice", "Hint")
	if strings.Contains(b.texts(".notice"), "pass") {
		b.press("p y")
	} else {
		b.press("enter")
	}
}

func matches(t *testing.T, got, pattern string) {
	t.Helper()
	if !regexp.MustCompile(pattern).MatchString(got) {
		t.Errorf("got %q, want it to match %s", got, pattern)
	}
}
