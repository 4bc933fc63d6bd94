package session_test

import (
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/gametest"
)

func FuzzLoad(f *testing.F) {
	seeds := []string{
		annotated,
		"[Game \"quoridor\"]\n[White \"Ann\"]\n[TimeControl \"60\"]\n[Termination \"Time forfeit\"]\n1. e2 {a [%clk 0:00:58] b} e8$2 (d9 resigns) 1-0",
		"[Game \"quoridor\"]\n[Termination \"resignation\"]\n[Seat0 \"Ann\"]\n1. e2 e8",
		"[Game \"quoridor\"]\n[Termination \"length\"]\n[ParlorSession \"maxmoves=2\"]\n1. e2 e8",
		"Friday\nlinksix/1 size=3x3 points=1 marks=-/-\na1,b2 # so\nc3 cap",
		`{"start": "linksix/1 size=3x3 points=1 marks=-/-", "moves": ["a1"]}`,
	}
	for _, stored := range storedSaves(f) {
		seeds = append(seeds, stored.Save)
	}
	loader := session.Loader{Games: append(parlor.Games(), oddGame), Options: session.Options{Seed: new(uint64(1))}}
	gametest.FuzzText(f, loader.Load, func(t *testing.T, s *session.Session) {
		gametest.NoError(t, s.State().Validate())
		exported, err := s.Export(board.Nobody)
		gametest.NoError(t, err)
		_, err = loader.Load(exported)
		gametest.NoError(t, err)
		// Whatever loads can be played with, and saved again.
		s.Pause()
		for _, change := range []func(){func() { s.Undo() }, func() { s.Redo() }, func() { _ = s.Resign(0) }} {
			change()
			s.Pause()
			again, err := loader.Load(s.String())
			gametest.NoError(t, err)
			gametest.Equal(t, "the save, saved again", again.String(), s.String())
		}
	}, seeds...)
}
