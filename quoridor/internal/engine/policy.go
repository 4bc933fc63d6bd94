package engine

import "github.com/go-parlor/parlor/quoridor/internal/maze"

// A move's prior is the log odds that it is best, in Units: the sum of the
// policy's output for the move itself and those for the move's traits.
const (
	stepOutputs  = maze.Places // after the walls
	traitOutputs = stepOutputs + len(stepOffsets)

	// Outputs is the size of the policy, padded to whole chunks.
	Outputs = 160
)

// stepOffsets are the differences between a pawn's cell and its destination.
var stepOffsets = [...]int{-18, -10, -9, -8, -2, -1, 1, 2, 8, 9, 10, 18}

// The traits of walls, and then of the pawn's moves.
const (
	anyWall = iota
	cutsRival
	stopsRival
	cutsOwn
	stopsOwn
	touchesWall
	closesLoop
	nearRival
	nearOwn
	forestalls // takes the place of a wall that would lengthen the mover's way
	stopsRivalNear
	stopsRivalTouching
	wallTraits

	followsRoute = wallTraits
	meetsRival   = followsRoute + 1
)

// policy holds the outputs, as the mover sees the board.
type policy [Outputs]int16

// plainPolicy orders moves where there is no net: by their traits alone, so
// that walls far from both routes come last and are reduced most.
var plainPolicy = policy{
	traitOutputs + anyWall:      -3 * Unit,
	traitOutputs + cutsRival:    2 * Unit,
	traitOutputs + stopsRival:   Unit,
	traitOutputs + stopsOwn:     -Unit / 2,
	traitOutputs + touchesWall:  Unit,
	traitOutputs + closesLoop:   Unit / 2,
	traitOutputs + nearRival:    Unit / 2,
	traitOutputs + nearOwn:      Unit / 2,
	traitOutputs + forestalls:   Unit / 2,
	traitOutputs + followsRoute: 2 * Unit,
}

// wallsByTrait returns which walls have each trait but anyWall.
func (n *node) wallsByTrait(legal, closing maze.Walls) [wallTraits]maze.Walls {
	own, rival := n.sides()
	touching, near, threats := n.Maze.Touching(), n.Pawns[^n.Turn&1].Around(), own.stops.And(legal)
	return [...]maze.Walls{
		cutsRival:          rival.cuts,
		stopsRival:         rival.stops,
		cutsOwn:            own.cuts,
		stopsOwn:           own.stops,
		touchesWall:        touching,
		closesLoop:         closing,
		nearRival:          near,
		nearOwn:            n.Pawns[n.Turn&1].Around(),
		forestalls:         threats.Overlapping().Or(threats.Crossing()),
		stopsRivalNear:     rival.stops.And(near),
		stopsRivalTouching: rival.stops.And(touching),
	}
}

// stepOutput returns the output of a pawn's move, and whether it has each trait.
func (n *node) stepOutput(m Move) (output int, follows, meets bool) {
	own, _ := n.sides()
	offset := int(m.To()) - int(n.Pawns[n.Turn&1])
	if n.Turn == 1 {
		offset = -offset
	}
	for stepOffsets[output] != offset {
		output++
	}
	return stepOutputs + output, own.Cells.Has(m.To()), n.Maze.Exits(m.To())&maze.Near(m.To(), n.Pawns[^n.Turn&1]) != 0
}

// wallTurn is what a wall's number is XORed with to give its output.
func (n *node) wallTurn() maze.Wall { return turnWall(0) * maze.Wall(n.Turn&1) }
