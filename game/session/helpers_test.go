package session_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/gametest"
)

type fakeClock struct{ time time.Time }

func newClock() *fakeClock { return &fakeClock{time: time.Unix(1_000_000_000, 0)} }

func (c *fakeClock) now() time.Time       { return c.time }
func (c *fakeClock) wait(d time.Duration) { c.time = c.time.Add(d) }

// begin starts a game, with the seed 1 unless the options have one.
func begin(t testing.TB, words string, o session.Options) *session.Session {
	t.Helper()
	if o.Seed == nil {
		o.Seed = new(uint64(1))
	}
	start, err := parlor.Start(words)
	gametest.NoError(t, err)
	s, err := session.New(start, o)
	gametest.NoError(t, err)
	return s
}

// play makes moves for whoever is to move.
func play(t testing.TB, s *session.Session, moves string) {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		gametest.NoError(t, s.Play(s.Turn(), move))
	}
}

// playFirst makes the first legal move so many times, or until the game is over.
func playFirst(t testing.TB, s *session.Session, moves int) {
	t.Helper()
	for ; moves > 0 && !s.Result().Over(); moves-- {
		play(t, s, s.State().Moves()[0].String())
	}
}

// reload loads a session's save, which must then save the same.
func reload(t testing.TB, s *session.Session) *session.Session {
	t.Helper()
	saved := s.String()
	loaded, err := session.Load(s.State().Game(), saved, "")
	if err != nil {
		t.Fatalf("%v\n%.2000s", err, saved)
	}
	gametest.Equal(t, "the save, saved again", loaded.String(), saved)
	return loaded
}

func load(t testing.TB, text string) *session.Session {
	t.Helper()
	s, err := parlor.Load(text)
	gametest.NoError(t, err)
	return s
}

// movesOf returns the moves of the game, between spaces.
func movesOf(s *session.Session) string {
	var moves []string
	for _, m := range s.Record().All() {
		moves = append(moves, m.String())
	}
	return strings.Join(moves, " ")
}

// movetext returns a save without its tags, on one line.
func movetext(s *session.Session) string {
	_, moves, _ := strings.Cut(s.String(), "\n\n")
	return strings.Join(strings.Fields(moves), " ")
}

// outline prints all that follows a step, without the help of the save.
func outline(step *session.Step) string {
	left, _ := step.Clock()
	out := fmt.Sprintf("(%d %q %s %q %q %v", step.Seat(), step.Move(), step.Event(), step.Mark(), step.Comment(), left)
	for _, next := range step.Next() {
		out += outline(next)
	}
	return out + ")"
}
