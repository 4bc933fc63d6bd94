package gametest

import (
	"bytes"
	"encoding/json"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// Rows reads a file of JSON lines in testdata, which must not be empty.
func Rows[Row any](t testing.TB, name string) []Row {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	NoError(t, err)
	var rows []Row
	for decoder := json.NewDecoder(bytes.NewReader(data)); decoder.More(); {
		var row Row
		NoError(t, decoder.Decode(&row))
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		t.Fatalf("%s has no rows", name)
	}
	return rows
}

// Stored returns the frozen samples of a name, one for each version of its
// format, as paths within testdata.
func Stored(t testing.TB, name string) []string {
	t.Helper()
	paths := Must(fs.Glob(os.DirFS("testdata"), "stored/*/"+name))
	if len(paths) == 0 {
		t.Fatalf("there are no frozen samples of %s", name)
	}
	return paths
}

// Golden compares got with a file in testdata. The flag -update rewrites the file.
func Golden(t testing.TB, name, got string) {
	t.Helper()
	path := filepath.Join("testdata", name)
	if *update {
		NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
		NoError(t, os.WriteFile(path, []byte(got), 0o644))
	}
	want, err := os.ReadFile(path)
	NoError(t, err)
	Equal(t, path, strings.Split(got, "\n"), strings.Split(string(want), "\n"))
}
