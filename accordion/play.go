package accordion

// Play returns the position after m. If [State.Check] refuses m, it returns s
// unchanged with that error.
func (s State) Play(m Move) (State, error) {
	if err := s.Check(m); err != nil {
		return s, err
	}
	return s.Next(m), nil
}

// Next is unchecked: m must be legal, or the result is meaningless and Next
// may panic. It returns the position after m. Use [State.Play] for a move that
// was not just listed.
func (s State) Next(m Move) State {
	if s.isZero() {
		return s
	}
	switch m.Kind() {
	case KindStack:
		s.stack(s.find(m.card), s.find(m.onto))
	case KindDeal:
		s.combo, s.drawing = 0, true
		if c := s.top(); c != 0 {
			s.lay(c)
		}
	case KindDraw:
		s.lay(m.card)
	case KindDelete:
		s.combo, s.deletes = 0, s.deletes-1
		s.remove(s.find(m.card))
	case KindClear:
		s.combo, s.clears = 0, s.clears-1
		// Each removal brings the rest of the column one place nearer.
		for pile := int(m.column); pile < int(s.piles); pile += int(s.rules.columns) - 1 {
			s.remove(pile)
		}
	}
	return s
}

func (s *State) stack(from, to int) {
	s.line[to] = s.line[from]
	s.remove(from)
	if s.rules.countsRows() {
		s.combo++
	}
	if s.rules.combos {
		s.score += uint16(s.combo)
	} else {
		s.score++
	}
	if every := s.rules.earnEvery; every > 0 && s.combo%every == 0 {
		s.deletes++
	}
}

func (s *State) remove(pile int) {
	copy(s.line[pile:], s.line[pile+1:s.piles])
	s.piles--
	s.line[s.piles] = 0
}

// lay moves a card from the stock to the end of the line.
func (s *State) lay(c Card) {
	if s.rules.deckSize > 0 {
		s.deck[s.dealt()] = c
	}
	s.stock &^= c.bit()
	s.line[s.piles] = uint8(c)
	s.piles++
	s.drawing = s.rules.open && s.stock != 0
}
