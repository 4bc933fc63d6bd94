package quinto

import (
	"cmp"
	"slices"

	"github.com/go-parlor/parlor/search"
)

// ranking is what a decision was asked for, and its answer so far.
type ranking struct {
	wanted int
	only   []Move // nil means all
	lines  []search.Line[Move]
}

func (r *ranking) room() int          { return r.wanted - len(r.lines) }
func (r *ranking) full() bool         { return r.room() == 0 }
func (r *ranking) allows(m Move) bool { return r.only == nil || slices.Contains(r.only, m) }

// add appends a line if there is room. It is worth no more than the one before,
// which was preferred on better evidence.
func (r *ranking) add(line search.Line[Move]) {
	if r.full() {
		return
	}
	if len(r.lines) > 0 {
		line.Value = min(line.Value, r.lines[len(r.lines)-1].Value)
	}
	r.lines = append(r.lines, line)
}

func byValue(a, b search.Line[Move]) int { return cmp.Compare(b.Value, a.Value) }

// pushOnly fills the stack with the moves that were asked for.
func (t *thinker) pushOnly(s *State) {
	for _, m := range t.only {
		t.stack = append(t.stack, t.weigh(s, m))
	}
	t.stack = distinct(t.stack)
}

// pushRoot returns the moves to weigh. A pass is among them only if it was
// asked for by name and does not settle the game: rankPass sees to the rest.
func (t *thinker) pushRoot(view *State) []candidate {
	if t.only == nil {
		return t.pushPlacements(view)
	}
	t.pushOnly(view)
	if _, settled := view.passValue(); settled {
		t.stack = slices.DeleteFunc(t.stack, func(c candidate) bool { return c.Move == Pass() })
	}
	return t.stack
}

// rankByEquity fills in Medium's lines.
func (t *thinker) rankByEquity(view *State, f *forecast) {
	var first Move
	if t.only == nil {
		// The favourite needs no list of moves, and breaks ties in its own way.
		if c := t.favourite(view); c.Move != Pass() {
			first = c.Move
			t.add(f.line(c))
		}
	}
	if t.full() {
		return
	}
	for _, c := range shortlist(t.pushRoot(view), t.wanted) {
		if c.Move != first {
			t.add(f.line(c))
		}
	}
}

// rankPass places a pass that neither wins nor was weighed with the other moves.
func (t *thinker) rankPass(view *State, f *forecast) {
	if !t.allows(Pass()) || view.passWins() {
		return
	}
	line := f.line(t.weigh(view, Pass()))
	value, settled := view.passValue()
	if settled {
		line.Value = value
	}
	switch {
	case t.only == nil:
		t.add(line)
	case settled:
		t.lines = append(t.lines, line)
		slices.SortStableFunc(t.lines, byValue)
		t.lines = t.lines[:min(len(t.lines), t.wanted)]
	}
}
