package search

import "github.com/go-parlor/parlor/board"

// origin is what the searches that grew a tree knew.
type origin[S board.State[S, M], M comparable] struct {
	engine  *PUCT[S, M]
	me      board.Seat
	guessed bool // its worlds all fit what me saw, which no other seat may learn
	partial bool // its root lacks some legal moves
}

// mayReuse reports whether the last search's tree is whole, and fit for this one.
func (t *puctTree[S, M]) mayReuse(e *PUCT[S, M]) bool {
	last := t.origin
	return last.engine == e && t.waiting == 0 && !last.partial && t.Only == nil && (!last.guessed || last.me == t.me)
}

// keepWhatIsAhead makes the root of the busiest node that has its position, and
// drops every other node that is no deeper. It reports false if there is none,
// or if too little room is left.
func (t *puctTree[S, M]) keepWhatIsAhead() bool {
	top, most := none, -1
	for i := range t.nodes.entries {
		if t.nodes.entries[i].state == t.State && t.visitsOf(i) > most {
			top, most = i, t.visitsOf(i)
		}
	}
	if top == none {
		return false
	}
	t.topPly = int(t.nodes.entries[top].key.depth)

	// Nodes, edges and values are in the same order, so all can move down in place.
	nodes, edges := 0, 0
	for i, entry := range t.nodes.entries {
		if i == top {
			t.top = nodes
		} else if int(entry.key.depth) <= t.topPly {
			continue
		}
		copy(t.valuesOf(nodes), t.valuesOf(i))
		entry.value.first = int32(edges)
		edges += copy(t.edges[edges:], t.edgesOf(i))
		t.nodes.entries[nodes] = entry
		nodes++
	}
	t.nodes.entries, t.edges, t.values = t.nodes.entries[:nodes], t.edges[:edges], t.values[:nodes*t.seats]
	t.nodes.index(len(t.nodes.slots))
	const mostVisits = 1 << 29
	return nodes <= t.nodes.capacity/4*3 && edges <= t.room/4*3 && most < mostVisits
}

func (t *puctTree[S, M]) visitsOf(at int) (visits int) {
	for _, e := range t.edgesOf(at) {
		visits += int(e.visits)
	}
	return visits
}
