package quinto

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/guard"
	"github.com/go-parlor/parlor/internal/random"
	"github.com/go-parlor/parlor/search"
)

// NewBot returns a player of any variant.
//
//   - Easy looks at a few places on the board, and lays three tiles at most.
//   - Medium sees every move, and weighs its points with the tiles that it keeps.
//   - Hard also tries its best moves against hands that the others might hold.
//   - Expert tries more, adds its own next move, and plays the last turns out.
//
// With two players, Hard and Expert search to the end once the bag is empty.
//
// A bot sees only the mover's View, so it may be given either that or the full
// state. It is limited by work, not by the clock: the same seed gives the same
// move. It can serve many goroutines. Choose returns [board.ErrInvalid] for an
// unknown level or the zero State, and [board.ErrHidden] for a view that hides
// the mover's hand.
func NewBot(level search.Level) search.Player[State, Move] {
	b := &bot{level: level}
	if level.Validate() == nil {
		b.effort = efforts[level]
	}
	return b
}

type bot struct {
	level  search.Level
	effort effort
	values atomic.Pointer[handValues] // of the last Config that it played
}

// effort is how hard a level thinks.
type effort struct {
	candidates   int  // the moves that it simulates
	work         int  // on simulations, as a generator counts it
	followUp     bool // whether a simulation goes on to its own next move
	playOutBag   int  // with no more tiles than this to draw, simulations go to the end
	endgameNodes int
}

var efforts = [...]effort{
	search.Hard:   {candidates: 8, work: 40_000, playOutBag: 5, endgameNodes: 2_000},
	search.Expert: {candidates: 32, work: 1_000_000, followUp: true, playOutBag: 12, endgameNodes: 100_000},
}

// thinker is the scratch space of one decision.
type thinker struct {
	generator
	effort
	budget    budget.Budget
	rng       *rand.Rand
	values    *handValues
	drawing   []float32 // as in values, and for each leave by the tiles now unseen
	leaves    [1 << maxHand]uint16
	stack     []candidate
	table     []bound
	nodesLeft int
}

var thinkers = sync.Pool{New: func() any { return new(thinker) }}

func (b *bot) Choose(ctx context.Context, s State, rng *rand.Rand) (Move, error) {
	if err := guard.Bot(ctx, b.level, s); err != nil {
		return Move{}, err
	}
	if !s.decides() {
		return Move{}, fmt.Errorf("%w: this view hides the hand of seat %d, who is to move", board.ErrHidden, s.active)
	}
	s.mask(s.Turn())
	t := thinkers.Get().(*thinker)
	defer thinkers.Put(t)
	t.effort, t.budget, t.rng, t.stack = b.effort, budget.New(ctx, 0, 0), rng, t.stack[:0]
	defer func() { t.budget, t.rng = budget.Budget{}, nil }()

	if b.level == search.Easy {
		return t.glance(&s), nil
	}
	t.setValues(b.valuesFor(&s), &s)
	m := t.think(&s)
	if err := t.budget.ContextErr(); err != nil {
		return Move{}, err
	}
	return m, nil
}

func (b *bot) valuesFor(s *State) *handValues {
	v := b.values.Load()
	if v == nil || v.rules != s.settings() {
		v = valuesFor(*s)
		b.values.Store(v)
	}
	return v
}

func (t *thinker) setValues(v *handValues, view *State) {
	t.values, t.drawing = v, append(t.drawing[:0], v.drawing...)
	if view.unseen.size() > 0 {
		v.index.average(t.drawing, &view.unseen)
	}
}

// think decides for every level but Easy.
func (t *thinker) think(view *State) Move {
	known := *view
	known.revealDeducible()
	switch {
	case t.endgameNodes > 0 && known.hidden == 0 && known.bag() == 0 && known.players() == 2:
		m, _ := t.solve(&known)
		return m
	case view.passWins():
		return Pass()
	case t.candidates > 0:
		return t.simulate(view)
	}
	return t.favourite(view).Move
}

// passWins reports whether a pass would end the game with the mover surely ahead.
func (s *State) passWins() bool {
	next := s.Next(Pass())
	// Hidden tiles can only lower the others' scores.
	return next.phase == finished && next.lead(int(s.active)) > 0
}

// glance plays as a beginner does: the most points among the short moves at a
// few places, with no thought for the tiles kept or the board opened.
func (t *thinker) glance(s *State) Move {
	const places, shortMove = 16, 3
	fills := t.generate(s)
	short := fills[:0]
	for _, f := range fills {
		if f.slot.size <= shortMove {
			short = append(short, f)
		}
	}
	if len(short) > 0 {
		fills = short
	}
	seen := min(places, len(fills))
	for i := range seen {
		j := i + random.IntN(t.rng, len(fills)-i)
		fills[i], fills[j] = fills[j], fills[i]
	}
	return t.bestOf(fills[:seen]).Move
}
