package nnue

import (
	"github.com/go-parlor/parlor/quoridor/internal/kernel"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

// features is the inputs of the net that are on, as bits. A [view] says which
// weights each has.
type features [(seatsWord + position.MaxPlayers*wordsEachSeat + 3) &^ 3]uint64

// MaxFeatures is more than can be on at once.
const MaxFeatures = 64 * len(features{})

// The words of the features: the board's, and then those of each seat.
const (
	wallsWord   = 0 // and the next
	closingWord = 2 // and the next: the legal walls that would close a loop
	joinedWord  = 4 // and the next three: the points that walls join to each side
	sizeWord    = 8 // the width, the height, and how many walls still fit
	seatsWord   = 9

	routeWord      = 0 // and the next: the cells on the shortest ways
	longWayWord    = 2 // and the next: the other cells of the territory's long way
	pawnWord       = 4 // and the next
	sealingWord    = 6 // and the next: the walls that would cut the pawn off
	nearWallsWord  = 8 // round the pawn: the walls, and those that would delay it
	nearJoinedWord = 9
	nearPawnsWord  = 10
	countsWord     = 11 // and the next three
	wordsEachSeat  = 15
)

// The bits of the size's word.
const (
	widthBit  = 0
	heightBit = widthBit + maze.MaxSide + 1
	roomBit   = heightBit + maze.MaxSide + 1
	sizeBits  = roomBit + maze.Places/roomStep + 1

	roomStep = 8
)

// A count turns on one bit of its group. Those too high for it share the last.
// These are the first bits of the groups, in four words.
const (
	stepsCount     = 0
	leadCount      = stepsCount + 32
	leftCount      = 64
	threatsCount   = leftCount + 16    // walls that would delay the pawn
	lossCount      = threatsCount + 16 // exposure.worstLoss
	apartCount     = lossCount + 16    // from the next seat's pawn, with no walls
	detourCount    = 128
	worstCount     = detourCount + 24
	sharedCount    = worstCount + 24 // cells that are also on the next seat's route
	breadthCount   = sharedCount + 8 // cells of the route that one way leaves unused
	cutsCount      = 192
	sealingCount   = cutsCount + 16
	furthestCount  = sealingCount + 8 // the territory's steps, beyond the route's
	goalCellsCount = furthestCount + 18
	cellsCount     = goalCellsCount + maze.MaxSide + 1
	countBits      = cellsCount + maze.Cells/cellsStep + 1

	cellsStep = 7
)

// sides is how many the board has.
const sides = 4

// maxLead is the most steps that the net tells apart, ahead or behind.
const maxLead = 12

// words returns those in use, and so many more as make a multiple of four.
func (f *features) words(players uint8) []uint64 {
	return f[:(seatsWord+int(players)*wordsEachSeat+3)&^3]
}

// Reader finds what the net sees in a position. Its zero value is ready.
type Reader struct {
	memos [position.MaxPlayers][1 << memoBits]memo
	position.Router
	floods kernel.Floods
	layers maze.Layers
	steps  [position.MaxPlayers][]uint8
	delays [position.MaxPlayers][maze.Places]uint8
}

// read sets f to the features of a node. Those before are of another node of its game, or else none.
func (f *features) read(n *position.Node, t *threats, before *features) {
	joined := f.joined()
	if n.Maze.H == before[wallsWord] && n.Maze.V == before[wallsWord+1] {
		*joined = *before.joined()
	} else {
		*joined = n.Maze.Joined()
	}
	closing := t.closing.And(t.legal)
	f[wallsWord], f[wallsWord+1] = n.Maze.H, n.Maze.V
	f[closingWord], f[closingWord+1] = closing.H, closing.V
	f[sizeWord] = 1<<(widthBit+n.Maze.Width) | 1<<(heightBit+n.Maze.Height) | 1<<(roomBit+t.legal.Len()/roomStep)
	for seat := range n.Players {
		f.readSeat(n, t, seat)
	}
}

func (f *features) joined() *[sides]uint64 { return (*[sides]uint64)(f[joinedWord:]) }

func (f *features) readSeat(n *position.Node, t *threats, seat uint8) {
	racer, next := &n.Racers[seat], (seat+1)&(n.Players-1)
	e, legal := &t.seats[seat], t.legal
	lead, rivalsLeft := standing(n, seat)
	if rivalsLeft == 0 {
		e, legal = &unexposed, maze.Walls{}
	}
	delaying := racer.Stops.And(legal).Or(e.delaying)
	pawn, rival := n.Pawns[seat], n.Pawns[next]
	apart := abs(pawn.Col()-rival.Col()) + abs(pawn.Row()-rival.Row())

	w := (*[wordsEachSeat]uint64)(f[seatsWord+int(seat)*wordsEachSeat:])
	w[routeWord], w[routeWord+1] = racer.Cells.Words()
	w[longWayWord], w[longWayWord+1] = e.territory.LongWay.Minus(racer.Cells).Words()
	w[pawnWord], w[pawnWord+1] = pawn.Region().Words()
	w[sealingWord], w[sealingWord+1] = e.sealing.H, e.sealing.V
	w[nearWallsWord] = window(n.Maze.Walls, pawn) | window(delaying, pawn)<<32
	w[nearJoinedWord] = nearJoined(f.joined(), pawn, n.Goal(seat))
	w[nearPawnsWord] = nearPawns(n, seat)
	w[countsWord] = bit(stepsCount, leadCount, racer.Steps) | bit(leadCount, leftCount, lead)
	w[countsWord+1] = bit(leftCount, threatsCount, handSize(n.Left[seat])) |
		bit(threatsCount, lossCount, delaying.Len()) |
		bit(lossCount, apartCount, e.worstLoss) |
		bit(apartCount, detourCount, apart)
	w[countsWord+2] = bit(detourCount, worstCount, e.detour) |
		bit(worstCount, sharedCount, e.worstDelay) |
		bit(sharedCount, breadthCount, racer.Cells.And(n.Racers[next].Cells).Len()) |
		bit(breadthCount, cutsCount, (racer.Cells.Len()-racer.Steps)/2)
	w[countsWord+3] = bit(cutsCount, sealingCount, racer.Cuts.And(legal).Len()/2) |
		bit(sealingCount, furthestCount, e.sealing.Len()) |
		bit(furthestCount, goalCellsCount, max(int(e.territory.Furthest)-racer.Steps, 0)) |
		bit(goalCellsCount, cellsCount, int(e.territory.GoalCells)) |
		bit(cellsCount, countBits, int(e.territory.Cells)/cellsStep)
}

// unexposed is the exposure of a seat whose rivals have no walls.
var unexposed exposure

// bit returns a count's bit in its word, given the first bits of its group and of the next.
func bit(first, end, count int) uint64 { return 1 << (uint(min(first+count, end-1)) % 64) }

func abs(x int) int { return max(x, -x) }

// handSize numbers the walls in a hand, coarsely above the standard ten.
func handSize(left uint8) int { return int(min(left, 10+(max(left, 10)-8)/3)) }

// standing returns by how many steps a seat is ahead of its closest rival,
// counted from -maxLead, and the walls in its rivals' hands.
func standing(n *position.Node, seat uint8) (lead, rivalsLeft int) {
	closest := maze.Cells
	for turns := uint8(1); turns < n.Players; turns++ {
		rival := (seat + turns) & (n.Players - 1) % position.MaxPlayers
		closest = min(closest, n.Racers[rival].Steps)
		rivalsLeft += int(n.Left[rival])
	}
	return maxLead + max(-maxLead, min(closest-n.Racers[seat].Steps, maxLead)), rivalsLeft
}

// handBuckets groups the counts of walls in hand.
var handBuckets = [...]int{0, 1, 2, 3, 3, 4, 4, 4, 5}

const (
	hands = 6
	// Buckets is how many sets of biases and output weights the net has.
	Buckets = hands * hands
)

// Standing is a seat's place in the race.
type Standing struct {
	Bucket int // by the walls in its hand, and in its rivals'
	Lead   int // below Leads
}

func standingOf(n *position.Node, seat uint8) Standing {
	lead, rivalsLeft := standing(n, seat)
	bucket := func(left int) int { return handBuckets[min(left, len(handBuckets)-1)] }
	return Standing{Bucket: bucket(int(n.Left[seat]))*hands + bucket(rivalsLeft), Lead: lead}
}
