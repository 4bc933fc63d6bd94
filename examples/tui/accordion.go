package main

import (
	"fmt"
	"slices"

	"charm.land/lipgloss/v2"

	"github.com/go-parlor/parlor/examples/internal/ui"
)

var (
	baize    = lipgloss.Color("#14412f")
	cardBack = lipgloss.Color("#33589c")
)

// accordionTable draws cards of one size, each with a line below it for its marks.
type accordionTable struct {
	*ui.AccordionScene
	scene                      *ui.Scene
	cardWidth, cardHeight, gap int
}

const (
	stockHeight     = 3
	leastTableWidth = 44
)

func accordionPictures(s *ui.Scene) (pictures []picture) {
	own := s.Board.(*ui.AccordionScene)
	sizes := [][3]int{{7, 5, 1}, {7, 4, 1}, {5, 3, 1}, {3, 3, 1}, {3, 2, 1}, {3, 1, 1}}
	if own.Grid {
		sizes = [][3]int{{7, 5, 2}, {7, 4, 2}, {5, 3, 3}, {5, 2, 3}, {3, 1, 2}}
	}
	for _, size := range sizes {
		t := accordionTable{own, s, size[0], size[1], size[2]}
		pictures = append(pictures, picture{max(t.cardsWidth()+2, leastTableWidth), stockHeight + t.Rows*(t.cardHeight+1), t.draw})
	}
	return pictures
}

func (t accordionTable) cardsWidth() int { return t.Columns*(t.cardWidth+t.gap) - t.gap }

func (t accordionTable) draw(c canvas) {
	c.fill(pen{bg: baize})
	t.drawStock(c.part(1, 1, c.width-2, 1))
	cards := c.from(0, stockHeight).middle(t.cardsWidth(), c.height-stockHeight)
	for i := range t.Columns * t.Rows {
		seen := pick(t.scene.Flipped, t.Columns*t.Rows-1-i, i)
		place := cards.part(seen%t.Columns*(t.cardWidth+t.gap), seen/t.Columns*(t.cardHeight+1), t.cardWidth, t.cardHeight+1)
		card := place.part(0, 0, t.cardWidth, t.cardHeight)
		if i < len(t.Piles) {
			place.means(cellTarget(t.Piles[i].Cell))
			t.drawCard(card, i)
			t.drawMarks(place.from(0, t.cardHeight), i)
		} else if t.Grid {
			card.fill(pen{bg: mix(baize, night, 35)})
			card.centre((t.cardHeight-1)/2, "·", pen{fg: mix(baize, bright, 25)})
		}
	}
}

func (t accordionTable) drawStock(c canvas) {
	stock := pick(t.CanDeal, pen{fg: bright, bg: cardBack, bold: true, solid: true}, pen{fg: normal, bg: mix(baize, night, 35)})
	c.part(0, 0, c.write(0, 0, fmt.Sprintf(" Stock %d ", t.Stock), stock), 1).means("key:d")
	if style, marked := signStyles[t.MarkedDeal]; marked {
		c.write(0, 0, style.glyph, tilePen(style.colour))
	}
	if t.Combos {
		c.write(12, 0, fmt.Sprintf("Combo %d", t.Combo), pen{fg: pick(t.Combo > 0, accent, normal), bold: t.Combo > 0})
	}
	if t.PowerUps {
		c.right(0, fmt.Sprintf("Deletes %d  Clears %d", t.Deletes, t.Clears), pen{fg: normal})
	}
}

func (t accordionTable) drawCard(c canvas, index int) {
	pile := t.Piles[index]
	p := pen{fg: pick(pile.Red, redInk, ink), bg: ivory, bold: true, solid: true}
	switch {
	case index == t.Source:
		p.bg = mix(ivory, seatColours[0], 65)
	case t.refused(pile):
		p.bg = mix(ivory, bad, 45)
	case pile.Target:
		p.bg = mix(ivory, good, 65)
	case index == t.Cursor:
		p.bg = mix(ivory, accent, 85)
	case pile.Hovered:
		p.bg = mix(ivory, accent, 35)
	}
	c.fill(p)
	switch {
	case c.height == 1:
		c.right(0, pile.Rank+pile.Suit, p)
	case c.height == 2, c.width == 3:
		c.part(c.width/4, 0, c.width, 1).write(0, 0, pile.Rank, p)
		c.part(0, 1, c.width-c.width/4, 1).right(0, pile.Suit+pick(c.height == 3, " ", ""), p)
	default:
		c.write(0, 0, pile.Rank+pick(c.height > 3, pile.Suit, ""), p)
		c.centre(c.height/2, pile.Suit, p)
		c.right(c.height-1, pile.Rank, p)
	}
}

func (t accordionTable) refused(pile ui.Pile) bool {
	return slices.Contains(t.scene.Notice.Cells, pile.Cell)
}

// signUnder returns the sign of a marked move's pile, or an arrow if that is the one which moves.
func (t accordionTable) signUnder(pile ui.Pile) (string, signStyle) {
	for _, sign := range slices.Backward(t.Signs) {
		switch style := signStyles[sign.Kind]; {
		case sign.At == pile.Cell:
			return style.glyph, style
		case isAt(sign.From, pile.Cell):
			return pick(t.scene.Flipped, "→", "←"), style
		}
	}
	return "", signStyle{}
}

// drawMarks says in signs what the colour of the card above does.
func (t accordionTable) drawMarks(c canvas, index int) {
	pile := t.Piles[index]
	switch sign, style := t.signUnder(pile); {
	case index == t.Source:
		c.centre(0, "▲", pen{fg: seatColours[0]})
	case t.refused(pile):
		c.centre(0, "×", pen{fg: bad, bold: true})
	case pile.Target:
		c.centre(0, "✓", pen{fg: good, bold: true})
	case sign != "":
		c.centre(0, sign, style.pen())
	case pile.Movable:
		c.centre(0, "•", pen{fg: ivory})
	}
	if index == t.Cursor {
		c.write(0, 0, "[", pen{fg: accent, bold: true})
		c.right(0, "]", pen{fg: accent, bold: true})
	}
}
