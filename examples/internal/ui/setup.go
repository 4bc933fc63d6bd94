package ui

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/search"
)

// Setup is a game to start.
type Setup struct {
	// Variant is a name for game.Find, such as quoridor:four.
	Variant string `json:"variant"`
	// Settings are laid over the variant's own.
	Settings game.Settings `json:"settings,omitempty"`
	// Deal is the number of a deal, in a game that numbers them. If it is empty, one is picked.
	Deal string `json:"deal,omitempty"`
	// Seats says who plays. If it is short, a person takes the first seat and
	// medium bots the others.
	Seats []Player `json:"seats"`
	// Clock is each seat's time and increment, as in 5m+3s, or empty for none.
	Clock string `json:"clock,omitempty"`
}

func (s Setup) clock() (clock search.Clock, err error) {
	if s.Clock == "" {
		return clock, nil
	}
	if clock.Left, clock.Increment, err = text.TimeControl(s.Clock); err != nil {
		return clock, invalid("clock: %v", err)
	}
	return clock, nil
}

// Player is who has a seat.
type Player struct {
	// Name has at most [MaxName] characters. If it is empty, the seat's colour
	// stands in: Blue, Gold, Rose or Jade.
	Name string `json:"name,omitempty"`
	// Bot is easy, medium, hard or expert, or empty for a person.
	Bot string `json:"bot,omitempty"`
}

// MaxName is the length of the longest name, in characters.
const MaxName = 20

const human = "human"

var colours = [...]string{"Blue", "Gold", "Rose", "Jade"}

// seatName is what a seat is called until its player has a name. Colours come round again.
func seatName(seat int) string {
	if seat < len(colours) {
		return colours[seat]
	}
	return fmt.Sprint(colours[seat%len(colours)], " ", 1+seat/len(colours))
}

// shownName fits a session's name, which may be any text, to a screen.
func shownName(name string, seat int) string {
	name = strings.Join(strings.Fields(name), " ")
	if letters := []rune(name); len(letters) > MaxName {
		return string(letters[:MaxName-1]) + "…"
	}
	return cmp.Or(name, seatName(seat))
}

func invalid(format string, args ...any) error {
	return fmt.Errorf("%w %s", board.ErrInvalid, fmt.Sprintf(format, args...))
}

// ParsePlayer reads human or a bot's level.
func ParsePlayer(who string) (Player, error) {
	if word, _ := text.Word(who); word == human {
		return Player{}, nil
	}
	level, err := search.ParseLevel(who)
	if err != nil {
		return Player{}, fmt.Errorf("%w: %s is not human, easy, medium, hard or expert", board.ErrSyntax, text.Quote(who))
	}
	return Player{Bot: level.String()}, nil
}

// seat returns the player as a session has it, with a tidy name.
func (p Player) seat() (session.Seat, error) {
	parsed, err := ParsePlayer(cmp.Or(p.Bot, human))
	if err != nil {
		return session.Seat{}, err
	}
	name, err := text.Clean(p.Name)
	name = strings.Join(strings.Fields(name), " ")
	if err != nil || utf8.RuneCountInString(name) > MaxName || strings.ContainsFunc(name, unicode.IsControl) {
		return session.Seat{}, invalid("name: %s is not plain text of up to %d characters", text.Quote(name), MaxName)
	}
	return session.Seat{Name: name, Player: parsed.Bot}, nil
}

func defaultPlayer(seat int) Player {
	if seat == 0 {
		return Player{}
	}
	return Player{Bot: search.Medium.String()}
}

// fillSeats returns a player for each seat of a game.
func fillSeats(given []Player, count int) (seats []session.Seat, err error) {
	if len(given) > count {
		return nil, invalid("set-up: there are %d players, and seats for %d", len(given), count)
	}
	seats = make([]session.Seat, count)
	for i := range seats {
		p := defaultPlayer(i)
		if i < len(given) {
			p = given[i]
		}
		if seats[i], err = p.seat(); err != nil {
			return nil, err
		}
	}
	return seats, nil
}
