package quinto

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
)

// The reasons for refusing a move, in the order that [State.Check] tests them.
const (
	ErrEmpty        = board.Reason("empty")         // the zero Move
	ErrWrongPhase   = board.Reason("wrong-phase")   // a draw when a seat is to move, or the reverse
	ErrNotInBag     = board.Reason("not-in-bag")    // no tile of the value is left to draw
	ErrRepeatedCell = board.Reason("repeated-cell") // two tiles on one cell
	ErrOffBoard     = board.Reason("off-board")     // a cell is not on this board
	ErrOccupied     = board.Reason("occupied")      // a cell holds a tile already
	ErrNotInHand    = board.Reason("not-in-hand")   // the mover lacks a tile
	ErrNotInLine    = board.Reason("not-in-line")   // the tiles are not in one rank or one file
	ErrGap          = board.Reason("gap")           // an empty cell lies between them
	ErrCentre       = board.Reason("centre")        // the first move misses the centre
	ErrDisconnected = board.Reason("disconnected")  // a later move touches no old tile
	ErrTooLong      = board.Reason("too-long")      // a run is longer than MaxRun
	ErrSum          = board.Reason("sum")           // a run's sum is not a multiple of Base
)

// Check returns nil if m is legal, and otherwise a [*board.MoveError] with
// [board.ErrOver] or one of the reasons that start at [ErrEmpty]. So it also
// tells whether the tiles that a player has laid so far could be confirmed.
//
// In a view, a move or a draw of a hidden hand is [board.ErrHidden]. So is the
// pass that ends a game with Deduct while the view cannot tell what to deduct;
// that pass is legal, and is listed.
func (s State) Check(m Move) error { return s.check(m) }

func (s *State) check(m Move) error {
	switch kind := m.Kind(); {
	case s.isZero():
		return notation.ErrZeroState
	case s.phase == finished:
		return notation.Over(m)
	case m == Move{}:
		return notation.Refuse(m, ErrEmpty, nil, "it lays no tile")
	case s.phase == drawing && kind != KindDraw:
		return notation.Refuse(m, ErrWrongPhase, nil, "seat %d has to draw first, as in draw=7", s.active)
	case s.phase == placing && kind == KindDraw:
		return notation.Refuse(m, ErrWrongPhase, nil, "seat %d has to lay tiles or pass", s.active)
	case s.hides(int(s.active)):
		return fmt.Errorf("%w: this view hides the hand of seat %d", board.ErrHidden, s.active)
	case kind == KindDraw && s.unseen[m.value()] == 0:
		return notation.Refuse(m, ErrNotInBag, nil, "no %d is left in the bag", m.value())
	case kind == KindPass:
		if next := s.Next(m); next.scoresAreUnknown() {
			return fmt.Errorf("%w: this pass ends the game, and this view hides the tiles to deduct", board.ErrHidden)
		}
	case kind == KindPlace && s.points(m) == illegal:
		return s.explainRefusal(m)
	}
	return nil
}

// explainRefusal finds the first rule that a placement breaks.
func (s *State) explainRefusal(m Move) error {
	if err := cmp.Or(s.checkCells(m), s.checkHand(m)); err != nil {
		return err
	}
	if err := s.checkShape(m); err != nil {
		return err
	}
	return s.checkSums(m)
}

func cellsWhere(list []square, test func(square) bool) []board.Cell {
	var cells []board.Cell
	for _, sq := range list {
		if test(sq) {
			cells = append(cells, sq.cell())
		}
	}
	return slices.Compact(cells)
}

func cellsOf(list []square) []board.Cell { return cellsWhere(list, func(square) bool { return true }) }

func (s *State) checkCells(m Move) error {
	r, list := s.settings(), m.squareList()
	repeated := func(sq square) bool { return slices.Contains(list[slices.Index(list, sq)+1:], sq) }
	if cells := cellsWhere(list, repeated); cells != nil {
		return notation.Refuse(m, ErrRepeatedCell, cells, "it lays more than one tile on %s", notation.Join(cells))
	}
	if cells := cellsWhere(list, func(sq square) bool { return !r.has(sq) }); cells != nil {
		return notation.Refuse(m, ErrOffBoard, nil, "the board is %d×%d, and has no %s", r.width(), r.height(), notation.Join(cells))
	}
	if cells := cellsWhere(list, s.grid.occupied); cells != nil {
		return notation.Refuse(m, ErrOccupied, cells, "there is a tile already on %s", notation.Join(cells))
	}
	return nil
}

func (s *State) checkHand(m Move) error {
	held, used := s.hands[s.active], m.used()
	for _, t := range m.Tiles() {
		switch have, want := held.count(t.Value), used.count(t.Value); {
		case have == 0:
			return notation.Refuse(m, ErrNotInHand, []board.Cell{t.Cell}, "the hand has no %d", t.Value)
		case have < want:
			return notation.Refuse(m, ErrNotInHand, []board.Cell{t.Cell}, "it lays the tile %d %d times, and the hand has only %d", t.Value, want, have)
		}
	}
	return nil
}

// checkShape tests the rules that ignore the tiles' values, once checkCells has passed.
func (s *State) checkShape(m Move) error {
	r, list, after := s.settings(), m.squareList(), s.gridAfter(m)
	first, last := list[0], list[len(list)-1]
	offRank := cellsWhere(list, func(sq square) bool { return sq.cell().Row != first.cell().Row })
	offFile := cellsWhere(list, func(sq square) bool { return sq.cell().Col != first.cell().Col })
	if offRank != nil && offFile != nil {
		return notation.Refuse(m, ErrNotInLine, cellsOf(list), "the tiles must lie in one rank or one file")
	}
	var gaps []board.Cell
	for sq := first; sq < last; sq += m.step() {
		if !after.occupied(sq) {
			gaps = append(gaps, sq.cell())
		}
	}
	switch centre := r.centre(); {
	case gaps != nil:
		return notation.Refuse(m, ErrGap, gaps, "the tiles leave a gap at %s", notation.Join(gaps))
	case !after.occupied(centre):
		return notation.Refuse(m, ErrCentre, []board.Cell{centre.cell()}, "the first move must cover %v", centre.cell())
	case cellsWhere(list, s.isAnchor) == nil:
		return notation.Refuse(m, ErrDisconnected, cellsOf(list), "one of the tiles must be next to a tile on the board")
	}
	for _, run := range after.runs(list) {
		if len(run.Cells) > r.maxRun() {
			return notation.Refuse(m, ErrTooLong, run.Cells, "the run %s has %d tiles, and the most is %d", run.span(), len(run.Cells), r.maxRun())
		}
	}
	return nil
}

func (s *State) checkSums(m Move) error {
	base, after := s.settings().base(), s.gridAfter(m)
	for _, run := range after.runs(m.squareList()) {
		if run.Points%base != 0 {
			return notation.Refuse(m, ErrSum, run.Cells, "the run %s sums to %d, which is not a multiple of %d", run.span(), run.Points, base)
		}
	}
	return nil
}

func (s *State) gridAfter(m Move) grid {
	after := s.grid
	for ; m.squares != 0; m = m.rest() {
		after.put(m.square(), m.value())
	}
	return after
}

// span names a run by its ends.
func (run Run) span() string {
	if len(run.Cells) == 1 {
		return run.Cells[0].String()
	}
	return fmt.Sprintf("%v-%v", run.Cells[0], run.Cells[len(run.Cells)-1])
}
