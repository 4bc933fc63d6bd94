package main

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor/internal/engine"
)

func someSamples(games uint64) (samples []sample) {
	pl := &player{net: engine.Trained(), nodes: 100}
	for game := range games {
		samples = append(samples, pl.selfPlay(gametest.Rand(game))...)
	}
	return samples
}

func TestGradientEqualsDifferences(t *testing.T) {
	rng, s := gametest.Rand(1), someSamples(1)[8]
	tr := &trainer{model: newModel(randomWeights(rng))}
	loss := func() float64 {
		chance, best := tr.read(s)
		sum := -float64(s.target())*math.Log(float64(chance)) - float64(1-s.target())*math.Log(float64(1-chance)) - math.Log(float64(tr.chances[best]))
		for _, i := range tr.active {
			sum += activityPrice * float64(tr.wide[i])
		}
		return sum
	}
	for i := range tr.Policy {
		for j := range tr.Policy[i] {
			tr.Policy[i][j] = float32(rng.NormFloat64() / 10)
		}
	}
	gradient := new(weights)
	chance, best := tr.read(s)
	tr.backward(gradient, &tr.lesson, chance-s.target(), best, 1)

	const nudge = 1e-3
	checked, slopes := 0, gradient.Slices()
	for r, row := range tr.Slices() {
		i := rng.IntN(len(row))
		row[i] += nudge
		above := loss()
		row[i] -= 2 * nudge
		below := loss()
		row[i] += nudge
		if want := (above - below) / (2 * nudge); math.Abs(want-float64(slopes[r][i])) > 0.005 {
			t.Errorf("row %d, weight %d has the slope %v, want %v", r, i, slopes[r][i], want)
		} else if math.Abs(want) > 0.02 {
			checked++
		}
	}
	if checked < 10 {
		t.Errorf("only %d slopes were large enough to tell", checked)
	}
}

func TestAMirroredSampleKeepsItsMoveAndTerms(t *testing.T) {
	tr := &trainer{model: newModel(new(weights))}
	for _, s := range someSamples(3) {
		if _, best := tr.read(s.mirrored()); best < 0 {
			t.Fatalf("the best move of %+v is illegal in the mirror", s)
		}
		gametest.Equal(t, "the terms", tr.searcher.Terms(s.mirrored().Position), tr.searcher.Terms(s.Position))
	}
}

func TestFittingLearns(t *testing.T) {
	samples, rng := someSamples(10), gametest.Rand(1)
	tr := &trainer{model: newModel(randomWeights(rng))}
	before := tr.test(samples)
	tr.fit(samples, fitOptions{epochs: 30, rate: 0.03}, rng)
	if after := tr.test(samples); after.squaredError > before.squaredError/2 || after.surprise > before.surprise/2 {
		t.Errorf("from %v to %v", before, after)
	}
}

func TestFittedTermsStayWithinTheirBounds(t *testing.T) {
	fitted := fitTerms(someSamples(10))
	least, most := engine.TermBounds()
	for i, weight := range fitted {
		if weight < least[i] || weight > most[i] {
			t.Errorf("weight %d is %d, outside %d to %d", i, weight, least[i], most[i])
		}
	}
	if wall := fitted[3]; wall <= 0 {
		t.Errorf("a wall in hand has the weight %d", wall)
	}
}

func TestARoundRepeats(t *testing.T) {
	round := func() []byte {
		samples, net := filepath.Join(t.TempDir(), "samples"), filepath.Join(t.TempDir(), "net")
		gametest.NoError(t, runPlay([]string{"-games", "3", "-nodes", "200", samples}))
		gametest.NoError(t, runFit([]string{"-epochs", "2", "-out", net, samples}))
		gametest.NoError(t, runDuel([]string{"-a", net, "-pairs", "1", "-nodes", "200"}))
		return gametest.Must(os.ReadFile(net))
	}
	first, second := round(), round()
	gametest.Equal(t, "whether the nets are the same", bytes.Equal(first, second), true)
}
