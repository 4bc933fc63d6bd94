package main

import (
	"testing"

	"github.com/go-parlor/parlor/internal/gametest"
)

// thrownAway is a race on a small board, which Ann leads until she steps aside.
const thrownAway = "# table.seat: human Ann\n# table.seat: human Bob\n" +
	"quoridor/1 size=5x5 players=2 walls=0 pawns=a1/e5 left=0/0 placed=- turn=0\na2 e4 b2 e3 b3 e2 b4 e1"

func TestLookingBackReviewAndAnalysis(t *testing.T) {
	t.Parallel()
	b := open(t, phone, staticHost(t).URL+linkTo(thrownAway))
	pawns := func() string { return b.eval(`$(".board .picture").ariaLabel`) }
	b.click(target("log:0"))
	matches(t, pawns(), "a2, e5")
	b.click(target("key:>"))
	matches(t, pawns(), "b4, e1")

	b.click(target("key:v"))
	b.await(".review.done")
	gametest.Equal(t, "the blunders", b.texts(".entry:has(.blunder) .move"), "b2")
	b.click(target("key:v"))
	b.says(".notice", "better was a3")

	b.click(target("key:a"))
	b.says(".variation", "a3")
	b.click(".variation")
	b.await(".entry.tried")
	gametest.Equal(t, "the variation", b.played(), "a2|e4|a3")
	b.click(target("key:a"))
	b.says(".status", "Bob wins")
}

func TestAClockRunsOut(t *testing.T) {
	t.Parallel()
	b := open(t, desktop, staticHost(t).URL+linkTo("[TimeControl \"1+0\"]\n"+twoAtQuoridor("")))
	b.await(".table")
	gametest.Equal(t, "the clocks", b.texts(".clock"), "0:01|0:01")
	b.press("up enter")
	b.says(".status", "Ann wins on time")
}
