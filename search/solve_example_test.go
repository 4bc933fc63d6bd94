package search_test

import (
	"context"
	"fmt"
	"log"

	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
)

func ExampleSolve() {
	s, err := quoridor.New(quoridor.Config{Width: 3, Height: 4, Walls: new(1)})
	if err != nil {
		log.Fatal(err)
	}
	solution, err := search.Solve(context.Background(), s)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solution.Result, solution.Best)
	// Output: win=0 b2
}

func ExampleSolver() {
	solver := search.Solver[quoridor.State, quoridor.Move]{Nodes: 10_000, Memory: 16 << 20}
	_, err := solver.Solve(context.Background(), quoridor.Start())
	fmt.Println(err)
	// Output: the search reached its limit
}
