package turtle

import (
	"context"
	"math/rand/v2"

	"github.com/go-parlor/parlor/internal/guard"
	"github.com/go-parlor/parlor/internal/random"
	"github.com/go-parlor/parlor/search"
)

// NewBot returns an opponent, which is safe for many goroutines.
//
//   - Easy is often tempted by a shortcut that it cannot spare the tokens for,
//     and robs whoever is nearest the finish.
//   - Medium takes the shortcut only if it would still hold enough to win, and
//     robs the richest.
//   - Hard plays each choice out many times, and leaves Medium's for one that
//     wins clearly more often.
//   - Expert plays two-player games by the solver. With more players, or a
//     board that is too large to solve in a second, it is a more patient Hard.
//
// Keep an Expert rather than making one for each move: it solves a board on its
// first decision there, and remembers the last four, at up to 30 MiB each.
// With an unknown level, Choose returns [board.ErrInvalid].
//
// The bot is a [search.Searcher] that answers once. A Value is twice the chance
// of winning, less 1: Exact from the solver, and otherwise the mean of the
// playouts or, for Easy and Medium, [State.Evaluate]. Without Only, the bot's
// own move leads, and no estimate is shown above its own. Depth and Nodes limit
// playouts, and only time limits the solving of a board. It ignores a request's
// Threads, Cache and History.
func NewBot(level search.Level) search.Player[State, Move] {
	return &bot{level: level, solved: newSolutionCache()}
}

// How many moves the bots may play out for one decision.
const (
	hardNodes   = 500_000
	expertNodes = 10_000_000
)

type bot struct {
	level  search.Level
	solved *solutionCache
}

func (b *bot) Choose(ctx context.Context, s State, rng *rand.Rand) (Move, error) {
	if err := guard.Bot(ctx, b.level, s); err != nil {
		return Move{}, err
	}
	switch b.level {
	case search.Easy:
		return s.temptingMove(rng), nil
	case search.Medium:
		return s.sensibleMove(), nil
	case search.Hard:
		return playOutMoves(ctx, s, rng, hardNodes)
	}
	return b.expertMove(ctx, s, rng)
}

func (b *bot) expertMove(ctx context.Context, s State, rng *rand.Rand) (Move, error) {
	if s.Players() == 2 {
		solution, err := b.solved.get(ctx, s)
		if err != nil {
			return Move{}, err
		}
		if solution != nil {
			// A position set up by Parse may lie outside the solution.
			if m, err := solution.Best(s); err == nil {
				return m, nil
			}
		}
	}
	return playOutMoves(ctx, s, rng, expertNodes)
}

// temptingMove is a beginner's, who sees a race and forgets the tokens until
// they are enough to win. One who paid on every lap would hardly ever get there.
func (s State) temptingMove(rng *rand.Rand) Move {
	switch {
	case s.Phase() != PhaseChoose:
		return s.robBy(0)
	case s.tokensOf(s.active()) < s.settings().tokensToWin() && random.IntN(rng, 2) == 0:
		return Shortcut()
	}
	return s.sensibleMove()
}

func (s State) sensibleMove() Move {
	if s.Phase() != PhaseChoose {
		return s.robBy(MaxTiles)
	}
	if s.Priority(Shortcut()) > 0 {
		return Shortcut()
	}
	return Long()
}

// robBy robs the seat that is furthest ahead, if a token is worth so many steps.
func (s State) robBy(stepsPerToken int) (best Move) {
	r, me, bestLead := s.settings(), s.active(), -MaxTiles-1
	for seat := r.seatAfter(me); seat != me; seat = r.seatAfter(seat) {
		if lead := stepsPerToken*s.tokensOf(seat) - r.row(s.tileOf(seat)).distance(); lead > bestLead {
			best, bestLead = makeMove(KindRob, int(seat)), lead
		}
	}
	return best
}
