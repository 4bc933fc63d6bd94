package main

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"charm.land/lipgloss/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/ui"
)

var (
	pond      = lipgloss.Color("#12303a")
	stone     = lipgloss.Color("#39434f")
	stealTile = lipgloss.Color("#57408a")
	jailTile  = lipgloss.Color("#5a4632")
	forkTile  = lipgloss.Color("#2b5d8a")
)

// turtleTrack draws tiles a pitch apart, with the die and the choices in the
// middle, or below if there is no room.
type turtleTrack struct {
	*ui.TurtleScene
	scene        *ui.Scene
	across, down int // the pitch
}

const deskWidth, deskHeight = 39, 8

func turtlePictures(s *ui.Scene) (pictures []picture) {
	own := s.Board.(*ui.TurtleScene)
	for _, pitch := range [][2]int{{9, 4}, {8, 4}, {7, 3}, {6, 3}, {6, 2}} {
		t := turtleTrack{own, s, pitch[0], pitch[1]}
		width, height := t.Width*t.across-1, t.Height*t.down
		if !t.isHollow() {
			width, height = max(width, deskWidth), height+1+deskHeight
		}
		pictures = append(pictures, picture{width, height, t.draw})
	}
	return pictures
}

// isHollow reports whether the track is a ring with room for the desk inside it.
func (t turtleTrack) isHollow() bool {
	inside := func(s ui.Space) bool { return s.Col > 0 && s.Col < t.Width-1 && s.Row > 0 && s.Row < t.Height-1 }
	return (t.Width-2)*t.across > deskWidth && (t.Height-2)*t.down >= deskHeight && !slices.ContainsFunc(t.Track, inside)
}

func (t turtleTrack) corner(tile int) (x, y int) {
	space := t.Track[tile-1]
	seen := seenAt(t.scene, board.Cell{Col: space.Col, Row: space.Row}, t.Width, t.Height)
	return seen.Col * t.across, (t.Height - 1 - seen.Row) * t.down
}

func (t turtleTrack) draw(c canvas) {
	desk := c.from(0, c.height-deskHeight)
	if t.isHollow() {
		c.fill(pen{bg: pond})
		desk = c.part(t.across, t.down, (t.Width-2)*t.across-1, (t.Height-2)*t.down)
		t.drawShortcut(desk)
	}
	for i := range t.Track {
		x, y := t.corner(i + 1)
		t.drawTile(c.part(x, y, t.across-1, t.down), i+1)
	}
	t.drawDesk(desk.middle(deskWidth, deskHeight))
}

func (t turtleTrack) colourOf(tile int) color.Color {
	switch space := t.Track[tile-1]; {
	case tile == 1:
		return mix(stone, accent, 40)
	case tile == t.ShortcutFrom:
		return forkTile
	case space.Kind == "jail":
		return jailTile
	case space.Kind == "steal":
		return stealTile
	case space.Tokens > 0:
		return goodDim
	case space.Tokens < 0:
		return badDim
	}
	return stone
}

func (t turtleTrack) drawTile(c canvas, tile int) {
	colour := t.colourOf(tile)
	if c.mono && c.height > 2 {
		c.part(0, 0, c.width, 1).tile("─", pen{})
	} else if c.height == 4 {
		c.block(colour)
		c = c.from(0, 1)
	} else {
		c.fill(pen{bg: mix(colour, night, uint32(tile%2*22))})
	}
	label := t.Track[tile-1].Label
	if tile == 1 && len(label) > c.width {
		label = "home"
	}
	if c.height > 2 || label == "" {
		c.write(0, 0, strconv.Itoa(tile), pen{fg: mix(colour, bright, 55)})
	}
	if c.height > 2 && t.scene.Last != nil && slices.Contains(t.scene.Last.Path, tile) {
		c.right(0, "∴", pen{fg: seatColours[t.scene.Last.Seat]})
	}
	for _, sign := range t.Signs {
		if style := signStyles[sign.Kind]; sign.At == tile {
			c.right(0, style.glyph, tilePen(style.colour))
		}
	}
	c.centre(c.height-2, label, pen{fg: bright, bold: true})
	var seats []int
	for seat, at := range t.Pawns {
		if at == tile {
			seats = append(seats, seat)
		}
	}
	width := pick(3*len(seats) <= c.width, 3, 1)
	for i, seat := range seats {
		pawn := c.part((c.width-width*len(seats))/2+width*i, c.height-1, width, 1)
		pawn.fill(tilePen(seatColours[seat]))
		pawn.centre(0, seatMarks[seat], tilePen(seatColours[seat]))
	}
}

// drawShortcut lays stepping stones inside the ring, from the fork to where it leads.
func (t turtleTrack) drawShortcut(c canvas) {
	if t.ShortcutFrom == 0 {
		return
	}
	shore := func(tile int) (x, y int) {
		x, y = t.corner(tile)
		return min(max(x-t.across/2-1, 0), c.width-1), min(max(y-t.down+1, 0), c.height-1)
	}
	x1, y1 := shore(t.ShortcutFrom)
	x2, y2 := shore(t.ShortcutTo)
	p := pen{fg: mix(forkTile, bright, 40)}
	c.part(min(x1, x2), y1, max(x1-x2, x2-x1)+1, 1).tile("╌", p)
	c.part(x2, min(y1, y2), 1, max(y1-y2, y2-y1)).tile("╎", p)
	c.write(x1, y1, "○", p)
	c.write(x2, y2, "◎", p)
}

var pips = [...][3]string{
	{"     ", "     ", "     "},
	{"     ", "  ●  ", "     "},
	{"●    ", "     ", "    ●"},
	{"●    ", "  ●  ", "    ●"},
	{"●   ●", "     ", "●   ●"},
	{"●   ●", "  ●  ", "●   ●"},
	{"●   ●", "●   ●", "●   ●"},
}

func drawDie(c canvas, face int) {
	p := tilePen(ivory)
	c.fill(p)
	if face == 0 || face >= len(pips) {
		c.centre(1, pick(face == 0, "?", strconv.Itoa(face)), p)
		return
	}
	for y, line := range pips[face] {
		c.centre(y, line, p)
	}
}

func (t turtleTrack) drawDesk(c canvas) {
	c.centre(0, fmt.Sprintf("Reach tile 1 with %d %s to win", t.TokensToWin, pick(t.TokensToWin == 1, "token", "tokens")), pen{fg: normal})
	if t.ShortcutFrom != 0 {
		c.centre(1, fmt.Sprintf("The shortcut %d → %d costs %d", t.ShortcutFrom, t.ShortcutTo, t.ShortcutCost), pen{fg: muted})
	}
	die := c.part(2, 3, 7, 3)
	drawDie(die, t.Die)
	if len(t.Choices) == 1 {
		die.means("choice:0")
	}
	for i, choice := range t.Choices {
		button := c.part(11, pick(len(t.Choices) == 1, 4, 3+i), c.width, 1)
		button.means("choice:" + strconv.Itoa(i))
		p := pick(i == t.Chosen, tilePen(accent), pen{fg: normal})
		x := button.fit(0, 0, fmt.Sprintf("%s%d %s ", pick(i == t.Chosen, "▸", " "), i+1, choice), p)
		if t.Deciding {
			style := signStyles[t.Marks[i]]
			button.write(x, 0, style.glyph, style.pen())
		}
	}
}
