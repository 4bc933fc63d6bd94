package accordion

// Moves returns the legal moves in a new slice.
func (s State) Moves() []Move { return s.AppendMoves(nil) }

// AppendMoves appends the legal moves to dst: pile moves, by the pile that
// moves and then nearest first; the deal; deletes along the line; and clears
// from the left. Draws are in order of id. It does not allocate if dst has room.
func (s State) AppendMoves(dst []Move) []Move {
	if s.drawing {
		for left := s.drawable(); left != 0; left &= left - 1 {
			dst = append(dst, Move{kind: uint8(KindDraw), card: left.first()})
		}
		return dst
	}
	for from, to := range s.stacks {
		dst = append(dst, Move{kind: uint8(KindStack), card: s.card(from), onto: s.card(to)})
	}
	if s.canDeal() {
		dst = append(dst, Deal())
	}
	if s.canDelete() {
		for pile := range int(s.piles) {
			dst = append(dst, Move{kind: uint8(KindDelete), card: s.card(pile)})
		}
	}
	if s.canClear() {
		for column := range min(s.rules.columns, s.piles) {
			dst = append(dst, Move{kind: uint8(KindClear), column: column})
		}
	}
	return dst
}

// stacks yields the indices of the two piles of each pile move.
func (s *State) stacks(yield func(from, to int) bool) {
	reach, matching := s.rules.reach(), Matching(s.rules.matching)
	for from := 1; from < int(s.piles); from++ {
		partners := matching.partners(s.card(from))
		for left := reach; left.first() <= from; left &= left - 1 {
			if to := from - left.first(); partners.has(s.card(to)) && !yield(from, to) {
				return
			}
		}
	}
}

func (s *State) countStacks() (count int) {
	for range s.stacks {
		count++
	}
	return count
}

func (s *State) drawable() cardSet {
	if c := s.top(); c != 0 {
		return c.bit()
	}
	return s.stock
}

func (s *State) canDeal() bool   { return s.stock != 0 && int(s.piles) < s.rules.capacity() }
func (s *State) canDelete() bool { return s.deletes > 0 && s.piles > 1 }

// canClear holds for every column with a pile: the first two piles are in
// different columns, so one of them is left.
func (s *State) canClear() bool { return s.clears > 0 && s.piles > 1 && s.rules.columns > 1 }

// stuck reports whether the player has no decision left.
func (s *State) stuck() bool {
	if s.canDeal() || s.canDelete() || s.canClear() {
		return false
	}
	for range s.stacks {
		return false
	}
	return true
}
