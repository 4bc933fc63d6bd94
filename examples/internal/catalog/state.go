package catalog

import (
	"fmt"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
)

// State is a position of any game. It is a comparable [board.State] itself, so
// records, sampling and the arena work on it. The zero State is only what comes
// with an error: its methods panic.
type State struct{ Position }

// Move is a game's own move, such as a quoridor.Move.
type Move interface{ String() string }

// Record is a game of any kind.
type Record = board.Record[State, Move]

// Position is the methods of a [State]. Those without a comment are the game's
// own, and only Check is safe to call with a move that may not be legal.
type Position interface {
	Players() int
	Turn() board.Seat
	AppendMoves(dst []Move) []Move
	Next(m Move) State
	Result() board.Result
	Check(m Move) error
	Validate() error
	String() string
	Diagram() string
	Hash() uint64
	board.Encoder[Move]

	// Game returns the game that this is a position of.
	Game() *Game
	// Value returns the game's own state, such as a quoridor.State.
	Value() any
	// Restart returns the start of a game with the same Config.
	Restart() State
	// View and Redeal return the state itself in a game that hides nothing.
	View(seat board.Seat) State
	Redeal(rng *rand.Rand) State
	// Weight is 1 in a game without chance.
	Weight(m Move) int
	// Scores returns each seat's score, or nil if the rules have none.
	Scores() []int
	// Describe says in a few words what a legal move does, or nothing if its
	// text says it all. It tells only what everyone sees once the move is made.
	Describe(m Move) string
	// Perft is [board.Perft], at the game's own speed.
	Perft(depth int) uint64
}

// NewRecord returns a record of no moves.
func NewRecord(start State) *Record { return board.NewRecord(start) }

// Moves returns the legal moves in a new slice.
func (s State) Moves() []Move { return s.AppendMoves(nil) }

// Over reports whether the game has ended.
func (s State) Over() bool { return s.Turn() == board.Nobody }

// Play returns the position after m, or s with the reason that m is refused.
func (s State) Play(m Move) (State, error) { return board.Play(s, m) }

// MarshalText returns the position's text.
func (s State) MarshalText() ([]byte, error) {
	if s.Position == nil {
		return nil, fmt.Errorf("%w position: this is the zero State", board.ErrInvalid)
	}
	return []byte(s.String()), nil
}

// UnmarshalText reads a position of any game.
func (s *State) UnmarshalText(data []byte) error {
	parsed, err := Parse(string(data))
	if err == nil {
		*s = parsed
	}
	return err
}

// state is what all five games' states offer.
type state[S any, M comparable, C any] interface {
	board.State[S, M]
	board.Checker[M]
	board.Encoder[M]
	board.Hasher
	fmt.Stringer
	Config() C
	Validate() error
	Diagram() string
}

type move interface {
	comparable
	Move
}

// position is the Position of one game.
type position[S state[S, M, C], M move, C any] struct {
	rules *typedRules[S, M, C]
	state S
}

func (p position[S, M, C]) Game() *Game          { return p.rules.game }
func (p position[S, M, C]) Value() any           { return p.state }
func (p position[S, M, C]) Players() int         { return p.state.Players() }
func (p position[S, M, C]) Turn() board.Seat     { return p.state.Turn() }
func (p position[S, M, C]) Result() board.Result { return p.state.Result() }
func (p position[S, M, C]) Validate() error      { return p.state.Validate() }
func (p position[S, M, C]) String() string       { return p.state.String() }
func (p position[S, M, C]) Diagram() string      { return p.state.Diagram() }
func (p position[S, M, C]) Hash() uint64         { return p.state.Hash() }
func (p position[S, M, C]) Actions() int         { return p.state.Actions() }
func (p position[S, M, C]) Shape() []int         { return p.state.Shape() }

func (p position[S, M, C]) Action(m Move) int       { return p.state.Action(m.(M)) }
func (p position[S, M, C]) Next(m Move) State       { return p.rules.wrap(p.state.Next(m.(M))) }
func (p position[S, M, C]) Describe(m Move) string  { return p.rules.describe(p.state, m.(M)) }
func (p position[S, M, C]) Perft(depth int) uint64  { return board.Perft(p.state, depth) }
func (p position[S, M, C]) View(s board.Seat) State { return p.rules.wrap(board.View(p.state, s)) }

func (p position[S, M, C]) AppendObservation(dst []float32, seat board.Seat) []float32 {
	return p.state.AppendObservation(dst, seat)
}

func (p position[S, M, C]) AppendMoves(dst []Move) []Move {
	buffer, _ := p.rules.buffers.Get().(*[]M)
	if buffer == nil {
		buffer = new([]M)
	}
	defer p.rules.buffers.Put(buffer)
	*buffer = p.state.AppendMoves((*buffer)[:0])
	for _, m := range *buffer {
		dst = append(dst, m)
	}
	return dst
}

func (p position[S, M, C]) Check(m Move) error {
	own, ok := m.(M)
	if !ok && m != nil {
		return fmt.Errorf("%w move: %v is not a move of %s", board.ErrInvalid, m, p.Game().Name)
	}
	return p.state.Check(own)
}

func (p position[S, M, C]) Restart() State {
	// New accepts the Config of every valid state.
	start, _ := p.rules.newState(p.state.Config())
	return p.rules.wrap(start)
}

func (p position[S, M, C]) Redeal(rng *rand.Rand) State {
	if hider, ok := any(p.state).(board.Hider[S]); ok {
		return p.rules.wrap(hider.Redeal(rng))
	}
	return State{p}
}

func (p position[S, M, C]) Weight(m Move) int {
	if p.rules.weight == nil {
		return 1
	}
	return p.rules.weight(p.state, m.(M))
}

func (p position[S, M, C]) Scores() (scores []int) {
	if p.rules.score == nil {
		return nil
	}
	for seat := range board.Seat(p.Players()) {
		scores = append(scores, p.rules.score(p.state, seat))
	}
	return scores
}
