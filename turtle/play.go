package turtle

// Play returns the position after m. If [State.Check] refuses m, it returns s
// unchanged with that error.
func (s State) Play(m Move) (State, error) {
	if err := s.Check(m); err != nil {
		return s, err
	}
	return s.Next(m), nil
}

// Next is unchecked: m must be legal, or the result is meaningless. It returns
// the position after m. Use [State.Play] for a move that was not just listed.
func (s State) Next(m Move) State {
	if s.isZero() || m == (Move{}) {
		return s
	}
	r, me := s.settings(), s.active()
	switch phase := s.Phase(); {
	case phase <= PhaseShortcut:
		return s.advance(r, me, m.number())
	case m == Long():
		return s.withTurn(me, PhaseRoll)
	case m == Shortcut():
		return s.withTokens(me, s.tokensOf(me)-r.cost()).withTurn(me, PhaseShortcut)
	case phase == PhaseRob:
		return s.rob(me, uint(m.number()), s.loot()).endTurn(r, me)
	case r.players() == 2:
		return s.rob(me, 1-me, m.number()).endTurn(r, me)
	}
	return s.withTurn(me, PhaseRob).withLoot(m.number())
}

// ahead returns the row that the seat's next roll is looked up in.
func (s State) ahead(r settings, seat uint) row {
	if s.Phase() == PhaseShortcut && seat == s.active() {
		return r.row(shortcutRow)
	}
	return r.row(s.tileOf(seat))
}

// advance moves the active seat's pawn, and lets its last tile act.
func (s State) advance(r settings, me uint, roll int) State {
	from, tokens := s.ahead(r, me), s.tokensOf(me)
	if tokens >= r.tokensToWin() && from.entersFinish(roll) {
		return s.withTile(me, finish).withTurn(me, PhaseWon)
	}
	tile := from.landing(roll)
	last := r.row(tile)
	s = s.withTile(me, tile).withTokens(me, min(max(tokens+last.tokens(), 0), MaxTokens))
	if last.kind() == TileSteal {
		return s.withTurn(me, PhaseSteal)
	}
	if last.kind() == TileJail {
		s.status |= jailBit(me)
	}
	return s.endTurn(r, me)
}

func (s State) rob(thief, victim uint, loot int) State {
	loot = min(loot, s.tokensOf(victim))
	return s.withTokens(victim, s.tokensOf(victim)-loot).withTokens(thief, min(s.tokensOf(thief)+loot, MaxTokens))
}

// endTurn passes the turn on, freeing and skipping each jailed seat on the way.
func (s State) endTurn(r settings, seat uint) State {
	for seat = r.seatAfter(seat); s.inJail(seat); seat = r.seatAfter(seat) {
		s.status &^= jailBit(seat)
	}
	return s.beginTurn(r, seat)
}

func (s State) beginTurn(r settings, seat uint) State {
	if s.tileOf(seat) == r.fork() && s.tokensOf(seat) >= r.cost() {
		return s.withTurn(seat, PhaseChoose)
	}
	return s.withTurn(seat, PhaseRoll)
}

func (r settings) seatAfter(seat uint) uint {
	if seat++; seat == r.players() {
		return 0
	}
	return seat
}
