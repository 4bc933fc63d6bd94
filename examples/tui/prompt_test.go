package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/go-parlor/parlor/internal/gametest"
)

func TestASaveKeepsWhatOnlyTheFileHas(t *testing.T) {
	t.Chdir(t.TempDir())
	var a *app
	confirm := func(keys string) {
		a.typed(keys)
		a.Update(tea.KeyPressMsg{Code: tea.KeyEnter})
	}
	move := func() {
		a.Update(tea.KeyPressMsg{Code: tea.KeyRight})
		confirm("")
	}
	read := func(path string) string { return string(gametest.Must(os.ReadFile(path))) }

	a = open("linksix human", 80, 24)
	move()
	confirm("sg")
	move()
	confirm("s")
	a = open("-load g", 80, 24)
	a.Update(tea.KeyPressMsg{Code: tea.KeyDown})
	move()
	confirm("s")
	gametest.Equal(t, "the moves", len(a.scene.Log), 3)
	gametest.Equal(t, "the files of a game that only goes on", gametest.Must(filepath.Glob("*")), []string{"g"})

	longer := read("g")
	confirm("us")
	gametest.Equal(t, "the backup after undo", read("g.~1~"), longer)
	gametest.Equal(t, "whether it says so", strings.Contains(a.typed(""), "g.~1~"), true)

	annotated := "# my best game\n" + read("g")
	gametest.NoError(t, os.WriteFile("g", []byte(annotated), 0o600))
	confirm("l")
	confirm("s")
	gametest.Equal(t, "the backup of a file with a comment", read("g.~2~"), annotated)
}
