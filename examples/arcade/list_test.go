package main

import (
	"encoding/json"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/examples/arcade/internal/rooms"
	"github.com/go-parlor/parlor/examples/arcade/internal/site"
	"github.com/go-parlor/parlor/examples/internal/ui/uitest"
	"github.com/go-parlor/parlor/internal/gametest"
)

// siteWithChomp builds the site with a module whose list of games has a sixth.
func siteWithChomp(t *testing.T) site.Site {
	const (
		imports = `"github.com/go-parlor/parlor"`
		instead = `parlor "github.com/go-parlor/parlor/examples/internal/ui/uitest"`
	)
	original := gametest.Must(filepath.Abs("wasm/main.go"))
	changed, overlay := filepath.Join(t.TempDir(), "main.go"), filepath.Join(t.TempDir(), "overlay.json")
	source := strings.Replace(string(gametest.Must(os.ReadFile(original))), imports, instead, 1)
	gametest.NoError(t, os.WriteFile(changed, []byte(source), 0o600))
	gametest.NoError(t, os.WriteFile(overlay, gametest.Must(json.Marshal(map[string]map[string]string{"Replace": {original: changed}})), 0o600))
	t.Setenv("GOFLAGS", os.Getenv("GOFLAGS")+" '-overlay="+overlay+"'")
	return gametest.Must(site.Build(t.Context(), uitest.Games(), func(string) {}))
}

func TestAGameWithNoScreen(t *testing.T) {
	needBrowser(t)
	online := gametest.Must(rooms.Open(rooms.Options{Games: uitest.Games(), File: filepath.Join(t.TempDir(), "arcade.db"), Limits: rooms.DefaultLimits()}))
	t.Cleanup(func() { gametest.NoError(t, online.Close()) })
	server := httptest.NewServer(newServer(siteWithChomp(t), online).Handler)
	t.Cleanup(server.Close)

	b := open(t, desktop, server.URL)
	b.choose("0:5")
	b.press("enter")
	b.until(`$(".listed img")?.naturalWidth > 0`)
	b.press("/ h 4 enter")
	b.until(`$$(".entry").length == 2`)
	b.reload()
	matches(t, b.texts(".entry .move"), `^h4\|[a-h][1-4]$`)
	b.press("u")
	b.moves(func() { b.click(target("move:0")) })
	gametest.Equal(t, "the ending", b.texts(".status"), "Gold wins!")

	b.press("n")
	b.choose("0:5")
	b.click(".open-room")
	b.click(".seat-bot")
	b.says(".seats", "bot")
	matches(t, b.playOut(b.followHint), `wins?!`)
}
