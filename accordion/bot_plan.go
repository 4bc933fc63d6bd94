package accordion

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/go-parlor/parlor/accordion/internal/beam"
	"github.com/go-parlor/parlor/internal/scratch"
	"github.com/go-parlor/parlor/internal/searching"
	"github.com/go-parlor/parlor/search"
)

// planner is the search of the Hard and Expert bots. It keeps nothing between
// moves: each move leaves a smaller problem, whose plan is found again.
type planner struct {
	rowNodes    int // for a row after which more cards will come
	finalNodes  int // for the row that ends the game
	orders      int // of the stock, to try a move against
	sampleNodes int // for each move in each order
	valueNodes  int // the same, when Search gives the move a Value

	meter searching.Meter
}

// newPlanner returns the planner of one decision. Only Hard and Expert use it.
func newPlanner(level search.Level) planner {
	if level == search.Expert {
		return planner{rowNodes: 300_000, finalNodes: 4_000_000, orders: 8, sampleNodes: 15_000, valueNodes: 100_000}
	}
	return planner{rowNodes: smallPlan, finalNodes: smallPlan, valueNodes: smallPlan}
}

// planRoom bounds the memory that all bots hold at once. It lends only the
// room: package beam keeps the buffers.
var planRoom scratch.Pool[struct{}]

const (
	planMemory = 64 << 20
	maxSampled = 12  // moves
	smallPlan  = 400 // nodes, which need too little memory to wait for
)

// choose picks a move for a view. The candidates, best guess first, are its
// pile moves, or its power-ups of one kind if it has none. The stock must
// not be empty.
func (p *planner) choose(ctx context.Context, s State, candidates []Move, rng *rand.Rand) Move {
	if len(candidates) == 1 {
		return candidates[0]
	}
	// While more cards are to come than the table could take after this row,
	// the longest row both scores best and leaves the most room.
	if lastDeals := s.Stock() < s.rules.capacity(); p.orders > 0 && (lastDeals || candidates[0].Kind() != KindStack) {
		return p.sample(ctx, s, candidates[:min(len(candidates), maxSampled)], rng)
	}
	return s.firstMove(p.plan(ctx, withoutPowerUps(s.problem(nil)), p.rowNodes), candidates[0])
}

// finish plays for the fewest piles, with power-ups only if they leave fewer:
// they score nothing and end a combo. The plan's Left allows for the deletes
// that can follow its steps.
func (p *planner) finish(ctx context.Context, problem beam.Problem, nodes int) beam.Plan {
	best := p.plan(ctx, withoutPowerUps(problem), nodes)
	best.Left = max(best.Left-problem.Deletes, 1)
	if best.Left == 1 || problem.Deletes+problem.Clears+problem.EarnEvery == 0 {
		return best
	}
	aided := p.plan(ctx, problem, max(nodes/aidedShare, 1))
	if aided.Left < best.Left {
		return aided
	}
	best.Proved = aided.Proved
	return best
}

// aidedShare is how many times fewer nodes a plan with power-ups gets.
const aidedShare = 4

// sample picks the move that leaves the fewest piles over a few shuffles of
// the stock, each played as if it were known. It looks no further into the
// stock than a table's worth.
func (p *planner) sample(ctx context.Context, s State, candidates []Move, rng *rand.Rand) Move {
	stocks := make([][]Card, p.orders)
	for i := range stocks {
		stocks[i] = s.shuffledStock(rng)[:min(s.Stock(), s.rules.capacity())]
	}
	best, fewest := candidates[0], math.MaxInt
	for _, m := range candidates {
		next, extra := s.Next(m), 0
		for i := 0; i < len(stocks) && extra < fewest; i++ {
			extra += p.plan(ctx, withoutPowerUps(next.problem(stocks[i])), p.sampleNodes).Left - 1
		}
		if extra < fewest {
			best, fewest = m, extra
		}
	}
	return best
}

func (s *State) shuffledStock(rng *rand.Rand) []Card {
	stock := s.Unseen()
	rng.Shuffle(len(stock), func(i, j int) { stock[i], stock[j] = stock[j], stock[i] })
	return stock
}

func (p *planner) plan(ctx context.Context, problem beam.Problem, nodes int) beam.Plan {
	if nodes > smallPlan {
		// If ctx ends the wait, it has ended the work too.
		defer planRoom.Borrow(ctx, planMemory, 0).Return()
	}
	work := p.meter.Budget(ctx, nodes)
	if work.Stopped() {
		return beam.Plan{Left: len(problem.Cards)}
	}
	plan := beam.Solve(problem, &work, planMemory)
	p.meter.Spent += work.Nodes()
	return plan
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
