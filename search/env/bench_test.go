package env_test

import (
	"testing"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search/env"
	"github.com/go-parlor/parlor/turtle"
)

// The time includes picking random actions.
func BenchmarkStep(b *testing.B) {
	benchmark(b, "quoridor", quoridor.Start(), env.Options{})
	benchmark(b, "quoridor-turned", quoridor.Start(), env.Options{Turned: true})
	// Random players soon run out of walls, which makes their later steps cheap.
	benchmark(b, "quoridor-walls", quoridor.Start(), env.Options{MaxMoves: 20})
	benchmark(b, "quinto", quinto.Start(), env.Options{})
	benchmark(b, "accordion", accordion.Start(), env.Options{})
	benchmark(b, "linksix", linksix.Start(), env.Options{})
	benchmark(b, "turtle", turtle.Start(), env.Options{})
}

func benchmark[S board.State[S, M], M comparable](b *testing.B, name string, start S, o env.Options) {
	b.Run(name, func(b *testing.B) {
		o.Size = 256
		batch := gametest.Must(env.New(start, o))
		out, actions, rng, ctx := batch.NewBuffers(), make([]int, o.Size), gametest.Rand(1), b.Context()
		gametest.NoError(b, batch.Reset(ctx, out))
		b.ReportAllocs()
		for b.Loop() {
			gametest.NoError(b, batch.Step(ctx, pick(actions, out, rng), out))
		}
		b.ReportMetric(float64(b.N*o.Size)/b.Elapsed().Seconds(), "steps/s")
	})
}
