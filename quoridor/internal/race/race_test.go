package race_test

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/quoridor/internal/race"
)

type position struct {
	pawns [2]maze.Cell
	mover int
}

var goals = [2]maze.Goal{maze.North, maze.South}

func randomMaze(rng *rand.Rand, width, height, tries int) maze.Maze {
	m := maze.Maze{Size: maze.Size{Width: uint8(width), Height: uint8(height)}}
	for range tries {
		if w := maze.WallAt(rng.IntN(width-1), rng.IntN(height-1), rng.IntN(2) == 0); m.Fitting().Has(w) {
			m = m.With(w)
		}
	}
	return m
}

// unfinished lists the positions in which both pawns have a way to go.
func unfinished(m maze.Maze) (all []position) {
	var cells [2][]maze.Cell
	for seat, goal := range goals {
		for c := range maze.Cell(maze.Cells) {
			if steps, _ := m.Distance(c, goal); m.Holds(c) && steps > 0 {
				cells[seat] = append(cells[seat], c)
			}
		}
	}
	for _, a := range cells[0] {
		for _, b := range cells[1] {
			if a != b {
				all = append(all, position{[2]maze.Cell{a, b}, 0}, position{[2]maze.Cell{a, b}, 1})
			}
		}
	}
	return all
}

// slowRaces finds the positions that end in one ply, then in two, and so on.
func slowRaces(m maze.Maze) map[position]race.Outcome {
	known, all := map[position]race.Outcome{}, unfinished(m)
	for plies, found := 1, true; found; plies++ {
		found = false
		for _, p := range all {
			if known[p].Verdict == race.Draw {
				known[p] = slowBest(m, p, known, plies)
				found = found || known[p].Verdict != race.Draw
			}
		}
	}
	return known
}

// slowBest looks one move ahead, and takes whatever lasts over plies for a draw.
func slowBest(m maze.Maze, p position, known map[position]race.Outcome, plies int) race.Outcome {
	worth := func(o race.Outcome) int { return int(o.Verdict) * (1<<20 - o.Plies) }
	best, pawn := race.Outcome{Verdict: race.Loss}, p.pawns[p.mover]
	for reach := m.Destinations(pawn, maze.Near(pawn, p.pawns[1-p.mover])); reach != 0; reach &= reach - 1 {
		next, o := position{p.pawns, 1 - p.mover}, race.Outcome{Best: reach.First(pawn)}
		next.pawns[p.mover] = o.Best
		if reply := known[next]; m.Gap(o.Best, goals[p.mover]) == 0 {
			o.Verdict, o.Plies = race.Win, 1
		} else if reply.Verdict != race.Draw && reply.Plies < plies {
			o.Verdict, o.Plies = -reply.Verdict, reply.Plies+1
		}
		if worth(o) > worth(best) {
			best = o
		}
	}
	return best
}

func TestAgreesWithTheSlowRace(t *testing.T) {
	var table race.Table // shared, to show that one maze leaves nothing to the next
	verdicts := map[race.Verdict]bool{}
	check := func(t gametest.T, m maze.Maze) {
		for p, want := range slowRaces(m) {
			if got := table.Solve(m, p.pawns, p.mover); got != want {
				t.Fatalf("%v in %v: got %+v, want %+v", p, m, got, want)
			}
			verdicts[want.Verdict] = true
		}
	}
	check(t, randomMaze(gametest.Rand(1), 9, 9, 30))
	// Draws are too rare to be met by chance, and this maze has some.
	check(t, maze.Maze{Walls: maze.Walls{H: 0x10400000204, V: 0x50000}, Size: maze.Size{Width: 4, Height: 7}})
	gametest.Check(t, func(t *rapid.T) {
		rng := gametest.Rand(rapid.Uint64().Draw(t, "seed"))
		width := 2 + rng.IntN(8)
		height := 3 + rng.IntN(min(7, 30/width-2))
		check(t, randomMaze(rng, width, height, rng.IntN(width*height/2)))
	})
	gametest.Equal(t, "the verdicts met", verdicts, map[race.Verdict]bool{race.Loss: true, race.Draw: true, race.Win: true})
}

// solveFresh returns a function that solves a new 9×9 maze at each call.
func solveFresh() func() {
	table, rng := new(race.Table), gametest.Rand(1)
	return func() {
		table.Solve(randomMaze(rng, 9, 9, 25), [2]maze.Cell{maze.CellAt(4, 0), maze.CellAt(4, 8)}, 0)
	}
}

func TestSolveDoesNotAllocate(t *testing.T) { gametest.NoAllocs(t, "Solve", solveFresh()) }

func BenchmarkSolve(b *testing.B) {
	for solve := solveFresh(); b.Loop(); {
		solve()
	}
}
