package turtle

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/svg"
)

const (
	tileSide        = 108
	tilePitch       = 132
	maxTrackColumns = 14
)

// trackGrid places the tiles in a picture.
type trackGrid struct {
	svg.Grid
	cells []board.Cell
}

func (g trackGrid) centre(tile int) svg.Point { return g.Centre(g.cells[tile-1]) }

// adjacent reports whether two tiles lie side by side.
func (g trackGrid) adjacent(a, b int) bool {
	dx, dy := g.cells[a-1].Col-g.cells[b-1].Col, g.cells[a-1].Row-g.cells[b-1].Row
	return dx*dx+dy*dy == 1
}

// paintTrack draws the board without its pawns.
func paintTrack(p *svg.Picture, b *Board) trackGrid {
	layout := b.Layout()
	folded := layout.Width > maxTrackColumns
	if folded {
		layout = foldTrack(layout)
	}
	g := trackGrid{
		Grid:  svg.Grid{Columns: layout.Width, Rows: layout.Height, CellWidth: tilePitch, CellHeight: tilePitch},
		cells: layout.Cells,
	}
	p.Frame(g.Grid, "#dcc89c")
	middle := svg.Point{X: p.Width / 2, Y: p.Height / 2}
	if !folded && g.Columns > 2 && g.Rows > 2 {
		width, height := (g.Columns-2)*tilePitch-30, (g.Rows-2)*tilePitch-30
		p.Rect(middle, width, height, 50, svg.Fill("#7fb2b0")+svg.Stroke("#a9cfc6", 9))
		if b.ShortcutFrom != 0 {
			paintShortcut(p, g.centre(b.ShortcutFrom), middle, g.centre(b.ShortcutTo))
		}
	}
	for tile := 1; b.has(tile); tile++ {
		if next := b.After(tile); g.adjacent(tile, next) {
			paintStep(p, g.centre(tile), g.centre(next))
		} else if !folded {
			p.Line(g.centre(tile), g.centre(next), svg.Stroke("#b9a06c", 28))
		}
	}
	for tile := 1; b.has(tile); tile++ {
		paintTile(p, g.centre(tile), b, tile)
		if next := b.After(tile); !g.adjacent(tile, next) {
			p.Label(g.centre(tile).Add(48, -40), 16, "to "+strconv.Itoa(next), svg.Fill(svg.Ink)+svg.Bold+svg.Right)
		}
	}
	return g
}

// foldTrack winds a long track to and fro. As a ring, its tiles would be too
// small to read.
func foldTrack(ring Layout) Layout {
	tiles := slices.Concat(ring.Ring, ring.Branch)
	l := Layout{Width: maxTrackColumns, Cells: make([]board.Cell, len(tiles))}
	l.Height = (len(tiles) + l.Width - 1) / l.Width
	for i, tile := range tiles {
		col, line := i%l.Width, i/l.Width
		if line%2 == 1 {
			col = l.Width - 1 - col
		}
		l.Cells[tile-1] = board.Cell{Col: col, Row: l.Height - 1 - line}
	}
	return l
}

// paintShortcut draws stepping stones that bend toward the middle of the pond.
func paintShortcut(p *svg.Picture, from, middle, to svg.Point) {
	curve := fmt.Sprintf("M%d %dQ%d %d %d %d", from.X, from.Y, middle.X, middle.Y, to.X, to.Y)
	p.Path(svg.Point{}, 1, curve, svg.Hollow+svg.Stroke("#24504c", 25)+svg.Dots(34))
	p.Path(svg.Point{}, 1, curve, svg.Hollow+svg.Stroke(svg.Cream, 19)+svg.Dots(34))
}

// paintStep joins two adjacent tiles, with an arrowhead for the way of travel.
func paintStep(p *svg.Picture, from, to svg.Point) {
	dx, dy := cmp.Compare(to.X, from.X), cmp.Compare(to.Y, from.Y)
	head := fmt.Sprintf("M%d %dL%d %dL%d %d", -dx-2*dy, -dy-2*dx, dx, dy, -dx+2*dy, -dy+2*dx)
	p.Line(from, to, svg.Stroke("#b9a06c", 28))
	p.Path(svg.Midpoint(from, to), 3.5, head, svg.Hollow+svg.Stroke("#5f4d28", 1))
}

// tileLook is how a kind of tile is drawn.
type tileLook struct{ ground, ink, icon, word string }

func lookOf(b *Board, tile int) tileLook {
	look := tileLook{ground: "#fbf5e4", ink: "#4a4334"}
	switch b.Tiles[tile-1].Kind {
	case TileJail:
		look = tileLook{ground: "#c9ccd0", ink: "#343a42", word: "jail", icon: "M-18-18H18V14H-18zM-6-18V14M6-18V14"}
	case TileSteal:
		const mask = "M-24-8Q0-18 24-8Q24 10 10 9Q4 8 0 3Q-4 8-10 9Q-24 10-24-8zM-14-2h5M9-2h5"
		look = tileLook{ground: "#d9c8e4", ink: "#4b3263", word: "steal", icon: mask}
	case TileStop:
		look = tileLook{ground: "#c6e2de", ink: "#1d524d", word: "stop", icon: "M-7-18H7L17-8V5L7 15H-7L-17 5V-8z"}
	case TilePlain:
	}
	if tile == b.ShortcutFrom {
		const fork = "M0 16V2L-14-14M0 2L14-14M-15-5V-15H-5M15-5V-15H5"
		look = tileLook{ground: "#c6e2de", ink: "#1d524d", word: "fork " + look.word, icon: fork}
	}
	if tile == finish {
		look = tileLook{
			ground: "#f2d27f",
			ink:    "#5c4108",
			word:   "finish " + look.word,
			icon:   "M-12 16V-20M-12-18H16L9-9 16 0H-12",
		}
	}
	return look
}

func paintTile(p *svg.Picture, at svg.Point, b *Board, tile int) {
	look, tokens := lookOf(b, tile), b.Tiles[tile-1].Tokens
	p.Rect(at.Add(1, 4), tileSide, tileSide, 14, svg.Shadow)
	p.Rect(at, tileSide, tileSide, 14, svg.Fill(look.ground))
	p.Label(at.Add(-48, -40), 18, strconv.Itoa(tile), svg.Fill(look.ink)+svg.Left)
	icon, coin := at.Add(0, -6), at.Add(0, -2)
	if look.icon != "" && tokens != 0 {
		icon, coin = at.Add(-27, -6), at.Add(25, -10)
	}
	if look.icon != "" {
		p.Path(icon, 1, look.icon, svg.Hollow+svg.Stroke(look.ink, 4))
		p.Label(at.Add(0, 32), svg.FontSize(look.word, tileSide-8, 20), look.word, svg.Fill(look.ink)+svg.Bold)
	}
	if tokens != 0 {
		paintCoin(p, coin, tokens)
	}
}

func paintCoin(p *svg.Picture, at svg.Point, tokens int) {
	face, ink := svg.Fill("#f0c756")+svg.Stroke("#c3921f", 4), "#4d3505"
	if tokens < 0 {
		face, ink = svg.Fill("#f5d5ca")+svg.Stroke("#c1604b", 4)+svg.Dots(8), "#8f2a1c"
	}
	amount := fmt.Sprintf("%+d", tokens)
	p.Circle(at, 26, face)
	p.Label(at, svg.FontSize(amount, 42, 26), amount, svg.Fill(ink)+svg.Serif+svg.Bold)
}
