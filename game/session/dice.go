package session

import (
	"encoding/binary"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

// dice make the chance moves. Each depends on the seed and on how many came
// before it, so taking a move back and playing another gives no new throw.
type dice struct {
	seed uint64
	// given are the chance moves that the seed alone does not decide, by their
	// number: those of a loaded game, and all under Options.DiceByMove.
	given map[int32]game.Move
}

func newDice(seed *uint64) dice {
	if seed == nil {
		return dice{seed: rand.Uint64()}
	}
	return dice{seed: *seed}
}

// redealStream is the number of no chance move.
const redealStream = -1

// stream is a cipher's, so that the dice so far do not give the next away.
func (d *dice) stream(number int32) *rand.Rand {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[0:], d.seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(number))
	return rand.New(rand.NewChaCha8(key))
}

// throw returns the chance move that follows a step. There is none in a view that hides it.
func (s *Session) throw(state game.State, from *Step) (m game.Move, ok bool) {
	given, found := s.dice.given[from.draws]
	switch {
	case found && state.Check(given) == nil:
		return given, true
	case len(state.Moves()) == 0:
		return m, false
	case !s.options.DiceByMove:
		return board.Sample(state, s.dice.stream(from.draws)), true
	}
	m = board.Sample(state, s.dice.stream(from.draws+from.decisions))
	if !found {
		s.dice.give(from.draws, m) // another line may reach this throw at another move
	}
	return m, true
}

// learn keeps a chance move of a loaded game, for the lines that branch off before it.
func (s *Session) learn(before game.State, step *Step) {
	if !s.options.DiceByMove {
		if thrown, _ := s.throw(before, step.parent); thrown == step.move {
			return
		}
	}
	s.dice.give(step.parent.draws, step.move)
}

func (d *dice) give(number int32, m game.Move) {
	if d.given == nil {
		d.given = map[int32]game.Move{}
	}
	d.given[number] = m
}

// redealRand returns the generator that fills in what a first position hides.
func (s *Session) redealRand() *rand.Rand {
	if s.options.DiceByMove {
		return s.dice.stream(0)
	}
	return s.dice.stream(redealStream)
}
