package accordion

import (
	"fmt"
	"slices"

	"github.com/go-parlor/parlor/board"
)

// Line returns the top card of each pile, first pile first.
func (s State) Line() []Card {
	cards := make([]Card, s.piles)
	for pile := range cards {
		cards[pile] = s.card(pile)
	}
	return cards
}

// Find returns the index in [State.Line] of the pile that a card tops.
func (s State) Find(c Card) (pile int, ok bool) {
	pile = s.find(c)
	return max(pile, 0), pile >= 0
}

// Size returns the columns and rows of the table. A plain line has no shape in
// the rules, but is drawn, and its cells are named, as 4 rows of 13.
func (s State) Size() (columns, rows int) {
	if s.rules.columns == 0 {
		return ranks, suits
	}
	return int(s.rules.columns), int(s.rules.rows)
}

// Cell returns the place of the pile with that index. Piles fill the rows from
// the top left, so pile 0 of a 5×5 grid is at a5. It panics unless the index
// is a place on the table.
func (s State) Cell(pile int) board.Cell {
	columns, rows := s.Size()
	if pile < 0 || pile >= columns*rows {
		panic(fmt.Sprintf("accordion: pile %d is out of range on a table of %d", pile, columns*rows))
	}
	return board.Cell{Col: pile % columns, Row: rows - 1 - pile/columns}
}

// At returns the top card of the pile on a cell, if there is one.
func (s State) At(c board.Cell) (Card, bool) {
	columns, rows := s.Size()
	if pile := (rows-1-c.Row)*columns + c.Col; c.In(columns, rows) && pile < int(s.piles) {
		return s.card(pile), true
	}
	return 0, false
}

// Sources returns the top cards of the piles that can be stacked now, in the
// order of the line.
func (s State) Sources() []Card {
	var cards []Card
	for _, m := range s.Moves() {
		if m.Kind() == KindStack {
			cards = append(cards, m.card)
		}
	}
	return slices.Compact(cards)
}

// Targets returns the cards that the pile topped by c can be stacked on now,
// nearest first.
func (s State) Targets(c Card) []Card {
	var cards []Card
	for _, m := range s.Moves() {
		if m.Kind() == KindStack && m.card == c {
			cards = append(cards, m.onto)
		}
	}
	return cards
}

// columnPiles returns the indices of the piles in a column of the grid.
func (s *State) columnPiles(column int) []int {
	var piles []int
	for pile := column; pile < int(s.piles); pile += int(s.rules.columns) {
		piles = append(piles, pile)
	}
	return piles
}

func (s *State) cells(piles ...int) []board.Cell {
	var cells []board.Cell
	for _, pile := range piles {
		cells = append(cells, s.Cell(pile))
	}
	return cells
}
