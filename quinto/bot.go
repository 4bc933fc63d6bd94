package quinto

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"sync"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/guard"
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
//
// The bot is a [search.Searcher] that yields one Analysis, at the end of its
// work. With only State and Rand in the request, its line is Choose's move.
//
//   - A Value estimates twice the chance of winning, less 1. It is Exact only
//     where the search to the end has proved it. Then is always empty.
//   - Limits and Clock can only cut its work short. Depth counts turns, and a
//     level that would look further thinks as a lower one does.
//   - Threads, Cache and History are ignored.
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
	values valuesCache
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

// method is a way to judge moves.
type method int

const (
	byEquity method = iota
	bySimulation
	byPlayOut // simulation to the end of the game
	bySolving
)

// method takes a view that shows whatever can be deduced.
func (e effort) method(known *State) method {
	switch {
	case e.endgameNodes > 0 && known.hidden == 0 && known.bag() == 0 && known.players() == 2:
		return bySolving
	case e.candidates == 0:
		return byEquity
	case e.playsOut(known):
		return byPlayOut
	}
	return bySimulation
}

// playsOut reports whether simulations go to the end. They must if a move may
// empty the bag, since its leave is then on another scale.
func (e effort) playsOut(s *State) bool {
	return s.bag() <= max(e.playOutBag, s.settings().longestMove())
}

// depth returns how many turns ahead the effort looks.
func (e effort) depth(known *State) int {
	switch e.method(known) {
	case byEquity:
		return 1
	case bySimulation:
		return known.players() + oneIf(e.followUp)
	}
	return known.toPlay()
}

// thinker is the scratch space of one decision.
type thinker struct {
	generator
	effort
	ranking
	budget    budget.Budget
	rng       *rand.Rand
	values    *handValues
	drawing   []float32 // as in values, and for each leave by the tiles now unseen
	leaves    [1 << maxHand]uint16
	stack     []candidate
	rollOuts  []float32 // of each candidate, in the current world
	table     []bound
	proofs    []proof
	nodesLeft int
}

var thinkers = sync.Pool{New: func() any { return new(thinker) }}

func (t *thinker) release() {
	t.budget, t.rng, t.only = budget.Budget{}, nil, nil
	thinkers.Put(t)
}

// visit counts a position, and reports whether the work may go on. It polls
// every time, as one position of a long hand can take milliseconds.
func (t *thinker) visit() bool { return t.budget.Poll() && t.budget.Spend() }

func (b *bot) Choose(ctx context.Context, s State, rng *rand.Rand) (Move, error) {
	if err := guard.Bot(ctx, b.level, s); err != nil {
		return Move{}, err
	}
	t := thinkers.Get().(*thinker)
	defer t.release()
	analysis, err := b.think(ctx, t, search.Request[State, Move]{State: s, Lines: 1, Rand: rng})
	if err = cmp.Or(err, t.budget.ContextErr()); err != nil {
		return Move{}, err
	}
	return analysis.Lines[0].Move, nil
}

// think is the path that Choose and Search share. Its lines belong to the thinker.
func (b *bot) think(ctx context.Context, t *thinker, r search.Request[State, Move]) (search.Analysis[Move], error) {
	view := r.State
	if !view.decides() {
		return search.Analysis[Move]{}, fmt.Errorf("%w: this view hides the hand of seat %d, who is to move", board.ErrHidden, view.active)
	}
	view.mask(view.Turn())
	known := view
	known.revealDeducible()

	t.effort = b.effort
	for level := b.level; r.Limits.Depth != 0 && t.depth(&known) > r.Limits.Depth; level-- {
		t.effort = efforts[level-1]
	}
	t.budget, t.rng, t.stack = budget.New(ctx, r.Limits.Nodes, 0), r.Rand, t.stack[:0]
	t.ranking = ranking{wanted: r.Lines, only: r.Only, lines: t.lines[:0]}
	t.visit()

	if b.level == search.Easy {
		t.rankAtAGlance(&view)
	} else {
		t.setValues(b.values.get(&view, &t.budget), &view)
		t.rank(&view, &known)
	}
	return search.Analysis[Move]{Lines: t.lines, Depth: t.depth(&known), Nodes: t.budget.Nodes()}, nil
}

func (t *thinker) setValues(v *handValues, view *State) {
	t.values, t.drawing = v, append(t.drawing[:0], v.drawing...)
	if view.unseen.size() > 0 {
		v.index.average(t.drawing, &view.unseen)
	}
}

// rank fills in the lines for every level but Easy.
func (t *thinker) rank(view, known *State) {
	method := t.method(known)
	if method == bySolving {
		t.solve(known)
		return
	}
	if view.passWins() && t.allows(Pass()) {
		t.add(search.Line[Move]{Move: Pass(), Value: 1, Visits: 1})
	}
	if t.full() {
		return
	}
	f := t.forecast(known)
	if method == byEquity {
		t.rankByEquity(view, &f)
	} else {
		t.simulate(view, &f)
	}
	t.rankPass(view, &f)
}
