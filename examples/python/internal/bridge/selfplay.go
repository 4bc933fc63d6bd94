package bridge

import (
	"context"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/search"
)

type selfPlayTask struct {
	Position string
	Players  [1]struct{ PUCT puctSpec }
	Options  search.SelfPlayOptions
}

// episodeEvent has a row in each array for each target.
type episodeEvent struct {
	Event         string `json:"event"`
	Index         int    `json:"index"`
	Record        record `json:"record"`
	Observations  array  `json:"observations"`
	Legal         array  `json:"legal"`
	Probabilities array  `json:"probabilities"`
	Payoffs       array  `json:"payoffs"`
	Values        array  `json:"values"`
	Seats         array  `json:"seats"`
}

func selfPlay(ctx context.Context, j *job, t selfPlayTask) (nothing, error) {
	start, err := stateAt(t.Position)
	if err != nil {
		return nothing{}, err
	}
	for episode, err := range j.puct(start, 0, t.Players[0].PUCT).SelfPlay(ctx, start, t.Options) {
		if err != nil {
			return nothing{}, err
		}
		var out arrays
		e := describe(episode, &out)
		if _, err := ask(ctx, j, e, out); err != nil {
			return nothing{}, err
		}
	}
	return nothing{}, nil
}

func describe(episode search.Episode[game.State, game.Move], out *arrays) episodeEvent {
	type target = search.Target
	targets, end := episode.Targets, episode.Record.State()
	values, seats := make([]float32, len(targets)), make([]int, len(targets))
	for i, t := range targets {
		values[i], seats[i] = t.Value, int(t.Seat)
	}
	return episodeEvent{
		Event:         "episode",
		Index:         episode.Index,
		Record:        recordOf(episode.Record),
		Observations:  stack(out, targets, func(t *target) []float32 { return t.Observation }, end.Shape()...),
		Legal:         table(out, "intp", targets, func(t *target) []int { return t.Legal }, padding),
		Probabilities: table(out, "float32", targets, func(t *target) []float32 { return t.Policy }, 0),
		Payoffs:       stack(out, targets, func(t *target) []float32 { return t.Payoffs }, end.Players()),
		Values:        out.floats(values, len(values)),
		Seats:         out.ints(seats),
	}
}
