// Package beam finds the fewest piles that a game of Accordion can end with,
// when the order of its cards is known.
//
// It is a beam search that starts again, wider each time. Narrow rounds find
// most wins at once. A round that never had to drop a position has seen them
// all, and so proves its best line. Positions are compared whole; hashes only
// say where to look.
package beam

// Card is a suit, 0..3, times 16, plus a rank, 0..12.
type Card uint8

// CardOf returns the card of a rank and a suit, both counted from 0.
func CardOf(rank, suit int) Card { return Card(suit<<4 | rank) }

func (c Card) rank() int { return int(c & 15) }

// Rules are the settings of a game.
type Rules struct {
	Reach          uint64 // bit d is set if a pile may move d places
	ByRank, BySuit bool   // how cards match
	Capacity       int    // the most piles on the table
	Columns        int    // 0 without a grid
	EarnEvery      int
}

// Problem is a position to solve.
type Problem struct {
	Rules
	Cards                  []Card // the line, and then the stock in order: 1 to 52 in all
	Piles                  int    // how many of them are on the table
	Combo, Deletes, Clears int
}

// Kind is a kind of step.
type Kind uint8

// The kinds of step.
const (
	Deal Kind = iota
	Stack
	Delete
	Clear
)

// Step is a move by places in the line. A Stack goes from From to To, a Delete
// takes the pile From, and a Clear takes the column From.
type Step struct {
	Kind     Kind
	From, To uint8
}

// Plan is the best line of play found.
type Plan struct {
	Steps  []Step
	Left   int  // the piles and undealt cards after the steps
	Proved bool // no line of play leaves fewer
}
