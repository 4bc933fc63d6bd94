package referee

import (
	"bufio"
	"context"
	"io"
	"iter"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

// question is a request about the position after so many moves of a game.
type question struct {
	request
	game  *game.Record
	after int
}

// questions yields what there is to ask along the tour. At each position that
// is the moves, the game's own move, so many other legal ones, an illegal one
// for each reason, and the views if they hide anything.
func (t tour) questions(others int) iter.Seq[question] {
	return func(yield func(question) bool) {
		rng := seeded(^t.seed)
		for record := range t.all() {
			after := 0
			for s, played := range positions(record) {
				for _, q := range requests(s, played, others, rng) {
					if !yield(question{q, record, after}) {
						return
					}
				}
				after++
			}
		}
	}
}

// positions is game.All, and then the last position with a nil move.
func positions(record *game.Record) iter.Seq2[game.State, game.Move] {
	return func(yield func(game.State, game.Move) bool) {
		for s, m := range record.All() {
			if !yield(s, m) {
				return
			}
		}
		yield(record.State(), game.Move{})
	}
}

func requests(s game.State, played game.Move, others int, rng *rand.Rand) []request {
	position, legal := s.String(), s.Moves()
	all := []request{{Op: "moves", Position: position}}
	var moves []game.Move
	if played != (game.Move{}) {
		moves = append(moves, played)
	}
	for _, i := range rng.Perm(len(legal))[:min(others, len(legal))] {
		if legal[i] != played {
			moves = append(moves, legal[i])
		}
	}
	for _, m := range append(moves, refused(s, rng)...) {
		all = append(all, request{Op: "play", Position: position, Move: m.String()})
	}
	if seat := board.Seat(rng.IntN(s.Players())); s.View(seat) != s {
		all = append(all, request{Op: "view", Position: position, Seat: &seat})
	}
	return all
}

// expected returns the part of the referee's reply that a port must match.
func (v *server) expected(ctx context.Context, q request) reply {
	r := v.answer(ctx, q)
	r.Message, r.Cells = "", nil
	return r
}

type vector struct {
	Request request `json:"request"`
	Reply   reply   `json:"reply"`
}

func writeVectors(ctx context.Context, plan tour, out io.Writer) error {
	const others = 2
	writer, referee := bufio.NewWriterSize(out, bufferSize), newServer(game.Set{plan.from.State().Game()})
	encoder := newEncoder(writer)
	for q := range plan.questions(others) {
		if err := encoder.Encode(vector{q.request, referee.expected(ctx, q.request)}); err != nil {
			return err
		}
	}
	return writer.Flush()
}
