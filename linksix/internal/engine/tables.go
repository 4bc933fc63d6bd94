// Package engine evaluates, searches and solves Link ThreeSix.
//
// The final margin is a sum over the board's lines, and a line of n cells has
// only 3^n states, so all that is known about a line comes from tables. A cell
// is a bit of a uint64: 8×row + column.
package engine

import (
	"math/bits"
	"sync"
)

// Unit is one point of expected margin. A line has at most 8 coin tosses, so
// every expectation is a whole number of 256ths.
const Unit = 1 << maxSide

const (
	minRun   = 3
	maxSide  = 8
	maxCells = maxSide * maxSide
	maxLines = 38 // of three cells or more, on 8×8

	fileA = 0x0101010101010101
)

// Tables describes one variant. It is read-only, and serves many goroutines.
//
// A line's state is a number in base 3, with a digit for each cell: 0 if it is
// empty, and 1 or 2 for a mark of seat 0 or 1. The states of each length have a
// range of their own in the tables.
type Tables struct {
	cells     uint64
	lines     []line
	crossings [maxCells][4]crossing
	offsets   [maxSide + 2]int // where the states of each length start
	expected  []int32          // by state: seat 0's margin if coins fill the line

	symmetries []symmetry

	// Only searches need these.
	analysed sync.Once
	swings   [][maxSide]swing
	rests    []span
}

// line is a rank, a file or a diagonal.
type line struct {
	cells, gather uint64
	shift         uint8
	offset        uint16
}

// crossing is a cell's place on a line. Where the line is too short to score,
// it is zero: line 0 is a dummy, which stays in the worthless state 0.
type crossing struct {
	line, place uint8
	digit       uint16 // 3^place
}

// ternary reads a byte's bits as digits in base 3.
var ternary = func() (numbers [1 << maxSide]uint16) {
	for i := 1; i < len(numbers); i++ {
		numbers[i] = 3*numbers[i/2] + uint16(i%2)
	}
	return numbers
}()

func pow3(n int) int { return [...]int{1, 3, 9, 27, 81, 243, 729, 2187, 6561}[n] }

// New returns the tables of a board on which a run scores points(length).
func New(width, height int, points func(length int) int) *Tables {
	t := &Tables{
		cells:      (1<<width - 1) * uint64(fileA) >> (maxSide * (maxSide - height)),
		symmetries: symmetriesOf(width, height),
		expected:   make([]int32, 1),
	}
	for length := minRun; length <= max(width, height); length++ {
		t.offsets[length] = len(t.expected)
		t.expected = append(t.expected, expectations(length, points)...)
	}
	for direction, step := range [4][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		on := func(col, row int) bool { return col >= 0 && col < width && row >= 0 && row < height }
		for set := t.cells; set != 0; set &= set - 1 {
			col, row := first(set)%maxSide, first(set)/maxSide
			if on(col-step[0], row-step[1]) {
				continue
			}
			var cells []int
			for ; on(col, row); col, row = col+step[0], row+step[1] {
				cells = append(cells, maxSide*row+col)
			}
			if len(cells) >= minRun {
				t.addLine(direction, cells)
			}
		}
	}
	return t
}

func first(set uint64) int { return bits.TrailingZeros64(set) }

// addLine prepares the multiplication that gathers a line's bits in the top
// byte. No two partial products meet, since the cells differ in column or, on a
// file, in row; so nothing carries.
func (t *Tables) addLine(direction int, cells []int) {
	l := line{gather: fileA, shift: uint8(cells[0] % maxSide), offset: uint16(t.offsets[len(cells)])}
	if isFile := cells[1]-cells[0] == maxSide; isFile {
		l.gather = 0x0102040810204080
	}
	for place, cell := range cells {
		l.cells |= 1 << cell
		t.crossings[cell][direction] = crossing{uint8(1 + len(t.lines)), uint8(place), uint16(pow3(place))}
	}
	t.lines = append(t.lines, l)
}

func (l *line) read(marks uint64) uint8 {
	return uint8((marks & l.cells >> (l.shift & 63)) * l.gather >> 56)
}

func (l *line) state(marks [2]uint64) uint16 {
	return l.offset + ternary[l.read(marks[0])] + 2*ternary[l.read(marks[1])]
}

// expectations works down from the full lines, since a mark raises the state.
func expectations(length int, points func(int) int) []int32 {
	values := make([]int32, pow3(length))
	for state := len(values) - 1; state >= 0; state-- {
		if empty := emptyPlaces(state, length); empty == 0 {
			values[state] = Unit * int32(lineMargin(state, points))
		} else {
			digit := pow3(first(empty))
			values[state] = (values[state+digit] + values[state+2*digit]) / 2
		}
	}
	return values
}

func emptyPlaces(state, length int) (places uint64) {
	for place := range length {
		if state%3 == 0 {
			places |= 1 << place
		}
		state /= 3
	}
	return places
}

// lineMargin scores a full line.
func lineMargin(state int, points func(int) int) (margin int) {
	for run := 1; state != 0; state, run = state/3, run+1 {
		if mark := state % 3; mark != state/3%3 {
			margin += (3 - 2*mark) * points(run)
			run = 0
		}
	}
	return margin
}

// Expected returns seat 0's final margin in Units, on average, if a coin toss
// gave away each empty cell.
func (t *Tables) Expected(marks [2]uint64) int {
	var sum int32
	for i := range t.lines {
		sum += t.expected[t.lines[i].state(marks)]
	}
	return int(sum)
}

// Gain returns the Units of expected margin that an empty cell adds for the
// seat that takes it. It is the same for both, since a toss averages the two.
func (t *Tables) Gain(marks [2]uint64, cell int) int {
	var sum int32
	for _, c := range &t.crossings[cell] {
		if c.line != 0 {
			state := t.lines[c.line-1].state(marks)
			sum += t.expected[state+c.digit] - t.expected[state]
		}
	}
	return int(sum)
}
