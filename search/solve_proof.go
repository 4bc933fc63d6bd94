package search

import (
	"math"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
)

// solveProof is a depth-first AND/OR search of one question: can the attacker
// force a win within so many plies? It keeps its own stack, so that it can pause
// and so that only Memory bounds its depth.
//
// With a limit on plies, cycles need no care. With none, a position that comes
// round again is assumed to be no win. A failure that rests on an assumption
// stays out of the table, on the trail, as in Tarjan's algorithm for strongly
// connected components. If a position proves to be won, all that followed it on
// the trail is forgotten. If it fails, and rests on nothing before it, then it
// and all that follow it are a trap that the attacker cannot leave, and are stored.
type solveProof[S board.State[S, M], M comparable] struct {
	game   *solveGame[S, M]
	table  *solveTable[S]
	memory *solveMemory
	work   *budget.Budget

	attacker board.Seat
	path     []solveFrame[S, M]
	moves    []solveMove[M] // those of each position on the path, in turn
	trail    []*solveEntry[S]
	repeated bool  // an assumption has been made, so the game has cycles
	err      error // why the game cannot be solved
}

// solveFrame is a position on the path.
type solveFrame[S, M comparable] struct {
	entry       *solveEntry[S]
	attacking   bool  // the attacker is to move
	horizon     int32 // how many plies the attacker has left
	first, next int   // its moves start at first, and those from next are untried

	solveAnswer[M]       // from the moves tried so far
	restsOn        int32 // the first place on the trail that the answer assumes to be no win
}

// solveAnswer is a bound and the mover's best move under it.
type solveAnswer[M any] struct {
	solveBound
	best M
}

// solveNoAssumption is the restsOn of an answer that assumes nothing.
const solveNoAssumption = math.MaxInt32

func (p *solveProof[S, M]) idle() bool    { return len(p.path) == 0 }
func (p *solveProof[S, M]) stopped() bool { return p.err != nil || p.work.Stopped() }

// start drops the question in hand, and takes up another.
func (p *solveProof[S, M]) start(root S, attacker board.Seat, plies int32) {
	p.cutTrail(1)
	p.attacker, p.path, p.moves = attacker, p.path[:0], p.moves[:0]
	if e := p.table.entry(root, p.game.hash(root)); e != nil {
		p.push(e, root.Turn(), plies)
	}
}

// resume searches up to so many nodes, and returns the answer if it has one by then.
func (p *solveProof[S, M]) resume(nodes int) (answer solveAnswer[M], done bool) {
	for nodes > 0 && !p.stopped() {
		f := &p.path[len(p.path)-1]
		if f.next < len(p.moves) {
			nodes--
			p.try(f)
			continue
		}
		p.pop(f)
		if p.idle() {
			return f.solveAnswer, true
		}
		p.backUp(&p.path[len(p.path)-1], f.solveBound, f.restsOn)
	}
	return answer, false
}

// try plays the frame's next move, and either backs up its value or goes deeper.
func (p *solveProof[S, M]) try(f *solveFrame[S, M]) {
	if !p.work.Spend() {
		return
	}
	s := f.entry.state.Next(p.moves[f.next].move)
	plies := f.horizon
	if plies != solveForever {
		plies--
	}
	turn := s.Turn()
	if turn == board.Nobody {
		var ending solveBound
		ending, p.err = solveEnding(s.Result(), p.attacker)
		p.backUp(f, ending, solveNoAssumption)
		return
	}
	if plies == 0 {
		p.backUp(f, solveBound{}, solveNoAssumption)
		return
	}
	e := p.table.entry(s, p.game.hash(s))
	if e == nil {
		return
	}
	switch bound, known := e.bound(p.attacker, plies); {
	case known:
		p.backUp(f, bound, solveNoAssumption)
	case plies == solveForever && e.trail != 0:
		p.repeated = true
		p.backUp(f, solveBound{plies: solveForever}, e.trail)
	default:
		p.push(e, turn, plies)
	}
}

// backUp gives a frame the value of its next move, and moves on.
func (p *solveProof[S, M]) backUp(f *solveFrame[S, M], b solveBound, restsOn int32) {
	if b.plies != solveForever {
		b.plies++
	}
	f.restsOn = min(f.restsOn, restsOn)
	cutoff := b.won == f.attacking
	// Short of a cutoff, the defender puts off the loss and the attacker keeps the nearest hope.
	better := b.won && b.plies > f.plies || !b.won && b.plies < f.plies
	if cutoff || better || f.next == f.first {
		f.solveAnswer = solveAnswer[M]{solveBound: b, best: p.moves[f.next].move}
	}
	f.next++
	if cutoff {
		f.next = len(p.moves)
	}
}

// push adds a position to the path, unless the search must stop.
func (p *solveProof[S, M]) push(e *solveEntry[S], turn board.Seat, plies int32) {
	p.err = p.game.check(e.state, turn)
	if p.err != nil {
		return
	}
	moves := p.game.orderedMoves(e.state)
	if len(moves) == 0 {
		p.err = errNoMoves
		return
	}
	// Spend looks at the context too seldom for positions that are slow to list.
	const manyMoves = 64
	if len(moves) >= manyMoves && !p.work.Poll() {
		return
	}
	if !solveGrow(p.memory, &p.path, 1) || !solveGrow(p.memory, &p.moves, len(moves)) || !solveGrow(p.memory, &p.trail, 1) {
		return
	}
	p.path = append(p.path, solveFrame[S, M]{
		entry:     e,
		attacking: turn == p.attacker,
		horizon:   plies,
		first:     len(p.moves),
		next:      len(p.moves),
		restsOn:   solveNoAssumption,
	})
	p.moves = append(p.moves, moves...)
	if plies == solveForever {
		p.trail = append(p.trail, e)
		e.trail = int32(len(p.trail))
	}
}

// pop takes the last frame off the path, and stores what it has proved.
func (p *solveProof[S, M]) pop(f *solveFrame[S, M]) {
	p.path, p.moves = p.path[:len(p.path)-1], p.moves[:f.first]
	place := f.entry.trail
	switch {
	case f.horizon != solveForever:
		f.entry.learn(p.attacker, f.solveBound)
		return
	case f.won:
		f.entry.learn(p.attacker, f.solveBound)
	case f.restsOn >= place:
		for _, e := range p.trail[place-1:] {
			e.learn(p.attacker, f.solveBound)
		}
	default:
		return
	}
	p.cutTrail(place)
	f.restsOn = solveNoAssumption
}

// cutTrail removes the positions from a place on.
func (p *solveProof[S, M]) cutTrail(place int32) {
	for _, e := range p.trail[place-1:] {
		e.trail = 0
	}
	p.trail = p.trail[:place-1]
}
