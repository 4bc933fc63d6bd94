package ui_test

import (
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quinto"
)

func TestQuoridorExplains(t *testing.T) {
	game := ui.NewLocal(start("quoridor", person, person))
	for _, step := range [][2]string{
		{"", "The goal is the blue line at the top."},
		{"f", "The goal is the blue line at the bottom."},
		{"cell:d2", "A pawn cannot step diagonally, except past a pawn that it cannot jump."},
		{"cell:e3", "A pawn steps one square at a time, to one of the dots."},
		{"f cell:e2", "Blue: e2. The goal is the gold line at the bottom."},
		{"wall:e2h cell:e3", "A wall is in the way, and no pawn can jump a wall."},
	} {
		gametest.Equal(t, step[0], do(t, game, step[0]).Notice.Text, step[1])
	}

	seats := do(t, ui.NewLocal(start("quoridor:small", person, person)), "wall:a1h cell:c4 wall:a2h").Seats
	gametest.Equal(t, "the units of 1 and 3", []string{seats[0].Unit, seats[1].Unit}, []string{"wall", "walls"})
}

func TestQuintoExplains(t *testing.T) {
	const draws = "\ndraw=5 draw=5 draw=5 draw=5 draw=5 draw=1 draw=1 draw=1 draw=1 draw=1"
	game := using(ui.Touch, load(twoPeople+quinto.Start().String()+draws))
	const red = "Red is blocked for good: a tile there would make a run of more than 5."
	for _, step := range [][2]string{
		{"space", "Green is where a tile fits, whatever the sum."},
		{"cell:g7 1 2 3 4 5 enter space cell:f7", red},
		{"hand:0 cell:f7", red},
		{"cell:g8", "The run g7-g8 sums to 6, which is not a multiple of 5. Green cells ignore sums."},
	} {
		gametest.Equal(t, step[0], do(t, game, step[0]).Notice.Text, step[1])
	}
}

func TestAccordionExplains(t *testing.T) {
	game := patience("7H 7S 7C 2D 2C", accordion.Config{Combos: true, EarnEvery: 2})
	scene := do(t, game, "d d d d cell:b4 cell:a4 cell:b4 cell:a4")
	gametest.Equal(t, "a combo", scene.Notice.Text, "7♣ on 7♠, a combo of 2 moves in a row, scores 2, earns a delete.")
	gametest.Equal(t, "its end", do(t, game, "d").Notice.Text, "Deal 2♣, ends the combo.")

	// The seven of spades must stay on top, to take the two.
	game = patience("7H 7S 2S 9S", accordion.Config{Open: true})
	gametest.Equal(t, "while it can be won", game.Scene().Status, "Pick up a pile.")
	gametest.Equal(t, "once it cannot", do(t, game, "cell:c4 cell:b4").Status, "This deal can no longer be won, but you can play on.")
}

func TestTurtleExplains(t *testing.T) {
	const track = "turtle/1 players=2 win=9 start=0/1 die=1,2,3 shortcut=3,6 cost=2 track=0,+2,0,jail,-1,0 "
	for position, want := range map[string]string{
		"tiles=2/1 tokens=1/1 jailed=- turn=0 phase=roll\nroll=3": "Blue rolls 3, must stop at the fork.",
		"tiles=3/1 tokens=1/1 jailed=- turn=0 phase=roll\nroll=1": "Blue rolls 1, moves to tile 4, is jailed for a turn.",
		"tiles=5/4 tokens=1/1 jailed=1 turn=0 phase=roll\nroll=1": "Blue rolls 1, moves to tile 6, and Gold misses a turn in jail.",
		"tiles=6/1 tokens=1/1 jailed=- turn=0 phase=roll\nroll=1": "Blue rolls 1, has only 1 of the 9 tokens needed to finish, " +
			"starts another lap, moves to tile 1.",
	} {
		gametest.Equal(t, position, load(twoPeople + track + position).Scene().Log[0].Story+".", want)
	}
	scene := load(twoPeople + track + "tiles=3/1 tokens=1/1 jailed=- turn=0 phase=roll").Scene()
	gametest.Equal(t, "too poor", scene.Status, "Blue's turn: roll to go the long way, since the shortcut costs 2 tokens.")
	scene = load(twoPeople + track + "tiles=3/1 tokens=5/1 jailed=- turn=0 phase=choose").Scene()
	gametest.Equal(t, "the fork", scene.Notice.Text, "The shortcut leads to tile 6, and leaves Blue 3 of the 9 tokens needed to win.")
}

func TestLoadErrorsAreInAPlayersWords(t *testing.T) {
	const quoridor, unknown = "[Game \"quoridor\"]\n", "it is not a saved game that this release of Parlor can read"
	for saved, want := range map[string]string{
		"Dear diary":            unknown,
		"\x89PNG\x00":           unknown,
		`[Parlor "7"]`:          unknown,
		quoridor + "e2 e8 e9":   `move 3, "e9", on line 2, is against the rules: no step or jump leads there from e2`,
		quoridor + "e2 e8 zz":   `move 3, "zz", on line 2, cannot be read ("zz" is not a move such as e2, e3h, e3v or pass)`,
		quoridor + "e2 {oh, no": `line 2 is damaged or cut short (the comment "{oh, no" is not closed with })`,

		"quoridor/1 size=3x3 players=2 walls=0 pawns=b1/a3 left=0/0 placed=- turn=0\nb2 a2 b3 a1": `move 4, "a1", on line 2, ` +
			"comes after the end of the game",
		"quoridor/1 size=3x3 players=7 walls=0 pawns=b1/a3 left=0/0 placed=- turn=0": "no game can be played from it " +
			"(Players is 7, and must be 2 or 4)",
	} {
		_, err := ui.Load(parlor.Games(), saved, nil)
		gametest.Equal(t, saved, ui.WhyNotLoaded(err), want)
	}
}
