package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
)

func (s *Screen) name(seat board.Seat) string { return nameOf(s.shot.Seats, seat) }

func nameOf(players []Player, seat board.Seat) string {
	if seat < 0 || int(seat) >= len(players) {
		return "nobody"
	}
	return players[seat].Name
}

func (s *Screen) isYou(seat board.Seat) bool { return seat == s.present.Viewer && !s.shared }

// sentence turns a phrase of the library's into one for people.
func sentence(phrase string) string { return capital(phrase) + "." }

// credit says who made a game, if that is known.
func credit(g *game.Game) string {
	if g.Credit() == "" {
		return ""
	}
	return g.Title() + ": " + g.Credit() + "."
}

// capital raises a phrase's first letter, unless that starts a cell's name.
func capital(phrase string) string {
	if len(phrase) < 2 || phrase[0] < 'a' || phrase[0] > 'z' || phrase[1] >= '0' && phrase[1] <= '9' {
		return phrase
	}
	return strings.ToUpper(phrase[:1]) + phrase[1:]
}

// count returns words such as "1 pile" and "2 piles".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// status says whose turn it is, with the game's prompt, or how the game ended.
func (s *Screen) status(prompt string) string {
	switch seat := s.shot.Turn; {
	case s.history.open && s.analysis == nil && s.depth() == 0:
		return "Looking back at the start."
	case s.history.open && s.analysis == nil:
		return fmt.Sprintf("Looking back at move %d of %d.", s.depth(), len(s.present.Log))
	case seat == board.Nobody && len(s.shot.Seats) == 1 && s.shot.Ending == session.Rules:
		return prompt
	case seat == board.Nobody:
		return s.ending()
	case seat == board.Chance:
		return "The next draw is hidden, so this game cannot go on."
	case s.job.Task == TaskHint:
		return "Looking for a hint…"
	case s.job.Task == TaskSolve:
		return "Looking for a way to win…"
	case s.analysis != nil && !s.myTurn():
		return "Analysis: what " + s.name(seat) + " holds is hidden until the game is over."
	case s.analysis != nil && len(s.shot.Seats) > 1:
		return "Analysis, for " + s.name(seat) + ": " + prompt + "."
	case s.analysis != nil:
		return "Analysis: " + prompt + "."
	case s.shot.Seats[seat].Bot != "":
		return s.name(seat) + " is playing…"
	case !s.myTurn():
		return "Waiting for " + s.name(seat) + "."
	case len(s.shot.Seats) == 1:
		return capital(prompt) + "."
	case s.isYou(seat):
		return "Your turn: " + prompt + "."
	default:
		return s.name(seat) + "'s turn: " + prompt + "."
	}
}

// causes say why a game ended, where the rules did not end it.
var causes = map[session.Ending]string{
	session.Resignation:  " by resignation",
	session.Timeout:      " on time",
	session.Abandonment:  " by abandonment",
	session.Agreement:    " by agreement",
	session.Repetition:   " by repetition",
	session.Length:       " at the limit of moves",
	session.Adjudication: " by adjudication",
}

func (s *Screen) ending() string {
	how := cmp.Or(causes[s.shot.Ending], tally(s.shot.Scores))
	var winners []string
	for seat := range board.Seat(len(s.shot.Seats)) {
		if s.shot.Result.Won(seat) {
			winners = append(winners, s.name(seat))
		}
	}
	ending := strings.Join(winners, " and ") + " win"
	switch winner, alone := s.shot.Result.Winner(); {
	case s.shot.Result == board.Loss():
		return "The game is lost" + how + "."
	case len(winners) == 0:
		return "A tie" + how + "."
	case alone && s.isYou(winner):
		ending = "You win"
	case alone:
		ending += "s"
	}
	if m := s.shot.Match; m != nil && m.Over {
		return ending + how + ", and with it the match" + tally(m.Wins) + "!"
	}
	return ending + how + "!"
}

// tally writes scores from the highest, as in ", 21–14".
func tally(scores []int) string {
	var out strings.Builder
	separator := ", "
	for _, score := range slices.Backward(slices.Sorted(slices.Values(scores))) {
		out.WriteString(separator + strconv.Itoa(score))
		separator = "–"
	}
	return out.String()
}
