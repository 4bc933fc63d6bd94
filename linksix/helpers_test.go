package linksix_test

import (
	"math/rand/v2"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
)

func after(moves string) linksix.State { return gametest.Must(linksix.ParseRecord(moves)).State() }

func move(text string) linksix.Move { return gametest.Must(linksix.ParseMove(text)) }

func emptyBoard(width, height int, points ...int) linksix.State {
	return gametest.Must(linksix.New(linksix.Config{Width: width, Height: height, Points: points}))
}

// drawStart includes point tables in which a longer run scores less.
func drawStart(t *rapid.T) linksix.State {
	points := rapid.OneOf(rapid.IntRange(0, 20), rapid.SampledFrom([]int{0, 255, 256, 9999}))
	return emptyBoard(rapid.IntRange(3, 8).Draw(t, "width"), rapid.IntRange(3, 8).Draw(t, "height"),
		rapid.SliceOfN(points, 0, 6).Draw(t, "points")...)
}

func drawState(t *rapid.T) linksix.State {
	start := drawStart(t)
	return gametest.Game(t, start, start.Actions()).State()
}

func drawEndgame(t *rapid.T, mostEmpty int) linksix.State {
	rng := gametest.Rand(rapid.Uint64().Draw(t, "seed"))
	return fill(drawStart(t), mostEmpty-rapid.IntRange(0, mostEmpty-1).Draw(t, "further moves"), rng)
}

// fill plays at random until so many cells are empty.
func fill(s linksix.State, empty int, rng *rand.Rand) linksix.State {
	for range len(s.Moves()) - empty {
		s = s.Next(board.Sample(s, rng))
	}
	return s
}

func scores(s linksix.State) [2]int { return [2]int{s.Score(0), s.Score(1)} }
