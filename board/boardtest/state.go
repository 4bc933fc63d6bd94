package boardtest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
)

// listMoves returns the moves of s, having checked how AppendMoves lists them.
func listMoves[S board.State[S, M], M comparable](s S) ([]M, error) {
	moves := slices.Clone(s.AppendMoves(nil))
	if set := setOf(moves); len(set) != len(moves) {
		for _, m := range moves {
			if !set[m] {
				return nil, fmt.Errorf("AppendMoves repeats %s", text.Of(m))
			}
			delete(set, m)
		}
	}
	// The prefix holds the zero move and a real one, so overwriting either shows.
	prefix := append(make([]M, 1), moves[max(len(moves)-1, 0):]...)
	again := s.AppendMoves(append(make([]M, 0, len(prefix)+len(moves)), prefix...))
	switch {
	case len(again) < len(prefix) || !slices.Equal(again[:len(prefix)], prefix) || len(again) == len(moves):
		return nil, errors.New("AppendMoves does not keep what dst holds")
	case !slices.Equal(again[len(prefix):], moves):
		return nil, errors.New("AppendMoves has no fixed order: two calls differ")
	}
	return moves, nil
}

func setOf[M comparable](moves []M) map[M]bool {
	set := make(map[M]bool, len(moves))
	for _, m := range moves {
		set[m] = true
	}
	return set
}

// checkTurn is for full states: a view may list no moves in a game that goes on.
func (t *tester[S, M]) checkTurn(s S, moves []M) error {
	players, turn := s.Players(), s.Turn()
	switch over := turn == board.Nobody; {
	case players < 1:
		return fmt.Errorf("Players() is %d, and must be at least 1", players)
	case players != t.start.Players():
		return fmt.Errorf("Players() changes from %d to %d", t.start.Players(), players)
	case turn < board.Nobody || int(turn) >= players:
		return fmt.Errorf("Turn() is %d in a game of %d players", turn, players)
	case over != s.Result().Over():
		return fmt.Errorf("Turn() is %s, but Result() is %v", seatName(turn), s.Result())
	case over != (len(moves) == 0):
		return fmt.Errorf("Turn() is %s, but AppendMoves lists %d moves", seatName(turn), len(moves))
	}
	return nil
}

func seatName(seat board.Seat) string {
	switch seat {
	case board.Chance:
		return "Chance"
	case board.Nobody:
		return "Nobody"
	}
	return fmt.Sprintf("seat %d", seat)
}

// checkResult rebuilds the result from what it says of the real seats.
func checkResult[S board.State[S, M], M comparable](s S) error {
	result := s.Result()
	if !result.Over() || result == board.Draw() {
		return nil
	}
	var best []board.Seat
	for seat := range board.Seat(s.Players()) {
		if result.Payoff(seat) >= 0 {
			best = append(best, seat)
		}
	}
	switch {
	case result != board.Win(best...) && result != board.Draw(best...):
		return fmt.Errorf("Result() is %v in a game of %d players", result, s.Players())
	case result == board.Draw(best...) && len(best) == s.Players():
		return fmt.Errorf("Result() is %v, but a tie of all seats must be board.Draw()", result)
	}
	return nil
}

// checkNext plays each of the moves twice.
func checkNext[S board.State[S, M], M comparable](s S, moves []M) error {
	before, listed := outline(s), slices.Clone(s.AppendMoves(nil))
	for _, m := range moves {
		next := s.Next(m)
		if next != s.Next(m) {
			return fmt.Errorf("Next(%s) is not deterministic: two calls give states that are not ==", text.Of(m))
		}
		if err := validate(next); err != nil {
			return fmt.Errorf("after %s, %w", text.Of(m), err)
		}
	}
	if outline(s) != before || !slices.Equal(s.AppendMoves(nil), listed) {
		return errors.New("Next() changes its receiver")
	}
	return nil
}

// outline shows a change that == cannot: one behind a pointer in the state.
func outline[S board.State[S, M], M comparable](s S) string {
	return fmt.Sprint(s.Turn(), s.Result(), text.Of(s))
}
