package arena_test

import (
	"context"
	"fmt"
	"log"

	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
	"github.com/go-parlor/parlor/turtle"
)

// Is looking one move ahead better than not looking?
func ExampleRun() {
	report, err := arena.Run(context.Background(), linksix.Start(), arena.Options{Games: 100, Workers: 2},
		search.NewGreedy[linksix.State](), search.NewRandom[linksix.State]())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("surely better:", report.ByPlayer[0].WinRate().Low > 0.5)
	// Output: surely better: true
}

// One player takes every seat, and each game comes with its record.
func ExampleGames() {
	for game, err := range arena.Games(context.Background(), turtle.Start(), arena.Options{Games: 2}, search.NewRandom[turtle.State]()) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(game.Index, game.Players, game.Record.State().Over())
	}
	// Output:
	// 0 [0 0 0 0] true
	// 1 [0 0 0 0] true
}

// Two halves of a run, which might be played on two machines, make the whole.
func ExampleMerge() {
	play := func(first, games int) arena.Report {
		o := arena.Options{First: first, Games: games, Seed: 7}
		report, err := arena.Run(context.Background(), turtle.Start(), o, search.NewRandom[turtle.State]())
		if err != nil {
			log.Fatal(err)
		}
		return report
	}
	merged, err := arena.Merge(play(0, 50), play(50, 50))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(merged.BySeat[0] == play(0, 100).BySeat[0])
	// Output: true
}

func ExampleTally() {
	tally := arena.Tally{Wins: 70, Draws: 10, Losses: 20}
	fmt.Printf("%.2f\n%.0f\n", tally.WinRate(), tally.Elo())
	// Output:
	// {0.75 0.66 0.82}
	// {191 113 269}
}
