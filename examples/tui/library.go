package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/internal/files"
)

// library is a folder in which each game is saved after every move, in a file of its own.
type library struct {
	folder string // empty if no games are kept

	// These are of the game in progress.
	path     string // empty until it has a move
	number   int    // as in its Summary
	revision int    // of the scene that was last kept
	saved    string
	failed   bool
	saver    files.Saver
}

func defaultFolder() string {
	config, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(config, "parlor", "games")
}

// follow says which file the next game carries on, if any, and what is in it.
func (l *library) follow(path, saved string) {
	*l = library{folder: l.folder, path: path, saved: saved}
	l.saver.Supersede(saved)
}

// has reports whether the game in progress is safe in the folder.
func (l *library) has() bool { return l.path != "" && !l.failed }

// keep saves the game if it has changed. It reports a failure once, until a save succeeds.
func (l *library) keep(game *ui.Local, scene *ui.Scene) error {
	if l.folder == "" || scene.Revision == l.revision {
		return nil
	}
	summary, saved := game.Summary(), game.Save()
	if summary.Number != l.number {
		l.follow("", "")
	}
	l.number, l.revision = summary.Number, scene.Revision
	if saved == l.saved || l.path == "" && summary.Moves == 0 {
		return nil
	}
	if l.path == "" {
		// The letters keep apart the games that two terminals start in one minute.
		name := fmt.Sprintf("%s-%s-%.6s.txt", time.Now().Format("2006-01-02-1504"), scene.Game, strings.ToLower(rand.Text()))
		l.path = filepath.Join(l.folder, name)
	}
	err := l.write(saved)
	failedBefore := l.failed
	l.failed = err != nil
	if err == nil || failedBefore {
		return nil
	}
	return fmt.Errorf("this game is not being kept: %w", err)
}

func (l *library) write(saved string) error {
	if err := os.MkdirAll(l.folder, 0o700); err != nil {
		return err
	}
	// If another terminal has carried the same game on, the saver keeps that as a backup, which is listed too.
	if err := l.saver.Save(l.path, saved); err != nil {
		return err
	}
	l.saved = saved
	l.saver.Supersede(saved)
	return nil
}

// keptGame is a file of the library.
type keptGame struct {
	path    string
	changed time.Time
	summary *ui.Summary // nil until the file has been read
}

// list returns the folder's games, latest first.
func (l *library) list() (games []keptGame, err error) {
	entries, err := os.ReadDir(l.folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && info.Mode().IsRegular() && !strings.HasPrefix(entry.Name(), ".") {
			games = append(games, keptGame{path: filepath.Join(l.folder, entry.Name()), changed: info.ModTime()})
		}
	}
	slices.SortStableFunc(games, func(a, b keptGame) int { return b.changed.Compare(a.changed) })
	return games, nil
}
