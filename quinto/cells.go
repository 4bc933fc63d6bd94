package quinto

import (
	"slices"

	"github.com/go-parlor/parlor/board"
)

// Playable returns the cells where a move can join the board, by rank and then
// file: those that are empty, next to a tile and not blocked, whatever the sums
// and the hand. On an empty board that is the centre.
func (s State) Playable() []board.Cell { return s.emptyCells(s.isPlayable) }

// Blocked returns the empty cells where any tile would make a run too long, by
// rank and then file.
func (s State) Blocked() []board.Cell { return s.emptyCells(s.isBlocked) }

// NextCells returns where one more tile may go while a move is half placed: the
// cells at which it would break no rule but that of the sums. Give it
// Place(tiles...) of the tiles so far; with none it returns the playable cells.
// It returns nothing if the hand has run out, or no seat is to move.
func (s State) NextCells(partial Move) []board.Cell {
	tiles := partial.Tiles()
	if s.phase != placing || len(tiles) >= int(s.held[s.active]) || Place(tiles...) != partial {
		return nil
	}
	return s.emptyCells(func(sq square) bool {
		// Cheap tests spare most cells the full check.
		if len(tiles) == 0 {
			return s.isPlayable(sq)
		}
		if c, first := sq.cell(), tiles[0].Cell; c.Row != first.Row && c.Col != first.Col {
			return false
		}
		longer := Place(append(tiles, Tile{Cell: sq.cell()})...)
		return s.checkCells(longer) == nil && s.checkShape(longer) == nil
	})
}

// Completions returns the legal placements that include every tile of a half
// placed move, itself too if it is legal. None means a dead end.
func (s State) Completions(partial Move) []Move {
	tiles := partial.Tiles()
	if Place(tiles...) != partial || len(slices.Compact(partial.squareList())) < len(tiles) {
		return nil
	}
	return slices.DeleteFunc(s.Moves(), func(m Move) bool {
		return m.Kind() != KindPlace || slices.ContainsFunc(tiles, func(t Tile) bool { return !m.lays(t) })
	})
}

func (m Move) lays(t Tile) bool {
	for ; m.squares != 0; m = m.rest() {
		if m.square() == squareOf(t.Cell) {
			return m.value() == t.Value
		}
	}
	return false
}

func (s *State) emptyCells(test func(square) bool) []board.Cell {
	if s.isZero() {
		return nil
	}
	var cells []board.Cell
	for row := range s.settings().height() {
		for col := range s.settings().width() {
			c := board.Cell{Col: col, Row: row}
			if sq := squareOf(c); !s.grid.occupied(sq) && test(sq) {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

// isAnchor reports whether a tile on an empty square would join a move to the board.
func (s *State) isAnchor(sq square) bool {
	return s.grid.code(sq) != 0 || sq == s.settings().centre()
}

func (s *State) isBlocked(sq square) bool {
	return max(s.grid.beside(sq, across), s.grid.beside(sq, upward)).length() >= s.settings().maxRun()
}

func (s *State) isPlayable(sq square) bool { return s.isAnchor(sq) && !s.isBlocked(sq) }
