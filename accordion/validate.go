package accordion

import (
	"errors"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
)

// The reasons for refusing a move, in the order that [State.Check] tests them.
const (
	ErrEmpty       = board.Reason("empty")        // the zero Move
	ErrWrongPhase  = board.Reason("wrong-phase")  // a decision when a draw is next, or the reverse
	ErrNotInStock  = board.Reason("not-in-stock") // a draw of a card that cannot come next
	ErrStockEmpty  = board.Reason("stock-empty")  // a deal with no card left
	ErrGridFull    = board.Reason("grid-full")    // a deal with no place left
	ErrNoPowerUp   = board.Reason("no-power-up")  // a delete or a clear with none in hand
	ErrNoPile      = board.Reason("no-pile")      // the card tops no pile
	ErrNoMatch     = board.Reason("no-match")     // the two cards do not match
	ErrDistance    = board.Reason("distance")     // the target is not an allowed distance before the pile
	ErrOffBoard    = board.Reason("off-board")    // the grid has no such column
	ErrEmptyColumn = board.Reason("empty-column") // the column has no pile
	ErrLastPile    = board.Reason("last-pile")    // the power-up would leave no pile
)

// Check returns nil if m is legal, and otherwise a [*board.MoveError] with
// [board.ErrOver] or one of the reasons that start at [ErrEmpty].
func (s State) Check(m Move) error {
	switch {
	case s.isZero():
		return notation.ErrZeroState
	case s.over():
		return notation.Over(m)
	case m == Move{}:
		return notation.Refuse(m, ErrEmpty, nil, "it is no move")
	case s.drawing && m.Kind() != KindDraw:
		return notation.Refuse(m, ErrWrongPhase, nil, "a card must be drawn first")
	}
	switch m.Kind() {
	case KindStack:
		return s.checkStack(m)
	case KindDeal:
		return s.checkDeal(m)
	case KindDraw:
		return s.checkDraw(m)
	case KindDelete:
		return s.checkDelete(m)
	}
	return s.checkClear(m)
}

func (s *State) checkStack(m Move) error {
	from, to := s.find(m.card), s.find(m.onto)
	switch matching := Matching(s.rules.matching); {
	case from < 0:
		return noPile(m, m.card)
	case to < 0:
		return noPile(m, m.onto)
	case !matching.partners(m.card).has(m.onto):
		shared := [...]string{RankOrSuit: "a rank or a suit", RankOnly: "a rank", SuitOnly: "a suit"}[matching]
		return notation.Refuse(m, ErrNoMatch, s.cells(from, to), "%v and %v do not share %s", m.card, m.onto, shared)
	case to >= from:
		return notation.Refuse(m, ErrDistance, s.cells(from, to), "a pile moves only onto an earlier one")
	case !s.rules.reach().has(from - to):
		allowed := strings.ReplaceAll(notation.Join(s.rules.reach().list()), ",", " or ")
		return notation.Refuse(m, ErrDistance, s.cells(from, to), "the piles are %d apart, not %s", from-to, allowed)
	}
	return nil
}

func noPile(m Move, c Card) error {
	return notation.Refuse(m, ErrNoPile, nil, "%v is not on top of a pile", c)
}

func (s *State) checkDeal(m Move) error {
	switch {
	case s.stock == 0:
		return notation.Refuse(m, ErrStockEmpty, nil, "every card has been dealt")
	case !s.canDeal():
		return notation.Refuse(m, ErrGridFull, nil, "the grid has no room for another pile")
	}
	return nil
}

func (s *State) checkDraw(m Move) error {
	switch {
	case !s.drawing:
		return notation.Refuse(m, ErrWrongPhase, nil, "no card is waiting to be drawn")
	case !s.stock.has(m.card):
		return notation.Refuse(m, ErrNotInStock, nil, "%v is not in the stock", m.card)
	case !s.drawable().has(m.card):
		return notation.Refuse(m, ErrNotInStock, nil, "%v is not the next card of the deck", m.card)
	}
	return nil
}

