package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board/boardtest"
)

func TestLaws(t *testing.T) {
	// A first bite that takes w×h squares leaves 16-wh replies: 256-100 in all.
	if err := boardtest.TestState(start, boardtest.Options{Perft: []uint64{16, 156}}); err != nil {
		t.Fatal(err)
	}
}

func TestRun(t *testing.T) {
	var out strings.Builder
	if err := run(t.Context(), &out); err != nil {
		t.Fatal(err)
	}
	// On a square bar, b2 wins: it leaves two equal arms, and each bite can be copied.
	const want = `illegal move e1: it is not one of the legal moves (unlisted)
the best bite is b2, worth +1 (proved: true)
MCTS wins %d of 100 games against random play
`
	var wins int
	if _, err := fmt.Sscanf(out.String(), want, &wins); err != nil || wins < 90 {
		t.Errorf("got:\n%swant, with at least 90 wins:\n%s", &out, want)
	}
}
