package main

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/go-parlor/parlor/internal/gametest"
)

func TestAGameWithNoScreen(t *testing.T) {
	t.Chdir(t.TempDir())
	a := open("chomp human easy", 80, 24)
	shows := func(keys, want string) {
		t.Helper()
		if screen := a.typed(keys); !strings.Contains(screen, want) {
			t.Fatalf("after %q there is no %q in\n%s", keys, want, screen)
		}
	}
	enter := func() { a.Update(tea.KeyPressMsg{Code: tea.KeyEnter}) }
	think := func() { a.Update(answered{answer: a.work.job.Run(t.Context(), a.games)}) }

	shows("", "4 # # # # # # # #")
	shows("/q", "no move matches")
	a.Update(tea.PasteMsg{Content: "h4"})
	enter()
	shows("", "4 # # # # # # # .")
	think()
	shows("h", "Looking for a hint")
	think()
	shows("s", "chomp.txt")
	enter()

	a = open("-load chomp.txt", 80, 24)
	shows("", "Moves: 2")
	shows("u", "Moves: 0")
	for _, at := range cellsOf(80, 24) {
		if a.frame.targetAt(at.Col, at.Row) == "move:0" {
			a.Update(tea.MouseClickMsg{X: at.Col, Y: at.Row, Button: tea.MouseLeft})
		}
	}
	gametest.Equal(t, "the ending, after a click on a1", a.scene.Status, "Gold wins!")
}
