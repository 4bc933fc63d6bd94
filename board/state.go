package board

import "math/rand/v2"

// Seat is a place at the table, from 0 to Players()-1 in order of play.
type Seat int

const (
	// Chance is the Turn when a die or a draw is next.
	Chance Seat = -1
	// Nobody is the Turn of a finished game, and a spectator in [View].
	Nobody Seat = -2
)

// State is a position S of a game whose moves are M.
type State[S any, M comparable] interface {
	comparable

	// Players returns the number of seats.
	Players() int
	// Turn returns the seat to move, [Chance] or [Nobody].
	Turn() Seat
	// AppendMoves appends the legal moves to dst, in a fixed order and without
	// repeats. There are none exactly when Turn is Nobody, except in a view
	// that hides them (see [Hider]).
	AppendMoves(dst []M) []M
	// Next returns the state after m, unchecked: m must be legal. [Play] is
	// the checked form.
	Next(m M) S
	// Result returns the outcome, which is zero while the game goes on.
	Result() Result
}

// Evaluator is a state that can estimate who is ahead.
type Evaluator interface {
	// Evaluate returns the seat's prospects, from -1 (lost) to 1 (won).
	Evaluate(seat Seat) float64
}

// Orderer is a state that can guess which moves are best, to speed up a search.
type Orderer[M any] interface {
	// Priority is higher for a move that should be tried sooner.
	Priority(m M) int
}

// Weighter is a state whose chance moves are not equally likely.
type Weighter[M any] interface {
	// Weight returns the odds of a legal chance move, a positive number.
	Weight(m M) int
}

// Checker is a state that can say why a move is illegal. Without it, [Play]
// looks the move up in AppendMoves.
type Checker[M any] interface {
	// Check returns nil exactly when m is legal.
	Check(m M) error
}

// Hasher is a state that can be kept in a transposition table.
type Hasher interface {
	// Hash is equal for equal states, in any process. It may change between
	// releases, so do not store it.
	Hash() uint64
}

// Hider is a state with hidden information. A finished game hides nothing.
type Hider[S any] interface {
	// View returns what the seat can see, with the same Turn. A view lists no
	// moves of a seat whose hand it hides, and no draws whose outcome it will
	// hide, even before the first card is dealt. It weights other draws by all
	// that is unseen.
	View(seat Seat) S
	// Redeal fills in what is hidden at random. It returns a full state as is.
	Redeal(rng *rand.Rand) S
}