func (s *State) checkDelete(m Move) error {
	switch {
	case s.deletes == 0:
		return notation.Refuse(m, ErrNoPowerUp, nil, "there is no delete in hand")
	case s.find(m.card) < 0:
		return noPile(m, m.card)
	case !s.canDelete():
		return notation.Refuse(m, ErrLastPile, s.cells(0), "at least one pile must stay")
	}
	return nil
}

func (s *State) checkClear(m Move) error {
	switch {
	case s.clears == 0:
		return notation.Refuse(m, ErrNoPowerUp, nil, "there is no clear in hand")
	case m.column >= s.rules.columns:
		return notation.Refuse(m, ErrOffBoard, nil, "the grid is %d×%d", s.rules.columns, s.rules.rows)
	case m.column >= s.piles:
		return notation.Refuse(m, ErrEmptyColumn, nil, "that column has no pile")
	case !s.canClear():
		return notation.Refuse(m, ErrLastPile, s.cells(s.columnPiles(0)...), "at least one pile must stay")
	}
	return nil
}

// Validate returns a [board.ErrInvalid] that names every invariant s breaks:
// each card is in one place, the piles fit the table, a draw is next only when
// one can be, and the cards put away account for the score, the combo and the
// power-ups. Whatever [New], [Parse] and [State.Play] return is valid.
func (s State) Validate() error {
	if s.isZero() {
		return notation.ErrZeroState
	}
	if err := s.validateCards(); err != nil {
		return err // the other invariants count cards
	}
	return errors.Join(s.validateTable(), s.validateDraw(), s.validateScore(), s.validatePowerUps())
}

func (s *State) validateCards() error {
	line := s.Line()
	if c, found := repeated(line); found {
		return notation.Impossible("%v tops two piles", c)
	}
	dealt := allCards &^ s.stock
	if s.rules.deckSize > 0 {
		dealt = setOf(s.deck[:s.dealt()])
	}
	if early := setOf(line) &^ dealt; early != 0 {
		return notation.Impossible("%v is on the table, but has not been dealt", early.first())
	}
	return nil
}

func (s *State) validateTable() error {
	switch {
	case int(s.piles) > s.rules.capacity():
		return notation.Impossible("%d piles do not fit a grid of %d", s.piles, s.rules.capacity())
	case s.piles == 0 && s.dealt() > 0:
		return notation.Impossible("cards have been dealt, but there is no pile")
	}
	return nil
}

func (s *State) validateDraw() error {
	switch laying := s.rules.open && s.stock != 0; {
	case laying && (s.rules.deckSize > 0 || !s.drawing || s.gone() > 0):
		return notation.Impossible("an open game lays out every card before the first move")
	case s.drawing && !s.canDeal():
		return notation.Impossible("a draw is next, but no card can be dealt")
	case s.drawing && s.combo > 0:
		return notation.Impossible("a draw is next, but the deal did not end the combo")
	}
	return nil
}

func (s *State) validateScore() error {
	r, combo := &s.rules, int(s.combo)
	earlier := s.gone() - combo
	switch {
	case combo > 0 && !r.countsRows():
		return notation.Impossible("the combo is %d in a game that counts none", combo)
	case earlier < 0:
		return notation.Impossible("the combo is %d, but only %d cards are gone", combo, s.gone())
	}
	least, most := r.rowScore(combo), r.rowScore(combo)+r.rowScore(earlier)
	if !r.hasDeletes() && r.clears == 0 {
		least += earlier
	}
	if score := int(s.score); score < least || score > most {
		return notation.Impossible("the score is %d, and with %d cards gone it must be %d..%d", score, s.gone(), least, most)
	}
	return nil
}

// rowScore returns the points for that many pile moves in a row.
func (r *rules) rowScore(moves int) int {
	if r.combos {
		return moves * (moves + 1) / 2
	}
	return moves
}

func (s *State) validatePowerUps() error {
	deletes := int(s.rules.deletes)
	if every, combo := int(s.rules.earnEvery), int(s.combo); every > 0 {
		deletes += combo/every + max(s.gone()-combo, 0)/every
	}
	if int(s.deletes) > deletes || s.clears > s.rules.clears {
		return notation.Impossible("%d deletes and %d clears are held, of at most %d and %d", s.deletes, s.clears, deletes, s.rules.clears)
	}
	return nil
}
