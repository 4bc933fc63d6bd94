package accordion

import "slices"

// Effect is what a move does. Piles are named by their index in [State.Line].
type Effect struct {
	Move Move
	// Dealt is the card laid at the end of the line. It is 0 if there is none,
	// as for a deal that a draw will follow.
	Dealt Card
	// Removed lists the cards that leave the table: the one that is covered,
	// or those that a power-up takes.
	Removed []Card
	// Slides lists the piles that change place: the one that is stacked, if
	// any, and then those that close the gap, in the order of the line.
	Slides []Slide
	Points int  // the change in the score
	Combo  int  // the pile moves in a row after this move, as [State.Combo] counts them
	Earned bool // whether the move earns a delete
}

// Slide is a pile that changes place.
type Slide struct {
	Card     Card
	From, To int // its index before and after the move
}

// Explain returns what m would do, or the zero Effect if m is not legal. With a
// Deck it names the card that a deal brings, so ask a [State.View] on behalf of
// a player who has not dealt yet.
func (s State) Explain(m Move) Effect {
	next, err := s.Play(m)
	if err != nil {
		return Effect{}
	}
	e := Effect{Move: m, Points: int(next.score - s.score), Combo: next.Combo(), Earned: next.deletes > s.deletes}
	if next.piles > s.piles {
		e.Dealt = next.card(int(s.piles))
	}
	for from, c := range s.Line() {
		switch to := next.find(c); {
		case to < 0:
			e.Removed = append(e.Removed, c)
		case c == m.card:
			e.Slides = slices.Insert(e.Slides, 0, Slide{c, from, to})
		case to != from:
			e.Slides = append(e.Slides, Slide{c, from, to})
		}
	}
	return e
}
