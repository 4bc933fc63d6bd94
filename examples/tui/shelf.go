package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/internal/files"
)

// shelf is the menu's list of the library's games.
type shelf struct {
	games         []keptGame
	chosen, first int
}

var shelfKey = ui.Key{Key: "g", Label: "g", Does: "your games"}

func (a *app) openShelf() {
	games, err := a.library.list()
	switch {
	case a.library.folder == "":
		a.complain(errors.New("no games are kept, since -games names no folder"))
	case err != nil:
		a.complain(err)
	case len(games) == 0:
		a.menu.Say(ui.Plain, "There are none yet. A game is kept from its first move on.")
	default:
		a.shelf = &shelf{games: games}
	}
}

func (a *app) shelfKey(key string) {
	s := a.shelf
	last := len(s.games) - 1
	switch key {
	case "up":
		s.chosen = max(s.chosen-1, 0)
	case "down":
		s.chosen = min(s.chosen+1, last)
	case "home":
		s.chosen = 0
	case "end":
		s.chosen = last
	case "esc", "n":
		a.shelf = nil
	case "enter":
		a.shelf = nil
		a.resume(s.games[s.chosen].path)
	}
}

func (a *app) shelfClick(target string) {
	if i, err := strconv.Atoi(strings.TrimPrefix(target, "kept:")); err == nil {
		a.shelf.chosen = i
		a.shelfKey("enter")
	}
}

func (a *app) resume(path string) {
	host, saved, err := a.read(path)
	if err != nil {
		a.complain(err)
		return
	}
	a.forever = false
	a.sitDown(host)
	a.library.follow(path, saved)
}

// read returns the game in a file, and the file's contents.
func (a *app) read(path string) (*ui.Host, string, error) {
	saved, err := files.Read(path)
	if err != nil {
		return nil, "", err
	}
	host, err := ui.Load(a.games, saved, a.rng)
	if err != nil {
		return nil, "", fmt.Errorf("cannot load %s: %s", path, ui.WhyNotLoaded(err))
	}
	return host, saved, nil
}

// summarise reads a game only once it is in sight, since there may be thousands.
func (a *app) summarise(game *keptGame) ui.Summary {
	if game.summary == nil {
		game.summary = &ui.Summary{Title: filepath.Base(game.path), Status: "It cannot be read.", Over: true}
		if host, _, err := a.read(game.path); err == nil {
			game.summary = new(ui.NewLocal(host).Summary())
		}
	}
	return *game.summary
}

func (a *app) drawShelf(c canvas) {
	s := a.shelf
	c = c.middle(menuWidth, c.height)
	x := c.write(0, 0, fmt.Sprintf("Your games: %d", len(s.games)), pen{fg: accent, bold: true})
	c.write(x+2, 0, keepEnd(a.library.folder, c.width-x-2), pen{fg: muted})
	rows := max((c.height-4)/2, 1)
	s.first = max(min(s.first, s.chosen), s.chosen-rows+1)
	for i := s.first; i < min(s.first+rows, len(s.games)); i++ {
		row, summary := c.part(0, 2+2*(i-s.first), c.width, 2), a.summarise(&s.games[i])
		row.means("kept:" + strconv.Itoa(i))
		if i == s.chosen {
			row.fill(pen{bg: raised})
			row.write(0, 0, "▸", pen{fg: bright})
		}
		when := s.games[i].changed.Format("2 Jan 2006 15:04")
		row.right(0, when, pen{fg: muted})
		row.part(0, 0, row.width-len(when)-1, 1).fit(2, 0, summary.Title, pen{fg: bright, bold: true})
		x := row.fit(2, 1, summary.Status, pen{fg: pick(summary.Over, normal, good)})
		row.fit(x+2, 1, summary.Players, pen{fg: muted})
	}
	keys := []ui.Key{{Label: "↑↓", Does: "choose"}, {Key: "enter", Label: "Enter", Does: "open"}, {Key: "esc", Label: "Esc", Does: "menu"}}
	drawKeys(c.from(0, c.height-1), append(keys, quitKey))
}
