package play

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/files"
	"github.com/go-parlor/parlor/internal/gametest"
)

func read(path string) string { return gametest.Must(files.Read(path)) }

func backups() (contents []string) {
	for _, path := range gametest.Must(filepath.Glob("*~")) {
		contents = append(contents, read(path))
	}
	return contents
}

func movesOf(record *game.Record) (moves []string) {
	for _, m := range record.All() {
		moves = append(moves, m.String())
	}
	return moves
}

func movesIn(game, path string) []string {
	return movesOf(gametest.Must(gametest.Must(parlor.Games().Find(game)).Game.ParseRecord(read(path), "")))
}

func TestSavingKeepsWhatWasThere(t *testing.T) {
	for typed, args := range map[string]string{"e2 e8": "quoridor human -save g", "e2\nsave g\ne8\nsave g": "quoridor human"} {
		t.Chdir(t.TempDir())
		gametest.NoError(t, os.WriteFile("g", []byte("Dear diary"), 0o600))
		wantInOrder(t, play(t, typed, strings.Fields(args)...), "Kept the old g as g.~1~.")
		gametest.Equal(t, "the backups", backups(), []string{"Dear diary"})
		gametest.Equal(t, "the moves", movesIn("quoridor", "g"), []string{"e2", "e8"})
	}
}

func TestAGameGoesOnInItsFileWithNoBackup(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, path := range []string{"g.txt", "g.json"} {
		play(t, "e2", "quoridor", "human", "-save", path)
		play(t, "e8 e3\nundo\nd2", "human", "-load", path, "-save", "./"+path)
		play(t, "", "human", "greedy", "-load", path, "-save", path)
		play(t, "load "+path+"\na1h\nsave "+path, "quoridor", "human")
		gametest.Equal(t, "the moves", len(movesIn("quoridor", path)), 5)
	}
	gametest.Equal(t, "the backups", backups(), nil)
}

func TestWhatOnlyTheFileHasIsKeptOnce(t *testing.T) {
	for name, c := range map[string]struct{ file, header, typed string }{
		"another layout": {"g", "\n\n", "e3 e7"},
		"undone moves":   {"g.json", "", "undo\nundo\nd1"},
		"another game":   {"g", "", "load other\nd9"},
	} {
		t.Chdir(t.TempDir())
		play(t, "d1\nsave other\nundo\ne2 e8\nsave "+c.file, "quoridor", "human")
		before := c.header + read(c.file)
		gametest.NoError(t, os.WriteFile(c.file, []byte(before), 0o600))
		play(t, c.typed, "human", "-load", c.file, "-save", c.file)
		gametest.Equal(t, name, backups(), []string{before})
	}
}

func TestAFailedAutosaveLosesNoMove(t *testing.T) {
	t.Chdir(t.TempDir())
	out := play(t, "e2 e8\nsave g", "quoridor", "human", "-save", "missing/g")
	wantInOrder(t, out, "Warning: cannot save missing/g", "seat 1 plays e8", "saved g")
	gametest.Equal(t, "the moves", movesIn("quoridor", "g"), []string{"e2", "e8"})

	_, err := try(t, "e2\nsave g\ne8", "quoridor", "human", "-save", "missing/g")
	gametest.ErrorIs(t, err, fs.ErrNotExist, "the game is not saved")
}

// Each record starts from a view, and goes on for as long as the view lists a move, up to 12.
func TestARecordFromAViewKeepsItsMoves(t *testing.T) {
	t.Chdir(t.TempDir())
	rng := rand.New(rand.NewPCG(1, 0))
	for _, name := range []string{"quinto", "quinto:four", "accordion deal=1"} {
		variant, _, _ := strings.Cut(name, " ")
		play(t, "", append(strings.Fields(name), "greedy", "-save", "whole")...)
		for s := range gametest.Must(gametest.Must(parlor.Games().Find(variant)).Game.ParseRecord(read("whole"), "")).All() {
			if s.Turn() == board.Chance {
				continue
			}
			record := board.NewRecord(s.View(s.Turn()))
			for moves := record.State().Moves(); len(moves) > 0 && record.Len() < 12; moves = record.State().Moves() {
				gametest.NoError(t, record.Play(moves[rng.IntN(len(moves))]))
			}
			gametest.NoError(t, os.WriteFile("view", []byte(record.String()), 0o600))
			play(t, "", "random", "-load", "view", "-save", "view")
			got := movesIn(variant, "view")
			gametest.Equal(t, name, got[:min(len(got), record.Len())], movesOf(record))
		}
	}
}
