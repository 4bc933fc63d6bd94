package survey

import (
	"fmt"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

// basis is what tells who is ahead.
type basis int

const (
	byScore basis = iota
	byEvaluation
	byPlayouts
)

const playouts = 30

// judge says how each seat stands in an unfinished game.
type judge struct {
	basis basis
	seed  uint64
}

func newJudge(start game.State, seed uint64) judge {
	scored, evaluated := start.Scores() != nil, !start.Lacks(board.Evaluates)
	switch {
	// With no rival to outscore, a score need not say how near a win is.
	case scored && (start.Players() > 1 || !evaluated):
		return judge{basis: byScore}
	case evaluated:
		return judge{basis: byEvaluation}
	}
	return judge{basis: byPlayouts, seed: seed}
}

func (j judge) String() string {
	switch j.basis {
	case byScore:
		return "the score"
	case byEvaluation:
		return "the game's own estimate of a position"
	}
	return fmt.Sprintf("the results of %d random games played on from there", playouts)
}

// standings returns a number for each seat, in a position from the game with an
// index, which lasted so many moves.
func (j judge) standings(s game.State, moves, index int) []float64 {
	standings := make([]float64, s.Players())
	switch j.basis {
	case byScore:
		for seat, score := range s.Scores() {
			standings[seat] = float64(score)
		}
	case byEvaluation:
		for seat := range standings {
			standings[seat] = s.Evaluate(board.Seat(seat))
		}
	case byPlayouts:
		// Random play is slower to end a game than a bot is, and may never do so.
		limit := 100 + 4*moves
		rng := rand.New(rand.NewPCG(j.seed, uint64(index)))
		for range playouts {
			result := playOut(s, limit, rng)
			for seat := range standings {
				standings[seat] += result.Payoff(board.Seat(seat))
			}
		}
	}
	return standings
}

func playOut(s game.State, limit int, rng *rand.Rand) board.Result {
	var moves []game.Move
	for ; limit > 0 && !s.Over(); limit-- {
		moves = s.AppendMoves(moves[:0])
		s = s.Next(pick(s, moves, rng))
	}
	return s.Result()
}

// pick draws a chance move by its weight, and any other evenly.
func pick(s game.State, moves []game.Move, rng *rand.Rand) game.Move {
	if s.Turn() != board.Chance {
		return moves[rng.IntN(len(moves))]
	}
	total := 0
	for _, m := range moves {
		total += s.Weight(m)
	}
	i := 0
	for ticket := rng.IntN(total); ticket >= s.Weight(moves[i]); i++ {
		ticket -= s.Weight(moves[i])
	}
	return moves[i]
}
