package env

import (
	"cmp"

	"github.com/go-parlor/parlor/board"
)

// Buffers receive what a step shows. Each has one row for each environment, and
// the rows lie end to end. A nil buffer is skipped, which saves its time.
//
// The first four describe the decision that is now due. Where a game has just
// ended, that is the first decision of the next game.
type Buffers struct {
	// Observations holds what the seat to move sees, in the game's Shape.
	Observations []float32
	// Masks is true for each legal action.
	Masks []bool
	// Legal lists the legal actions, in the order of the game's moves. Its lists
	// are reused, and grow as needed. It suits a game with very many actions.
	Legal [][]int
	// Seats holds the seat to move.
	Seats []board.Seat

	// Rewards holds each seat's [board.Result.Payoff] where a game has just
	// terminated, and otherwise zeros.
	Rewards []float32
	// Terminated is true where a game has just ended by the rules, and Truncated
	// where it has just reached [Options.MaxMoves].
	Terminated, Truncated []bool
	// Final holds, where a game has just ended either way, its last position as
	// seen by the seat that acted. Its other rows are left as they were.
	Final []float32
}

// NewBuffers returns buffers of the right sizes, all but Final.
func (b *Batch[S, M]) NewBuffers() *Buffers {
	size := b.Size()
	return &Buffers{
		Observations: make([]float32, size*b.features),
		Masks:        make([]bool, size*b.actions),
		Legal:        make([][]int, size),
		Seats:        make([]board.Seat, size),
		Rewards:      make([]float32, size*b.seats),
		Terminated:   make([]bool, size),
		Truncated:    make([]bool, size),
	}
}

func (b *Batch[S, M]) checkBuffers(out *Buffers) error {
	if out == nil {
		return invalid("buffers: they are nil")
	}
	size := b.Size()
	return cmp.Or(
		checkLength("Observations", out.Observations, size*b.features),
		checkLength("Masks", out.Masks, size*b.actions),
		checkLength("Legal", out.Legal, size),
		checkLength("Seats", out.Seats, size),
		checkLength("Rewards", out.Rewards, size*b.seats),
		checkLength("Terminated", out.Terminated, size),
		checkLength("Truncated", out.Truncated, size),
		checkLength("Final", out.Final, size*b.features),
	)
}

func checkLength[T any](name string, buffer []T, want int) error {
	if buffer != nil && len(buffer) != want {
		return invalid("buffers: %s has the length %d, and must have %d", name, len(buffer), want)
	}
	return nil
}

// row returns row i of a buffer, with no room to append beyond it.
func row[T any](buffer []T, i, width int) []T { return buffer[i*width : (i+1)*width : (i+1)*width] }
