package quinto

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

const gameName = "quinto"

var phaseNames = [...]string{drawing: "draw", placing: "place", finished: "over"}

// String returns the position as one line, which [Parse] reads. It shows every
// hand that s holds.
func (s State) String() string {
	if s.isZero() {
		return notation.ZeroState
	}
	c, turn := s.Config(), strconv.Itoa(int(s.active))
	if s.phase == finished {
		turn = notation.None
	}
	hands, scores := make([]string, c.Players), make([]string, c.Players)
	for seat := range c.Players {
		hands[seat], scores[seat] = notation.Join(s.hands[seat].appendValues(nil)), strconv.Itoa(int(s.scores[seat]))
		if s.hides(seat) {
			hands[seat] = "?" + strconv.Itoa(int(s.held[seat]))
		}
	}
	return fmt.Sprintf("%s players=%d size=%dx%d base=%d maxrun=%d handsize=%d tiles=%s deduct=%t"+
		" board=%s hands=%s scores=%s phase=%s turn=%s passes=%d",
		notation.Header(gameName), c.Players, c.Width, c.Height, c.Base, c.MaxRun, c.HandSize, notation.Join(c.Tiles), c.Deduct,
		s.grid.text(), strings.Join(hands, "/"), strings.Join(scores, "/"), phaseNames[s.phase], turn, s.passes)
}

// text lists the tiles as Tile.String does, without the string for each that would
// make up most of the cost of printing a position.
func (g *grid) text() string {
	out := make([]byte, 0, 1024)
	for _, sq := range g.occupiedSquares() {
		cell := sq.cell()
		out = strconv.AppendInt(append(out, ',', byte('a'+cell.Col)), int64(cell.Row+1), 10)
		out = append(out, '=', byte('0'+g.value(sq)))
	}
	if len(out) == 0 {
		return notation.None
	}
	return string(out[1:])
}

// Parse reads a position. Text that cannot be read is [board.ErrSyntax], and a
// position that [State.Validate] refuses is [board.ErrInvalid].
func Parse(position string) (State, error) {
	f := notation.ReadFields(gameName, position, "board")
	var (
		c      = readConfig(f)
		tiles  = notation.Get(f, "board", notation.List(parseTile))
		hands  = notation.Get(f, "hands", notation.BySeat(parseHand))
		scores = notation.Get(f, "scores", notation.BySeat(notation.Int))
		phase  = notation.Get(f, "phase", parsePhase)
		active = notation.Get(f, "turn", phase.parseTurn)
		passes = notation.Get(f, "passes", notation.Int)
	)
	if err := f.Err(); err != nil {
		return State{}, err
	}
	if err := c.validate(); err != nil {
		return State{}, err
	}
	if len(hands) != c.Players || len(scores) != c.Players {
		return State{}, notation.Syntax("the fields hands and scores need an entry for each of %d seats, between slashes", c.Players)
	}
	if passes < 0 || passes >= c.Players {
		return State{}, notation.Impossible("passes is %d, and must be 0..%d", passes, c.Players-1)
	}
	s := c.start()
	if err := s.arrange(tiles, hands, scores, active); err != nil {
		return State{}, err
	}
	s.phase, s.passes = phase, uint8(passes)
	return s.ifValid()
}

func readConfig(f *notation.Fields) (c Config) {
	c.Players = notation.Get(f, "players", notation.Int)
	c.Width, c.Height = f.Size()
	c.Base = notation.Get(f, "base", notation.Int)
	c.MaxRun = notation.Get(f, "maxrun", notation.Int)
	c.HandSize = notation.Get(f, "handsize", notation.Int)
	c.Tiles = notation.Get(f, "tiles", notation.List(notation.Int))
	c.Deduct = notation.Get(f, "deduct", notation.Bool)
	return c
}

func parseHand(word string) (handSpec, error) {
	count, hidden := strings.CutPrefix(word, "?")
	if !hidden {
		values, err := notation.List(parseValue)(word)
		return handSpec{values: values}, err
	}
	size, ok := text.Natural(count)
	if !ok {
		return handSpec{}, notation.Syntax("%s is not a hidden hand with its size, such as ?5", text.Quote(word))
	}
	return handSpec{hidden: true, size: size}, nil
}

func parsePhase(word string) (phase, error) {
	i := slices.Index(phaseNames[:], word)
	if i <= 0 {
		return 0, notation.Syntax("%s is not draw, place or over", text.Quote(word))
	}
	return phase(i), nil
}

func (p phase) parseTurn(word string) (int, error) {
	switch {
	case p != finished:
		return notation.Int(word)
	case word != notation.None:
		return 0, notation.Impossible("the turn must be %s once the game is over", notation.None)
	}
	return 0, nil
}

// MarshalText returns the position's text. The zero State is [board.ErrInvalid].
func (s State) MarshalText() ([]byte, error) { return notation.Marshal(s, notation.ErrZeroState) }

// UnmarshalText reads a position as [Parse] does.
func (s *State) UnmarshalText(data []byte) error { return text.Unmarshal(s, data, Parse) }
