package quoridor

import (
	"fmt"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// refused is a record with an illegal move. Other programs' records do not say
// their settings, so it may be a legal game with other ones.
type refused struct {
	dialect Dialect
	start   State
	tokens  []notation.Token
}

func (r refused) isLegal(d Dialect, start State) bool {
	_, err := d.reader(start).Replay(start, r.tokens)
	return err == nil
}

// settingsHint tries the kinds of four-player game that other programs play.
func (r refused) settingsHint() string {
	given := r.start.Config()
	if r.start != given.start() || given.Width < 3 {
		return ""
	}
	four, add := given, ""
	if given.Players != maxPlayers {
		four.Players, add = maxPlayers, "players=4"
		if *given.Walls == *(Config{}).filled().Walls {
			four.Walls = nil
		}
		four = four.filled()
	}
	rich := four
	rich.Walls = new(openSpielWalls(four))
	for _, d := range []Dialect{r.dialect, Flipped} {
		in := ""
		if d != r.dialect {
			in = fmt.Sprintf(", and name the %v dialect", d)
		}
		switch {
		case add != "" && r.isLegal(d, four.start()):
			return "the game is legal for four players: add " + add + " to the settings or to a position line" + in
		case *rich.Walls > *four.Walls && r.isLegal(d, rich.start()):
			return fmt.Sprintf("the game is legal if each of four players has %d walls, as in OpenSpiel: "+
				"add %s to the settings or to a position line%s",
				*rich.Walls, joinSettings(add, fmt.Sprintf("walls=%d", *rich.Walls)), in)
		}
	}
	return r.evenBoardHint(four)
}

func joinSettings(first, second string) string {
	if first == "" {
		return second
	}
	return first + " " + second
}

// openSpielWalls is what OpenSpiel gives each seat, however many there are.
func openSpielWalls(c Config) int { return c.Width * c.Height / 8 }

// evenBoardHint tries OpenSpiel's start for four on an even board. It counts
// ranks from the top, so its middle rank is the other one.
func (r refused) evenBoardHint(four Config) string {
	sizes := []int{four.Height}
	if r.start == Start() || four.start() == (Config{Players: maxPlayers}).filled().start() {
		sizes = []int{8, 6, 4}
	}
	for _, size := range sizes {
		if size%2 != 0 {
			continue
		}
		c := Config{Players: maxPlayers, Width: size, Height: size}
		c.Walls = new(openSpielWalls(c))
		ours, theirs := c.start(), c.start()
		for _, seat := range []board.Seat{1, 3} {
			pawn := ours.Pawn(seat)
			theirs.pawns = theirs.pawns.with(seat, uint8(maze.CellAt(pawn.Col, pawn.Row-1)))
		}
		if r.isLegal(Flipped, theirs) && !r.isLegal(Flipped, ours) {
			return fmt.Sprintf("on an even board OpenSpiel's side pawns start one rank lower than Parlor's: "+
				"read the game in the flipped dialect, below the line %q", theirs)
		}
	}
	return ""
}
