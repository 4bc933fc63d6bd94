package accordion

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/go-parlor/parlor/accordion/internal/beam"
	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/guard"
	"github.com/go-parlor/parlor/internal/random"
	"github.com/go-parlor/parlor/search"
)

// NewBot returns a player for any Config. It never sees the order of the
// stock, is limited by work and not by the clock, and serves many goroutines.
//
//   - Easy stacks whenever it can, and deals only when it cannot.
//   - Medium fills the table first, and then keeps the most moves open.
//   - Hard plans a whole row of moves on the cards face up, with a short search.
//   - Expert searches far longer, and before the last cards are dealt it tries
//     its moves against several orders of them.
//
// In the classic game, all but Easy deal the whole deck before they stack, and
// so play with every card in sight.
//
// All keep their power-ups until they need them. An unknown level makes Choose
// return board.ErrInvalid.
//
// The bot is a [search.Searcher] that answers once, from the view alone. Once
// the stock is empty, a win or a loss that Hard or Expert proves is Exact, and
// its Then ends the game. Other values are estimates, and none counts the
// score. Without Only, the bot's own move leads unless another is proved
// better, and no estimate is shown above its own. It ignores a request's
// Threads, Cache and History, and its limit on Depth.
func NewBot(level search.Level) search.Player[State, Move] { return bot{level} }

type bot struct{ level search.Level }

func (b bot) Choose(ctx context.Context, s State, rng *rand.Rand) (Move, error) {
	if err := guard.Bot(ctx, b.level, s); err != nil {
		return Move{}, err
	}
	p := newPlanner(b.level)
	m, _ := b.choose(ctx, &p, s.View(0), random.OrUnseeded(rng))
	if err := budget.Check(ctx); err != nil {
		return Move{}, err
	}
	return m, nil
}

// choose picks a move for a view. If it planned the end of the game, it returns
// that plan too.
func (b bot) choose(ctx context.Context, p *planner, s State, rng *rand.Rand) (Move, beam.Plan) {
	// Moves are listed by kind: pile moves, the deal, deletes, clears.
	moves := s.Moves()
	if other := slices.IndexFunc(moves, func(m Move) bool { return m.Kind() != moves[0].Kind() }); other >= 0 {
		moves = moves[:other]
	}
	switch {
	case b.level == search.Easy:
		return moves[rng.IntN(len(moves))], beam.Plan{}
	case moves[0] == Deal(), s.shouldDeal():
		return Deal(), beam.Plan{}
	}
	rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	slices.SortStableFunc(moves, func(a, b Move) int { return s.stacksAfter(b) - s.stacksAfter(a) })
	switch {
	case b.level == search.Medium:
		return moves[0], beam.Plan{}
	case s.stock != 0:
		return p.choose(ctx, s, moves, rng), beam.Plan{}
	}
	ending := p.finish(ctx, s.problem(nil), p.finalNodes)
	return s.firstMove(ending, moves[0]), ending
}

// shouldDeal reports whether to deal rather than stack. Dealing first forbids
// no move and lengthens the row to come, so the one reason to wait is a row
// under way. Even that is cut short once the whole stock fits on the table,
// since a longer last row is worth more, and wins more often.
func (s *State) shouldDeal() bool {
	return s.canDeal() && (s.combo == 0 || s.overflow() <= 0)
}

// overflow returns how many piles must go before the table can take the whole stock.
func (s *State) overflow() int { return s.Piles() + s.Stock() - s.rules.capacity() }

func (s *State) stacksAfter(m Move) int {
	next := s.Next(m)
	return next.countStacks()
}
