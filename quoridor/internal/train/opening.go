package main

import (
	"math"
	"math/rand/v2"
	"sort"

	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/quoridor/internal/nnue"
	"github.com/go-parlor/parlor/quoridor/internal/position"
	"github.com/go-parlor/parlor/quoridor/internal/puct"
)

// standard returns the start of the standard game.
func standard(players uint8) position.Position {
	return position.Start(players, maze.Size{Width: maze.MaxSide, Height: maze.MaxSide}, 20/players)
}

// drawVariant returns the start of a game: mostly the standard one, often on
// another square board, and now and then on any board with any walls.
func drawVariant(players uint8, rng *rand.Rand) position.Position {
	between := func(least, most uint8) uint8 { return least + uint8(rng.IntN(int(most-least)+1)) }
	walls := 20 / players
	switch kind := rng.IntN(100); {
	case kind < 78:
		return standard(players)
	case kind < 89:
		side := between(7, 8)
		return position.Start(players, maze.Size{Width: side, Height: side}, min(between(walls/2, 3*walls/2), walls))
	case kind < 93:
		side := between(5, maze.MaxSide)
		return position.Start(players, maze.Size{Width: side, Height: side}, between(1, walls+2))
	case kind < 94:
		walls *= 3
	}
	size := maze.Size{Width: between(2+players/4, maze.MaxSide), Height: between(3, maze.MaxSide)}
	return position.Start(players, size, between(0, walls+2))
}

// open plays the first moves of the tree's game. Half begin with the pawns
// rushing forward. They go on by the policy, or quite at random.
func open(t *puct.Tree, rng *rand.Rand) {
	root := t.Root()
	play := func(m position.Move) {
		next := root.Position
		next.Play(m)
		if !next.Over() {
			t.Advance(m)
		}
	}
	if rng.IntN(2) == 0 {
		for range rng.IntN(3*int(root.Players) + 2) {
			play(forward(t, rng))
		}
	}
	temperatures := [...]float64{1, 1.5, 2, 3, math.Inf(1), math.Inf(1), math.Inf(1)}
	temperature := temperatures[rng.IntN(len(temperatures))]
	for range 1 + rng.IntN(int(root.Players)+3) {
		play(guess(t, temperature, rng).Move)
	}
}

// forward returns a step along the route, or else a guess.
func forward(t *puct.Tree, rng *rand.Rand) position.Move {
	for _, b := range t.Branches() {
		if !b.Move.IsWall() && t.Root().Racer(0).Cells.Has(b.Move.To()) {
			return b.Move
		}
	}
	return guess(t, 1, rng).Move
}

// guess draws a move from the policy. A higher temperature makes it wilder.
func guess(t *puct.Tree, temperature float64, rng *rand.Rand) *puct.Branch {
	var l lottery
	l.byPolicy(t, temperature)
	return &t.Branches()[l.draw(rng)]
}

// lottery draws numbers in proportion to their weights.
type lottery struct {
	sums  [position.MaxMoves + 1]float32 // of the weights before each
	count int
}

func (l *lottery) add(weight float32) {
	l.sums[l.count+1] = l.sums[l.count] + weight
	l.count++
}

func (l *lottery) byPolicy(t *puct.Tree, temperature float64) {
	cooling := 1 / temperature
	for _, b := range t.Branches() {
		l.add(nnue.Odds(int(float64(b.Behind) * cooling)))
	}
}

func (l *lottery) draw(rng *rand.Rand) int {
	mark := rng.Float32() * l.sums[l.count]
	return sort.Search(l.count-1, func(i int) bool { return l.sums[i+1] > mark })
}
