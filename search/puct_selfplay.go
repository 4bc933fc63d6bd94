package search

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/deepen"
	"github.com/go-parlor/parlor/internal/hashing"
)

// SelfPlayOptions describe a run of [PUCT.SelfPlay]. A negative number is [board.ErrInvalid].
type SelfPlayOptions struct {
	// Games is how many games to play.
	Games int
	// Seed decides the dice, the openings and the noise. A game depends only on
	// that, its index and the model's answers.
	Seed uint64
	// Opening is how many first decisions are made at random, and give no targets.
	Opening int
	// MaxMoves, chance included, is when a game is given up; 0 means 10,000.
	MaxMoves int
}

// Episode is one game of self-play. It was given up if its record's last state is not over.
type Episode[S board.State[S, M], M comparable] struct {
	Index   int
	Record  *board.Record[S, M]
	Targets []Target // one for each decision that was searched, in order
}

// selfPlayMemory bounds the trees of all the games in play.
const selfPlayMemory = 1 << 30

// SelfPlay plays every seat of games from start, and yields each game as it ends.
// As many as [PUCTOptions.Batch] go on at once, so they end out of order. Each
// reuses its tree from move to move.
//
// The model is called, and the games are yielded, on the caller's goroutine, so
// the loop may train the model. Without some Temperature, Noise, Opening or
// chance, the games are all alike. Limits.Time must be 0. An error, such as that
// of a done ctx, is the last thing yielded.
func (e *PUCT[S, M]) SelfPlay(ctx context.Context, start S, o SelfPlayOptions) iter.Seq2[Episode[S, M], error] {
	return func(yield func(Episode[S, M], error) bool) {
		run := selfPlay[S, M]{SelfPlayOptions: o, engine: e, start: start, yield: yield}
		if err := run.play(ctx); err != nil {
			yield(Episode[S, M]{}, err)
		}
	}
}

// selfPlay is one run.
type selfPlay[S board.State[S, M], M comparable] struct {
	SelfPlayOptions
	engine *PUCT[S, M]
	start  S
	yield  func(Episode[S, M], error) bool

	lanes   []*lane[S, M]
	dealt   int // games
	queries []Query
}

// lane plays one game after another.
type lane[S board.State[S, M], M comparable] struct {
	Episode[S, M] // its Record is nil between games
	tree          puctTree[S, M]
	dice, noise   *rand.Rand
	decisions     int
	searching     bool
}

func (p *selfPlay[S, M]) validate() error {
	switch {
	case min(p.Games, p.Opening, p.MaxMoves) < 0:
		return fmt.Errorf("%w options: Games is %d, Opening %d and MaxMoves %d, and none may be negative",
			board.ErrInvalid, p.Games, p.Opening, p.MaxMoves)
	case p.engine.limits.Time != 0:
		return fmt.Errorf("%w limits: self-play counts simulations, so Time must be 0", board.ErrInvalid)
	case p.start.Turn() == board.Nobody:
		return fmt.Errorf("%w start: it is over, or is no position", board.ErrInvalid)
	}
	return cmp.Or(p.engine.limits.Validate(), p.engine.validate())
}

func (p *selfPlay[S, M]) play(ctx context.Context) error {
	if err := p.validate(); err != nil {
		return err
	}
	const defaultMaxMoves = 10_000
	p.MaxMoves = cmp.Or(p.MaxMoves, defaultMaxMoves)
	lanes := min(p.engine.options.Batch, p.Games)
	for range lanes {
		l := new(lane[S, M])
		l.tree.memory = selfPlayMemory / lanes
		p.lanes = append(p.lanes, l)
	}
	for len(p.lanes) > 0 {
		for _, l := range p.lanes {
			if wanted, err := p.advance(ctx, l); !wanted || err != nil {
				return err
			}
		}
		p.lanes = slices.DeleteFunc(p.lanes, func(l *lane[S, M]) bool { return l.Record == nil })
		if err := p.consult(ctx); err != nil {
			return err
		}
	}
	return nil
}

