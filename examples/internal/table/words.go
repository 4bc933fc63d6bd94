package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
)

func (s *Screen) name(seat board.Seat) string { return s.shot.Seats[seat].Name }

func (s *Screen) isYou(seat board.Seat) bool { return seat == s.shot.Viewer && !s.shared }

// names puts the players' names where the library speaks of seats, and 10♥ for TH.
func (s *Screen) names() *strings.Replacer {
	var pairs []string
	for seat, p := range s.shot.Seats {
		pairs = append(pairs, fmt.Sprint("seat ", seat), p.Name, fmt.Sprint("Seat ", seat), p.Name)
	}
	if _, cards := s.shot.Position.Value().(accordion.State); cards {
		for _, c := range accordion.Start().Unseen() {
			pairs = append(pairs, c.String(), cardLabel(c))
		}
	}
	return strings.NewReplacer(pairs...)
}

// sentence turns a phrase of the library's into one for people.
func (s *Screen) sentence(phrase string) string { return s.names().Replace(capital(phrase)) + "." }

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
	switch seat := actor(s.shot.Position); {
	case seat == board.Nobody && len(s.shot.Seats) == 1:
		return prompt
	case seat == board.Nobody:
		return s.ending()
	case s.listing:
		return fmt.Sprintf("Looking back at move %d.", s.pointed+1)
	case s.job.Task == TaskHint:
		return "Looking for a hint…"
	case s.job.Task == TaskSolve:
		return "Looking for a way to win…"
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

func (s *Screen) ending() string {
	winner, ok := s.shot.Position.Result().Winner()
	scores := s.shot.Position.Scores()
	if !ok {
		return "A tie" + tally(scores) + "."
	}
	ending := s.name(winner) + " wins"
	if s.isYou(winner) {
		ending = "You win"
	}
	if m := s.shot.Match; m != nil && m.Over {
		return ending + tally(scores) + ", and with it the match" + tally(m.Wins[:]) + "!"
	}
	return ending + tally(scores) + "!"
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
