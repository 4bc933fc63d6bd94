package quinto

import (
	"slices"

	"github.com/go-parlor/parlor/internal/random"
	"github.com/go-parlor/parlor/search"
)

// rankAtAGlance fills in Easy's lines, by points alone. A move that scores more
// than its choice is one that it overlooked, and comes last, unjudged.
func (t *thinker) rankAtAGlance(view *State) {
	f := newForecast(view)
	judge := func(m Move) { t.add(f.line(byPoints(view, m))) }
	if t.only != nil {
		for _, m := range t.only {
			t.stack = append(t.stack, byPoints(view, m))
		}
		for _, c := range shortlist(distinct(t.stack), t.wanted) {
			judge(c.Move)
		}
		return
	}

	choice := byPoints(view, t.glance(view))
	judge(choice.Move)
	if t.full() || choice.Move == Pass() {
		return
	}
	var noLeaves [1 << maxHand]float32
	t.pushWeighed(view, &noLeaves)
	t.stack = append(t.stack, byPoints(view, Pass()))
	others := slices.DeleteFunc(t.stack, func(c candidate) bool { return c.Move == choice.Move })
	for i, c := range others {
		others[i].total = float32(oneIf(c.points <= choice.points))
	}
	for _, c := range shortlist(others, t.wanted-1) {
		if c.points <= choice.points {
			judge(c.Move)
		} else {
			t.add(search.Line[Move]{Move: c.Move, Value: -1})
		}
	}
}

// byPoints weighs a move with no thought for its leave.
func byPoints(s *State, m Move) candidate {
	points := max(s.points(m), 0)
	return candidate{Move: m, points: int32(points), equity: float32(points)}
}

// glance plays as a beginner does: the most points among the short moves at a
// few places, with no thought for the tiles kept or the board opened.
func (t *thinker) glance(s *State) Move {
	const places, shortMove = 16, 3
	fills := t.generate(s)
	short := fills[:0]
	for _, f := range fills {
		if f.slot.size <= shortMove {
			short = append(short, f)
		}
	}
	if len(short) > 0 {
		fills = short
	}
	seen := min(places, len(fills))
	for i := range seen {
		j := i + random.IntN(t.rng, len(fills)-i)
		fills[i], fills[j] = fills[j], fills[i]
	}
	return t.bestOf(fills[:seen]).Move
}
