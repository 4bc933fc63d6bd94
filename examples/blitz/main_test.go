package main

import (
	"os"
	"strings"
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/gametest"
)

func TestAMoveAMistakeAndTheEndOfTheInput(t *testing.T) {
	t.Chdir(t.TempDir())
	gametest.NoError(t, os.WriteFile("typed", []byte("e2\nz9\n"), 0o600))
	stdin, stdout := os.Stdin, os.Stdout
	os.Stdin, os.Stdout = gametest.Must(os.Open("typed")), gametest.Must(os.Create("shown"))
	main()
	gametest.NoError(t, os.Stdin.Close())
	gametest.NoError(t, os.Stdout.Close())
	os.Stdin, os.Stdout = stdin, stdout

	s, err := parlor.Load(string(gametest.Must(os.ReadFile("blitz.txt"))))
	gametest.NoError(t, err)
	gametest.Equal(t, "the game", []any{s.Record().Len(), s.Ending()}, []any{2, session.Resignation})
	if shown := string(gametest.Must(os.ReadFile("shown"))); !strings.Contains(shown, "z9") || !strings.Contains(shown, "Robbie won") {
		t.Errorf("it showed:\n%s", shown)
	}
}
