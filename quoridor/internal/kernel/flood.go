package kernel

import "github.com/go-parlor/parlor/quoridor/internal/maze"

const (
	batchLanes = 8
	// maxFloods is enough for four pawns, each with every wall and one more case.
	maxFloods = 4*maze.Places + batchLanes
)

// Floods finds many distances, which AVX2 does eight at a time.
type Floods struct {
	batch floodBatch
	steps [maxFloods]uint8
	count uint
	path  Path
}

// floodBatch holds the low words and the high words of some regions.
type floodBatch struct{ from, goal, north, east [2][batchLanes]uint64 }

// Reset forgets the floods so far.
func (f *Floods) Reset(p Path) { f.count, f.path = 0, p }

// Add asks for the fewest steps between two regions, without the closed passages.
func (f *Floods) Add(open, closed *maze.Passages, from maze.Cell, goal maze.Region) {
	north, east := open.North.Minus(closed.North), open.East.Minus(closed.East)
	if f.path == Plain {
		left := maze.Passages{North: north, East: east}
		steps, ok := left.Distance(from, goal)
		if !ok {
			steps = maze.Unreachable
		}
		f.steps[f.count] = uint8(steps)
		f.count++
		return
	}
	b, lane := &f.batch, f.count%batchLanes
	b.from[0][lane], b.from[1][lane] = from.Region().Words()
	b.goal[0][lane], b.goal[1][lane] = goal.Words()
	b.north[0][lane], b.north[1][lane] = north.Words()
	b.east[0][lane], b.east[1][lane] = east.Words()
	f.count++
	if lane == batchLanes-1 {
		floodAVX2(b, &f.steps[f.count-batchLanes])
	}
}

// Len returns how many floods have been added.
func (f *Floods) Len() int { return int(f.count) }

// Run returns the steps of each flood that has been added, or [maze.Unreachable].
func (f *Floods) Run() []uint8 {
	if waiting := f.count % batchLanes; f.path == AVX2 && waiting != 0 {
		floodAVX2(&f.batch, &f.steps[f.count-waiting])
	}
	return f.steps[:f.count]
}
