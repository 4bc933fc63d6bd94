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
	// given are the chance moves of a loaded game that the seed would not have
	// made, by their number.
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

// throw returns the chance move that follows so many others. There is none in a
// view that hides it.
func (d *dice) throw(state game.State, number int32) (m game.Move, ok bool) {
	if given, found := d.given[number]; found && state.Check(given) == nil {
		return given, true
	}
	if len(state.Moves()) == 0 {
		return m, false
	}
	return board.Sample(state, d.stream(number)), true
}

// learn keeps a chance move of a loaded game, for the lines that branch off before it.
func (d *dice) learn(state game.State, number int32, m game.Move) {
	if thrown, _ := d.throw(state, number); thrown == m {
		return
	}
	if d.given == nil {
		d.given = map[int32]game.Move{}
	}
	d.given[number] = m
}
