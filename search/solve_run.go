package search

import (
	"cmp"
	"math"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
)

// The two searches take turns of so many nodes.
const (
	solveShallowTurn = 256
	solveDeepTurn    = 16 * solveShallowTurn
)

// solveRun is one call of Solve. It asks of each seat whether it can force a
// win, by two searches that share a table. The deep one has no limit on plies,
// and so does no work twice. The shallow one deepens a ply at a time, and so
// finds a short win while the deep one is lost in a long line.
type solveRun[S board.State[S, M], M comparable] struct {
	root          S
	work          *budget.Budget
	deep, shallow solveProof[S, M]

	// By seat, the fastest win found and the longest span with none.
	win, noWin [2]solveAnswer[M]
}

func newSolveRun[S board.State[S, M], M comparable](root S, work *budget.Budget, bytes int) *solveRun[S, M] {
	memory := &solveMemory{left: bytes, work: work}
	proof := solveProof[S, M]{
		game:   newSolveGame(root),
		table:  &solveTable[S]{memory: memory},
		memory: memory,
		work:   work,
	}
	return &solveRun[S, M]{root: root, work: work, deep: proof, shallow: proof}
}

func (r *solveRun[S, M]) solve() (Solution[M], error) {
	mover := r.root.Turn()
	if err := r.deep.game.check(r.root, mover); err != nil {
		return Solution[M]{}, err
	}
	other := 1 - mover
	for r.undecided() {
		r.deepen(mover, other)
		r.dive(mover, other)
	}
	if r.win[mover].won && r.deep.repeated {
		r.shorten(mover)
	}
	switch {
	case r.err() != nil:
		return Solution[M]{}, r.err()
	case r.win[mover].won:
		return Solution[M]{Result: board.Win(mover), Best: r.win[mover].best}, nil
	case r.win[other].won:
		return Solution[M]{Result: board.Win(other), Best: r.win[other].best}, nil
	}
	return Solution[M]{Result: board.Draw(), Best: r.noWin[other].best}, nil
}

func (r *solveRun[S, M]) err() error { return cmp.Or(r.deep.err, r.shallow.err, r.work.Err()) }

func (r *solveRun[S, M]) cannotWin(seat board.Seat) bool { return r.noWin[seat].plies == solveForever }

// undecided reports whether the search should go on.
func (r *solveRun[S, M]) undecided() bool {
	drawn := r.cannotWin(0) && r.cannotWin(1)
	return r.err() == nil && !r.win[0].won && !r.win[1].won && !drawn
}

// deepen gives the shallow search a turn.
func (r *solveRun[S, M]) deepen(mover, other board.Seat) {
	nodes := solveShallowTurn
	if r.deep.repeated {
		nodes = solveDeepTurn // among cycles, the deep search wanders
	}
	for start := r.work.Nodes(); r.work.Nodes()-start < nodes && r.undecided(); {
		if r.shallow.idle() {
			seat := mover
			if r.noWin[other].plies < r.noWin[mover].plies {
				seat = other
			}
			r.shallow.start(r.root, seat, r.noWin[seat].plies+1)
		}
		r.resume(&r.shallow, solveShallowTurn)
	}
}

// dive gives the deep search a turn.
func (r *solveRun[S, M]) dive(mover, other board.Seat) {
	if !r.undecided() {
		return
	}
	seat := mover
	if r.cannotWin(mover) {
		seat = other
	}
	if r.deep.idle() || r.deep.attacker != seat {
		r.deep.start(r.root, seat, solveForever)
	}
	r.resume(&r.deep, solveDeepTurn)
}

// shorten turns a win into the fastest one. It doubles the depth and then
// bisects, since a win found among cycles may be far longer than it need be.
func (r *solveRun[S, M]) shorten(seat board.Seat) {
	for r.err() == nil && r.noWin[seat].plies+1 < r.win[seat].plies {
		low, high := r.noWin[seat].plies, r.win[seat].plies
		r.shallow.start(r.root, seat, min(2*low+1, (low+high)/2))
		r.resume(&r.shallow, math.MaxInt)
	}
}

// resume runs a search for up to so many nodes, and notes its answer.
func (r *solveRun[S, M]) resume(p *solveProof[S, M], nodes int) {
	switch answer, done := p.resume(nodes); {
	case !done:
	case answer.won:
		r.win[p.attacker] = answer
	case answer.plies > r.noWin[p.attacker].plies:
		r.noWin[p.attacker] = answer
	}
}
