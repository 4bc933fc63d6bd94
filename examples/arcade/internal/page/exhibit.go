package page

import (
	"context"
	"math/rand/v2"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/table"
	"github.com/go-parlor/parlor/search"
)

// exhibition returns the nth game of an endless round of bots against bots:
// each game in turn, and on each round its next variant.
func exhibition(n int, rng *rand.Rand) (*table.Referee, error) {
	games := parlor.Games()
	variants := games[n%len(games)].Variants()
	return botsOnly(variants[n/len(games)%len(variants)].String(), rng)
}

func botsOnly(variant string, rng *rand.Rand) (*table.Referee, error) {
	bot := table.Player{Bot: search.Medium.String()}
	r, err := table.NewReferee(table.Setup{Variant: variant, Seats: []table.Player{bot}}, rng)
	if err != nil {
		return nil, err
	}
	for seat := range r.Seats() {
		if err := r.Sit(board.Seat(seat), bot); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// samples are the pictures on the menu, in its order: a variant, and how far to play it.
var samples = []struct {
	variant string
	moves   int
}{{"quoridor", 18}, {"quinto", 18}, {"gridthuselah", 15}, {"linksix", 20}, {"turtle", 14}}

// Samples returns a scene from the middle of each game.
func Samples() (scenes []table.Scene, err error) {
	for _, sample := range samples {
		r, err := botsOnly(sample.variant, rand.New(rand.NewPCG(1, 2)))
		if err != nil {
			return nil, err
		}
		game := table.NewLocal(r)
		for range sample.moves {
			if job, ok := game.Job(); ok {
				game.Finish(job.Run(context.Background()))
			}
		}
		scenes = append(scenes, game.Scene())
	}
	return scenes, nil
}
