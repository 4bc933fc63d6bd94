package engine

import "github.com/go-parlor/parlor/quoridor/internal/maze"

// Feature is an input of the net, which is on or off. Features are numbered as
// seat 0 sees the board; see [Feature.Turned].
type Feature uint16

// The features are the walls on the board, and then a block like this for each seat.
const (
	pawnFeatures     = 0
	routeFeatures    = pawnFeatures + maze.Cells
	stepsFeatures    = routeFeatures + maze.Cells
	leftFeatures     = stepsFeatures + maxSteps + 1
	threatsFeatures  = leftFeatures + MaxWalls + 1      // how many walls would close a step of every shortest way
	cutsFeatures     = threatsFeatures + maxThreats + 1 // how many would close a step of any
	detourFeatures   = cutsFeatures + maxThreats + 1    // the steps lost if all the threats were carried out
	worstFeatures    = detourFeatures + maxDetour + 1   // the most steps lost to one wall
	leadFeatures     = worstFeatures + maxDetour + 1
	featuresEachSeat = leadFeatures + Leads

	// Features is the number of inputs.
	Features = maze.Places + 2*featuresEachSeat
)

// Counts above these share one feature.
const (
	maxSteps   = 31
	maxThreats = 23
	maxDetour  = 23
	maxLead    = 12
)

// MaxWalls is the most walls in a hand that the net knows.
const MaxWalls = 10

// Turned returns the feature as the other seat sees it: the board half turned,
// and the seats exchanged.
func (f Feature) Turned() Feature {
	if f < maze.Places {
		return Feature(turnWall(maze.Wall(f)))
	}
	seat, i := (f-maze.Places)/featuresEachSeat, (f-maze.Places)%featuresEachSeat
	if i < stepsFeatures {
		i += maze.Cells - 1 - 2*(i%maze.Cells)
	}
	return maze.Places + (1-seat)*featuresEachSeat + i
}

func turnWall(w maze.Wall) maze.Wall { return w ^ 63 }

// inputs are a node's features in a form that makes two easy to compare.
type inputs struct {
	walls maze.Walls
	seats [2]seatInputs
}

type seatInputs struct {
	route  maze.Region
	counts [8]Feature // one feature is on in each of these groups
}

// read takes the inputs of a frame whose legal and closing walls are known.
func (in *inputs) read(f *frame, r *router) {
	in.walls = f.Maze.Walls
	for seat := range 2 {
		racer, pawn := &f.racers[seat], f.Pawns[seat]
		var cuts maze.Walls
		if f.Left[1-seat] > 0 {
			cuts = racer.cuts.And(f.legal)
		}
		threats := cuts.And(racer.stops)
		detour := func(walls maze.Walls) int {
			open := f.passages.Without(walls)
			if steps, ok := open.Distance(pawn, r.goals[seat]); ok {
				return min(steps-racer.Steps, maxDetour-1)
			}
			return maxDetour
		}
		all, worst := 0, 0
		if !threats.Empty() {
			all = detour(threats)
		}
		// Only a wall that closes a loop can send a pawn a long way round.
		for w := range cuts.And(f.closing).All {
			worst = max(worst, detour(w.Set()))
		}
		in.seats[seat] = seatInputs{racer.Cells, [...]Feature{
			pawnFeatures + Feature(pawn),
			stepsFeatures + Feature(min(racer.Steps, maxSteps)),
			leftFeatures + Feature(f.Left[seat]),
			threatsFeatures + Feature(min(threats.Len(), maxThreats)),
			cutsFeatures + Feature(min(cuts.Len()/2, maxThreats)),
			detourFeatures + Feature(all),
			worstFeatures + Feature(worst),
			leadFeatures + Feature(f.lead(seat)),
		}}
	}
}

// lead returns by how many steps the seat is ahead, counted from -maxLead.
func (n *node) lead(seat int) int {
	return maxLead + max(-maxLead, min(n.racers[1-seat].Steps-n.racers[seat].Steps, maxLead))
}

// appendNew appends the features that are on in the inputs and off in old.
func (in *inputs) appendNew(dst []Feature, old *inputs) []Feature {
	for w := range in.walls.Minus(old.walls).All {
		dst = append(dst, Feature(w))
	}
	for seat := range 2 {
		s, was, base := &in.seats[seat], &old.seats[seat], Feature(maze.Places+seat*featuresEachSeat)
		for c := range s.route.Minus(was.route).All {
			dst = append(dst, base+routeFeatures+Feature(c))
		}
		for i, f := range &s.counts {
			// Appended and then perhaps dropped, which needs no branch.
			dst = append(dst, base+f)
			same := 0
			if f == was.counts[i] {
				same = 1
			}
			dst = dst[:len(dst)-same]
		}
	}
	return dst
}

// appendAll appends every feature that is on.
func (in *inputs) appendAll(dst []Feature) []Feature {
	var none inputs
	for i := range none.seats[0].counts {
		none.seats[0].counts[i], none.seats[1].counts[i] = Features, Features
	}
	return in.appendNew(dst, &none)
}

// Situations is the number of values of a node's situation.
const Situations = (MaxWalls + 1) * (MaxWalls + 1)

// Leads is the number of values of a node's lead.
const Leads = 2*maxLead + 1

// situation numbers the walls in the mover's hand and in its rival's.
func (n *node) situation() int { return int(n.Left[n.Turn&1])*(MaxWalls+1) + int(n.Left[^n.Turn&1]) }
