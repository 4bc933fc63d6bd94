// Selfplay teaches a small model Link ThreeSix on 5×5, by PUCT's self-play, and
// plays it against the Medium bot as it learns.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
)

const (
	rounds        = 4
	gamesPerRound = 500
	simulations   = 24
	opening       = 4
)

func main() {
	ctx := context.Background()
	start, err := linksix.New(linksix.Config{Width: side, Height: side})
	if err != nil {
		log.Fatal(err)
	}
	m := newModel()
	for round := 0; ; round++ {
		score, err := measure(ctx, m, start)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("after %4d games it scores %.0f%% against Medium\n", round*gamesPerRound, 100*score)
		if round == rounds {
			return
		}
		if err := train(ctx, m, start, gamesPerRound, uint64(round)); err != nil {
			log.Fatal(err)
		}
	}
}

// train learns from each game as it ends, and from its turns and reflections.
func train(ctx context.Context, m *model, start linksix.State, games int, seed uint64) error {
	explorer := search.NewPUCT[linksix.State, linksix.Move](m.predict,
		search.Limits{Nodes: simulations}, search.PUCTOptions{Gumbel: 8, Temperature: 1})
	symmetries := start.Symmetries()
	options := search.SelfPlayOptions{Games: games, Seed: seed, Opening: opening}
	for episode, err := range explorer.SelfPlay(ctx, start, options) {
		if err != nil {
			return err
		}
		for _, target := range episode.Targets {
			m.learn(target)
			for _, symmetry := range symmetries {
				m.learn(target.Image(symmetry))
			}
		}
	}
	return nil
}

// measure returns the model's score in 200 games from random openings.
func measure(ctx context.Context, m *model, start linksix.State) (float64, error) {
	player := search.NewPUCT[linksix.State, linksix.Move](m.predict,
		search.Limits{Nodes: simulations}, search.PUCTOptions{Batch: 1})
	options := arena.Options{Games: 200, Opening: opening}
	report, err := arena.Run(ctx, start, options, player, linksix.NewBot(search.Medium))
	if err != nil {
		return 0, err
	}
	return report.Player(0).WinRate().Value, nil
}
