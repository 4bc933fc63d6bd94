package linksix

import (
	"cmp"
	"fmt"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
)

// MatchConfig chooses a kind of match. Its zero value is the standard one.
type MatchConfig struct {
	// Game is the variant of every game.
	Game Config
	// Wins is how many games take the match, 1..999; 0 means 3.
	Wins int
	// Alternate makes the players start in turn. Otherwise player 0 always starts.
	Alternate bool
}

// Match is a series of games between players 0 and 1, with the game in hand.
// The first to a number of wins takes it, and a tie counts for nobody. A player
// is the same person throughout, while seat 0 is whoever starts a game.
//
// Like a State, it is an immutable value that can be compared with ==. The zero
// Match is no match. A method that takes a player or a seat panics unless it
// is 0 or 1.
type Match struct {
	game      State
	target    int
	alternate bool

	// The games before the one in hand.
	wins [players]int
	ties int
}

const (
	matchName    = "linksixmatch"
	standardWins = 3
	maxWins      = 999
	maxTies      = 999_999
)

var errZeroMatch = fmt.Errorf("%w match: this is the zero Match; use NewMatch or ParseMatch", board.ErrInvalid)

// NewMatch returns a match at the start of its first game. A MatchConfig out
// of range is [board.ErrInvalid].
func NewMatch(c MatchConfig) (Match, error) {
	game, err := New(c.Game)
	if err != nil {
		return Match{}, err
	}
	m := Match{game: game, target: cmp.Or(c.Wins, standardWins), alternate: c.Alternate}
	if err := m.validate(); err != nil {
		return Match{}, err
	}
	return m, nil
}

func (m Match) validate() error {
	if err := notation.InRange("Wins", m.target, 1, maxWins); err != nil {
		return err
	}
	if min(m.wins[0], m.wins[1]) < 0 || max(m.wins[0], m.wins[1]) >= m.target {
		return fmt.Errorf("%w match: each player's earlier wins must be 0..%d", board.ErrInvalid, m.target-1)
	}
	if m.ties < 0 || m.ties > maxTies {
		return fmt.Errorf("%w match: the ties must be 0..%d", board.ErrInvalid, maxTies)
	}
	return nil
}

// Config returns the kind of match, with its defaults filled in.
func (m Match) Config() MatchConfig { return MatchConfig{m.game.Config(), m.target, m.alternate} }

// State returns the game in hand. A finished one stays until [Match.NextGame].
func (m Match) State() State { return m.game }

// Game returns the number of the game in hand, from 1.
func (m Match) Game() int { return 1 + m.wins[0] + m.wins[1] + m.ties }

// Seat returns the player's seat in the game in hand.
func (m Match) Seat(player int) board.Seat {
	notation.CheckSeat(board.Seat(player), players)
	if m.alternate && m.Game()%2 == 0 {
		return board.Seat(1 - player)
	}
	return board.Seat(player)
}

// Player returns who has the seat in the game in hand.
func (m Match) Player(seat board.Seat) int { return int(m.Seat(int(seat))) }

// Wins returns the player's total of wins. A game counts as soon as it ends.
func (m Match) Wins(player int) int {
	if m.game.Result().Won(m.Seat(player)) {
		return m.wins[player] + 1
	}
	return m.wins[player]
}

// Ties returns the number of tied games.
func (m Match) Ties() int {
	if m.game.Result() == board.Draw() {
		return m.ties + 1
	}
	return m.ties
}

// Winner returns the player who has taken the match, or -1 and false.
func (m Match) Winner() (player int, ok bool) {
	for player := range players {
		if m.target > 0 && m.Wins(player) == m.target {
			return player, true
		}
	}
	return -1, false
}

// Over reports whether a player has taken the match.
func (m Match) Over() bool {
	_, over := m.Winner()
	return over
}

// Play returns the match after a move in the game in hand. If [State.Play]
// refuses the move, it returns m unchanged with that error.
func (m Match) Play(move Move) (Match, error) {
	if m == (Match{}) {
		return m, errZeroMatch
	}
	var err error
	m.game, err = m.game.Play(move)
	return m, err
}

// NextGame returns the match with a fresh board. It returns m unchanged with
// [board.ErrOver] if the match is over, and with [board.ErrInvalid] if the game
// in hand is not.
func (m Match) NextGame() (Match, error) {
	switch {
	case m == Match{}:
		return m, errZeroMatch
	case m.Over():
		return m, fmt.Errorf("%w, and so is the match", board.ErrOver)
	case !m.game.Over():
		return m, fmt.Errorf("%w request: game %d of the match is not over", board.ErrInvalid, m.Game())
	}
	next := m
	next.game, next.wins, next.ties = State{rules: m.game.rules}, [players]int{m.Wins(0), m.Wins(1)}, m.Ties()
	if err := next.validate(); err != nil {
		return m, err
	}
	return next, nil
}
