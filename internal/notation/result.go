package notation

import (
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
)

// ErrAfterEnd is the cause for a move below a result or a resignation.
var ErrAfterEnd = Syntax("it comes after the result, a resignation or the tags of another game")

// FormatResult writes a result as a score for each seat: 1 for a win, 1/2 for a
// tie and 0 for a loss, as in 1-0, 1/2-1/2, 0-1-0-0 or 1/2-0-1/2. A game in
// progress is *. A lone seat plays against the game, so it gets 1-0 or 0-1.
func FormatResult(result board.Result, players int) string {
	if !result.Over() {
		return "*"
	}
	byPayoff := []string{"0", "1/2", "1"}
	var scores []string
	for seat := range board.Seat(players) {
		scores = append(scores, byPayoff[1+int(result.Payoff(seat))])
	}
	if players == 1 {
		scores = append(scores, byPayoff[1-int(result.Payoff(0))])
	}
	return strings.Join(scores, "-")
}

// ParseResult reads what [FormatResult] writes for that many seats, and the other
// forms of a Result token: ½-½, 0.5-0.5, 1 - 0 and 1:0. Anything else is board.ErrSyntax.
func ParseResult(result string, players int) (board.Result, error) {
	const mostSeats = 64 // of a board.Result
	word := strings.TrimSpace(text.Plain(result))
	if word == "*" {
		return board.Result{}, nil
	}
	var (
		byHalves [3][]board.Seat
		seats    int
	)
	n := scanScores(word, func(halves int) {
		if seats < players {
			byHalves[halves] = append(byHalves[halves], board.Seat(seats))
		}
		seats++
	})
	tied, won := byHalves[1], byHalves[2]
	switch {
	case n < len(word) || seats != max(players, 2) || seats > mostSeats || len(tied) > 0 && len(won) > 0:
		return board.Result{}, Syntax("%s is not a result of this game, such as %s",
			text.Quote(result), FormatResult(board.Win(0), players))
	case len(tied) == players:
		return board.Draw(), nil
	case len(tied) > 0:
		return board.Draw(tied...), nil
	}
	return board.Win(won...), nil
}

// scanScores reports each score that a text starts with, in halves, and returns their length.
func scanScores(s string, each func(halves int)) (length int) {
	for rest := s; ; {
		halves, n := scoreAt(rest)
		if n == 0 {
			return length
		}
		each(halves)
		length = len(s) - len(rest) + n
		rest = s[length:]
		switch {
		case strings.HasPrefix(rest, " - "):
			rest = rest[len(" - "):]
		case strings.HasPrefix(rest, "-"), strings.HasPrefix(rest, ":"):
			rest = rest[1:]
		default:
			return length
		}
	}
}

func scoreAt(s string) (halves, length int) {
	switch {
	case strings.HasPrefix(s, "1/2"), strings.HasPrefix(s, "0.5"):
		return 1, len("1/2")
	case strings.HasPrefix(s, "½"):
		return 1, len("½")
	case strings.HasPrefix(s, "1"):
		return 2, 1
	case strings.HasPrefix(s, "0"):
		return 0, 1
	}
	return 0, 0
}

// resultLength returns the length of the result that a piece starts with, or 0.
func (s *scan) resultLength(piece string) int {
	n, seats := 0, 0
	switch piece[0] {
	case '*':
		n, seats = 1, 2
	case '0', '1', "½"[0]:
		// The limit keeps a long run of scores from being read again at each one.
		const longest = 64 * len("1/2 - ")
		n = scanScores(piece[:min(len(piece), longest)], func(int) { seats++ })
	}
	if seats < 2 {
		return 0
	}
	// Where moves are numbers, 1:0 is a move number and a move.
	if strings.Contains(piece[:n], ":") && (s.lastMove == "" || isNumber(s.lastMove)) {
		return 0
	}
	if rest := strings.TrimPrefix(piece[n:], "."); rest != "" && !isSeparator(rest[0]) && rest[0] != ')' {
		return 0
	}
	return n
}
