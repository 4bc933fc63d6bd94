package quinto

import (
	"math"

	"github.com/go-parlor/parlor/board"
)

// Score returns the seat's total. With Deduct, once the game is over, that is
// less the sum of its unplayed tiles.
func (s State) Score(seat board.Seat) int { return s.score(s.index(seat)) }

func (s *State) score(seat int) int {
	if s.phase == finished && s.settings().deduct() {
		return int(s.scores[seat]) - s.hands[seat].sum()
	}
	return int(s.scores[seat])
}

// lead returns the seat's score less the best of the others.
func (s *State) lead(seat int) int {
	rival := math.MinInt
	for other := range s.players() {
		if other != seat {
			rival = max(rival, s.score(other))
		}
	}
	return s.score(seat) - rival
}

// Points returns what m scores, or 0 if it is not a legal placement. To score
// every move, [State.AppendScored] is faster.
func (s State) Points(m Move) int { return max(s.points(m), 0) }

const illegal = -1

// points judges a placement in one walk along its line, and returns its score
// or illegal. The reason is for explainRefusal to find.
func (s *State) points(m Move) int {
	if !s.decides() || m.squares == 0 {
		return illegal
	}
	var (
		r, g, left = s.settings(), &s.grid, s.hands[s.active%maxPlayers]
		step, sq   = m.step(), m.square()
		along      = touchesAcross + oneIf(step == upward)
		line       stretch // the old tiles in the move's own run
		points     int
		joined     bool
		last       square
	)
	if g.code(sq)&along != 0 {
		line = g.beyond(sq, -step)
	}
	for rest := m; rest.squares != 0; rest = rest.rest() {
		// Stepping from one empty square to the next rules out gaps, bends and
		// repeats: the border stops a rank from running on into the next.
		if rest.square() != sq || left.count(rest.value()) == 0 {
			return illegal
		}
		left -= oneOf(rest.value())
		code := g.code(sq)
		if last, sq = sq, sq+step; code == 0 {
			continue
		}
		if joined = true; code >= firstTile {
			return illegal
		}
		if code != along {
			cross := g.beside(last, crossing(step)) + oneTile + stretch(rest.value())
			if !r.allows(cross) {
				return illegal
			}
			points += cross.sum()
		}
		if code&along != 0 {
			ahead := g.beyond(last, step)
			line, sq = line+ahead, sq+step*square(ahead.length())
		}
	}
	line += oneTile*stretch(m.size()) + stretch(dot(m.values, eachByte))
	switch {
	case !r.has(last), !joined && !m.covers(r.centre()):
		return illegal
	case joined && line.length() == 1:
		return points
	case !r.allows(line):
		return illegal
	}
	return points + line.sum()
}

// allows reports whether a run may stand on the board.
func (r settings) allows(run stretch) bool {
	return run.length() <= r.maxRun() && r.shortfall(run.sum()) == 0
}

func (m Move) covers(sq square) bool {
	for m.squares != 0 && m.square() != sq {
		m = m.rest()
	}
	return m.squares != 0
}
