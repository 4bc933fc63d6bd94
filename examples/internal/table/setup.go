package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/search"
)

// Setup is a game to start.
type Setup struct {
	// Variant is a name for game.Find, such as quoridor:four.
	Variant string `json:"variant"`
	// Settings are laid over the variant's own.
	Settings game.Settings `json:"settings,omitempty"`
	// Deal is the number of an Accordion deal. If it is empty, one is picked.
	Deal string `json:"deal,omitempty"`
	// Seats says who plays. If it is short, a person takes the first seat and
	// medium bots the others.
	Seats []Player `json:"seats"`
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

// seated returns the player as it sits in a seat, with a tidy name.
func (p Player) seated(seat int) (Player, error) {
	seated, err := ParsePlayer(cmp.Or(p.Bot, human))
	if err != nil {
		return p, err
	}
	name, err := text.Clean(p.Name) // as loading a save would
	name = strings.Join(strings.Fields(name), " ")
	if err != nil || utf8.RuneCountInString(name) > MaxName || strings.ContainsFunc(name, unicode.IsControl) {
		return p, fmt.Errorf("%w name: %s is not plain text of up to %d characters", board.ErrInvalid, text.Quote(name), MaxName)
	}
	seated.Name = cmp.Or(name, colours[seat])
	return seated, nil
}

func defaultPlayer(seat int) Player {
	if seat == 0 {
		return Player{}
	}
	return Player{Bot: search.Medium.String()}
}

// fillSeats returns a player for each seat of a game.
func fillSeats(given []Player, count int) (seats []Player, err error) {
	if len(given) > count {
		return nil, fmt.Errorf("%w set-up: there are %d players, and seats for %d", board.ErrInvalid, len(given), count)
	}
	seats = slices.Clone(given)
	for seat := range count {
		if seat == len(seats) {
			seats = append(seats, defaultPlayer(seat))
		}
		if seats[seat], err = seats[seat].seated(seat); err != nil {
			return nil, err
		}
	}
	return seats, nil
}
