package quoridor

import (
	"cmp"
	"slices"
	"sync"

	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/quoridor/internal/race"
	"github.com/go-parlor/parlor/search"
)

// A race is a two-player position with no walls in hand. The solver and the
// engine both answer it exactly.

func (s State) isRace() bool { return s.left == 0 && s.Players() == 2 }

var raceTables = sync.Pool{New: func() any { return new(race.Table) }}

func (s State) solveRace() race.Outcome {
	// A table remembers its last maze, so following a line solves it only once.
	table := raceTables.Get().(*race.Table)
	defer raceTables.Put(table)
	return table.Solve(s.maze(), [2]maze.Cell{s.pawn(0), s.pawn(1)}, int(s.mover()))
}

// bestInRace returns the move that wins fastest, loses slowest or keeps the draw.
func (s State) bestInRace() (best Move, drawn bool) {
	outcome := s.solveRace()
	return stepMove(outcome.Best), outcome.Verdict == race.Draw
}

// naturalInRace returns the step that ends nearest the goal, of those that win
// fastest, keep the draw or lose. The slowest loss is often a walk backwards.
func (s State) naturalInRace() (best Move, drawn bool) {
	outcome, mover := s.solveRace(), s.mover()
	best = stepMove(outcome.Best)
	for reach := s.destinations(); reach != 0; reach &= reach - 1 {
		m := stepMove(reach.First(s.pawn(mover)))
		next := s.Next(m)
		if next.Distance(mover) >= s.Next(best).Distance(mover) {
			continue
		}
		reply := next.solveRace()
		if reply.Verdict == -outcome.Verdict && (outcome.Verdict != race.Win || reply.Plies < outcome.Plies) {
			best = m
		}
	}
	return best, outcome.Verdict == race.Draw
}

// appendRace appends best play to the end, or in a draw one move that keeps it.
func (s State) appendRace(dst []Move) (line []Move, drawn bool) {
	for !s.Over() && !drawn {
		var best Move
		best, drawn = s.bestInRace()
		dst, s = append(dst, best), s.Next(best)
	}
	return dst, drawn
}

func (s State) analyzeRace() (analysis search.Analysis[Move]) {
	for _, m := range s.Moves() {
		then, drawn := s.Next(m).appendRace(nil)
		line := search.Line[Move]{Move: m, Exact: true, Visits: 1, Then: then}
		if !drawn {
			line.Value = float64(1 - 2*(len(then)%2)) // whoever moves last has won
		}
		analysis.Lines = append(analysis.Lines, line)
		analysis.Depth, analysis.Nodes = max(analysis.Depth, 1+len(then)), analysis.Nodes+1
	}
	// The shortest win comes first, and the longest loss.
	slices.SortStableFunc(analysis.Lines, func(a, b search.Line[Move]) int {
		return cmp.Or(cmp.Compare(b.Value, a.Value), int(a.Value)*cmp.Compare(len(a.Then), len(b.Then)))
	})
	return analysis
}
