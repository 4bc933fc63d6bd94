package referee

import (
	"math/rand/v2"
	"strings"
	"unicode"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

// style picks a legal move, given the one before it, which may be nil.
type style func(s game.State, last game.Move) game.Move

func firstMove(s game.State, _ game.Move) game.Move { return s.Moves()[0] }

func lastMove(s game.State, _ game.Move) game.Move {
	moves := s.Moves()
	return moves[len(moves)-1]
}

func uniform(rng *rand.Rand) style {
	return func(s game.State, _ game.Move) game.Move { return board.Sample(s, rng) }
}

// mixed returns a style in which each seat has a habit, and sometimes breaks it.
// Habits reach what uniform moves seldom do: long runs, full grids, pawns that meet.
func mixed(rng *rand.Rand) style {
	habits := []style{uniform(rng), byKind(rng), greedy(rng), nearby(rng)}
	var bySeat []style
	return func(s game.State, last game.Move) game.Move {
		for len(bySeat) < s.Players() {
			bySeat = append(bySeat, habits[rng.IntN(len(habits))])
		}
		switch {
		case s.Turn() == board.Chance:
			return board.Sample(s, rng)
		case rng.IntN(8) == 0:
			return habits[rng.IntN(len(habits))](s, last)
		}
		return bySeat[s.Turn()](s, last)
	}
}

// byKind has favourite kinds of move, however few moves are of them.
func byKind(rng *rand.Rand) style {
	liking := map[string]int{}
	return func(s game.State, _ game.Move) game.Move {
		draws := map[string]int{}
		return highest(s, rng, func(m game.Move) int {
			kind := kindOf(m)
			if liking[kind] == 0 {
				liking[kind] = 10 << (3 * rng.IntN(2))
			}
			if draws[kind] == 0 {
				draws[kind] = 1 + rng.IntN(liking[kind])
			}
			return draws[kind]
		})
	}
}

func greedy(rng *rand.Rand) style {
	return func(s game.State, _ game.Move) game.Move {
		gain := s.Game().Probes().Gain
		return highest(s, rng, func(m game.Move) int { return gain(s, m) })
	}
}

// nearby plays close to the last move.
func nearby(rng *rand.Rand) style {
	return func(s game.State, last game.Move) game.Move {
		from := cellOf(last)
		return highest(s, rng, func(m game.Move) int {
			to := cellOf(m)
			return -max(to.Col-from.Col, from.Col-to.Col, to.Row-from.Row, from.Row-to.Row, 1)
		})
	}
}

// highest returns a random one of the moves that rate highest.
func highest(s game.State, rng *rand.Rand, rate func(game.Move) int) game.Move {
	var (
		best []game.Move
		top  int
	)
	for _, m := range s.Moves() {
		if rating := rate(m); best == nil || rating > top {
			best, top = append(best[:0], m), rating
		} else if rating == top {
			best = append(best, m)
		}
	}
	return best[rng.IntN(len(best))]
}

// kindOf sorts moves by their text: by a word such as deal, or else by its length.
func kindOf(m game.Move) string {
	word, _, _ := strings.Cut(m.String(), "=")
	if strings.ContainsAny(word, "0123456789>") {
		return strings.Repeat(".", len(m.String()))
	}
	return word
}

// cellOf returns the cell that a move's text starts with, or else a1.
func cellOf(m game.Move) (cell board.Cell) {
	if m != (game.Move{}) {
		word, _, _ := strings.Cut(m.String(), "=")
		cell, _ = board.ParseCell(strings.TrimRightFunc(word, unicode.IsLetter))
	}
	return cell
}
