package main

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/go-parlor/parlor/quoridor/internal/engine"
)

const (
	// explore is the share of moves that are guessed rather than searched, so
	// that the net also learns the poor positions that a search must judge.
	explore = 0.08
	// hindsight is the weight of the next position's target in a position's own.
	hindsight = 0.7
)

func runPlay(args []string) error {
	flags := flag.NewFlagSet("play", flag.ExitOnError)
	netPath := flags.String("net", "", "the net that plays; none means the tuned terms")
	games := flags.Int("games", 1000, "how many games")
	nodes := flags.Int("nodes", 3000, "nodes a move")
	seed := flags.Uint64("seed", 1, "chooses the games")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() != 1 {
		return errors.New("name one file to write the samples to")
	}
	net, err := loadNet(*netPath)
	if err != nil {
		return err
	}
	file, err := os.Create(flags.Arg(0))
	if err != nil {
		return err
	}
	pl, total := &player{net: net, nodes: *nodes}, 0
	for game := 0; game < *games && err == nil; game++ {
		samples := pl.selfPlay(rand.New(rand.NewPCG(*seed, uint64(game))))
		total += len(samples)
		err = writeSamples(file, samples)
	}
	fmt.Println(total, "samples")
	return errors.Join(err, file.Close())
}

// selfPlay plays one game until it is decided.
func (pl *player) selfPlay(rng *rand.Rand) []sample {
	var (
		samples []sample
		strayed []bool // whether the move played was not the best one
		decided int
	)
	p := pl.opening(rng)
	seen := map[engine.Position]bool{}
	for len(samples) < maxPlies && !p.Lost() && decided < 3 {
		result := pl.search(p)
		m := result.Move
		samples = append(samples, sample{Position: p, Best: m, Fair: pl.fair(result, rng), Searched: fraction(engine.Chance(result.Score))})
		// A lopsided game is thrown open again more often than a close one.
		lopsided := math.Abs(engine.Chance(result.Score)-0.5) > 0.42 && result.Score > 0
		if seen[p] || rng.Float64() < explore || lopsided && rng.Float64() < explore {
			m = pl.guess(p, 2, rng)
		}
		if decided++; !engine.Decided(result.Score) {
			decided = 0
		}
		seen[p], strayed = true, append(strayed, m != result.Move)
		p.Play(m)
	}
	later := 0.0
	for i := range slices.Backward(samples) {
		chance := float64(samples[i].Searched) / math.MaxUint16
		if i < len(samples)-1 && !strayed[i] {
			chance += hindsight * (1 - later - chance)
		}
		samples[i].Hindsight, later = fraction(chance), chance
	}
	return samples
}
