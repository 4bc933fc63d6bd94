// Command train learns the Quoridor engine's evaluation from its own games.
// Every step is seeded, and repeats on one kind of machine.
//
//	train play  [flags] SAMPLES       plays games, and writes their positions
//	train terms SAMPLES...            fits the tuned terms, and prints their weights
//	train fit   [flags] SAMPLES...    fits a net
//	train duel  [flags]               plays two nets against each other
//
// docs/quoridor-engine.md gives the rounds that made the embedded net.
package main

import (
	"fmt"
	"os"

	"github.com/go-parlor/parlor/quoridor/internal/engine"
)

func main() {
	commands := map[string]func([]string) error{"play": runPlay, "terms": runTerms, "fit": runFit, "duel": runDuel}
	if len(os.Args) < 2 || commands[os.Args[1]] == nil {
		fmt.Fprintln(os.Stderr, "usage: train play|terms|fit|duel [-help]")
		os.Exit(2)
	}
	if err := commands[os.Args[1]](os.Args[2:]); err != nil {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}

// loadNet returns nil, which means the tuned terms, for an empty path.
func loadNet(path string) (*engine.Net, error) {
	if path == "" {
		return nil, nil
	}
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return engine.Load(string(file))
}
