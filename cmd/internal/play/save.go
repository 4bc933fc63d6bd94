package play

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/files"
)

// keep is the autosave. If it fails the game goes on, and can be saved elsewhere.
func (t *table) keep() {
	if t.autosave == "" {
		return
	}
	if t.unsaved = t.write(t.autosave); t.unsaved != nil {
		fmt.Fprintf(t.out, "Warning: %v. To save elsewhere, type save FILE.\n", t.unsaved)
	}
}

// checkSaved returns an error if the autosave failed and no other file has the
// game, so that a script can tell.
func (t *table) checkSaved() error {
	if t.unsaved == nil || t.lastSaved == t.record.String() {
		return nil
	}
	return fmt.Errorf("the game is not saved: %w", t.unsaved)
}

func (t *table) save(path string) error {
	if path = cmp.Or(path, t.autosave); path == "" {
		return errors.New("name a file: save game.txt")
	}
	if err := t.write(path); err != nil {
		return err
	}
	t.lastSaved = t.record.String()
	fmt.Fprintln(t.out, "saved", path)
	return nil
}

func (t *table) write(path string) error {
	contents, err := t.format(path)
	if err != nil {
		return err
	}
	if err := t.saver.Save(path, contents); err != nil {
		return err
	}
	t.saver.Supersede(contents)
	fmt.Fprint(t.out, t.saver.Report())
	return nil
}

// format returns the record as it is written to a file of that name.
func (t *table) format(path string) (string, error) {
	if !strings.EqualFold(filepath.Ext(path), ".json") {
		return t.game.Format(t.record, t.dialect)
	}
	data, err := json.Marshal(t.record)
	return string(data) + "\n", err
}

// continueFrom lets saves replace the file that the game came from, unless that
// holds more than the record, such as comments. Any other game is backed up.
func (t *table) continueFrom(path string) {
	t.saver, t.loadedMoves = files.Saver{}, t.record.Len()
	if contents, err := t.format(path); err == nil {
		t.saver.Supersede(contents)
	}
}

// truncate takes moves back. If some were loaded, the next save keeps the file that has them.
func (t *table) truncate(moves int) {
	if moves < t.loadedMoves {
		t.saver, t.loadedMoves = files.Saver{}, 0
	}
	t.record.Truncate(moves)
}

func (t *table) load(path string) error {
	if path == "" {
		return errors.New("name a file: load game.txt")
	}
	saved, err := files.Read(path)
	if err != nil {
		return err
	}
	record, err := t.game.ParseRecord(saved, t.dialect)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if seats := record.State().Players(); seats != len(t.sitters) {
		return fmt.Errorf("%s is a game for %d, and this table seats %d; start again with -load", path, seats, len(t.sitters))
	}
	t.coverHand()
	t.shown = game.State{}
	return t.adopt(record, path)
}