// advance plays in a lane until it needs the model, or there are no more games.
// It reports false if the caller has had enough.
func (p *selfPlay[S, M]) advance(ctx context.Context, l *lane[S, M]) (wanted bool, err error) {
	for l.tree.waiting == 0 && err == nil {
		if err := budget.Check(ctx); err != nil {
			return true, err
		}
		switch {
		case l.Record == nil && p.dealt == p.Games:
			return true, nil
		case l.Record == nil:
			p.deal(l)
		case l.searching && l.tree.finished():
			err = l.decide()
		case l.searching:
			l.tree.gather(1)
		case l.Record.State().Turn() == board.Nobody, l.Record.Len() >= p.MaxMoves:
			if !p.yield(l.finish(), nil) {
				return false, nil
			}
		case l.Record.State().Turn() == board.Chance, l.decisions < p.Opening:
			err = l.play(l.tree.sampler.Sample(l.Record.State(), l.dice))
		default:
			err = p.beginSearch(ctx, l)
		}
	}
	return true, err
}

func (p *selfPlay[S, M]) deal(l *lane[S, M]) {
	seed := hashing.Add(hashing.Add(0, p.Seed), uint64(p.dealt))
	l.dice = rand.New(rand.NewPCG(seed, hashing.Add(seed, 0)))
	l.noise = rand.New(rand.NewPCG(seed, hashing.Add(seed, 1)))
	start := p.start
	if hider, ok := board.Find[board.Hider[S]](start, board.Hides); ok {
		start = hider.Redeal(l.dice)
	}
	l.Episode, l.decisions = Episode[S, M]{Index: p.dealt, Record: board.NewRecord(start)}, 0
	p.dealt++
}

func (p *selfPlay[S, M]) beginSearch(ctx context.Context, l *lane[S, M]) error {
	limits := deepen.Limits{Nodes: p.engine.limits.Nodes, Depth: min(cmp.Or(p.engine.limits.Depth, maxDepth), maxDepth)}
	c := call[S, M]{Request: Request[S, M]{State: l.Record.State(), Rand: l.noise}}
	if err := l.tree.begin(ctx, c, deepen.Order{Own: limits}.Plan()); err != nil {
		return err
	}
	l.searching = true
	return l.tree.plant(p.engine, len(l.Targets) > 0)
}

func (p *selfPlay[S, M]) consult(ctx context.Context) error {
	p.queries = p.queries[:0]
	for _, l := range p.lanes {
		p.queries = l.tree.appendQueries(p.queries)
	}
	if len(p.queries) == 0 {
		return nil
	}
	if err := p.engine.model(ctx, p.queries); err != nil {
		return err
	}
	for i, l := range p.lanes {
		if err := l.tree.resolve(p.queries[i : i+1]); err != nil {
			return err
		}
	}
	return nil
}

// decide ends a search: it notes the target, and plays the move.
func (l *lane[S, M]) decide() error {
	t := &l.tree
	m := t.best()
	target := Target{
		Seat:        t.me,
		Observation: t.encoder.AppendObservation(nil, t.State, t.me),
		Legal:       t.encoder.AppendActions(nil, t.State, t.me, t.moves),
		Policy:      slices.Clone(t.policy),
	}
	for i, c := range t.candidates {
		target.Value += t.policy[i] * float32(c.value)
	}
	l.Targets, l.searching = append(l.Targets, target), false
	return l.play(m)
}

func (l *lane[S, M]) play(m M) error {
	if l.Record.State().Turn() != board.Chance {
		l.decisions++
	}
	return l.Record.Play(m)
}

// finish hands over the game, with its payoffs filled in.
func (l *lane[S, M]) finish() Episode[S, M] {
	episode, end := l.Episode, l.Record.State()
	l.Episode = Episode[S, M]{}
	for i := range episode.Targets {
		target := &episode.Targets[i]
		for turns := range end.Players() {
			seat := (int(target.Seat) + turns) % end.Players()
			target.Payoffs = append(target.Payoffs, float32(end.Result().Payoff(board.Seat(seat))))
		}
	}
	return episode
}
