package linksix

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/guard"
	"github.com/go-parlor/parlor/internal/random"
	"github.com/go-parlor/parlor/internal/scratch"
	"github.com/go-parlor/parlor/linksix/internal/engine"
	"github.com/go-parlor/parlor/search"
)

// NewBot returns an opponent for any variant. It is limited by work, not by the
// clock, so a seeded rng repeats its moves, and it serves many goroutines.
//
//   - Easy grabs points, builds beside its own marks, and often misses a threat.
//   - Medium weighs every line through a cell, but roughly.
//   - Hard looks two moves ahead, and plays the last 12 cells perfectly.
//   - Expert looks ten moves ahead, and plays the last 18 cells perfectly, and
//     most often the last 20. From an empty board with an even number of cells,
//     it never loses.
//
// Choose returns board.ErrInvalid for an unknown level or the zero State.
//
// The bot is a [search.Searcher] that answers once. A line that it has solved
// is Exact, is worth 1, 0 or -1, and runs to the end of the game; the greater
// margin comes first. Expert also knows the draws that mirroring proves. Other
// values are estimates. Without Only, the bot's own move leads, and no estimate
// is shown above its own. It ignores a request's Threads, Cache and History.
func NewBot(level search.Level) search.Player[State, Move] { return bot{level} }

type bot struct{ level search.Level }

// plan is how a level searches.
type plan struct {
	depth, width int
	solvesFrom   int // empty cells
	triesFrom    int // empty cells from which it solves if triedNodes are enough
	mirrors      bool
}

const triedNodes = 2_000_000

var (
	hardPlan = plan{depth: 2, width: 4, solvesFrom: 12}
	// Expert stops mirroring when it first solves a position, so it must be sure
	// to solve the next, two cells later.
	expertPlan = plan{depth: 10, width: 5, solvesFrom: 18, triesFrom: 18 + 2, mirrors: true}
)

func (b bot) Choose(ctx context.Context, s State, rng *rand.Rand) (Move, error) {
	if err := guard.Bot(ctx, b.level, s); err != nil {
		return Move{}, err
	}
	rng = random.OrUnseeded(rng)
	switch b.level {
	case search.Easy:
		return favourite(s.empty(), rng, newGrabber(s, rng).gain), nil
	case search.Medium:
		return favourite(s.empty(), rng, func(m Move) int { return roughGain(s, m, rng) }), nil
	case search.Hard:
		return hardPlan.choose(ctx, s, rng)
	}
	return expertPlan.choose(ctx, s, rng)
}

// grabber is how Easy sees a position.
type grabber struct {
	state                State
	mine, theirs, beside cellSet
	seesThreats          bool
}

func newGrabber(s State, rng *rand.Rand) grabber {
	me := s.mover()
	g := grabber{state: s, mine: s.marks(me), theirs: s.marks(1 - me), seesThreats: rng.IntN(2) == 0}
	for _, d := range directions {
		g.beside |= d.before(g.mine) | d.after(g.mine)
	}
	return g
}

// gain is what Easy thinks a move is worth, in the units of Priority. A cell
// beside its own counts for half a point.
func (g grabber) gain(m Move) int {
	s := g.state
	points := s.score(g.mine|m.bit()) - s.score(g.mine)
	if g.seesThreats {
		points += s.score(g.theirs|m.bit()) - s.score(g.theirs)
	}
	return points*engine.Unit + (g.beside&m.bit()).count()*engine.Unit/2
}

// roughGain is Medium's: it overlooks up to half of a move's Priority.
func roughGain(s State, m Move, rng *rand.Rand) int {
	gain := s.Priority(m)
	return gain - gain/16*rng.IntN(9)
}

// favourite returns the cell of highest value, or any of those that tie.
func favourite(cells cellSet, rng *rand.Rand, value func(Move) int) (best Move) {
	most, ties := math.MinInt, 0
	for ; cells != 0; cells &= cells - 1 {
		m := markAt(cells.first())
		switch v := value(m); {
		case v > most:
			best, most, ties = m, v, 1
		case v == most:
			ties++
			if rng.IntN(ties) == 0 {
				best = m
			}
		}
	}
	return best
}

// solves reports whether the plan tries the solver on s, and with how many
// nodes; 0 is as many as it takes.
func (p plan) solves(s State) (nodes int, ok bool) {
	empties := s.empty().count()
	if empties <= p.solvesFrom {
		return 0, true
	}
	return triedNodes, empties <= p.triesFrom
}

// candidates returns the cells that the plan picks from when it cannot solve.
func (p plan) candidates(s State) uint64 {
	if mirroring := s.variant().Mirroring(s.bitboards()); p.mirrors && mirroring != 0 {
		return mirroring
	}
	return uint64(s.empty())
}

// solverRoom bounds the tables that all bots hold at once. It lends only the
// room: a table grows on demand, and is not kept.
var solverRoom scratch.Pool[struct{}]

// smallEndgame is the most empty cells whose table is too small to wait for.
const smallEndgame = 12

// awaitRoom waits until there is room to solve s, or ctx is done.
func awaitRoom(ctx context.Context, s State) scratch.Lease[struct{}] {
	if s.empty().count() <= smallEndgame {
		return solverRoom.Borrow(ctx, scratch.Small, 0)
	}
	return solverRoom.Borrow(ctx, defaultMemory, 0)
}

// solvedMove returns a move of the best margin, if the plan finds one.
func (p plan) solvedMove(ctx context.Context, s State) (Move, bool) {
	nodes, ok := p.solves(s)
	if !ok {
		return Move{}, false
	}
	defer awaitRoom(ctx, s).Return()
	v, marks, work := s.variant(), s.bitboards(), budget.New(ctx, nodes, 0)
	// An opponent who is mirrored cannot go wrong, so any move as good is better.
	_, cell := v.Search(marks, v.Mirroring(marks), &work, defaultMemory)
	return markAt(cell), !work.Stopped()
}

func (p plan) choose(ctx context.Context, s State, rng *rand.Rand) (Move, error) {
	if m, ok := p.solvedMove(ctx, s); ok {
		return m, nil
	}
	candidates, work := p.candidates(s), budget.New(ctx, 0, 0)
	if cellSet(candidates).count() > 1 {
		candidates, _ = s.variant().LookAhead(s.bitboards(), candidates, p.depth, p.width, &work)
	}
	if err := work.Err(); err != nil {
		return Move{}, err
	}
	return favourite(cellSet(candidates), rng, s.Priority), nil
}
