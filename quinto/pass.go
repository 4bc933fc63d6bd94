package quinto

import "cmp"

// passWins reports whether a pass would end the game with the mover surely ahead.
func (s *State) passWins() bool {
	next := s.Next(Pass())
	// Hidden tiles can only lower the others' scores.
	return next.phase == finished && next.lead(int(s.active)) > 0
}

// passValue returns the value of a pass that settles the game: it ends it, or
// lets the next seat win by passing too.
func (s *State) passValue() (value float64, settled bool) {
	next := s.Next(Pass())
	switch {
	case s.passWins():
		return 1, true
	case next.scoresAreUnknown():
		return next.valueOfDeductions(int(s.active)), true
	case next.phase == finished:
		return float64(cmp.Compare(next.lead(int(s.active)), 0)), true
	}
	last := next.Next(Pass())
	return -1, last.phase == finished && !last.scoresAreUnknown() && last.lead(int(next.active)) > 0
}

// valueOfDeductions estimates a finished game for a seat that cannot see what
// the others will lose.
func (s *State) valueOfDeductions(seat int) float64 {
	guess := *s
	for other, held := range s.held {
		if s.hides(other) {
			guess.scores[other] -= int32(float64(held) * s.unseen.mean())
		}
	}
	return valueOf(float64(guess.lead(seat)), 1+s.unseen.mean()/2)
}
