package quoridor

import (
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// A byte of Zoridor's is 128 + 9×row + column for a pawn, and for a wall
// 2×(8×row + column), plus 1 if it is horizontal.
const zoridorPawn = 128

// readZoridor reads the Base64, alone or below its moves.
func readZoridor(record string) (*Record, error) {
	r, err := readBase64(record)
	if !errors.Is(err, board.ErrSyntax) {
		return r, err
	}
	if r, found, printedErr := readPrintout(record); found {
		return r, printedErr
	}
	return nil, err
}

// readPrintout reads what Zoridor prints as it exits: the moves, and on the last
// line their Base64. It reports whether the text is of that form.
func readPrintout(record string) (r *Record, found bool, err error) {
	clean, _ := text.Clean(record) // any fault is reported by the other readers
	number, last := 0, ""
	for n, line := range text.Lines(clean) {
		number, last = n, line
	}
	coded, err := readBase64(last)
	if err != nil || coded.Len() == 0 {
		return nil, false, nil
	}
	above := strings.SplitN(clean, "\n", number)[:number-1]
	r, err = Standard.reader(Start()).Read(strings.Join(above, "\n"))
	if err != nil || r.Len() == 0 {
		return nil, false, nil
	}
	if r.At(0) != Start() {
		return nil, true, notation.AtLine(number, notation.Syntax("Zoridor's Base64 holds only games from the standard start"))
	}
	written, decoded := movesOf(r), movesOf(coded)
	if slices.Equal(written, decoded) {
		return r, true, nil
	}
	same := 0
	for same < min(len(written), len(decoded)) && written[same] == decoded[same] {
		same++
	}
	cause := notation.AtLine(number, notation.Syntax("Zoridor's Base64 disagrees with the moves above it, from move %d on", same+1))
	return nil, true, notation.Locate(board.ParseError{Line: number, Move: same + 1, Err: cause})
}

func movesOf(r *Record) (moves []Move) {
	for _, m := range r.All() {
		moves = append(moves, m)
	}
	return moves
}

func readBase64(record string) (*Record, error) {
	codes, err := decodeZoridor(record)
	if err != nil {
		return nil, err
	}
	r := board.NewRecord(Start())
	for i, code := range codes {
		m := wallMove(maze.WallAt(int(code/2%8), int(code/16%8), code%2 == 0))
		if code >= zoridorPawn+maze.Cells {
			cause := fmt.Errorf("move %d: %w", i+1, notation.Syntax("the byte %d is no move of Zoridor's", code))
			return nil, notation.Locate(board.ParseError{Move: i + 1, Err: cause})
		} else if code >= zoridorPawn {
			m = stepMove(maze.Cell(code - zoridorPawn))
		}
		if err := r.Play(m); err != nil {
			return nil, &board.ParseError{Move: i + 1, Text: m.String(), Err: err}
		}
	}
	return r, nil
}

// decodeZoridor takes Base64 as mail and links leave it: wrapped, quoted,
// unpadded or in the URL alphabet.
func decodeZoridor(record string) ([]byte, error) {
	clean, err := text.Clean(record)
	if err != nil {
		return nil, err
	}
	var joined strings.Builder
	for _, line := range text.Lines(clean) {
		joined.WriteString(strings.Trim(line, "\"' "))
	}
	digits := strings.NewReplacer("-", "+", "_", "/").Replace(strings.TrimRight(joined.String(), "="))
	codes, err := base64.RawStdEncoding.Strict().DecodeString(digits)
	if err != nil {
		cause := notation.Syntax("%s is not Zoridor's Base64; %s", text.Quote(joined.String()), text.TitleHint)
		return nil, notation.Locate(board.ParseError{Err: cause})
	}
	return codes, nil
}

func formatZoridor(r *Record) (string, error) {
	if r.At(0) != Start() {
		return "", fmt.Errorf("%w: the zoridor dialect holds only games from the standard start", errors.ErrUnsupported)
	}
	codes := make([]byte, 0, r.Len())
	for _, m := range r.All() {
		c, _ := m.Cell()
		code := zoridorPawn + maze.MaxSide*c.Row + c.Col
		if o, isWall := m.Orientation(); isWall {
			code = 2*(8*c.Row+c.Col) + int(Vertical-o)
		}
		codes = append(codes, byte(code))
	}
	return base64.StdEncoding.EncodeToString(codes), nil
}
