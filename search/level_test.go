package search_test

import (
	"encoding/json"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

func TestLevelText(t *testing.T) {
	levels := []search.Level{0, search.Medium, search.Hard, search.Expert}
	gametest.Equal(t, "the JSON", string(gametest.Must(json.Marshal(levels))), `["easy","medium","hard","expert"]`)
	var loaded []search.Level
	gametest.NoError(t, json.Unmarshal([]byte(`["EASY"," Medium\r\n","\ufeffhard","expert"]`), &loaded))
	gametest.Equal(t, "the levels read", loaded, levels)
}

func TestUnknownLevels(t *testing.T) {
	for _, name := range []string{"", "2", "harder", "e asy"} {
		level := search.Hard
		gametest.ErrorIs(t, level.UnmarshalText([]byte(name)), board.ErrSyntax, "easy, medium, hard or expert")
		gametest.Equal(t, "the level after a refusal", level, search.Hard)
	}
	for level, name := range map[search.Level]string{-1: "Level(-1)", 4: "Level(4)"} {
		_, err := level.MarshalText()
		gametest.ErrorIs(t, err, board.ErrInvalid)
		gametest.Equal(t, "the name", level.String(), name)
	}
}

func FuzzParseLevel(f *testing.F) {
	gametest.FuzzText(f, search.ParseLevel, func(t *testing.T, l search.Level) { gametest.NoError(t, l.Validate()) }, "easy", " Expert\n")
}
