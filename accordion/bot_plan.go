package accordion

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/go-parlor/parlor/accordion/internal/beam"
	"github.com/go-parlor/parlor/internal/budget"
)

// planner is the search of the Hard and Expert bots. It keeps nothing between
// moves: each move leaves a smaller problem, whose plan is found again.
type planner struct {
	rowNodes    int // for a row after which more cards will come
	finalNodes  int // for the row that ends the game
	orders      int // of the stock, to try a move against
	sampleNodes int // for each move in each order
}

var (
	hardPlanner   = planner{rowNodes: 400, finalNodes: 400}
	expertPlanner = planner{rowNodes: 300_000, finalNodes: 4_000_000, orders: 8, sampleNodes: 15_000}
)

const (
	planMemory = 64 << 20
	maxSampled = 12 // moves
)

// choose picks a move for a view. The candidates, best guess first, are its
// pile moves, or its power-ups of one kind if it has none.
func (p planner) choose(ctx context.Context, s State, candidates []Move, rng *rand.Rand) Move {
	if s.stock == 0 {
		return p.finish(ctx, s, candidates[0])
	}
	if len(candidates) == 1 {
		return candidates[0]
	}
	// While more cards are to come than the table could take after this row,
	// the longest row both scores best and leaves the most room.
	if lastDeals := s.Stock() < s.rules.capacity(); p.orders > 0 && (lastDeals || candidates[0].Kind() != KindStack) {
		return p.sample(ctx, s, candidates[:min(len(candidates), maxSampled)], rng)
	}
	return s.firstMove(plan(ctx, withoutPowerUps(s.problem(nil)), p.rowNodes), candidates[0])
}

// finish plays for the fewest piles, with power-ups only if they leave fewer:
// they score nothing and end a combo.
func (p planner) finish(ctx context.Context, s State, otherwise Move) Move {
	problem := s.problem(nil)
	best := plan(ctx, withoutPowerUps(problem), p.finalNodes)
	// Deletes can take the piles that a plain row leaves.
	if left := best.Left - problem.Deletes; left > 1 && problem.Deletes+problem.Clears+problem.EarnEvery > 0 {
		if aided := plan(ctx, problem, p.finalNodes/4); aided.Left < left {
			best = aided
		}
	}
	return s.firstMove(best, otherwise)
}

// sample picks the move that leaves the fewest piles over a few shuffles of
// the stock, each played as if it were known. It looks no further into the
// stock than a table's worth.
func (p planner) sample(ctx context.Context, s State, candidates []Move, rng *rand.Rand) Move {
	stocks := make([][]Card, p.orders)
	for i := range stocks {
		stock := s.Unseen()
		rng.Shuffle(len(stock), func(i, j int) { stock[i], stock[j] = stock[j], stock[i] })
		stocks[i] = stock[:min(len(stock), s.rules.capacity())]
	}
	best, fewest := candidates[0], math.MaxInt
	for _, m := range candidates {
		next, extra := s.Next(m), 0
		for i := 0; i < len(stocks) && extra < fewest; i++ {
			extra += plan(ctx, withoutPowerUps(next.problem(stocks[i])), p.sampleNodes).Left - 1
		}
		if extra < fewest {
			best, fewest = m, extra
		}
	}
	return best
}

func plan(ctx context.Context, problem beam.Problem, nodes int) beam.Plan {
	work := budget.New(ctx, nodes, 0)
	return beam.Solve(problem, &work, planMemory)
}

func withoutPowerUps(p beam.Problem) beam.Problem {
	p.Deletes, p.Clears, p.EarnEvery = 0, 0, 0
	return p
}

func (s *State) firstMove(p beam.Plan, otherwise Move) Move {
	if len(p.Steps) == 0 {
		return otherwise
	}
	return s.moveOf(p.Steps[0])
}
