package remote

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/text"
)

const (
	// noMove follows bestmove where there is none.
	noMove = "(none)"
	// forever is the longest time that is read. Sums of it fit a Duration.
	forever = 1000 * time.Hour
	// maxScore is the score of a value of 1.
	maxScore = 3000
)

// wordOf returns a move as one word, since the protocols part moves at spaces.
func wordOf(m game.Move) string { return strings.Join(strings.Fields(m.String()), "_") }

func wordsOf(moves []game.Move) (words []string) {
	for _, m := range moves {
		words = append(words, wordOf(m))
	}
	return words
}

func movesOf(record *game.Record) (moves []game.Move) {
	for _, m := range record.All() {
		moves = append(moves, m)
	}
	return moves
}

// readMove returns the legal move that a word stands for.
func readMove(s game.State, word string) (game.Move, error) {
	if strings.Contains(word, "_") {
		for _, m := range s.Moves() {
			if wordOf(m) == word {
				return m, nil
			}
		}
	}
	m, err := s.ParseMove(word)
	if err != nil {
		return game.Move{}, err
	}
	return m, s.Check(m)
}

// extend returns a copy of a record with more moves.
func extend(record *game.Record, words ...string) (*game.Record, error) {
	longer := record.Clone()
	for _, word := range words {
		m, err := readMove(longer.State(), word)
		if err == nil {
			err = longer.Play(m)
		}
		if err != nil {
			return nil, fmt.Errorf("move %d: %w", longer.Len()+1, err)
		}
	}
	if s := longer.State(); s.Turn() == board.Chance {
		return nil, errChance(s.Game())
	}
	return longer, nil
}

// durationOf returns so many units of time. The least is a millisecond, since 0
// would mean no limit.
func durationOf(n float64, unit time.Duration) time.Duration {
	return time.Duration(math.Round(min(max(n*float64(unit), float64(time.Millisecond)), float64(forever))))
}

// readNumber reads a finite number.
func readNumber(word string) (float64, error) {
	n, err := strconv.ParseFloat(word, 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return 0, fmt.Errorf("%s is not a number such as 30 or 0.5", text.Quote(word))
	}
	return n, nil
}

// readCount reads a depth or a number of nodes. The least is 1, since 0 would
// mean no limit.
func readCount(word string) (int, error) {
	n, err := strconv.ParseUint(word, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%s is not a whole number such as 1000", text.Quote(word))
	}
	return int(min(max(n, 1), math.MaxInt)), nil
}

// scoreOf returns a value as the protocols' score. That has no set scale, so
// ours is Elo's: the lead in rating that expects the same share of the points.
func scoreOf(value float64) int {
	return int(math.Round(min(max(400*math.Log10((1+value)/(1-value)), -maxScore), maxScore)))
}

// valueOf is the inverse of scoreOf.
func valueOf(score float64) float64 { return math.Tanh(score * math.Ln10 / 800) }

// hasValue tells a search from a bare choice, as that of a random player is.
func hasValue(a analysis) bool { return a.Nodes > 0 || a.Lines[0].Exact }

// oneLine returns text that cannot be taken for several commands or answers.
func oneLine(s string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(s, "\n", "; ")), " ")
}
