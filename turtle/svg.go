package turtle

import (
	"fmt"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/svg"
)

// SVG draws the position as a self-contained SVG document: the track, the pawns
// and each seat's tokens. A marked move that is legal highlights the tile that
// it leads to, or the victim's; any other is only named. Its look may change
// between releases.
func (s State) SVG(marked ...Move) string {
	const title = "Turtle Burglars"
	if s.isZero() {
		return svg.Text(title, notation.ZeroState)
	}
	b := s.Config().Board
	p := &svg.Picture{Game: title, Status: s.Prompt()}
	if s.Phase() == PhaseChoose {
		p.Status = fmt.Sprintf("seat %d chooses a way", s.Active()) // the note has the cost
	}
	p.Note = "reach tile 1 with " + countTokens(b.TokensToWin) + " to win"
	if b.ShortcutFrom != 0 {
		p.Note += fmt.Sprintf(" · the shortcut from %d to %d costs %d", b.ShortcutFrom, b.ShortcutTo, b.ShortcutCost)
	}
	track := paintTrack(p, b)
	for _, m := range marked {
		if m.Kind() != KindNone {
			p.Mark(m.String())
		}
		if s.Check(m) == nil {
			p.Highlight(track.centre(s.tileMarkedBy(m, b)), tileSide+6, tileSide+6)
		}
	}
	for seat := range board.Seat(s.Players()) {
		p.Disc(track.centre(s.Tile(seat)).Add(s.pawnOffset(seat), 40), 27, seat)
		p.Panels = append(p.Panels, s.panel(seat))
	}
	return p.Document()
}

// tileMarkedBy returns the tile that stands for a legal move.
func (s State) tileMarkedBy(m Move, b *Board) int {
	if victim, ok := m.Victim(); ok {
		return s.Tile(victim)
	}
	switch m.Kind() {
	case KindShortcut:
		return b.ShortcutTo
	case KindLong:
		return b.After(b.ShortcutFrom)
	default:
		return s.Next(m).Tile(s.Active())
	}
}

// pawnOffset sets the pawns that share a tile side by side.
func (s State) pawnOffset(seat board.Seat) int {
	var sharing []board.Seat
	for other := range board.Seat(s.Players()) {
		if s.Tile(other) == s.Tile(seat) {
			sharing = append(sharing, other)
		}
	}
	spacing := min(56, tilePitch/len(sharing)+2)
	return slices.Index(sharing, seat)*spacing - (len(sharing)-1)*spacing/2
}

func (s State) panel(seat board.Seat) svg.Panel {
	detail := fmt.Sprintf("on tile %d", s.Tile(seat))
	if s.Jailed(seat) {
		detail += ", jailed"
	}
	return svg.Panel{Seat: seat, Active: s.Active() == seat, Score: s.Tokens(seat), Unit: "token", Detail: detail}
}
