package linksix

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/guard"
	"github.com/go-parlor/parlor/internal/random"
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
		return easyMove(s, rng), nil
	case search.Medium:
		return mediumMove(s, rng), nil
	case search.Hard:
		return hardPlan.choose(ctx, s, rng)
	}
	return expertPlan.choose(ctx, s, rng)
}

func easyMove(s State, rng *rand.Rand) Move {
	me := s.mover()
	mine, theirs := s.marks(me), s.marks(1-me)
	var beside cellSet
	for _, d := range directions {
		beside |= d.before(mine) | d.after(mine)
	}
	seesThreats := rng.IntN(2) == 0
	return favourite(s.empty(), rng, func(m Move) int {
		points := s.score(mine|m.bit()) - s.score(mine)
		if seesThreats {
			points += s.score(theirs|m.bit()) - s.score(theirs)
		}
		return 2*points + (beside & m.bit()).count()
	})
}

func mediumMove(s State, rng *rand.Rand) Move {
	return favourite(s.empty(), rng, func(m Move) int {
		gain := s.Priority(m)
		return gain - gain/16*rng.IntN(9) // it overlooks up to half
	})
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
			if ties++; rng.IntN(ties) == 0 {
				best = m
			}
		}
	}
	return best
}

func (p plan) choose(ctx context.Context, s State, rng *rand.Rand) (Move, error) {
	v, marks := s.variant(), s.bitboards()
	mirroring := v.Mirroring(marks)
	if empties := s.empty().count(); empties <= max(p.solvesFrom, p.triesFrom) {
		work := budget.New(ctx, 0, 0)
		if empties > p.solvesFrom {
			work = budget.New(ctx, triedNodes, 0)
		}
		// An opponent who is mirrored cannot go wrong, so any move as good is better.
		if _, cell := v.Search(marks, mirroring, &work, defaultMemory); !work.Stopped() {
			return markAt(cell), nil
		}
	}
	candidates := uint64(s.empty())
	if p.mirrors && mirroring != 0 {
		candidates = mirroring
	}
	work := budget.New(ctx, 0, 0)
	if cellSet(candidates).count() > 1 {
		candidates = v.LookAhead(marks, candidates, p.depth, p.width, &work)
	}
	if err := work.Err(); err != nil {
		return Move{}, err
	}
	return favourite(cellSet(candidates), rng, s.Priority), nil
}
