package search_test

import (
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
)

// solveNode is a position of a game that is given as a graph.
type solveNode struct {
	turn   board.Seat
	result board.Result
	next   []int
}

// solveGraph is a game whose moves are the edges of a graph. It has the five
// required methods and no more.
type solveGraph struct {
	nodes *[]solveNode
	at    int
}

func solveGraphOf(nodes ...solveNode) solveGraph { return solveGraph{nodes: &nodes} }

func solveEnd(r board.Result) solveNode { return solveNode{turn: board.Nobody, result: r} }

// solveRandomGraph makes up a game in which either seat may move next. Its edges
// lead at most reach nodes away, so that a short reach makes long wins.
func solveRandomGraph(rng *rand.Rand) solveGraph {
	var (
		nodes   = make([]solveNode, 2+rng.IntN(40))
		reach   = 2 + rng.IntN(8)
		back    = float64(rng.IntN(5)) / 8 // the share of edges that lead back
		ends    = rng.Float64() / 5        // the share of nodes that end the game
		results = []board.Result{board.Win(0), board.Win(1), board.Win(0), board.Win(1), board.Draw()}
	)
	for i := range nodes {
		if i == len(nodes)-1 || i > 0 && rng.Float64() < ends {
			nodes[i] = solveEnd(results[rng.IntN(len(results))])
			continue
		}
		nodes[i].turn = board.Seat(rng.IntN(2))
		for range 1 + rng.IntN(3) {
			to := i + 1 + rng.IntN(min(reach, len(nodes)-1-i))
			if rng.Float64() < back {
				to = i - rng.IntN(min(reach, i)+1)
			}
			nodes[i].next = append(nodes[i].next, to)
		}
	}
	return solveGraphOf(nodes...)
}

func (s solveGraph) node() solveNode      { return (*s.nodes)[s.at] }
func (s solveGraph) Players() int         { return 2 }
func (s solveGraph) Turn() board.Seat     { return s.node().turn }
func (s solveGraph) Result() board.Result { return s.node().result }

func (s solveGraph) Next(edge int) solveGraph {
	s.at = s.node().next[edge]
	return s
}

func (s solveGraph) AppendMoves(dst []int) []int {
	for edge := range s.node().next {
		dst = append(dst, edge)
	}
	return dst
}

// solveMisleading is a solveGraph whose Hash collides and whose Priority is arbitrary.
type solveMisleading struct{ solveGraph }

func (s solveMisleading) Hash() uint64          { return uint64(s.at % 3) }
func (s solveMisleading) Priority(edge int) int { return (s.at + 5*edge) % 3 }

func (s solveMisleading) Next(edge int) solveMisleading {
	return solveMisleading{s.solveGraph.Next(edge)}
}

// solveSecretive is a solveGraph that hides from seat 0 which of nodes 1 and 2 it is at.
type solveSecretive struct {
	solveGraph
	masked bool
}

func (s solveSecretive) Next(edge int) solveSecretive {
	return solveSecretive{solveGraph: s.solveGraph.Next(edge)}
}

func (s solveSecretive) View(seat board.Seat) solveSecretive {
	if seat != 1 && (s.at == 1 || s.at == 2) {
		s.at, s.masked = 1, true
	}
	return s
}

func (s solveSecretive) Redeal(rng *rand.Rand) solveSecretive {
	if s.masked {
		s.at, s.masked = 1+rng.IntN(2), false
	}
	return s
}

// solveCorridor is a game in which seat 0 steps on or back, and wins at the far end.
type solveCorridor struct {
	at, length int
	onStep     *func() // called at each step, if not nil
}

func (s solveCorridor) Players() int { return 2 }

func (s solveCorridor) Turn() board.Seat {
	if s.at == s.length {
		return board.Nobody
	}
	return 0
}

func (s solveCorridor) AppendMoves(dst []int) []int {
	if s.at == s.length {
		return dst
	}
	return append(dst, -1, 1)
}

func (s solveCorridor) Next(step int) solveCorridor {
	if s.onStep != nil {
		(*s.onStep)()
	}
	s.at = max(0, s.at+step)
	return s
}

func (s solveCorridor) Result() board.Result {
	if s.at == s.length {
		return board.Win(0)
	}
	return board.Result{}
}
