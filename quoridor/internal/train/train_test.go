package main

import (
	"bytes"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor/internal/kernel"
	"github.com/go-parlor/parlor/quoridor/internal/nnue"
	"github.com/go-parlor/parlor/quoridor/internal/position"
	"github.com/go-parlor/parlor/quoridor/internal/positiontest"
)

func trainedModel(players uint8) *model {
	return newModel(gametest.Must(nnue.Decode(nnue.TrainedFile(players))))
}

func untrainedNet(players uint8) *nnue.Net {
	return gametest.Must(nnue.Decode(string(nnue.Untrained(players, gametest.Rand(1)).Encode()))).Pack(kernel.Fastest())
}

func someSamples(players uint8, games int) (samples []sample) {
	player, rng := &selfPlayer{net: nnue.Trained(players), simulations: 12}, gametest.Rand(1)
	for range games {
		for record := range slices.Chunk(player.appendGame(nil, rng), sampleBytes) {
			samples = append(samples, decodeSample(record))
		}
	}
	return samples
}

func TestTheEngineRunsTheNetThatWasTrained(t *testing.T) {
	models := map[uint8]*model{2: trainedModel(2), 4: trainedModel(4)}
	var (
		evaluator  nnue.Evaluator
		evaluation nnue.Evaluation
		n          position.Node
	)
	gametest.Check(t, func(t *rapid.T) {
		p := positiontest.Last(t, positiontest.Players(t))
		m := models[p.Players]
		m.forward(p)
		evaluator.Start(nnue.Trained(p.Players), &evaluation, &n, p)
		chances := evaluator.Chances(&evaluation, &n)
		for turns := range p.Players {
			if got, want := chances[p.Seat(turns)], m.chances[turns]; math.Abs(float64(got-want)) > 0.005 {
				t.Fatalf("a chance is %v, want %v", got, want)
			}
		}
		for _, c := range evaluator.AppendCandidates(nil, &evaluation, &n, new(kernel.WallPriors), nnue.AllMoves) {
			// The policy's inputs are rounded to 1/16.
			got, want := nnue.Odds(int(c.Behind)), m.shares[c.Move]
			if c.Move != position.Pass && (got > 1.6*want+0.002 || want > 1.6*got) {
				t.Fatalf("move %d has the odds %v, want %v", c.Move, got, want)
			}
		}
	})
}

func TestSamplesAreSoundAndSoAreTheirMirrors(t *testing.T) {
	for _, players := range []uint8{2, 4} {
		for _, s := range someSamples(players, 15) {
			gametest.Equal(t, "whether a sample round-trips", decodeSample(s.appendTo(nil)) == s, true)
			if total := s.chance(0) + s.chance(1) + s.chance(2) + s.chance(3); math.Abs(float64(total)-1) > 1e-3 {
				t.Fatalf("the chances of %+v sum to %v", s, total)
			}
			if players == 2 {
				s.mirror()
			}
			legal := positiontest.Moves(s.Position)
			for i, m := range s.moves {
				if (i == 0 || m != position.NoMove) && !slices.Contains(legal, m) {
					t.Fatalf("move %d is illegal in %+v", m, s)
				}
			}
		}
	}
}

func TestFittingLearnsValuesAndMoves(t *testing.T) {
	for _, players := range []uint8{2, 4} {
		w, samples := nnue.Untrained(players, gametest.Rand(1)), someSamples(players, 4)
		before := measure(w, samples)
		fit(w, samples, 12*batchSize, 0.02, 2, gametest.Rand(1))
		if after := measure(w, samples); after.value > before.value/3 || after.policy > before.policy*0.9 {
			t.Errorf("for %d players, before: %v; after: %v", players, before, after)
		}
	}
}

func TestLearnersSumToOneGradient(t *testing.T) {
	w, batch := gametest.Must(nnue.Decode(nnue.TrainedFile(2))), someSamples(2, 2)
	want := gradientOf(batch, newLearners(w, 1))
	learners := newLearners(w, 3)
	clear(gradientOf(batch, learners).All) // as a step does
	for b, block := range gradientOf(batch, learners).All {
		for i, got := range block {
			if math.Abs(float64(got-want.All[b][i])) > 1e-3 {
				t.Fatalf("a slope is %v, want %v", got, want.All[b][i])
			}
		}
	}
}

func TestAMatchTellsTheTrainedNetFromAnUntrainedOne(t *testing.T) {
	for _, players := range []uint8{2, 4} {
		strong, weak := nnue.Trained(players), untrainedNet(players)
		_, better := match(strong, weak, 15, 10, gametest.Rand(1))
		gametest.Equal(t, "whether the trained net is better", better, true)
		_, better = match(weak, strong, 15, 10, gametest.Rand(1))
		gametest.Equal(t, "whether the untrained net is better", better, false)
	}
}

func contents(folder string) map[string][]byte {
	files := map[string][]byte{}
	for _, entry := range gametest.Must(os.ReadDir(folder)) {
		files[entry.Name()] = gametest.Must(os.ReadFile(filepath.Join(folder, entry.Name())))
	}
	return files
}

func TestARunResumesAfterAKill(t *testing.T) {
	folder := t.TempDir()
	args := append(strings.Fields("-rounds 2 -games 12 -simulations 6 -passes 20 -rate 0.1 -pairs 2 -nodes 20"), folder)
	gametest.NoError(t, run(args, io.Discard))
	whole := contents(folder)
	if bytes.Equal(whole["001.bin"], whole["002.bin"]) || len(whole["best.bin"]) != len(whole["000.bin"]) {
		t.Fatal("the second round has taught nothing, or there is no best net")
	}

	// It is killed while it writes the second net.
	gametest.NoError(t, os.Remove(filepath.Join(folder, "002.txt")))
	gametest.NoError(t, os.Rename(filepath.Join(folder, "002.bin"), filepath.Join(folder, "002.bin.part")))
	var out strings.Builder
	gametest.NoError(t, run(args, &out))
	gametest.Equal(t, "the nets fitted again", strings.Count(out.String(), "fitted"), 1)
	for name, file := range contents(folder) {
		gametest.Equal(t, "whether "+name+" is as before", bytes.Equal(file, whole[name]), true)
	}
}

func TestBadArgumentsAreNamed(t *testing.T) {
	notANet := filepath.Join(t.TempDir(), "notes")
	gametest.NoError(t, os.WriteFile(notANet, []byte("some notes"), 0o644))
	for want, args := range map[string][]string{
		"one folder": {"extra"},
		"2 or 4":     {"-players", "3"},
		"above 0":    {"-rate", "NaN"},
		"as a net":   {"-from", notANet},
		"too few":    {"-games", "0"},
	} {
		err := run(append(args, t.TempDir()), io.Discard)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gives %v, want a mention of %q", args, err, want)
		}
	}
}
