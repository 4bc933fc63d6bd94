package linksix

import (
	"context"
	"testing"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/bottest"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

func TestOnlyLargeEndgamesWaitForRoom(t *testing.T) {
	bottest.FillPool(t, &solverRoom, defaultMemory)
	s, rng, expert := Start(), gametest.Rand(1), NewBot(search.Expert)
	for s.empty().count() > smallEndgame+1 {
		s = s.Next(board.Sample(s, rng))
	}
	brief, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	large := bottest.Ranked(brief, t, expert, search.Request[State, Move]{State: s}).Lines[0]
	small := bottest.Ranked(t.Context(), t, expert, search.Request[State, Move]{State: s.Next(large.Move)}).Lines[0]
	gametest.Equal(t, "whether each is solved", []bool{large.Exact, small.Exact}, []bool{false, true})
}
