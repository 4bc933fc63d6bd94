package files_test

import (
	"crypto/rand"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/files"
	"github.com/go-parlor/parlor/internal/gametest"
)

func TestReadRefusesEndlessInput(t *testing.T) {
	_, err := files.ReadAll(rand.Reader)
	gametest.ErrorIs(t, err, board.ErrSyntax, "too long")
}

func TestReadRefusesAnEmptyFile(t *testing.T) {
	if _, err := files.Read(os.DevNull); err == nil || !strings.Contains(err.Error(), "it is empty") {
		t.Errorf("got the error %v", err)
	}
}

func TestErrorsNameTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "missing", "game.txt")
	_, err := files.Read(path)
	gametest.ErrorIs(t, err, fs.ErrNotExist, "cannot read "+path)
	gametest.ErrorIs(t, new(files.Saver).Save(path, "e2"), fs.ErrNotExist, "cannot save "+path)
}

func TestSaveKeepsLinksAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it needs Unix links and permissions")
	}
	dir := t.TempDir()
	path, link := filepath.Join(dir, "game"), filepath.Join(dir, "link")
	gametest.NoError(t, os.WriteFile(path, []byte("old"), 0o600))
	gametest.NoError(t, os.Symlink(path, link))
	gametest.NoError(t, new(files.Saver).Save(link, "new"))
	gametest.Equal(t, "the permissions", gametest.Must(os.Stat(path)).Mode().Perm(), 0o600)
	gametest.Equal(t, "the number of files", len(gametest.Must(os.ReadDir(dir))), 3)
	gametest.Equal(t, "the backup's permissions", gametest.Must(os.Stat(path+".~1~")).Mode().Perm(), 0o600)
	gametest.NoError(t, os.Chmod(path, 0o400))
	gametest.ErrorIs(t, new(files.Saver).Save(path, "newer"), fs.ErrPermission)
	gametest.Equal(t, "the contents", gametest.Must(files.Read(path)), "new")
}

func TestAReaderNeverSeesHalfASave(t *testing.T) {
	const size = 1 << 18
	path := filepath.Join(t.TempDir(), "game")
	gametest.NoError(t, new(files.Saver).Save(path, strings.Repeat("a", size)))
	done := make(chan error, 1)
	go func() {
		var err error
		for i := 0; i < 10 && err == nil; i++ {
			err = new(files.Saver).Save(path, strings.Repeat("b", size))
		}
		done <- err
	}()
	for len(done) == 0 {
		gametest.Equal(t, "the size", len(gametest.Must(files.Read(path))), size)
	}
	gametest.NoError(t, <-done)
}
