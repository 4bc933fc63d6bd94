package main

import (
	"flag"
	"fmt"
	"math/rand/v2"

	"github.com/go-parlor/parlor/quoridor/internal/engine"
	"github.com/go-parlor/parlor/search/arena"
)

func runDuel(args []string) error {
	flags := flag.NewFlagSet("duel", flag.ExitOnError)
	paths := [2]*string{
		flags.String("a", "", "the challenger's net; none means the tuned terms"),
		flags.String("b", "", "the holder's net, which also chooses the openings"),
	}
	pairs := flags.Int("pairs", 200, "how many openings, each played from both seats")
	nodes := flags.Int("nodes", 5000, "nodes a move")
	seed := flags.Uint64("seed", 1, "chooses the openings")
	if err := flags.Parse(args); err != nil {
		return err
	}
	var players [2]*player
	for i, path := range paths {
		net, err := loadNet(*path)
		if err != nil {
			return err
		}
		players[i] = &player{net: net, nodes: *nodes}
	}
	var tally arena.Tally
	for pair := range *pairs {
		opening := players[1].opening(rand.New(rand.NewPCG(*seed, uint64(pair))))
		for seat := range uint8(2) {
			switch winner, over := duel(opening, [2]*player{players[seat], players[1-seat]}); {
			case !over:
				tally.Draws++
			case winner == seat:
				tally.Wins++
			default:
				tally.Losses++
			}
		}
	}
	elo := tally.Elo()
	fmt.Printf("+%d =%d -%d: %+.0f Elo (%+.0f to %+.0f)\n", tally.Wins, tally.Draws, tally.Losses, elo.Value, elo.Low, elo.High)
	return nil
}

// duel plays until both sides agree who wins. A position that comes again would
// come for ever, which counts as a draw.
func duel(p engine.Position, seats [2]*player) (winner uint8, over bool) {
	seen, before := map[engine.Position]bool{}, 0
	for !seen[p] && len(seen) < maxPlies {
		seen[p] = true
		result := seats[p.Turn].search(p)
		if engine.Decided(before) && engine.Decided(result.Score) && before < 0 && result.Score > 0 {
			return p.Turn, true
		}
		before = result.Score
		if p.Play(result.Move); p.Lost() {
			return 1 - p.Turn, true
		}
	}
	return 0, false
}
