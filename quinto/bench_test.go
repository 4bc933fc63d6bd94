package quinto

import (
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
)

// overPositions times f on one position an operation, going round positions.jsonl.
func overPositions(b *testing.B, f func(*State)) {
	states := oraclePositions(b)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		f(&states[i%len(states)])
	}
}

func BenchmarkAppendScored(b *testing.B) {
	scored := make([]Scored, 0, 4096)
	overPositions(b, func(s *State) { scored = s.AppendScored(scored[:0]) })
}

func BenchmarkAppendMoves(b *testing.B) {
	moves := make([]Move, 0, 4096)
	overPositions(b, func(s *State) { moves = s.AppendMoves(moves[:0]) })
}

// Points checks each move again, which AppendScored has no need to.
func BenchmarkAppendMovesThenPoints(b *testing.B) {
	moves, total := make([]Move, 0, 4096), 0
	overPositions(b, func(s *State) {
		moves = s.AppendMoves(moves[:0])
		for _, m := range moves {
			total += s.Points(m)
		}
	})
}

func BenchmarkBest(b *testing.B) { overPositions(b, func(s *State) { s.Best() }) }

func BenchmarkNext(b *testing.B) {
	states := oraclePositions(b)
	moves := make([]Move, len(states))
	for i, s := range states {
		moves[i], _ = s.Best()
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		states[i%len(states)].Next(moves[i%len(states)])
	}
}

func BenchmarkRandomGame(b *testing.B) {
	var sampler board.Sampler[State, Move]
	start, rng := Start(), gametest.Rand(1)
	b.ReportAllocs()
	for b.Loop() {
		for s := start; !s.Over(); {
			s = s.Next(sampler.Sample(s, rng))
		}
	}
}
