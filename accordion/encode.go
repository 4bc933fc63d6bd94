package accordion

import (
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
)

// features is the width of a row of an observation: the ranks, then the suits.
const features = ranks + suits

// firstAction returns where the indices of a kind of move start.
func (r *rules) firstAction(kind Kind) int {
	first := 1 // after the deal
	if kind == KindStack {
		return first
	}
	if first += r.capacity() * r.reach().count(); kind == KindDelete {
		return first
	}
	if r.hasDeletes() {
		first += r.capacity()
	}
	if kind == KindDraw && r.clears > 0 {
		first += int(r.columns)
	}
	return first
}

// Actions implements [board.Encoder]. It is 157 for the classic game and 128
// for Gridthuselah, of which the last 52 are draws.
func (s State) Actions() int {
	if s.isZero() {
		return 0
	}
	return s.rules.firstAction(KindDraw) + fullDeck
}

// Action implements [board.Encoder]. Index 0 is the deal. Then come, for each
// place on the table, its pile's moves by rising distance; a delete for each
// place and a clear for each column, if the Config has them; and the draws by id.
// The zero Move gets -1.
func (s State) Action(m Move) int {
	if s.isZero() || m == (Move{}) {
		return -1
	}
	switch first := s.rules.firstAction(m.Kind()); m.Kind() {
	case KindStack:
		from, reach := s.find(m.card), s.rules.reach()
		shorter := reach & (1<<uint(from-s.find(m.onto)) - 1)
		return first + from*reach.count() + shorter.count()
	case KindDelete:
		return first + s.find(m.card)
	case KindClear:
		return first + int(m.column)
	case KindDraw:
		return first + m.card.ID() - 1
	}
	return 0
}

// Shape implements [board.Encoder]: a row for each place on the table and five
// more, by 17.
func (s State) Shape() []int {
	if s.isZero() {
		return nil
	}
	return []int{s.observedRows(), features}
}

func (s *State) observedRows() int { return s.rules.capacity() + suits + 1 }

// AppendObservation implements [board.Encoder]. A place's row marks the rank
// (0..12) and the suit (13..16) of its top card. Then each suit's row marks its
// ranks in the stock. The last row starts with the stock, the piles, the combo,
// the deletes and the clears, each divided by 52 and at most 1, and then 1 if a
// draw is next. The seat may be [board.Nobody].
func (s State) AppendObservation(dst []float32, seat board.Seat) []float32 {
	notation.Observer(seat, players)
	if s.isZero() {
		return dst
	}
	start, size := len(dst), s.observedRows()*features
	dst = slices.Grow(dst, size)[:start+size]
	table := dst[start:]
	clear(table)
	for pile := range int(s.piles) {
		c, row := s.card(pile), table[pile*features:]
		row[c.Rank()-1], row[ranks+int(c.Suit())] = 1, 1
	}
	stock := table[s.rules.capacity()*features:]
	for left := s.stock; left != 0; left &= left - 1 {
		stock[int(left.first().Suit())*features+left.first().Rank()-1] = 1
	}
	counts := stock[suits*features:]
	for i, count := range [...]uint8{uint8(s.Stock()), s.piles, s.combo, s.deletes, s.clears, fullDeck * byteOf(s.drawing)} {
		counts[i] = float32(min(count, fullDeck)) / fullDeck
	}
	return dst
}
