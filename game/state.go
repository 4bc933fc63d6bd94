package game

import (
	"errors"
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/svg"
)

// State is a position of any game, and a [board.State] itself. Equal positions
// are ==. The zero State has no game and lists no moves.
type State struct {
	game  *Game
	value any
}

// As returns the game's own state, if it is an S.
func As[S any](s State) (S, bool) {
	own, ok := s.value.(S)
	return own, ok
}

// Game returns the game that this is a position of, or nil for the zero State.
func (s State) Game() *Game { return s.game }

// position is the methods of a [board.State] that name neither of its types.
type position interface {
	Players() int
	Turn() board.Seat
	Result() board.Result
}

// Players returns the number of seats.
func (s State) Players() int {
	if p, ok := s.value.(position); ok {
		return p.Players()
	}
	return 0
}

// Turn returns the seat to move, [board.Chance] or [board.Nobody].
func (s State) Turn() board.Seat {
	if p, ok := s.value.(position); ok {
		return p.Turn()
	}
	return board.Nobody
}

// Actor returns the Turn, or if a die is next, the seat that throws it.
func (s State) Actor() board.Seat {
	turn := s.Turn()
	if turn != board.Chance {
		return turn
	}
	return s.game.rules.thrower(s)
}

// Result returns the outcome, which is zero while the game goes on.
func (s State) Result() board.Result {
	if p, ok := s.value.(position); ok {
		return p.Result()
	}
	return board.Result{}
}

// Over reports whether the game has ended.
func (s State) Over() bool { return s.Result().Over() }

// Moves returns the legal moves in a new slice.
func (s State) Moves() []Move { return s.AppendMoves(nil) }

// AppendMoves appends the legal moves to dst.
func (s State) AppendMoves(dst []Move) []Move {
	if s.game == nil {
		return dst
	}
	return s.game.rules.appendMoves(dst, s)
}

// Next returns the state after m, unchecked: m must be legal.
func (s State) Next(m Move) State { return s.game.rules.next(s, m) }

// Check returns nil exactly when m is legal. A move of another game is [board.ErrInvalid].
func (s State) Check(m Move) error {
	if s.game == nil {
		return notation.ErrZeroState
	}
	return s.game.rules.check(s, m)
}

// Play returns the position after m, or s with the reason that m is refused.
func (s State) Play(m Move) (State, error) { return board.Play(s, m) }

// ParseMove reads a move of the game, which need not be legal here.
func (s State) ParseMove(move string) (Move, error) {
	if s.game == nil {
		return Move{}, notation.ErrZeroState
	}
	return s.game.rules.parseMove(s, move)
}

// Restart returns the start of a game with the same settings, or the zero State
// if the Spec has no Restart, or that fails.
func (s State) Restart() State {
	if s.game == nil {
		return s
	}
	return s.game.rules.restart(s)
}

// Perft is [board.Perft], at the game's own speed.
func (s State) Perft(depth int) uint64 {
	if s.game == nil {
		return board.Perft(s, depth)
	}
	return s.game.rules.perft(s, depth)
}

// Scores returns each seat's score, or nil if the game has none.
func (s State) Scores() (scores []int) {
	if scorer, ok := s.value.(interface{ Score(board.Seat) int }); ok {
		for seat := range board.Seat(s.Players()) {
			scores = append(scores, scorer.Score(seat))
		}
	}
	return scores
}

// Validate returns the first of the game's invariants that s breaks.
func (s State) Validate() error {
	if s.game == nil {
		return notation.ErrZeroState
	}
	if v, ok := s.value.(interface{ Validate() error }); ok {
		return v.Validate()
	}
	return nil
}

// String returns the position's text.
func (s State) String() string {
	if s.game == nil {
		return "no game"
	}
	return textOf(s.value)
}

// MarshalText returns the position's text, which [Set.Parse] reads. It is
// [errors.ErrUnsupported] if the Spec has no Parse.
func (s State) MarshalText() ([]byte, error) {
	switch {
	case s.game == nil:
		return nil, notation.ErrZeroState
	case !s.game.parses:
		return nil, s.game.errNoParse()
	}
	return []byte(s.String()), nil
}

func (g *Game) errNoParse() error {
	return fmt.Errorf("%w: %s has no Parse, so its positions cannot be saved or read", errors.ErrUnsupported, g.name)
}

// Diagram draws the position in lines of text. Without a Diagram of the game's
// own, it is the position's text, and then whose turn it is or the result.
func (s State) Diagram() string {
	if d, ok := s.value.(interface{ Diagram() string }); ok {
		return asLines(d.Diagram())
	}
	if s.game == nil {
		return asLines(s.String())
	}
	return asLines(s.String()) + asLines(notation.Status(s.Turn(), s.Result(), s.Players()))
}

func asLines(text string) string { return strings.TrimSuffix(text, "\n") + "\n" }

// SVG returns a picture of the position, as a whole document, with the marked
// moves highlighted. Without one of the game's own, it shows the Diagram.
func (s State) SVG(marked ...Move) string {
	if s.game == nil {
		return svg.Text("No game", "")
	}
	if picture, ok := s.game.rules.svg(s, marked); ok {
		return picture
	}
	diagram := s.Diagram()
	if len(marked) > 0 {
		diagram += fmt.Sprint("marked: ", marked)
	}
	return svg.Text(s.game.title, diagram)
}
