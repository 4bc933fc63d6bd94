package main

import (
	"fmt"
	"math"

	"github.com/go-parlor/parlor/quoridor/internal/engine"
)

func runTerms(paths []string) error {
	samples, err := readSamples(paths)
	if err != nil {
		return err
	}
	fmt.Printf("%#v\n", fitTerms(samples))
	return nil
}

// fitTerms is a logistic regression, by Newton's method on one weight at a
// time. Each weight stays within its bounds.
func fitTerms(samples []sample) (rounded engine.Terms) {
	const sweeps = 100
	searcher := new(engine.Searcher)
	terms, odds := make([]engine.Terms, len(samples)), make([]float32, len(samples))
	for i, s := range samples {
		terms[i] = searcher.Terms(s.Position)
	}
	least, most := engine.TermBounds()
	var weights [len(rounded)]float64
	for range sweeps {
		for k := range weights {
			slope, curve := 0.0, 1.0
			for i, s := range samples {
				chance, term := sigmoid(odds[i]), float64(terms[i][k])
				slope += float64(s.target()-chance) * term
				curve += float64(chance*(1-chance)) * term * term
			}
			bounded := max(float64(least[k])/engine.Unit, min(weights[k]+slope/curve, float64(most[k])/engine.Unit))
			change := bounded - weights[k]
			weights[k] = bounded
			for i := range odds {
				odds[i] += float32(change) * float32(terms[i][k])
			}
			rounded[k] = int32(math.Round(weights[k] * engine.Unit))
		}
	}
	return rounded
}

func sigmoid(odds float32) float32 { return float32(1 / (1 + math.Exp(-float64(odds)))) }
