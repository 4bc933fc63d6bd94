package quoridor

import (
	"math"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/search"
)

// fourWay is a four-player game cut down to its sensible moves, so that a search
// in which each seat plays for itself can see whole rounds ahead. Treating the
// other three as one opponent would waste walls, and a wall spent on the
// leader helps two bystanders as much as the seat that pays for it.
type fourWay struct{ s State }

func newFourWay(l search.Limits) search.Searcher[fourWay, Move] {
	return search.NewExpectimax[fourWay](l)
}

func (m fourWay) Players() int           { return m.s.Players() }
func (m fourWay) Turn() board.Seat       { return m.s.Turn() }
func (m fourWay) Next(move Move) fourWay { return fourWay{m.s.Next(move)} }
func (m fourWay) Result() board.Result   { return m.s.Result() }
func (m fourWay) Check(move Move) error  { return m.s.Check(move) }
func (m fourWay) Hash() uint64           { return m.s.Hash() }

// AppendMoves lists the best steps, and the wall that most delays each rival
// who is not well behind.
func (m fourWay) AppendMoves(dst []Move) []Move {
	s, base := m.s, len(dst)
	if s.Over() {
		return dst
	}
	dst = s.appendBestSteps(dst)
	if legal := s.legalWalls(); !legal.Empty() {
		for turns := 1; turns < maxPlayers; turns++ {
			if wall, ok := s.harshestWall(s.after(s.mover(), turns), legal); ok && !slices.Contains(dst[base:], wall) {
				dst = append(dst, wall)
			}
		}
	}
	if len(dst) == base {
		return s.AppendMoves(dst)
	}
	return dst
}

// harshestWall returns the wall that delays a rival most beyond what it delays the mover.
func (s State) harshestWall(rival board.Seat, legal maze.Walls) (harshest Move, ok bool) {
	const wellBehind = 3
	var (
		route  maze.Route
		layers maze.Layers
	)
	passages, own := s.maze().Passages(), s.Distance(s.mover())
	route.Find(&passages, s.pawn(rival), s.table.size.Side(s.goal(rival)), &layers)
	if route.Steps > own+wellBehind {
		return Move{}, false
	}
	best := route.Steps - own
	for wall := range passages.Inside(route.Cells).Cutting().And(legal).All {
		next := s.Next(wallMove(wall))
		if steps := next.Distance(rival); steps-own > best {
			if lead := steps - next.Distance(s.mover()); lead > best {
				harshest, best, ok = wallMove(wall), lead, true
			}
		}
	}
	return harshest, ok
}

// Evaluate shares the chance of winning among the seats by their steps to go.
func (m fourWay) Evaluate(seat board.Seat) float64 {
	const stepOdds, wallInSteps = 0.4, 1.5
	s, own, total := m.s, 0.0, 0.0
	passages := s.maze().Passages()
	for wait := range maxPlayers {
		racer := s.after(s.mover(), wait)
		steps, _ := passages.Distance(s.pawn(racer), s.table.size.Side(s.goal(racer)))
		odds := math.Exp(-stepOdds * (float64(steps) + float64(wait)/maxPlayers - wallInSteps*float64(min(s.left.of(racer), 6))))
		if total += odds; racer == seat {
			own = odds
		}
	}
	return 2*own/total - 1
}
