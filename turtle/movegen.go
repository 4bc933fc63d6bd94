package turtle

// Moves returns the legal moves in a new slice.
func (s State) Moves() []Move { return s.AppendMoves(nil) }

// AppendMoves appends the legal moves to dst: the rolls from the lowest,
// shortcut and then long, or the victims by seat. It does not allocate if dst
// has room.
func (s State) AppendMoves(dst []Move) []Move {
	switch phase := s.Phase(); {
	case phase.isRoll():
		for _, roll := range []byte(s.settings().rolls()) {
			dst = append(dst, makeMove(KindRoll, int(roll)))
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
// show a roll, and 0 for any other move.
func (s State) Weight(m Move) int {
	if m.Kind() != KindRoll || s.isZero() {
		return 0
	}
	return s.settings().weight(m.number())
}
