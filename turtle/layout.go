package turtle

import (
	"math"
	"slices"

	"github.com/go-parlor/parlor/board"
)

// Layout is a way to draw a board on a grid.
type Layout struct {
	// Ring lists the tiles of a lap the long way, from tile 1.
	Ring []int
	// Branch lists, in order, the tiles that only the shortcut leads through.
	// The standard shortcut has none: it leads straight to a tile of the ring.
	Branch []int
	// Cells[tile-1] is a tile's place on a grid of Width×Height, whose row 0
	// is at the bottom. The ring runs clockwise round the edge from the top
	// left, and the branch winds inside it, or below it if it does not fit.
	Cells         []board.Cell
	Width, Height int
}

// Layout arranges the tiles for drawing. A board that is not valid gets the
// zero Layout.
func (b *Board) Layout() Layout {
	if b.Validate() != nil {
		return Layout{}
	}
	lap := b.wayHome(b.After(finish))
	l := Layout{Ring: append([]int{finish}, lap[:len(lap)-1]...), Cells: make([]board.Cell, len(b.Tiles))}
	for tile := b.ShortcutTo; tile != 0 && !slices.Contains(l.Ring, tile); tile = b.After(tile) {
		l.Branch = append(l.Branch, tile)
	}
	// The edge of a grid has 2×(Width+Height)-4 cells; 3:2 suits a screen.
	sides := max(4, (len(l.Ring)+5)/2)
	l.Height = max(2, int(math.Round(float64(sides)*0.4)))
	l.Width = sides - l.Height
	l.placeRing()
	l.placeBranch()
	for i := range l.Cells { // they were placed with row 0 at the top
		l.Cells[i].Row = l.Height - 1 - l.Cells[i].Row
	}
	return l
}

func (l *Layout) placeRing() {
	at, step := board.Cell{}, board.Cell{Col: 1}
	for _, tile := range l.Ring {
		l.Cells[tile-1] = at
		if ahead := (board.Cell{Col: at.Col + step.Col, Row: at.Row + step.Row}); !ahead.In(l.Width, l.Height) {
			step = board.Cell{Col: -step.Row, Row: step.Col}
		}
		at = board.Cell{Col: at.Col + step.Col, Row: at.Row + step.Row}
	}
}

// placeBranch fills rows from right to left and back, centred if there is room.
func (l *Layout) placeBranch() {
	n := len(l.Branch)
	if n == 0 {
		return
	}
	columns, top := min(n, l.Width), l.Height+1
	if n <= (l.Width-2)*(l.Height-2) {
		columns = min(n, l.Width-2)
		top = (l.Height - (n+columns-1)/columns) / 2
	}
	for i, tile := range l.Branch {
		row, col := i/columns, i%columns
		if row%2 == 0 {
			col = columns - 1 - col
		}
		l.Cells[tile-1] = board.Cell{Col: (l.Width-columns)/2 + col, Row: top + row}
		l.Height = max(l.Height, top+row+1)
	}
}
