package main

import (
	"fmt"

	"github.com/go-parlor/parlor/examples/internal/ui"
)

var logo = []string{
	"┏━┓┏━┓┏━┓╻  ┏━┓┏━┓",
	"┣━┛┣━┫┣┳┛┃  ┃ ┃┣┳┛",
	"╹  ╹ ╹╹┗╸┗━╸┗━┛╹┗╸",
}

const (
	menuWidth, menuHeight = 76, 24
	menuLabelWidth        = 11
)

func (a *app) drawMenu(c canvas) {
	s := a.menu.Scene()
	const leastWidth, leastHeight = 56, 14
	if c.width < leastWidth || c.height < leastHeight {
		a.drawTooSmall(c, leastWidth, leastHeight)
		return
	}
	c = c.middle(menuWidth, menuHeight)
	body, footer := c.part(0, 0, c.width, c.height-3), c.from(0, c.height-3)
	if c.height == menuHeight {
		drawLogo(body.from(2, 1))
		body = body.from(0, 5)
	}
	y := 0
	for i, row := range s.Rows {
		if row.Seat == 0 {
			y++
		}
		drawMenuRow(body.part(0, y, body.width, 1), i, row, i == s.Row)
		y++
	}
	y = max(y+1, 8)
	blurb := body.part(2, y, body.width-4, body.height)
	blurb.fit(0, blurb.paragraph(s.Rules, pen{fg: normal})+1, s.Credit, pen{fg: muted})
	footer = footer.from(2, 0)
	if a.prompt != nil {
		drawPrompt(footer.from(0, 1), a.prompt)
		return
	}
	drawNotice(footer.part(0, 0, footer.width, 2), s.Notice)
	s.Keys = append(s.Keys, shelfKey)
	if a.game != nil {
		s.Keys = append(s.Keys, ui.Key{Key: "esc", Label: "Esc", Does: "to the game"})
	}
	drawKeys(footer.from(0, 2), append(s.Keys, quitKey))
}

func drawLogo(c canvas) {
	for y, line := range logo {
		c.write(0, y, line, pen{fg: accent})
	}
	c.write(21, 1, "Tabletop games", pen{fg: muted})
	for i, mark := range seatMarks {
		c.write(21+2*i, 2, mark, pen{fg: seatColours[i]})
	}
}

func drawMenuRow(c canvas, index int, row ui.MenuRow, focused bool) {
	option := func(i int) string { return fmt.Sprintf("option:%d:%d", index, i) }
	c.means(option(row.Chosen))
	label := pen{fg: pick(focused, bright, muted), bold: focused}
	chosen := pen{fg: pick(focused, ink, bright), bg: pick(focused, accent, faint), bold: true, solid: true}
	if row.Seat >= 0 {
		mark, colour := styleOf(row.Seat)
		row.Label, label.fg = mark+" "+row.Label, colour
	}
	c.write(0, 0, pick(focused, "▸ ", "  ")+row.Label, label)
	c = c.from(menuLabelWidth, 0)
	if row.Options == nil {
		x := c.write(0, 0, " "+pick(row.Text == "", "random", row.Text)+" ", chosen)
		c.fit(x+2, 0, "type a number to choose one", pen{fg: muted})
		return
	}
	width := 0
	for _, name := range row.Options {
		width += len([]rune(name)) + 2
	}
	if count := len(row.Options); width > c.width {
		x := c.write(0, 0, " ‹ "+row.Options[row.Chosen]+" › ", chosen)
		c.write(x+2, 0, fmt.Sprintf("%d of %d", row.Chosen+1, count), pen{fg: muted})
		c.part(0, 0, 3, 1).means(option((row.Chosen + count - 1) % count))
		c.part(3, 0, x-3, 1).means(option((row.Chosen + 1) % count))
		return
	}
	x := 0
	for i, name := range row.Options {
		end := c.write(x, 0, " "+name+" ", pick(i == row.Chosen, chosen, pen{fg: normal}))
		c.part(x, 0, end-x, 1).means(option(i))
		x = end
	}
}
