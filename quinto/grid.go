package quinto

import (
	"encoding/binary"
	"math/bits"

	"github.com/go-parlor/parlor/board"
)

// square numbers the cells of the largest board by rank and then file, with an
// empty border all round, so that a walk along a run needs no test for the edge.
// Square 0 is in the border, and stands for no cell.
type square uint

const (
	stride  = maxSide + 1
	squares = stride * (maxSide + 2)

	// The steps from a square to the next along a rank, and along a file.
	across square = 1
	upward square = stride
)

func squareOf(c board.Cell) square { return square((c.Row+1)*stride + c.Col + 1) }

func (sq square) cell() board.Cell {
	return board.Cell{Col: int(sq%stride) - 1, Row: int(sq/stride) - 1}
}

// crossing returns the step at right angles to a step.
func crossing(step square) square { return across + upward - step }

// grid holds four bits for each square: 0 if it is empty, or else 1 + its
// tile's value. It is a whole number of words long.
type grid [(squares + 15) / 16 * 8]byte

func (g *grid) code(sq square) int      { return int(g[sq/2] >> (sq % 2 * 4) & 15) }
func (g *grid) occupied(sq square) bool { return g.code(sq) != 0 }
func (g *grid) value(sq square) int     { return g.code(sq) - 1 }

// put lays a tile on an empty square.
func (g *grid) put(sq square, value int) { g[sq/2] |= byte(value+1) << (sq % 2 * 4) }

// appendOccupied appends the squares that hold tiles, in order.
func (g *grid) appendOccupied(dst []square) []square {
	const lowBits = 0x1111111111111111
	for i := 0; i < len(g); i += 8 {
		word := binary.LittleEndian.Uint64(g[i:])
		word |= word >> 2
		for word = (word | word>>1) & lowBits; word != 0; word &= word - 1 {
			dst = append(dst, square(2*i+bits.TrailingZeros64(word)/4))
		}
	}
	return dst
}

func (g *grid) tiles() []Tile {
	var tiles []Tile
	for _, sq := range g.appendOccupied(nil) {
		tiles = append(tiles, Tile{sq.cell(), g.value(sq)})
	}
	return tiles
}

// stretch sums up some tiles: their number, above the sum of their values in
// the low byte. Stretches add.
type stretch uint16

const oneTile stretch = 1 << 8

func (t stretch) length() int { return int(t >> 8) }
func (t stretch) sum() int    { return int(t & 0xff) }

// beyond returns the unbroken tiles that follow sq. A negated step looks back.
func (g *grid) beyond(sq, step square) (tiles stretch) {
	for {
		sq += step
		code := g.code(sq)
		if code == 0 {
			return tiles
		}
		tiles += oneTile - 1 + stretch(code)
	}
}

// beside returns the tiles that one laid on sq would join, in one direction.
func (g *grid) beside(sq, step square) stretch { return g.beyond(sq, -step) + g.beyond(sq, step) }

// Run is an unbroken line of tiles, with no more at either end.
type Run struct {
	Cells  []board.Cell // from the left, or from the bottom
	Points int          // the sum of the tiles
}

// run returns the run through an occupied square.
func (g *grid) run(sq, step square) (run Run) {
	for g.occupied(sq - step) {
		sq -= step
	}
	for ; g.occupied(sq); sq += step {
		run.Cells = append(run.Cells, sq.cell())
		run.Points += g.value(sq)
	}
	return run
}

// runs returns the runs that the rules judge, among those through some occupied
// squares given in order: each of two or more tiles, and a tile that stands
// alone. Those along ranks come first.
func (g *grid) runs(through []square) []Run {
	var runs []Run
	for _, step := range [...]square{across, upward} {
		var listed [squares]bool
		for _, sq := range through {
			if listed[sq] {
				continue
			}
			run := g.run(sq, step)
			for _, c := range run.Cells {
				listed[squareOf(c)] = true
			}
			if len(run.Cells) > 1 || step == across && g.beside(sq, upward) == 0 {
				runs = append(runs, run)
			}
		}
	}
	return runs
}
