package bridge

import (
	"context"
	"math/rand/v2"
	"sync"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/env"
	"github.com/go-parlor/parlor/turtle"
)

// maxBatchSize is lower than package env's, since Go cannot recover from running out of memory.
const maxBatchSize = 1 << 16

// batch is a [typedBatch] without its type parameters.
type batch interface {
	resource
	sync.Locker
	started() bool
	step(ctx context.Context, actions []int, out *env.Buffers) error
	legal(batchQuestion, *arrays) (value[array], error)
	sample(batchQuestion, *arrays) (value[array], error)
	state(batchQuestion, *arrays) (summary, error)
}

// typedBatch runs on a game's own types, which is what makes it fast.
type typedBatch[S board.State[S, M], M comparable] struct {
	sync.Mutex // Python's threads may share it
	*env.Batch[S, M]
	game    *game.Game
	actions [][]int // the legal ones
	rng     *rand.Rand
}

type batchRequest struct {
	named
	Position string
	Opponent *string
	Options  env.Options
}

func openBatch(q batchRequest, _ *arrays) (nothing, error) {
	if size := q.Options.Size; size < 1 || size > maxBatchSize {
		return nothing{}, invalid("size: it is %d, and must be from 1 to %d", size, maxBatchSize)
	}
	s, err := stateAt(q.Position)
	if err != nil {
		return nothing{}, err
	}
	return nothing{}, openers[s.Game().Name()](s, q)
}

var openers = map[string]func(game.State, batchRequest) error{
	"quoridor":  openTyped[quoridor.State],
	"quinto":    openTyped[quinto.State],
	"accordion": openTyped[accordion.State],
	"linksix":   openTyped[linksix.State],
	"turtle":    openTyped[turtle.State],
}

func openTyped[S board.State[S, M], M comparable](s game.State, q batchRequest) error {
	g := s.Game()
	start, _ := game.As[S](s)
	var opponent search.Player[S, M]
	if q.Opponent != nil {
		player, err := g.Player(*q.Opponent)
		if err != nil {
			return err
		}
		opponent = unwrapped[S, M](g, player)
	}
	b, err := env.Against(start, opponent, q.Options)
	if err != nil {
		return err
	}
	resources.Store(q.Handle, &typedBatch[S, M]{
		Batch: b, game: g, actions: make([][]int, b.Size()), rng: seeded(q.Options.Seed),
	})
	return nil
}

// unwrapped returns a player for the game's own types.
func unwrapped[S board.State[S, M], M comparable](g *game.Game, player game.Player) search.Player[S, M] {
	return search.PlayerFunc[S, M](func(ctx context.Context, own S, rng *rand.Rand) (none M, _ error) {
		s, err := g.Wrap(own)
		if err != nil {
			return none, err
		}
		m, err := player.Choose(ctx, s, rng)
		if err != nil {
			return none, err
		}
		return m.Value().(M), nil
	})
}

// Step steps a batch, or with nil actions resets it, straight into Python's arrays.
// With a handle for a job, it runs as one, and may write to them until that is released.
func Step(batchHandle, jobHandle Handle, actions []int, out *env.Buffers) Message {
	work := func(ctx context.Context, _ *job) (Message, error) {
		b, err := find[batch](batchHandle)
		if err != nil {
			return Message{}, err
		}
		b.Lock()
		defer b.Unlock()
		return Message{JSON: []byte("{}")}, b.step(ctx, actions, out)
	}
	if jobHandle != 0 {
		return launch(jobHandle, work)
	}
	return guard(func() (Message, error) { return work(context.Background(), nil) })
}

func (b *typedBatch[S, M]) step(ctx context.Context, actions []int, out *env.Buffers) error {
	out.Legal = b.actions
	if actions == nil {
		return b.Reset(ctx, out)
	}
	return b.Step(ctx, actions, out)
}

type batchQuestion struct {
	named
	Index int
}

// onBatch makes a handler of a method of a batch that has been reset.
func onBatch[R any](answer func(batch, batchQuestion, *arrays) (R, error)) handler {
	return handle(func(q batchQuestion, out *arrays) (reply R, _ error) {
		b, err := find[batch](q.Handle)
		if err != nil {
			return reply, err
		}
		b.Lock()
		defer b.Unlock()
		if !b.started() {
			return reply, invalid("call: reset must come first")
		}
		return answer(b, q, out)
	})
}

func (b *typedBatch[S, M]) started() bool { return len(b.actions[0]) > 0 }

func (b *typedBatch[S, M]) legal(_ batchQuestion, out *arrays) (value[array], error) {
	return valueOf(table(out, "intp", b.actions, func(row *[]int) []int { return *row }, padding))
}

func (b *typedBatch[S, M]) sample(_ batchQuestion, out *arrays) (value[array], error) {
	picks := make([]int, len(b.actions))
	for i, legal := range b.actions {
		picks[i] = legal[b.rng.IntN(len(legal))]
	}
	return valueOf(out.ints(picks))
}

func (b *typedBatch[S, M]) state(q batchQuestion, _ *arrays) (summary, error) {
	if q.Index < 0 || q.Index >= b.Size() {
		return summary{}, invalid("index: it is %d, and must be from 0 to %d", q.Index, b.Size()-1)
	}
	return summarizeOr(b.game.Wrap(b.State(q.Index)))
}

func (*typedBatch[S, M]) close() {}
