package nnue

import (
	"github.com/go-parlor/parlor/quoridor/internal/kernel"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

// A move's prior is the log odds that it is best: the sum of the policy's output
// for the move itself, and those for the move's traits. The outputs are the
// walls, the eight directions of a step, and the traits.
const (
	directionOutputs = maze.Places
	followsRoute     = directionOutputs + 8
	meetsRival       = followsRoute + 1
	jumps            = meetsRival + 1

	// TraitOutputs is the output for the first trait of a wall.
	TraitOutputs = jumps + 1
)

// The traits of a wall.
const (
	anyWall = iota
	touchesWall
	closesLoop
	nearOwn
	nearRival
	forestalls      // takes the place of a wall that would lengthen the mover's way
	forestallsWorst // or of one that would lengthen it most
	stopsRivalNear
	stopsRivalTouching
	seatTraits // and then these for each seat, from the mover's
)

const (
	cutsRoute = iota
	stopsRoute
	delaysSeverely
	delays     // with two players only
	delaysMost // likewise
)

// Traits holds the walls that have each trait.
type Traits [kernel.PolicyOutputs - TraitOutputs]maze.Walls

func traitsEachSeat(players uint8) int {
	if players == 2 {
		return delaysMost + 1
	}
	return delaysSeverely + 1
}

// read returns how many traits the position has.
func (sets *Traits) read(n *position.Node, t *threats) (count int) {
	var near, stopping maze.Walls
	count = seatTraits
	for turns := range n.Players {
		seat := n.Seat(turns)
		racer, e, each := &n.Racers[seat], &t.seats[seat], sets[count:]
		each[cutsRoute], each[stopsRoute], each[delaysSeverely] = racer.Cuts, racer.Stops, e.severe
		if n.Players == 2 {
			each[delays], each[delaysMost] = e.delaying, e.worst
		}
		count += traitsEachSeat(n.Players)
		if turns > 0 {
			near, stopping = near.Or(n.Pawns[seat].Around()), stopping.Or(racer.Stops)
		}
	}
	displacing := func(walls maze.Walls) maze.Walls { return walls.Overlapping().Or(walls.Crossing()) }
	touching := n.Maze.Touching()
	sets[anyWall] = t.legal
	sets[touchesWall] = touching
	sets[closesLoop] = t.closing
	sets[nearOwn] = n.Pawns[n.Seat(0)].Around()
	sets[nearRival] = near
	sets[forestalls] = displacing(n.Racer(0).Stops.And(t.legal))
	sets[forestallsWorst] = displacing(t.seats[n.Seat(0)].worst)
	sets[stopsRivalNear] = stopping.And(near)
	sets[stopsRivalTouching] = stopping.And(touching)
	return count
}

// compass numbers the directions clockwise from the north, by the signs of a
// step's rows and columns.
var compass = [3][3]int{{5, 4, 3}, {6, 0, 2}, {7, 0, 1}}

// appendStepOutputs appends the outputs that make up the prior of a pawn's move.
func appendStepOutputs(dst []uint8, n *position.Node, to maze.Cell) []uint8 {
	from := n.Pawns[n.Seat(0)]
	cols, rows := to.Col()-from.Col(), to.Row()-from.Row()
	direction := compass[max(-1, min(rows, 1))+1][max(-1, min(cols, 1))+1]
	dst = append(dst, uint8(directionOutputs+(direction-2*int(n.Goal(n.Turn)))&7))
	if n.Racer(0).Cells.Has(to) {
		dst = append(dst, followsRoute)
	}
	if n.Maze.Exits(to)&n.Rivals(to) != 0 {
		dst = append(dst, meetsRival)
	}
	if abs(cols)+abs(rows) > 1 {
		dst = append(dst, jumps)
	}
	return dst
}
