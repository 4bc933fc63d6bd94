package turtle

import "slices"

// Moves returns the legal moves in a new slice.
func (s State) Moves() []Move { return s.AppendMoves(nil) }

// AppendMoves appends the legal moves to dst: the rolls from the lowest,
// shortcut and then long, or the victims by seat. It does not allocate if dst
// has room.
func (s State) AppendMoves(dst []Move) []Move {
	switch phase := s.Phase(); {
	case phase.isRoll():
		rolls, listed := s.settings().rolls(), len(dst)
		dst = slices.Grow(dst, len(rolls))[:listed+len(rolls)]
		added := dst[listed:][:len(rolls)]
		for i := range added {
			added[i] = makeMove(KindRoll, int(rolls[i]))
		}
	case phase == PhaseChoose:
		dst = append(dst, Shortcut(), Long())
	case phase == PhaseRob:
		for seat := range s.settings().players() {
			if seat != s.active() {
				dst = append(dst, makeMove(KindRob, int(seat)))
			}
		}
	}
	return dst
}

// Weight implements [board.Weighter]: it returns how many of the die's faces
// show a legal roll, and 1 for a decision.
func (s State) Weight(m Move) int {
	if s.status&facesRepeat == 0 || m.Kind() != KindRoll {
		return 1
	}
	return s.settings().weight(m.number())
}
