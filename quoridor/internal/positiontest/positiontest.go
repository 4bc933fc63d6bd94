// Package positiontest makes random games for the tests of Quoridor's engines and nets.
package positiontest

import (
	"math/rand/v2"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

// Moves returns the legal moves, by trying every wall.
func Moves(p position.Position) []position.Move {
	moves := p.AppendSteps(nil)
	for w := range p.Maze.Fitting().All {
		open := p.Left[p.Turn] > 0
		for seat := range p.Players {
			_, ok := p.Maze.With(w).Distance(p.Pawns[seat], p.Goal(seat))
			open = open && ok
		}
		if open {
			moves = append(moves, position.Place(w))
		}
	}
	if len(moves) == 0 {
		return []position.Move{position.Pass}
	}
	return moves
}

// Game returns the positions of a random game on any board, none of them over,
// and the moves between them.
func Game(t *rapid.T, players uint8) (game []position.Position, moves []position.Move) {
	rng := gametest.Rand(rapid.Uint64().Draw(t, "seed"))
	size := maze.Size{Width: maze.MaxSide, Height: maze.MaxSide}
	if rng.IntN(2) == 0 {
		size = maze.Size{Width: 9 - uint8(rng.IntN(8-int(players)/4)), Height: 9 - uint8(rng.IntN(7))}
	}
	game = append(game, position.Start(players, size, [...]uint8{0, 2, 5, 10, 10, 64}[rng.IntN(6)]))
	for range rapid.IntRange(0, 40).Draw(t, "moves") {
		p := game[len(game)-1]
		m := anyMove(p, rng)
		p.Play(m)
		if p.Over() {
			break
		}
		game, moves = append(game, p), append(moves, m)
	}
	return game, moves
}

// Last returns the end of a random [Game].
func Last(t *rapid.T, players uint8) position.Position {
	game, _ := Game(t, players)
	return game[len(game)-1]
}

// Players draws 2 or 4.
func Players(t *rapid.T) uint8 { return rapid.SampledFrom([]uint8{2, 4}).Draw(t, "players") }

// anyMove is a step half of the time.
func anyMove(p position.Position, rng *rand.Rand) position.Move {
	moves := p.AppendSteps(nil)
	if len(moves) == 0 || rng.IntN(2) == 0 {
		moves = Moves(p)
	}
	return moves[rng.IntN(len(moves))]
}
