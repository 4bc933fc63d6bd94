package ui

import (
	"context"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/search"
)

// Exhibition returns the nth game of an endless round of bots against bots:
// each game in turn, and on each round its next variant. A nil rng is unseeded.
func Exhibition(games game.Set, n int, level search.Level, rng *rand.Rand) (*Host, error) {
	variants := games[n%len(games)].Variants()
	return botsOnly(variants[n/len(games)%len(variants)], level, rng)
}

func botsOnly(v game.Variant, level search.Level, rng *rand.Rand) (*Host, error) {
	h, err := NewHost(game.Set{v.Game}, Setup{Variant: v.String()}, rng)
	if err != nil {
		return nil, err
	}
	for seat := range board.Seat(h.State().Players()) {
		if err := h.Sit(seat, Player{Bot: level.String()}); err != nil {
			return nil, err
		}
	}
	return h, nil
}

// Sample returns a scene from the middle of a game, for a menu. It is the same every time.
func Sample(g *game.Game) (Scene, error) {
	screen, variant := screenOf(g), g.Variants()[0]
	for _, v := range g.Variants() {
		if v.Name == screen.sampleVariant {
			variant = v
		}
	}
	h, err := botsOnly(variant, search.Medium, rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		return Scene{}, err
	}
	local := NewLocal(h)
	for range screen.sampleMoves {
		if job, ok := local.Job(); ok {
			local.Finish(job.Run(context.Background(), game.Set{g}))
		}
	}
	return local.Scene(), nil
}
