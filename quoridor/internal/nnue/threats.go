package nnue

import (
	"github.com/go-parlor/parlor/quoridor/internal/kernel"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

// severeDelay is the fewest steps that a severe wall costs.
const severeDelay = 3

// threats is what the next wall could do.
type threats struct {
	legal   maze.Walls // for a seat with one in hand; empty if nobody has
	closing maze.Walls // those that close a loop
	seats   [position.MaxPlayers]exposure
}

// exposure is what one wall could do to a pawn. Only a wall that closes a loop
// can send it a long way round, or cut it off, so only those are measured.
type exposure struct {
	delaying, severe, worst maze.Walls
	sealing                 maze.Walls // would cut it off, and so show where it has no other way
	territory               maze.Territory

	worstDelay int
	worstLoss  int // the most steps lost to one wall, beyond what the next seat loses
	detour     int // the steps lost to all the other walls that stop its route, at once
}

func (r *Reader) findThreats(t *threats, n *position.Node, path kernel.Path) {
	*t = threats{}
	if n.Left == [position.MaxPlayers]uint8{} {
		return
	}
	fitting := n.Maze.Fitting()
	var loops maze.Loops
	loops.Find(n.Maze, fitting)
	t.legal, t.closing = fitting, loops.Closing

	for seat, steps := range r.measure(t, n, path)[:n.Players] {
		racer, e, delays := &n.Racers[seat], &t.seats[seat], &r.delays[seat]
		*delays = [maze.Places]uint8{}
		e.detour = int(steps[0]) - racer.Steps
		for w := range racer.Cuts.And(t.closing).All {
			steps = steps[1:]
			delays[w%maze.Places] = steps[0] - uint8(racer.Steps)
			if steps[0] == maze.Unreachable {
				t.legal = t.legal.Minus(w.Set())
				e.sealing = e.sealing.Or(w.Set())
			}
		}
	}
	for seat := range n.Players {
		measured := n.Racers[seat].Cuts.And(t.closing).And(t.legal)
		t.seats[seat].grade(measured, &r.delays[seat], &r.delays[(seat+1)&(n.Players-1)])
	}
}

func (e *exposure) grade(walls maze.Walls, delays, nextSeats *[maze.Places]uint8) {
	for w := range walls.All {
		delay := int(delays[w%maze.Places])
		if delay == 0 {
			continue
		}
		e.delaying = e.delaying.Or(w.Set())
		if delay >= severeDelay {
			e.severe = e.severe.Or(w.Set())
		}
		if delay > e.worstDelay {
			e.worst, e.worstDelay = maze.Walls{}, delay
		}
		if delay == e.worstDelay {
			e.worst = e.worst.Or(w.Set())
		}
		e.worstLoss = max(e.worstLoss, delay-int(nextSeats[w%maze.Places]))
	}
}
