package search

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/deepen"
	"github.com/go-parlor/parlor/internal/scratch"
)

// PUCT is a [Player] that searches as AlphaZero does: a [Model] says which moves
// look good and who is ahead. The game must be a [board.Encoder], or every call
// is [errors.ErrUnsupported].
//
// Each seat plays for its own value, and chance moves by its odds. Where
// something is hidden, each simulation starts from a fresh Redeal, and every seat
// in it chooses by its own view alone.
//
// Limits.Nodes counts simulations, each of which asks the model about one
// position at most. With no limit on nodes or time there are 800. It serves as
// many goroutines as its model does.
type PUCT[S board.State[S, M], M comparable] struct {
	model   Model
	limits  Limits
	options PUCTOptions
	pool    scratch.Pool[puctTree[S, M]]
}

// PUCTOptions tune a [PUCT]. The zero value plays its best, with no randomness
// beyond the game's. For self-play, try Gumbel 16 and Temperature 1, or with
// hundreds of simulations, Noise 0.25 and Temperature 1.
type PUCTOptions struct {
	// Batch is the most positions that the model is asked about at once, up to
	// 65,536; 0 means 16. One search gathers them by virtual loss, which costs some
	// strength. Self-play loses nothing, since it takes one from each of as many games.
	Batch int
	// Exploration weighs the policy against the values found so far; 0 means 1.5.
	Exploration float64
	// Noise is the share, from 0 to 1, of Dirichlet noise in the root's policy.
	// Its α is 10 divided by the number of moves.
	Noise float64
	// Temperature makes the choice random: in proportion to the visits raised to
	// 1/Temperature. With Gumbel it scales the Gumbel noise instead.
	Temperature float64
	// Gumbel, if not 0, is how many of the root's moves to draw from the policy and
	// narrow down by sequential halving, as in Gumbel AlphaZero. That improves on the
	// policy even with a few simulations, where counting visits does not.
	Gumbel int
	// Turned shows the model each board from the mover's side, in observations and
	// actions alike, if the game is a [board.Facer].
	Turned bool
}

const (
	defaultSimulations = 800
	defaultBatch       = 16
	maxBatch           = 1 << 16
	defaultExploration = 1.5
)

// NewPUCT returns a player that searches with a model, within the limits. A nil
// model or an option out of range makes each call [board.ErrInvalid].
func NewPUCT[S board.State[S, M], M comparable](model Model, l Limits, o PUCTOptions) *PUCT[S, M] {
	o.Batch, o.Exploration = cmp.Or(o.Batch, defaultBatch), cmp.Or(o.Exploration, defaultExploration)
	return &PUCT[S, M]{model: model, limits: l, options: o}
}

// Choose implements [Player].
func (e *PUCT[S, M]) Choose(ctx context.Context, s S, rng *rand.Rand) (M, error) {
	return choose(ctx, &e.pool, e.call(), s, rng)
}

// Search implements [Searcher]. It yields each time that its simulations have
// grown by half. The move that it would play leads, and no later line is shown
// with a higher Value. No line is Exact.
//
// A Cache keeps the tree, and the next search goes on from the part that is still
// ahead; Visits then include the earlier ones. Start a new Cache when the model
// changes. Threads is ignored, and time is looked at between calls of the model.
func (e *PUCT[S, M]) Search(ctx context.Context, r Request[S, M]) iter.Seq2[Analysis[M], error] {
	r.Threads = min(r.Threads, 1)
	return stream(ctx, &e.pool, e.call(), r)
}

func (e *PUCT[S, M]) call() call[S, M] {
	own := e.limits
	if own == (Limits{}) {
		own.Depth = maxDepth // so that a clock, if any, is the only limit
	}
	return call[S, M]{engine: e, own: own}
}

func (e *PUCT[S, M]) validate() error {
	within := func(name string, value, most float64) error {
		if value >= 0 && value <= most {
			return nil
		}
		return fmt.Errorf("%w options: %s is %v, and must be from 0 to %v", board.ErrInvalid, name, value, most)
	}
	if e.model == nil {
		return fmt.Errorf("%w model: it is nil", board.ErrInvalid)
	}
	const plenty = 1000
	return cmp.Or(
		within("Batch", float64(e.options.Batch), maxBatch),
		within("Exploration", e.options.Exploration, plenty),
		within("Noise", e.options.Noise, 1),
		within("Temperature", e.options.Temperature, plenty),
		within("Gumbel", float64(e.options.Gumbel), math.MaxInt32),
	)
}

func (t *puctTree[S, M]) think(report func() bool) error {
	e := t.engine.(*PUCT[S, M])
	if err := e.validate(); err != nil {
		return err
	}
	if err := t.plant(e, t.Cache != nil); err != nil {
		return err
	}
	if len(t.moves) == 1 && !t.reporting {
		return nil
	}
	const firstReport = 128
	for due := firstReport; !t.finished() && !t.outOfTime(); {
		t.gather(e.options.Batch)
		if err := t.consult(e.model); err != nil {
			if !t.budget.Poll() && t.budget.ContextErr() != nil {
				return nil // the model was only told to stop
			}
			return err
		}
		if report != nil && t.completed >= due && !t.finished() {
			due = t.completed + t.completed/2
			if !report() {
				break
			}
		}
	}
	return nil
}

func (t *puctTree[S, M]) outOfTime() bool {
	if !t.budget.Poll() {
		return true
	}
	return t.plan.Target != 0 && (len(t.moves) == 1 || t.plan.Elapsed() >= t.plan.Target)
}

// consult asks the model about the leaves that are waiting.
func (t *puctTree[S, M]) consult(model Model) error {
	t.queries = t.appendQueries(t.queries[:0])
	if len(t.queries) == 0 {
		return nil
	}
	if err := model(t.budget.Context(), t.queries); err != nil {
		return err
	}
	return t.resolve(t.queries)
}

func (*puctTree[S, M]) needs(p deepen.Plan) int {
	if endless(p) {
		p.Nodes = defaultSimulations
	}
	return (*tree[S, M]).needs(nil, p)
}
