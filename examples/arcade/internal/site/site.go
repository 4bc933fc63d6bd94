// Package site builds, exports and serves the arcade's static site: the page,
// and Parlor as a WebAssembly module.
package site

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/go-parlor/parlor/examples/arcade/web"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/files"
)

// The files that are made and not written.
const (
	// ModuleFile is stored compressed and unpacked by the page, so that it is
	// small on a host that compresses nothing.
	ModuleFile = "parlor.wasm.gz"
	// ConfigFile tells the page whether its server has online rooms.
	ConfigFile = "config.json"

	runtimeFile = "wasm_exec.js"
	samplesFile = "samples.json" // the scenes that the menu draws as its pictures
	listFile    = "files.json"   // what the page keeps for playing offline
)

// Site is the contents of each file, by its path.
type Site map[string][]byte

// Build makes the site, with the Go installation that is on the PATH. The games
// must be those of the module. It tells report what it is doing.
func Build(ctx context.Context, games game.Set, report func(step string)) (Site, error) {
	s, err := read(web.Files)
	if err != nil {
		return nil, err
	}
	if s[runtimeFile], err = goRuntime(ctx); err != nil {
		return nil, err
	}
	if err := s.addModule(ctx, report); err != nil {
		return nil, err
	}
	if s[samplesFile], err = samples(games); err != nil {
		return nil, err
	}
	s[ConfigFile] = []byte(`{"rooms": false}` + "\n")
	s[listFile], err = json.Marshal(slices.Sorted(maps.Keys(s)))
	return s, err
}

// samples returns a scene of each game, as JSON.
func samples(games game.Set) (data []byte, err error) {
	scenes := make([]ui.Scene, len(games))
	for i, g := range games {
		if scenes[i], err = ui.Sample(g); err != nil {
			return nil, err
		}
	}
	return json.Marshal(scenes)
}

func read(tree fs.FS) (Site, error) {
	s := Site{}
	return s, fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			s[name], err = fs.ReadFile(tree, name)
		}
		return err
	})
}

// Open reads a site that was exported. It takes only the site's own files, so
// nothing else in the folder is ever served.
func Open(dir string) (Site, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close() //nolint:errcheck // it is only read
	var names []string
	list, err := root.ReadFile(listFile)
	if err != nil || json.Unmarshal(list, &names) != nil || !slices.Contains(names, ModuleFile) {
		return nil, fmt.Errorf("%s is not an exported site: make one with -export", dir)
	}
	s := Site{listFile: list}
	for _, name := range names {
		if s[name], err = root.ReadFile(name); err != nil {
			return nil, fmt.Errorf("the site in %s is incomplete: %w", dir, err)
		}
	}
	return s, nil
}

// CheckFolder refuses a folder in which an export might overwrite other work.
func CheckFolder(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	exported := slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == ModuleFile })
	visible := slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !strings.HasPrefix(e.Name(), ".") })
	if visible && !exported {
		return fmt.Errorf("%s holds other files: export to a new or empty folder, or over an earlier export", dir)
	}
	return nil
}

// Export writes the site into a folder, which it creates if need be.
func (s Site) Export(saver *files.Saver, dir string) error {
	if err := CheckFolder(dir); err != nil {
		return err
	}
	// The module first: it marks the folder as an export, even if this one is cut short.
	for _, name := range append([]string{ModuleFile}, slices.Collect(maps.Keys(s))...) {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := saver.Save(file, string(s[name])); err != nil {
			return err
		}
	}
	return nil
}

// contentTypes are fixed here, since some systems' own tables call JavaScript plain text.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".svg":  "image/svg+xml",
	".gz":   "application/gzip",
	".bin":  "application/octet-stream",
}

// Handler serves the site. Browsers may keep its files, but must ask whether they have changed.
func (s Site) Handler() http.Handler {
	tags := map[string]string{}
	for name, data := range s {
		tags[name] = fmt.Sprintf(`"%.12x"`, sha256.Sum256(data))
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		if name == "" {
			name = "index.html"
		}
		data, found := s[name]
		if !found {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", tags[name])
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	})
}
