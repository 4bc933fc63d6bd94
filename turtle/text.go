package turtle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

const gameName = "turtle"

// String returns the position and its whole board as one line, which [Parse] reads.
func (s State) String() string {
	if s.isZero() {
		return notation.ZeroState
	}
	c := s.Config()
	var tiles, tokens, jailed []int
	for seat := range uint(c.Players) {
		tiles, tokens = append(tiles, s.tileOf(seat)), append(tokens, s.tokensOf(seat))
		if s.inJail(seat) {
			jailed = append(jailed, int(seat))
		}
	}
	line := fmt.Sprintf("%s %s tiles=%s tokens=%s jailed=%s turn=%d phase=%v", notation.Header(gameName),
		c.fields(), notation.JoinSeats(tiles), notation.JoinSeats(tokens), notation.Join(jailed), s.active(), s.Phase())
	if loot, ok := s.Loot(); ok {
		line += fmt.Sprintf(" loot=%d", loot)
	}
	return line
}

func (c Config) fields() string {
	b := c.Board
	var ends []int
	if b.ShortcutFrom != 0 {
		ends = []int{b.ShortcutFrom, b.ShortcutTo}
	}
	return fmt.Sprintf("players=%d win=%d start=%s die=%s shortcut=%s cost=%d track=%s", c.Players, b.TokensToWin,
		notation.JoinSeats(b.StartTokens), notation.Join(b.Die), notation.Join(ends), b.ShortcutCost, notation.Join(b.Tiles))
}

// Parse reads a position. Text that cannot be read is [board.ErrSyntax], and a
// position that breaks the rules is [board.ErrInvalid].
func Parse(position string) (State, error) {
	f := notation.ReadFields(gameName, position)
	c := readConfig(f)
	p := placement{
		tiles:  notation.Get(f, "tiles", notation.BySeat(notation.Int)),
		tokens: notation.Get(f, "tokens", notation.BySeat(notation.Int)),
		jailed: notation.Get(f, "jailed", notation.List(notation.Int)),
		turn:   notation.Get(f, "turn", notation.Int),
		phase:  notation.Get(f, "phase", parsePhase),
	}
	if p.phase == PhaseRob {
		p.loot = notation.Get(f, "loot", notation.Positive)
	}
	if err := f.Err(); err != nil {
		return State{}, err
	}
	s, err := New(c)
	if err != nil {
		return State{}, err
	}
	return p.apply(s)
}

func readConfig(f *notation.Fields) Config {
	players := notation.Get(f, "players", notation.Positive)
	b := &Board{
		TokensToWin:  notation.Get(f, "win", notation.Int),
		StartTokens:  notation.Get(f, "start", notation.BySeat(notation.Int)),
		Die:          notation.Get(f, "die", notation.List(notation.Int)),
		ShortcutCost: notation.Get(f, "cost", notation.Int),
		Tiles:        notation.Get(f, "track", notation.List(parseTile)),
	}
	switch ends := notation.Get(f, "shortcut", notation.List(notation.Positive)); len(ends) {
	case 0:
	case 2:
		b.ShortcutFrom, b.ShortcutTo = ends[0], ends[1]
	default:
		f.Fail("shortcut", notation.Syntax("it needs both ends, as in shortcut=16,22, or %s", notation.None))
	}
	return Config{Players: players, Board: b}
}

func parsePhase(name string) (Phase, error) {
	if i := slices.Index(phaseNames[:], name); i > 0 {
		return Phase(i), nil
	}
	return 0, notation.Syntax("%s is none of %s", text.Quote(name), strings.Join(phaseNames[1:], ", "))
}

// placement is a position as it was read, which may not fit in a State.
type placement struct {
	tiles, tokens, jailed []int
	turn, loot            int
	phase                 Phase
}

func (p placement) apply(s State) (State, error) {
	if err := p.fits(s.settings()); err != nil {
		return State{}, err
	}
	for seat := range uint(len(p.tiles)) {
		s = s.withTile(seat, p.tiles[seat]).withTokens(seat, p.tokens[seat])
	}
	for _, seat := range p.jailed {
		s.status |= jailBit(uint(seat))
	}
	s = s.withTurn(uint(p.turn), p.phase).withLoot(p.loot)
	if err := s.Validate(); err != nil {
		return State{}, err
	}
	return s, nil
}

func (p placement) fits(r settings) error {
	players := int(r.players())
	switch {
	case len(p.tiles) != players || len(p.tokens) != players:
		return notation.Impossible("tiles and tokens each need a number for all %d seats, between slashes", players)
	case p.turn < 0 || p.turn >= players:
		return notation.Impossible("turn is %d, and the seats are 0..%d", p.turn, players-1)
	case p.loot > MaxRoll:
		return notation.Impossible("the loot must be a face of the die, and is %d", p.loot)
	}
	for i, seat := range p.jailed {
		if seat < 0 || seat >= players || slices.Index(p.jailed, seat) < i {
			return notation.Impossible("jailed lists seat %d, and may list each of 0..%d once", seat, players-1)
		}
	}
	for seat := range players {
		if err := r.checkPawn(uint(seat), p.tiles[seat], p.tokens[seat]); err != nil {
			return err
		}
	}
	return nil
}

// MarshalText returns the position's text. The zero State is [board.ErrInvalid].
func (s State) MarshalText() ([]byte, error) { return notation.Marshal(s, notation.ErrZeroState) }

// UnmarshalText reads a position as [Parse] does.
func (s *State) UnmarshalText(data []byte) error { return text.Unmarshal(s, data, Parse) }

// ParseRecord reads a game: an optional position line and then moves as people
// type them, or a Record's JSON. An error names the move's number and text.
func ParseRecord(record string) (*Record, error) { return parseRecordFrom(Start(), record) }

func parseRecordFrom(start State, record string) (*Record, error) {
	return notation.Reader[State, Move]{Start: start, Parse: Parse, ParseMove: ParseMove, Keywords: kindNames[KindRoll:]}.Read(record)
}
