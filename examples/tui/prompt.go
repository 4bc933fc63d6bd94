package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-parlor/parlor/examples/internal/ui"
)

// prompt asks for the name of a file to save to, or to load.
type prompt struct {
	do        ui.Verb
	name      string
	offered   bool // whether the name is still the one offered, which typing replaces
	replacing bool // whether it is asking to replace a file
}

const maxName = 4096 // bytes, as for a path in Linux

func (a *app) openPrompt(do ui.Verb) {
	a.prompt = &prompt{do: do, name: a.path, offered: true}
	if a.path == "" && a.inMenu {
		a.prompt.name = a.menu.Scene().Game + ".txt"
	} else if a.path == "" {
		a.prompt.name = a.scene.Game + ".txt"
	}
}

func (p *prompt) insert(typed string) {
	typed = strings.Join(strings.FieldsFunc(typed, unicode.IsControl), "")
	if typed == "" || p.replacing {
		return
	}
	if p.offered {
		p.name, p.offered = "", false
	}
	if len(p.name)+len(typed) <= maxName {
		p.name += typed
	}
}

// path returns the name as a shell would read it, with ~ for the home directory.
func (p *prompt) path() string {
	name := strings.TrimSpace(p.name)
	if len(name) > 2 && strings.ContainsAny(name[:1], `"'`) && strings.HasSuffix(name, name[:1]) {
		name = name[1 : len(name)-1] // as when a file is dropped on the window
	}
	if rest, ok := strings.CutPrefix(name, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	return name
}

func (a *app) promptKey(key, typed string) {
	switch p := a.prompt; {
	case p.replacing && key == "y":
		a.closePrompt(a.save)
	case p.replacing:
		p.replacing = key != "n" && key != "esc"
	case key == "esc":
		a.prompt = nil
	case key == "backspace":
		_, size := utf8.DecodeLastRuneInString(p.name)
		p.name, p.offered = p.name[:len(p.name)-size], false
	case key == "ctrl+u":
		p.name = ""
	case key != "enter" || p.path() == "":
		p.insert(typed)
	case p.do == ui.DoLoad:
		a.closePrompt(a.load)
	case p.path() != a.path && isFile(p.path()):
		p.replacing = true
	default:
		a.closePrompt(a.save)
	}
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func (a *app) closePrompt(use func(path string) error) {
	path, do := a.prompt.path(), a.prompt.do
	a.prompt = nil
	// A pipe or a device could keep the screen waiting for ever.
	if _, err := os.Stat(path); err == nil && !isFile(path) {
		a.complain(fmt.Errorf("cannot %s %s: it is not a file", do, path))
	} else if err := use(path); err != nil {
		a.complain(err)
	}
}

func (a *app) save(path string) error {
	if err := a.saver.Save(path, a.game.Save()); err != nil {
		return err
	}
	a.continueFrom(path)
	a.game.Say(ui.Good, strings.TrimSpace("Saved to "+path+". "+a.saver.Report()))
	return nil
}

// continueFrom notes that a file has the game as it stands. A later save
// replaces it with no backup if it holds nothing more, such as comments.
func (a *app) continueFrom(path string) {
	a.path, a.saved, a.savedMoves = path, a.scene.Version, len(a.scene.Log)
	a.saver.Supersede(a.game.Save())
}

func (a *app) load(path string) error {
	host, _, err := a.read(path)
	if err != nil {
		return err
	}
	a.sitDown(host)
	a.continueFrom(path)
	a.forever = false
	a.game.Say(ui.Good, "Loaded "+path+".")
	return nil
}

// drawPrompt takes two lines.
func drawPrompt(c canvas, p *prompt) {
	label, keys := "Load: ", []ui.Key{{Key: "enter", Label: "Enter", Does: string(p.do)}, {Key: "esc", Label: "Esc", Does: "cancel"}}
	switch {
	case p.replacing:
		label, keys = "Replace ", []ui.Key{{Key: "y", Label: "y", Does: "yes"}, {Key: "n", Label: "n", Does: "no"}}
	case p.do == ui.DoSave:
		label = "Save as: "
	}
	x := c.write(0, 0, label, pen{fg: accent, bold: true})
	name := keepEnd(p.name, c.width-x-1)
	if p.replacing {
		c.write(x, 0, name+"?", pen{fg: bright})
	} else {
		x = c.write(x, 0, name, pen{fg: bright, bg: pick(p.offered, raised, nil)})
		c.write(x, 0, "▌", pen{fg: accent})
	}
	drawKeys(c.from(0, 1), keys)
}
