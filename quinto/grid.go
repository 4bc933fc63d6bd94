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

// grid holds a code of four bits for each square, in a whole number of words.
type grid [(squares + 15) / 16 * 8]byte

// An empty square's code says where it has neighbours, which spares most of a
// move's tiles a look around. A tile's code is firstTile + its value.
const (
	touchesAcross = 1
	touchesUpward = 2
	firstTile     = 4
)

func (g *grid) code(sq square) int      { return int(g[sq/2] >> (sq % 2 * 4) & 15) }
func (g *grid) occupied(sq square) bool { return g.code(sq) >= firstTile }
func (g *grid) value(sq square) int     { return g.code(sq) - firstTile }

// put lays a tile on an empty square.
func (g *grid) put(sq square, value int) {
	g[sq/2] ^= byte(g.code(sq)^(firstTile+value)) << (sq % 2 * 4)
	g.touch(sq-across, touchesAcross)
	g.touch(sq+across, touchesAcross)
	g.touch(sq-upward, touchesUpward)
	g.touch(sq+upward, touchesUpward)
}

func (g *grid) touch(sq square, flag int) {
	g[sq/2] |= byte(flag*oneIf(!g.occupied(sq))) << (sq % 2 * 4)
}

// sixteen returns the codes of sixteen squares, from a multiple of 16, and a set
// with the lowest bit of each code that is a tile.
func (g *grid) sixteen(first square) (codes, tiles uint64) {
	codes = binary.LittleEndian.Uint64(g[first/2:])
	return codes, (codes>>2 | codes>>3) & 0x1111111111111111
}

// occupiedSquares returns the squares that hold tiles, in order.
func (g *grid) occupiedSquares() []square {
	var list []square
	for first := square(0); first < squares; first += 16 {
		for _, tiles := g.sixteen(first); tiles != 0; tiles &= tiles - 1 {
			list = append(list, first+square(bits.TrailingZeros64(tiles)/4))
		}
	}
	return list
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
		if code < firstTile {
			return tiles
		}
		tiles += oneTile - firstTile + stretch(code)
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
