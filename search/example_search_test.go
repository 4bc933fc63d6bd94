package search_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
)

// The two best lines, as they deepen.
func ExampleSearcher() {
	engine := quoridor.NewEngine(search.Limits{Depth: 3})
	request := search.Request[quoridor.State, quoridor.Move]{State: quoridor.Start(), Lines: 2}
	for analysis, err := range engine.Search(context.Background(), request) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println("depth", analysis.Depth, "best", analysis.Lines[0].Move, "of", len(analysis.Lines))
	}
	// Output:
	// depth 1 best e2 of 2
	// depth 2 best e2 of 2
	// depth 3 best e2 of 2
}

// A move on a clock, with a table that the next move can use again.
func ExampleBest() {
	s, cache := quoridor.Start(), search.NewCache(16<<20)
	analysis, err := search.Best(context.Background(), quoridor.NewBot(search.Hard), search.Request[quoridor.State, quoridor.Move]{
		State: s,
		Clock: search.Clock{Left: time.Minute, Increment: time.Second},
		Cache: cache,
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(analysis.Lines[0].Move)
	// Output: e2
}

func ExampleReview() {
	start, err := linksix.New(linksix.Config{Width: 4, Height: 4})
	if err != nil {
		log.Fatal(err)
	}
	game, err := linksix.ParseRecord(start.String() + "\nb2 a1 c3 c2 a4 b3")
	if err != nil {
		log.Fatal(err)
	}
	for verdict, err := range search.Review(context.Background(), linksix.NewBot(search.Expert), game, search.Limits{}) {
		if err != nil {
			log.Fatal(err)
		}
		if verdict.Mark != search.Unmarked {
			fmt.Printf("%d. %v%v; better was %v\n", verdict.Index+1, verdict.Played.Move, verdict.Mark, verdict.Best.Move)
		}
	}
	// Output:
	// 2. a1??; better was c2
	// 5. a4??; better was b3
}
