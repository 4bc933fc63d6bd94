package bridge

import (
	"context"
	"encoding/json"
	"math/rand/v2"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/search"
)

type player = search.Player[game.State, game.Move]

// playerSpec is a bot's name, a PUCT, or with neither, a Python function.
type playerSpec struct {
	Name *string
	PUCT *puctSpec
}

type puctSpec struct {
	search.PUCTOptions
	Simulations int
}

// player returns the player of a spec. Its events carry the index, for Python to find it by.
func (j *job) player(start game.State, index int, spec playerSpec) (player, error) {
	switch {
	case spec.Name != nil:
		return start.Game().Player(*spec.Name)
	case spec.PUCT != nil:
		return j.puct(start, index, *spec.PUCT), nil
	}
	return j.function(index), nil
}

type chooseEvent struct {
	Event  string  `json:"event"`
	Player int     `json:"player"`
	State  summary `json:"state"`
}

func (j *job) function(index int) search.PlayerFunc[game.State, game.Move] {
	return func(ctx context.Context, s game.State, _ *rand.Rand) (game.Move, error) {
		seen := summarize(s.View(s.Turn()))
		answer, err := ask(ctx, j, chooseEvent{Event: "choose", Player: index, State: seen}, nil)
		if err != nil {
			return game.Move{}, err
		}
		var choice struct{ Move string }
		if err := json.Unmarshal(answer.JSON, &choice); err != nil {
			return game.Move{}, err
		}
		return legalMove(s, choice.Move)
	}
}

type evaluateEvent struct {
	Event        string `json:"event"`
	Player       int    `json:"player"`
	Observations array  `json:"observations"`
	Legal        array  `json:"legal"`
}

func (j *job) puct(start game.State, index int, spec puctSpec) *search.PUCT[game.State, game.Move] {
	shape := start.Shape()
	model := func(ctx context.Context, queries []search.Query) error {
		var out arrays
		e := evaluateEvent{
			Event:        "evaluate",
			Player:       index,
			Observations: stack(&out, queries, func(q *search.Query) []float32 { return q.Observation }, shape...),
			Legal:        table(&out, "intp", queries, func(q *search.Query) []int { return q.Legal }, padding),
		}
		answer, err := ask(ctx, j, e, out)
		if err != nil {
			return err
		}
		return fillIn(queries, e.Legal.Shape[1], answer.Data)
	}
	return search.NewPUCT[game.State, game.Move](model, search.Limits{Nodes: spec.Simulations}, spec.PUCTOptions)
}

// fillIn reads a row of float32 for each query: so many logits, and then either
// the mover's value or every seat's.
func fillIn(queries []search.Query, logits int, data []byte) error {
	const floatBytes = 4
	numbers := make([]float32, len(data)/floatBytes)
	copy(bytesOf(numbers), data)
	width := len(numbers) / len(queries)
	if values, seats := width-logits, len(queries[0].Values); values != 1 && values != seats {
		return invalid("model: it gave %d values for each position, and must give 1 or %d", values, seats)
	}
	for i, q := range queries {
		row := numbers[i*width:][:width]
		copy(q.Logits, row)
		if values := row[logits:]; len(values) == 1 {
			q.SetValue(values[0])
		} else {
			copy(q.Values, values)
		}
	}
	return nil
}
