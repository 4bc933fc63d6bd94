package quoridor

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// ParsePosition reads Parlor's own text of a position, or the position string
// that other engines use, with its cells as the dialect names them:
//
//	c3g6 / b5 / e3 f7 / 8 9 / 2
//
// Its fields are the horizontal walls, the vertical walls, the pawns and the
// walls in hand in order of play, and the player to move, from 1. The board is
// 9×9. Errors are as for [Parse].
func (d Dialect) ParsePosition(position string) (State, error) {
	if err := d.validate(); err != nil {
		return State{}, err
	}
	s, err := parseFields(position)
	if !errors.Is(err, board.ErrSyntax) {
		return s, err
	}
	line, ok := findFEN(position)
	if !ok {
		return s, err
	}
	s, err = d.parseFEN(line)
	if _, otherErr := TopLeft.parseFEN(line); err != nil && otherErr == nil {
		return s, fmt.Errorf("%w; the position is legal in the %v dialect, which is read only when it is named", err, TopLeft)
	}
	return s, err
}

// findFEN returns the position string, if that is all that the text holds besides titles.
// It does without the scanner of records, which a program that reads only positions need not link.
func findFEN(position string) (fen string, ok bool) {
	clean, _ := text.Clean(position) // parseFields has reported any fault
	for _, line := range text.Lines(clean) {
		if tagged, isTag := strings.CutPrefix(line, "[FEN "); isTag {
			line = strings.TrimSuffix(tagged, "]")
		}
		switch {
		case !ok && notation.IsFEN(line):
			fen, ok = line, true
		case ok || !text.IsTitle(line):
			return "", false
		}
	}
	return fen, ok
}

func (d Dialect) parseFEN(line string) (State, error) {
	fields := strings.Split(strings.Trim(strings.ReplaceAll(line, ",", " "), " \"'`;"), "/")
	horizontal, horizontalErr := d.parseCells(fields[0], "h")
	vertical, verticalErr := d.parseCells(fields[1], "v")
	steps, pawnsErr := d.parseCells(fields[2], "")
	left, leftErr := notation.List(notation.Int)(strings.Join(strings.Fields(fields[3]), ","))
	walls := append(horizontal, vertical...)
	placed, placedErr := wallsOf(walls)
	if err := errors.Join(horizontalErr, verticalErr, pawnsErr, leftErr, placedErr); err != nil {
		return State{}, err
	}
	var pawns []board.Cell
	for _, step := range steps {
		cell, _ := step.Cell()
		pawns = append(pawns, cell)
	}
	total := len(walls)
	for _, n := range left {
		total += min(max(n, 0), maxWalls+1)
	}
	mover, _ := text.Natural(strings.TrimSpace(fields[4]))
	switch players := len(pawns); {
	case players != len(left):
		return State{}, notation.Impossible("it has %d pawns, and walls in hand for %d", players, len(left))
	case mover < 1 || mover > players:
		return State{}, notation.Impossible("the player to move is %d, and must be 1..%d", mover, players)
	case total%players != 0:
		return State{}, notation.Impossible("the %d walls placed and in hand cannot have been shared among %d players",
			total, players)
	}
	return Config{Players: len(pawns), Walls: new(total / len(pawns))}.position(pawns, left, placed, mover-1)
}

// parseCells reads cells that run together, as the moves that they name with a suffix.
func (d Dialect) parseCells(field, suffix string) (moves []Move, err error) {
	cells := strings.ReplaceAll(field, " ", "")
	if cells == notation.None {
		return nil, nil
	}
	if len(cells)%2 != 0 || len(cells) > 2*maze.Cells {
		return nil, notation.Syntax("%s is not a list of cells such as c3g6", text.Quote(strings.TrimSpace(field)))
	}
	for ; cells != ""; cells = cells[2:] {
		m, err := d.parseMove(Start(), cells[:2]+suffix)
		if err != nil {
			return nil, err
		}
		moves = append(moves, m)
	}
	return moves, nil
}

// FormatPosition writes the position string that [Dialect.ParsePosition] reads.
// It cannot say the board's size, so any but 9×9 is [errors.ErrUnsupported].
func (d Dialect) FormatPosition(s State) (string, error) {
	switch err := d.validate(); {
	case err != nil:
		return "", err
	case s.isZero():
		return "", notation.ErrZeroState
	case s.table.size != Start().table.size:
		return "", fmt.Errorf("%w: a position string holds only a board of 9x9", errors.ErrUnsupported)
	}
	var (
		walls       = map[string]string{} // by their letter
		pawns, left []string
	)
	for _, m := range s.Walls() {
		word := d.spell(s, m)
		walls[word[2:]] += word[:2]
	}
	for seat := range board.Seat(s.Players()) {
		pawns = append(pawns, d.spell(s, Step(s.Pawn(seat))))
		left = append(left, strconv.Itoa(s.WallsLeft(seat)))
	}
	turn := strconv.Itoa(int(s.table.turn) + 1)
	fields := []string{walls["h"], walls["v"], strings.Join(pawns, " "), strings.Join(left, " "), turn}
	return strings.Join(fields, " / "), nil
}
