package quinto

// Play returns the position after m. If [State.Check] refuses m, it returns s
// unchanged with that error.
func (s State) Play(m Move) (State, error) {
	if err := s.check(m); err != nil {
		return s, err
	}
	s.apply(m)
	return s, nil
}

// Next is unchecked: m must be legal, or it may panic. It returns the position
// after m. Use [State.Play] for a move that was not just listed.
func (s State) Next(m Move) State {
	s.apply(m)
	return s
}

func (s *State) apply(m Move) {
	if s.isZero() {
		return
	}
	switch m.Kind() {
	case KindPlace:
		s.place(m, s.points(m))
	case KindPass:
		s.passes++
		s.endTurn()
	case KindDraw:
		s.draw(m.value())
	}
}

func (s *State) place(m Move, points int) {
	s.scores[s.active] += int32(points)
	for ; m.squares != 0; m = m.rest() {
		s.grid.put(m.square(), m.value())
		s.hands[s.active] -= oneOf(m.value())
		s.held[s.active]--
	}
	if s.passes = 0; s.bag() > 0 {
		s.phase = drawing
	} else {
		s.endTurn()
	}
}

func (s *State) draw(value int) {
	s.unseen[value]--
	s.hands[s.active] += oneOf(value)
	s.held[s.active]++
	switch r := s.settings(); {
	case int(s.held[s.active]) < r.handSize() && s.bag() > 0:
	case s.boardIsEmpty() && int(s.active) < r.players()-1:
		s.active++
	default:
		s.endTurn()
	}
}

// endTurn gives the move to the next seat that has tiles, or ends the game.
func (s *State) endTurn() {
	if int(s.passes) >= s.holders() {
		s.phase, s.active, s.passes = finished, 0, 0
		s.revealDeducible()
		return
	}
	s.phase = placing
	for s.active = (s.active + 1) % maxPlayers; s.held[s.active] == 0; {
		s.active = (s.active + 1) % maxPlayers
	}
}
