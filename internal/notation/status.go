package notation

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/board"
)

// Status returns the last line of a diagram: who is to move, or how the game ended.
func Status(turn board.Seat, result board.Result, players int) string {
	switch {
	case turn == board.Chance:
		return "chance to move"
	case !result.Over():
		return fmt.Sprintf("seat %d to move", turn)
	case result == board.Draw():
		return "a draw"
	case result == board.Loss():
		return "lost"
	}
	if winner, ok := result.Winner(); ok {
		if players == 1 {
			return "won"
		}
		return fmt.Sprintf("seat %d wins", winner)
	}
	var best []string
	for seat := range board.Seat(players) {
		if result.Payoff(seat) >= 0 {
			best = append(best, strconv.Itoa(int(seat)))
		}
	}
	return "seats " + strings.Join(best, " and ") + " tie for first"
}
