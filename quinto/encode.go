package quinto

import (
	"math/bits"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/dihedral"
	"github.com/go-parlor/parlor/internal/notation"
)

// Actions implements [board.Encoder]. The standard game has 109,861.
func (s State) Actions() int {
	if s.isZero() {
		return 0
	}
	return s.settings().placements() + 1 + tileValues
}

// arrangements returns the number of ways to lay up to so many tiles of a full hand.
func (r settings) arrangements(tiles int) (total int) {
	ways := 1
	for laid := range tiles {
		ways *= r.handSize() - laid
		total += ways
	}
	return total
}

func (r settings) placements() int {
	return r.width() * r.height() * 2 * r.arrangements(r.longestMove())
}

// Action implements [board.Encoder]. The placements come first, then pass, then
// the draws of 0 to 9. A placement is
//
//	((row×Width + column)×2 + direction)×A + arrangement
//
// The cell is that of its first tile. The direction is 1 for two or more tiles
// in a file, and otherwise 0. An arrangement lists where each tile stands in the
// sorted hand, equal tiles being taken from the left. There are A of them, 325
// in the standard game: shorter ones first, then in dictionary order.
//
// For a move that is not legal the result is -1, or the action of another move.
func (s State) Action(m Move) int {
	if s.isZero() {
		return -1
	}
	return s.action(m)
}

// AppendActions implements [board.BulkEncoder].
func (s State) AppendActions(dst []int, moves []Move) []int {
	for _, m := range moves {
		dst = append(dst, s.action(m))
	}
	return dst
}

func (s *State) action(m Move) int {
	switch r := s.settings(); m.Kind() {
	case KindPlace:
		arrangement, c := r.arrangement(s.hands[s.active], m), m.square().cell()
		if arrangement < 0 || !r.has(m.square()) {
			return -1
		}
		return ((c.Row*r.width()+c.Col)*2+oneIf(m.step() == upward))*r.arrangements(r.longestMove()) + arrangement
	case KindPass:
		return r.placements()
	case KindDraw:
		return r.placements() + 1 + m.value()
	}
	return -1
}

// arrangement numbers a placement's tiles, or returns -1 if no move could lay them.
func (r settings) arrangement(h hand, m Move) int {
	var (
		number, laid int
		used         hand
		taken        uint // a bit for each place in the sorted hand
	)
	for ; m.squares != 0; m, laid = m.rest(), laid+1 {
		if laid == r.longestMove() || used.count(m.value()) == h.count(m.value()) {
			return -1
		}
		place := (h & (oneOf(m.value()) - 1)).size() + used.count(m.value())
		number = number*(r.handSize()-laid) + place - bits.OnesCount(taken&(1<<place-1))
		used, taken = used+oneOf(m.value()), taken|1<<place
	}
	return r.arrangements(laid-1) + number
}

// Symmetries implements [board.Symmetric]. A square board has one, which swaps
// ranks and files. A reflection would change which tile of a placement comes
// first, and so is no fixed order of the actions.
func (s State) Symmetries() []board.Symmetry {
	if s.isZero() || s.settings().width() != s.settings().height() {
		return nil
	}
	r := s.settings()
	actions, arrangements := make([]int, 0, s.Actions()), r.arrangements(r.longestMove())
	for _, cell := range dihedral.Transpose.Planes(1, r.width(), r.height()) {
		for i := range 2 * arrangements {
			direction, arrangement := i/arrangements, i%arrangements
			if arrangement >= r.arrangements(1) { // a single tile has no direction to swap
				direction = 1 - direction
			}
			actions = append(actions, (cell*2+direction)*arrangements+arrangement)
		}
	}
	for len(actions) < s.Actions() {
		actions = append(actions, len(actions))
	}
	return []board.Symmetry{{Observation: dihedral.Transpose.Planes(s.Shape()[0], r.width(), r.height()), Actions: actions}}
}

// The planes of an observation. Those from handPlane on are constant over the board.
const (
	playablePlane = tileValues
	blockedPlane  = playablePlane + 1
	handPlane     = blockedPlane + 1
	unseenPlane   = handPlane + tileValues
	bagPlane      = unseenPlane + tileValues
	passesPlane   = bagPlane + 1
	drawingPlane  = passesPlane + 1
	seatPlanes    = drawingPlane + 1
	planesPerSeat = 3
)

// Shape implements [board.Encoder]: 35 + 3×Players planes, by Height, by Width.
func (s State) Shape() []int {
	if s.isZero() {
		return nil
	}
	r := s.settings()
	return []int{seatPlanes + planesPerSeat*r.players(), r.height(), r.width()}
}

// AppendObservation implements [board.Encoder]. Row 0 is rank 1. The planes are
//
//	0..9    1 on each tile of that value
//	10, 11  1 on each playable cell, and on each blocked one
//
// and then, each holding one number in every cell,
//
//	12..21  the seat's tiles of each value, over HandSize
//	22..31  the tiles of each value that it cannot see, over those in the game
//	32      the tiles in the bag, over those in the game
//	33      the passes since the last placement, over Players
//	34      1 if a tile is to be drawn
//	35...   for each seat, from this one on: its score over 1000, its tiles over
//	        HandSize, and 1 if it is to move or draw
//
// A spectator, [board.Nobody], sits at seat 0 and sees no hand. It does not
// allocate if dst has room.
func (s State) AppendObservation(dst []float32, seat board.Seat) []float32 {
	me := int(notation.Observer(seat, s.players()))
	if s.isZero() {
		return dst
	}
	s.mask(seat)
	r := s.settings()
	cells, start := r.width()*r.height(), len(dst)
	size := cells * (seatPlanes + planesPerSeat*r.players())
	dst = slices.Grow(dst, size)[:start+size]
	planes := dst[start:]
	clear(planes)
	s.observeBoard(planes)
	s.observeCounts(me, func(plane, count, of int) {
		if count != 0 {
			values, value := planes[plane*cells:][:cells], float32(count)/float32(of)
			for i := range values {
				values[i] = value
			}
		}
	})
	return dst
}

func (s *State) observeBoard(planes []float32) {
	width, cells := s.settings().width(), s.settings().width()*s.settings().height()
	for i := range cells {
		switch sq := squareOf(board.Cell{Col: i % width, Row: i / width}); {
		case s.grid.occupied(sq):
			planes[s.grid.value(sq)*cells+i] = 1
		case !s.isAnchor(sq):
		case s.isBlocked(sq):
			planes[blockedPlane*cells+i] = 1
		default:
			planes[playablePlane*cells+i] = 1
		}
	}
}

func (s *State) observeCounts(me int, fill func(plane, count, of int)) {
	r, tiles := s.settings(), 0
	for value := range tileValues {
		fill(handPlane+value, s.hands[me].count(value), r.handSize())
		fill(unseenPlane+value, int(s.unseen[value]), r.copies(value))
		tiles += r.copies(value)
	}
	fill(bagPlane, s.bag(), tiles)
	fill(passesPlane, int(s.passes), r.players())
	fill(drawingPlane, oneIf(s.phase == drawing), 1)
	for i := range r.players() {
		seat, plane := (me+i)%r.players(), seatPlanes+planesPerSeat*i
		fill(plane, s.score(seat), 1000)
		fill(plane+1, int(s.held[seat]), r.handSize())
		fill(plane+2, oneIf(s.phase != finished && int(s.active) == seat), 1)
	}
}
