package nnue

import (
	"github.com/go-parlor/parlor/quoridor/internal/kernel"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

// closedBy holds the passages that each wall closes.
var closedBy [maze.Places]maze.Passages

func init() {
	for w := range maze.Wall(maze.Places) {
		closedBy[w] = w.Set().Closed()
	}
}

// memo keeps the measures of one pawn in one maze, which a search meets again
// and again as the other pawns move. It fills two cache lines.
type memo struct {
	key       memoKey
	territory maze.Territory
	steps     [80]uint8
}

type memoKey struct {
	walls maze.Walls
	rest  uint64 // the board's size, the pawn and its goal
}

// memoBits gives each seat 512 memos.
const memoBits = 9

func (k memoKey) slot() uint64 {
	mixed := k.walls.H*0x9e3779b97f4a7c15 + (k.walls.V^k.walls.H>>32)*0xd6e8feb86659fd93 + k.rest*0xbf58476d1ce4e5b9
	return mixed >> (64 - memoBits)
}

// measure returns each seat's steps to go in several mazes: first with all the
// walls that stop its route and close no loop, and then with each wall that cuts
// its route and does close one. They are valid until the next call. It also sets
// the territories of t, whose legal walls must be all that fit.
func (r *Reader) measure(t *threats, n *position.Node, path kernel.Path) *[position.MaxPlayers][]uint8 {
	var (
		missed [position.MaxPlayers]*memo
		keys   [position.MaxPlayers]memoKey
		ends   [position.MaxPlayers]int // of each seat's floods
	)
	r.floods.Reset(path)
	for seat := range n.Players {
		racer, pawn, goal := &n.Racers[seat], n.Pawns[seat], r.Goals[seat]
		rest := uint64(n.Maze.Width) | uint64(n.Maze.Height)<<8 | uint64(pawn)<<16 | uint64(n.Goal(seat))<<24
		keys[seat] = memoKey{walls: n.Maze.Walls, rest: rest}
		known := &r.memos[seat][keys[seat].slot()]
		if known.key == keys[seat] {
			r.steps[seat], t.seats[seat].territory = known.steps[:], known.territory
			continue
		}
		t.seats[seat].territory.Find(&n.Passages, pawn, goal, &r.layers)
		others := racer.Stops.And(t.legal).Minus(t.closing).Closed()
		r.floods.Add(&n.Passages, &others, pawn, goal)
		for w := range racer.Cuts.And(t.closing).All {
			r.floods.Add(&n.Passages, &closedBy[w%maze.Places], pawn, goal)
		}
		missed[seat], ends[seat] = known, r.floods.Len()
	}
	all, start := r.floods.Run(), 0
	for seat, known := range missed {
		if known == nil {
			continue
		}
		r.steps[seat], start = all[start:ends[seat]], ends[seat]
		if len(r.steps[seat]) <= len(known.steps) {
			known.key, known.territory = keys[seat], t.seats[seat].territory
			copy(known.steps[:], r.steps[seat])
		}
	}
	return &r.steps
}
