package turtlelab

import (
	"fmt"
	"math"
	"strings"

	"github.com/go-parlor/parlor/examples/balance/internal/report"
	"github.com/go-parlor/parlor/examples/balance/internal/stats"
	"github.com/go-parlor/parlor/turtle"
)

// The picture's units.
const (
	pitch    = 84 // from one tile's centre to the next
	tileSide = 70
)

// picture is the board, laid out for the template's SVG.
type picture struct {
	Width, Height int
	Tiles         []drawnTile
	Arrows        []arrow
}

type drawnTile struct {
	X, Y, Number int
	Class        string
	Words        []string
	Landed       string // the share of moves that end here
}

type arrow struct {
	Path     string
	Shortcut bool
	Label    string
	At       point // of the label
}

type point struct{ X, Y float64 }

// toward returns the point so far from p on the way to q.
func (p point) toward(q point, distance float64) point {
	part := distance / math.Hypot(q.X-p.X, q.Y-p.Y)
	return point{p.X + part*(q.X-p.X), p.Y + part*(q.Y-p.Y)}
}

// edge returns where the way from a tile's centre to q leaves the tile.
func (p point) edge(q point) point {
	dx, dy := math.Abs(q.X-p.X), math.Abs(q.Y-p.Y)
	return p.toward(q, (tileSide/2+2)*math.Hypot(dx, dy)/max(dx, dy))
}

func (s *study) picture() picture {
	b, layout := s.Board, s.Board.Layout()
	p := picture{Width: layout.Width * pitch, Height: layout.Height * pitch}
	centre := func(tile int) point {
		c := layout.Cells[tile-1]
		return point{float64(c.Col*pitch + pitch/2), float64((layout.Height-1-c.Row)*pitch + pitch/2)}
	}
	for tile := 1; tile <= len(b.Tiles); tile++ {
		at := centre(tile)
		t := drawnTile{X: int(at.X), Y: int(at.Y), Number: tile, Class: tileClass(b, tile), Words: tileWords(b, tile)}
		if landed := s.main.landings.Share(tile); stats.Known(landed) {
			t.Landed = report.Percent(landed.Value)
		}
		p.Tiles = append(p.Tiles, t)
		if next := b.After(tile); next != tile {
			p.Arrows = append(p.Arrows, p.arrow(at, centre(next)))
		}
	}
	if hasShortcut(b) {
		a := p.arrow(centre(b.ShortcutFrom), centre(b.ShortcutTo))
		a.Shortcut, a.Label = true, fmt.Sprint("pay ", b.ShortcutCost)
		p.Arrows = append(p.Arrows, a)
	}
	return p
}

// arrow is straight unless it would run along a row or a column of tiles. Then
// it bows towards the middle, and so leaves and meets its tiles at their corners.
func (p picture) arrow(from, to point) arrow {
	bend := point{(from.X + to.X) / 2, (from.Y + to.Y) / 2}
	switch length := math.Hypot(to.X-from.X, to.Y-from.Y); {
	case length > pitch && from.Y == to.Y:
		bend.Y += math.Copysign(length/2, float64(p.Height)/2-bend.Y)
	case length > pitch && from.X == to.X:
		bend.X += math.Copysign(length/2, float64(p.Width)/2-bend.X)
	}
	start, end := from.edge(bend), to.edge(bend)
	return arrow{
		Path: fmt.Sprintf("M%.0f %.0f Q%.0f %.0f %.0f %.0f", start.X, start.Y, bend.X, bend.Y, end.X, end.Y),
		At:   point{math.Round((start.X + 2*bend.X + end.X) / 4), math.Round((start.Y + 2*bend.Y + end.Y) / 4)},
	}
}

func tileClass(b *turtle.Board, tile int) string {
	switch t := b.Tiles[tile-1]; {
	case tile == 1:
		return "finish"
	case tile == b.ShortcutFrom:
		return "stop"
	case t.Kind == turtle.TilePlain && t.Tokens > 0:
		return "gain"
	case t.Kind == turtle.TilePlain && t.Tokens < 0:
		return "loss"
	default:
		return t.Kind.String()
	}
}

// tileWords leaves out where the tile leads, which its arrow shows.
func tileWords(b *turtle.Board, tile int) []string {
	label, _, _ := strings.Cut(b.Label(tile), ">")
	return strings.Fields(strings.ReplaceAll(label, "-", "−"))
}
