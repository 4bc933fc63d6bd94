package solver

import "github.com/go-parlor/parlor/quoridor/internal/maze"

// fort is a set of positions that play cannot leave, but for one where the
// defender is already proved safe. It holds every move of the attacker, one of
// the defender, and no lost game. So it proves what no search to a depth can:
// that the defender never loses.
type fort struct {
	positions []Position
	keys      map[key]struct{}
	limit     int
	first     Move // the defender's move in the first position, if it is to move
}

// fortBytes is the most that a position takes in the slice and the map,
// counting the smaller ones that they outgrew.
const fortBytes = 384

// holds tries to build a fort round the root, and reports whether it has. The
// defender takes any move that survives so many plies. That cannot fail in a
// draw once every win is shorter, and a fort is a proof however it was found.
func (s *prover) holds(root Position, defender uint8, plies int) bool {
	f := &s.fort
	if f.keys == nil {
		f.keys = map[key]struct{}{}
	}
	clear(f.keys)
	f.positions = append(f.positions[:0], root)
	for i := 0; i < len(f.positions); i++ { //nolint:intrange // the fort grows
		extend := s.attack
		if f.positions[i].Turn == defender {
			extend = s.defend
		}
		if !extend(f.positions[i], survives(plies)) || s.work.Stopped() {
			return false
		}
	}
	return true
}

// defend adds one move that reaches the target, and reports whether it could.
func (s *prover) defend(p Position, target score) bool {
	bound, best := s.choose(p, target)
	if len(s.fort.keys) == 0 {
		s.fort.first = best
	}
	return bound >= target && s.enclose(p.next(best), bound)
}

// attack adds every move, and reports whether the defender reaches the target
// after each.
func (s *prover) attack(p Position, target score) bool {
	var buffer [maze.Places + 5]Move
	for _, m := range s.layouts.of(p.Walls).appendMoves(buffer[:0], p) {
		if bound := s.prove(p.next(m), target); bound < target || !s.enclose(p.next(m), bound) {
			return false
		}
	}
	return true
}

// enclose adds a position, unless the defender's lower bound there is no loss.
// It reports whether there was room.
func (s *prover) enclose(p Position, bound score) bool {
	if bound >= draw {
		return true
	}
	f := &s.fort
	k, _ := p.key(s.layouts.of(p.Walls))
	if _, again := f.keys[k]; !again {
		if len(f.keys) >= f.limit {
			return false
		}
		f.keys[k], f.positions = struct{}{}, append(f.positions, p)
	}
	return true
}
