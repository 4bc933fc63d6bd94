package accordion

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

func solveByName(ctx context.Context, s State, b game.Bounds) (game.Solution[Move], error) {
	best, err := Solver{Nodes: b.Nodes, Memory: b.Memory}.Solve(ctx, s)
	if errors.Is(err, board.ErrOver) {
		err = nil
	}
	solved := game.Solution[Move]{Measure: best.Piles, Unit: "piles", Value: -float64(best.Piles), Line: best.Moves}
	switch {
	case err == nil && best.Piles == 1:
		solved.Result, solved.Summary = board.Win(0), "it can be won"
	case err == nil:
		solved.Result, solved.Summary = board.Loss(), fmt.Sprintf("it cannot be won: the fewest piles is %d", best.Piles)
	case best.Piles > 0:
		solved.Summary = fmt.Sprintf("not proved: the best line so far leaves %d piles", best.Piles)
	}
	return solved, err
}

// pose takes a deal's number or cards from the words. It also lays a plain line
// out, which wins the same deals in fewer moves.
func pose(chosen game.Settings, words []string) (moves []string, err error) {
	moves = words
	if !chosen.Has("deal") && !chosen.Has("cards") {
		n := slices.IndexFunc(words, startsMoves)
		if n < 0 {
			n = len(words)
		}
		switch deck := strings.Join(words[:n], " "); {
		case n == 0:
			return nil, fmt.Errorf("%w: give a deal number, cards, or a position whose stock has an order", board.ErrHidden)
		case strings.Trim(strings.TrimPrefix(strings.ToLower(deck), "ms"), "#0123456789 ,-\r\n") == "":
			chosen["deal"] = deck
		default:
			chosen["cards"] = deck
		}
		moves = words[n:]
	}
	deals := strings.Contains(strings.ToLower(strings.Join(moves, " ")), Deal().String())
	if !deals && !chosen.Has("open") && !chosen.Has("size") && !chosen.Has("columns") {
		chosen["open"] = "true"
	}
	return moves, nil
}

// startsMoves tells a move, even a mistyped one, from cards. A word of several
// lines is a file of cards, whose title may hold anything.
func startsMoves(word string) bool {
	if strings.ContainsFunc(word, unicode.IsControl) {
		return false
	}
	return strings.ContainsAny(word, ">=→") || strings.EqualFold(word, Deal().String())
}
