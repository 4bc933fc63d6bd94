package solver

import (
	"math/bits"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// prover answers whether a position's score reaches a target.
type prover struct {
	size    maze.Size
	work    *budget.Budget
	layouts layouts
	table   table
	fort    fort
	moves   []candidate // a stack, with a run for each position being expanded
}

// candidate is a move that the bounds did not settle.
type candidate struct {
	move Move
	rank int16
}

// prove returns a lower bound of p's score that reaches the target, or an upper
// bound that falls short of it. The target is a win or a survival for so many
// plies, and is one ply nearer at each level, so the search ends even where
// play repeats. Once the budget has stopped, the result means nothing.
func (s *prover) prove(p Position, target score) score {
	if !s.work.Spend() {
		return draw
	}
	if bound, ok := s.layouts.of(p.Walls).bounds(p, target).settles(target); ok {
		return bound
	}
	return s.recall(p, target)
}

// recall is prove for a position that the bounds do not settle.
func (s *prover) recall(p Position, target score) score {
	k, mirrored := p.key(s.layouts.of(p.Walls))
	known, hint := s.table.find(k)
	if bound, ok := known.settles(target); ok {
		return bound
	}
	if mirrored {
		hint = hint.mirrored(s.size)
	}
	start := s.work.Nodes()
	bound, best := s.expand(p, target, hint)
	if bound >= target {
		known.low = bound
	} else {
		known.high, best = bound, hint
	}
	if mirrored {
		best = best.mirrored(s.size)
	}
	s.remember(entry{k, known, best, uint8(bits.Len(uint(s.work.Nodes() - start + 1)))})
	return bound
}

func (s *prover) remember(proof entry) {
	if s.work.Stopped() {
		return
	}
	s.table.add(proof)
	if s.table.crowded() {
		s.table.grow(s.work.Poll)
	} else if s.table.exhausted() {
		s.work.Stop()
	}
}

// choose is prove for an unfinished position, and also returns a move that
// reaches the target, if any does.
func (s *prover) choose(p Position, target score) (score, Move) {
	k, mirrored := p.key(s.layouts.of(p.Walls))
	_, hint := s.table.find(k)
	if mirrored {
		hint = hint.mirrored(s.size)
	}
	return s.expand(p, target, hint)
}

// expand is choose, given a move to try first.
func (s *prover) expand(p Position, target score, hint Move) (score, Move) {
	bound := -decided
	if hint != noMove {
		if bound = s.prove(p.next(hint), target.reply()).before(); bound >= target {
			return bound, hint
		}
	}
	base := len(s.moves)
	settled, best := s.list(p, target, hint)
	bound = max(bound, settled)
	for i := base; i < len(s.moves) && bound < target && !s.work.Stopped(); i++ {
		best = pick(s.moves[i:])
		bound = max(bound, s.recall(p.next(best), target.reply()).before())
	}
	s.moves = s.moves[:base]
	return bound, best
}

// pick brings the highest ranked move to the front, and returns it.
func pick(moves []candidate) Move {
	top := 0
	for i := range moves {
		if moves[i].rank > moves[top].rank {
			top = i
		}
	}
	moves[0], moves[top] = moves[top], moves[0]
	return moves[0].move
}

// list stacks the moves that the bounds do not settle, but for one already
// tried. It returns the best bound of the rest, and stops at a move that
// reaches the target.
func (s *prover) list(p Position, target score, tried Move) (bound score, last Move) {
	reply, bound := target.reply(), -decided
	suffices := func(m Move, l *layout) bool {
		if m == tried {
			return false
		}
		next := p.next(m)
		if settled, ok := l.bounds(next, reply).settles(reply); ok {
			bound = max(bound, settled.before())
		} else {
			s.moves = append(s.moves, candidate{m, l.rank(m, next)})
		}
		return !s.work.Spend() || bound >= target
	}
	l := s.layouts.of(p.Walls)
	for steps := l.steps(p); steps != 0; steps &= steps - 1 {
		if last = Move(steps.First(p.Mover.Pawn)); suffices(last, l) {
			return bound, last
		}
	}
	if p.Mover.Left == 0 || l.room == 0 {
		return bound, last
	}
	if limit := l.afterAnyWall(p); limit < target {
		return max(bound, limit), last
	}
	for w := range l.legalWalls(p).All {
		if last = place(w); suffices(last, s.layouts.of(p.Walls.Or(w.Set()))) {
			break
		}
	}
	return bound, last
}

// rank orders moves by the lead in distance that they leave, and then puts
// steps first, since they keep a wall in hand.
func (l *layout) rank(m Move, next Position) int16 {
	rival, mover := next.runners()
	rank := 2 * int16(l.distance(rival)-l.distance(mover))
	if m < firstWall {
		rank++
	}
	return rank
}
