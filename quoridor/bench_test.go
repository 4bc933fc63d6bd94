package quoridor_test

import (
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor"
)

// overMidgames times one call on each position in turn.
func overMidgames(b *testing.B, call func(quoridor.State)) {
	states, i := midgames(b), 0
	b.ReportAllocs()
	for b.Loop() {
		call(states[i])
		if i++; i == len(states) {
			i = 0
		}
	}
}

func BenchmarkAppendMoves(b *testing.B) {
	moves := make([]quoridor.Move, 0, 256)
	overMidgames(b, func(s quoridor.State) { moves = s.AppendMoves(moves[:0]) })
}

func BenchmarkDistance(b *testing.B) {
	steps := 0
	overMidgames(b, func(s quoridor.State) { steps += s.Distance(0) })
}

func BenchmarkNext(b *testing.B) {
	s := quoridor.Start()
	moves, i := s.Moves(), 0
	b.ReportAllocs()
	for b.Loop() {
		s.Next(moves[i])
		i = (i + 1) & 127
	}
}

func BenchmarkPerft4(b *testing.B) {
	for b.Loop() {
		perftRow{Size: 9, Walls: 10, Depth: 4, Nodes: 247569030}.check(b)
	}
}

func BenchmarkPerft5(b *testing.B) {
	for b.Loop() {
		for _, row := range gametest.Rows[perftRow](b, "perft.jsonl") {
			if row.slow() {
				row.check(b)
			}
		}
	}
}

func BenchmarkRandomGame(b *testing.B) {
	var sampler board.Sampler[quoridor.State, quoridor.Move]
	rng, moves := gametest.Rand(1), 0
	for b.Loop() {
		for s := quoridor.Start(); !s.Over(); moves++ {
			s = s.Next(sampler.Sample(s, rng))
		}
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
	b.ReportMetric(float64(moves)/float64(b.N), "moves/game")
}
