package env_test

import (
	"context"
	"fmt"
	"log"

	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search/env"
)

// On a turned board, the action for north leads every seat to its goal.
func Example() {
	batch, err := env.New(quoridor.Start(), env.Options{Size: 64, Turned: true})
	if err != nil {
		log.Fatal(err)
	}
	ctx, out := context.Background(), batch.NewBuffers()
	if err := batch.Reset(ctx, out); err != nil {
		log.Fatal(err)
	}

	const north, jumpNorth = 0, 4
	width, actions := quoridor.Start().Actions(), make([]int, batch.Size())
	for steps := 1; ; steps++ {
		for i := range actions {
			// A net would choose from out.Observations.
			actions[i] = jumpNorth
			if out.Masks[i*width+north] {
				actions[i] = north
			}
		}
		if err := batch.Step(ctx, actions, out); err != nil {
			log.Fatal(err)
		}
		if out.Terminated[0] {
			fmt.Println("rewards of", out.Rewards[:2], "after", steps, "steps")
			break
		}
	}
	// Output: rewards of [-1 1] after 14 steps
}
