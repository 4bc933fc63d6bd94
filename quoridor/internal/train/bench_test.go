package main

import (
	"testing"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor/internal/engine"
)

func BenchmarkSelfPlay(b *testing.B) {
	pl, samples := &player{net: engine.Trained(), nodes: 5000}, 0
	for game := uint64(0); b.Loop(); game++ {
		samples += len(pl.selfPlay(gametest.Rand(game)))
	}
	b.ReportMetric(float64(samples)/b.Elapsed().Seconds(), "samples/s")
}
