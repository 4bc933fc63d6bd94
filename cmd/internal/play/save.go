package play

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/files"
)

// keep is the autosave. If it fails the game goes on, and can be saved elsewhere.
func (c *console) keep() {
	if c.autosave == "" {
		return
	}
	c.unsaved = c.write(c.autosave)
	if c.unsaved != nil {
		fmt.Fprintf(c.out, "Warning: %v. To save elsewhere, type save FILE.\n", c.unsaved)
	}
}

// checkSaved returns an error if the autosave failed and no other file has the
// game, so that a script can tell.
func (c *console) checkSaved() error {
	if c.unsaved == nil || c.lastSaved == c.session.Current() {
		return nil
	}
	return fmt.Errorf("the game is not saved: %w", c.unsaved)
}

func (c *console) save(path string) error {
	path = cmp.Or(path, c.autosave)
	if path == "" {
		return errors.New("name a file: save game.txt")
	}
	if err := c.write(path); err != nil {
		return err
	}
	c.lastSaved = c.session.Current()
	fmt.Fprintln(c.out, "saved", path)
	return nil
}

func (c *console) write(path string) error {
	contents, err := c.format(path)
	if err != nil {
		return err
	}
	if err := c.saver.Save(path, contents); err != nil {
		return err
	}
	c.saver.Supersede(contents)
	fmt.Fprint(c.out, c.saver.Report())
	return nil
}

func isJSON(path string) bool { return strings.EqualFold(filepath.Ext(path), ".json") }

// format returns the game as it is written to a file of that name. JSON and the
// dialects hold only the moves.
func (c *console) format(path string) (string, error) {
	switch {
	case isJSON(path):
		data, err := json.Marshal(c.session.Record())
		return string(data) + "\n", err
	case c.dialect != "":
		return c.game().Format(c.session.Record(), c.dialect)
	}
	return c.session.String(), nil
}

// continueFrom lets saves replace the file that the game came from, if they would
// write the same. Any other file is backed up.
func (c *console) continueFrom(path string) {
	c.saver, c.loaded = files.Saver{}, 0
	if contents, err := c.format(path); err == nil {
		c.saver.Supersede(contents)
	}
	if isJSON(path) || c.dialect != "" {
		c.loaded = len(c.session.Steps())
	}
}

// keepUndone makes the next save keep the old file, if that alone has moves that were taken back.
func (c *console) keepUndone() {
	if len(c.session.Steps()) < c.loaded {
		c.saver, c.loaded = files.Saver{}, 0
	}
}

func (c *console) load(path string) error {
	if path == "" {
		return errors.New("name a file: load game.txt")
	}
	saved, err := files.Read(path)
	if err != nil {
		return err
	}
	s, err := session.Loader{Variant: c.game().Variants()[0], Dialect: c.dialect, Options: c.options}.Load(saved)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if seats := s.State().Players(); seats != c.session.State().Players() {
		return fmt.Errorf("%s is a game for %d, and this one is for %d; start again with -load",
			path, seats, c.session.State().Players())
	}
	c.coverHand()
	return c.adopt(s, path)
}
