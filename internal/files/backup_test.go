package files_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/internal/files"
	"github.com/go-parlor/parlor/internal/gametest"
)

type folder = map[string]string

func TestBackups(t *testing.T) {
	long := strings.Repeat("g", 253)
	for name, c := range map[string]struct {
		before, after folder
		report        string
	}{
		"no file":    {folder{}, folder{"g": "new"}, ""},
		"empty":      {folder{"g": ""}, folder{"g": "new"}, ""},
		"the same":   {folder{"g": "new"}, folder{"g": "new"}, ""},
		"superseded": {folder{"g": "earlier"}, folder{"g": "new"}, ""},
		"another":    {folder{"g": "old"}, folder{"g": "new", "g.~1~": "old"}, "Kept the old g as g.~1~.\n"},
		"above the highest": {
			folder{"g": "old", "g.~9~": "a", "g.~10~": "b", "h.~20~": "c"},
			folder{"g": "new", "g.~9~": "a", "g.~10~": "b", "h.~20~": "c", "g.~11~": "old"},
			"Kept the old g as g.~11~.\n",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			for name, contents := range c.before {
				gametest.NoError(t, os.WriteFile(name, []byte(contents), 0o600))
			}
			var saver files.Saver
			saver.Supersede("earlier")
			gametest.NoError(t, saver.Save("g", "new"))
			gametest.Equal(t, "the files", list("."), c.after)
			gametest.Equal(t, "the report, twice", []string{saver.Report(), saver.Report()}, []string{c.report, ""})
		})
	}
	t.Run("no room in the name for a number", func(t *testing.T) {
		t.Chdir(t.TempDir())
		gametest.NoError(t, os.WriteFile(long, []byte("old"), 0o600))
		if err := new(files.Saver).Save(long, "new"); err == nil || !strings.Contains(err.Error(), "cannot be kept") {
			t.Errorf("got the error %v", err)
		}
		gametest.Equal(t, "the files", list("."), folder{long: "old"})
	})
}

func TestTwoSaversKeepEachOthersWork(t *testing.T) {
	t.Chdir(t.TempDir())
	var savers [2]files.Saver
	for i, contents := range []string{"a", "b", "c", "d"} {
		gametest.NoError(t, savers[i%2].Save("g", contents))
		savers[i%2].Supersede(contents)
	}
	gametest.Equal(t, "the files", list("."), folder{"g": "d", "g.~1~": "a", "g.~2~": "b", "g.~3~": "c"})
	gametest.Equal(t, "the report", savers[1].Report(), "Kept 2 old files as numbered backups, such as g.~1~.\n")
}

func list(dir string) folder {
	all := folder{}
	for _, entry := range gametest.Must(os.ReadDir(dir)) {
		all[entry.Name()] = string(gametest.Must(os.ReadFile(filepath.Join(dir, entry.Name()))))
	}
	return all
}
