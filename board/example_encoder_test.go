package board_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/turtle"
)

// Encodable is a game that a learner can play, as all five can.
type Encodable[S any, M comparable] interface {
	board.State[S, M]
	board.Encoder[M]
}

// Env is an environment for self-play. It plays the chance moves itself, and
// reuses its buffers, so that a step allocates nothing once they have grown.
type Env[S Encodable[S, M], M comparable] struct {
	Observation []float32 // for the seat to move
	Legal       []int     // its actions

	start, state S
	rng          *rand.Rand
	sampler      board.Sampler[S, M]
	moves        []M
}

// Reset starts an episode.
func (e *Env[S, M]) Reset() { e.enter(e.start) }

// Step plays one of the Legal actions, and returns the reward of the seat that played it.
func (e *Env[S, M]) Step(action int) (reward float64, done bool) {
	seat := e.state.Turn()
	e.enter(e.state.Next(e.moves[slices.Index(e.Legal, action)]))
	return e.state.Result().Payoff(seat), e.state.Result().Over()
}

func (e *Env[S, M]) enter(s S) {
	for s.Turn() == board.Chance {
		s = s.Next(e.sampler.Sample(s, e.rng))
	}
	e.state, e.moves, e.Legal, e.Observation = s, s.AppendMoves(e.moves[:0]), e.Legal[:0], e.Observation[:0]
	for _, m := range e.moves {
		e.Legal = append(e.Legal, s.Action(m))
	}
	if s.Turn() != board.Nobody {
		e.Observation = s.AppendObservation(e.Observation, s.Turn())
	}
}

// The usual loop of reinforcement learning: reset, then observe and step until done.
func ExampleEncoder_environment() {
	start := quoridor.Start()
	env := Env[quoridor.State, quoridor.Move]{start: start, rng: rand.New(rand.NewPCG(1, 2))}
	env.Reset()
	fmt.Println(start.Actions(), "actions,", len(env.Legal), "legal; observations of", start.Shape(), "=", len(env.Observation))

	const north, south = 0, 2
	for steps := 1; ; steps++ {
		// A network would map env.Observation to one of env.Legal.
		action := env.Legal[0]
		if forward := []int{north, south}[env.state.Turn()]; slices.Contains(env.Legal, forward) {
			action = forward
		}
		if reward, done := env.Step(action); done {
			fmt.Println("a reward of", reward, "after", steps, "steps")
			break
		}
	}
	// Output:
	// 141 actions, 131 legal; observations of [9 9 9] = 729
	// a reward of 1 after 14 steps
}

func TestEnvDoesNotAllocate(t *testing.T) {
	envDoesNotAllocate(t, "quoridor", quoridor.Start())
	envDoesNotAllocate(t, "quinto", quinto.Start())
	envDoesNotAllocate(t, "accordion", accordion.Start())
	envDoesNotAllocate(t, "linksix", linksix.Start())
	envDoesNotAllocate(t, "turtle", turtle.Start())
}

// Each run is 100 steps, so that not even one allocation in a run is rounded away.
func envDoesNotAllocate[S Encodable[S, M], M comparable](t *testing.T, game string, start S) {
	source := rand.NewPCG(0, 0)
	env := Env[S, M]{start: start, rng: rand.New(source)}
	gametest.NoAllocs(t, game, func() {
		source.Seed(1, 2)
		env.Reset()
		for range 100 {
			if len(env.Legal) == 0 {
				env.Reset()
			} else {
				env.Step(env.Legal[env.rng.IntN(len(env.Legal))])
			}
		}
	})
}
