package quinto

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
)

// slowTable is the rules of a placement written plainly, to check the fast ones.
type slowTable struct {
	Config
	board map[board.Cell]int
	hand  []int
}

func slowTableOf(s State) slowTable {
	t := slowTable{Config: s.Config(), board: map[board.Cell]int{}}
	t.hand, _ = s.Hand(s.Turn())
	for _, c := range t.cells() {
		if value, ok := s.At(c); ok {
			t.board[c] = value
		}
	}
	return t
}

var slowDirections = []board.Cell{{Col: 1}, {Row: 1}}

func shifted(c, direction board.Cell, steps int) board.Cell {
	return board.Cell{Col: c.Col + steps*direction.Col, Row: c.Row + steps*direction.Row}
}

func (t slowTable) cells() (all []board.Cell) {
	for row := range t.Height {
		for col := range t.Width {
			all = append(all, board.Cell{Col: col, Row: row})
		}
	}
	return all
}

func (t slowTable) has(c board.Cell) bool {
	_, ok := t.board[c]
	return ok
}

// joins reports whether a tile on the cell would join a move to the board.
func (t slowTable) joins(c board.Cell) bool {
	if len(t.board) == 0 {
		return c == board.Cell{Col: (t.Width - 1) / 2, Row: (t.Height - 1) / 2}
	}
	return slices.ContainsFunc(slowDirections, func(d board.Cell) bool { return t.has(shifted(c, d, -1)) || t.has(shifted(c, d, 1)) })
}

// slowRun is a run by its first cell and its direction.
type slowRun struct{ first, direction board.Cell }

// runs returns the values in each run of two or more that holds a new tile.
func (t slowTable) runs(tiles []Tile) map[slowRun][]int {
	at := func(c board.Cell) (int, bool) {
		if i := slices.IndexFunc(tiles, func(tile Tile) bool { return tile.Cell == c }); i >= 0 {
			return tiles[i].Value, true
		}
		return t.board[c], t.has(c)
	}
	runs := map[slowRun][]int{}
	for _, tile := range tiles {
		for _, d := range slowDirections {
			first := tile.Cell
			for _, ok := at(first); ok; _, ok = at(first) {
				first = shifted(first, d, -1)
			}
			first = shifted(first, d, 1)
			var values []int
			for value, ok := at(first); ok; value, ok = at(shifted(first, d, len(values))) {
				values = append(values, value)
			}
			if len(values) > 1 {
				runs[slowRun{first, d}] = values
			}
		}
	}
	return runs
}

// judge takes tiles by rank and then file. It returns their points, or the first rule they break.
func (t slowTable) judge(tiles []Tile) (int, board.Reason) {
	some := func(test func(Tile) bool) bool { return slices.ContainsFunc(tiles, test) }
	laid, left, lacks := map[board.Cell]bool{}, slices.Clone(t.hand), false
	for _, tile := range tiles {
		laid[tile.Cell] = true
		if i := slices.Index(left, tile.Value); i >= 0 {
			left = slices.Delete(left, i, i+1)
		} else {
			lacks = true
		}
	}
	if len(tiles) == 0 {
		return 0, ErrEmpty
	}
	first, last := tiles[0].Cell, tiles[len(tiles)-1].Cell
	switch {
	case len(laid) < len(tiles):
		return 0, ErrRepeatedCell
	case some(func(tile Tile) bool { return !tile.Cell.In(t.Width, t.Height) }):
		return 0, ErrOffBoard
	case some(func(tile Tile) bool { return t.has(tile.Cell) }):
		return 0, ErrOccupied
	case lacks:
		return 0, ErrNotInHand
	case some(func(tile Tile) bool { return tile.Cell.Row != first.Row }) && some(func(tile Tile) bool { return tile.Cell.Col != first.Col }):
		return 0, ErrNotInLine
	}
	for c := first; c != last; c = shifted(c, slowDirections[oneIf(first.Col == last.Col)], 1) {
		if !laid[c] && !t.has(c) {
			return 0, ErrGap
		}
	}
	if !some(func(tile Tile) bool { return t.joins(tile.Cell) }) {
		if len(t.board) == 0 {
			return 0, ErrCentre
		}
		return 0, ErrDisconnected
	}
	runs := slices.Collect(maps.Values(t.runs(tiles)))
	if len(runs) == 0 { // a lone first tile
		runs = [][]int{{tiles[0].Value}}
	}
	if slices.ContainsFunc(runs, func(run []int) bool { return len(run) > t.MaxRun }) {
		return 0, ErrTooLong
	}
	points := 0
	for _, run := range runs {
		sum := 0
		for _, value := range run {
			sum += value
		}
		if points += sum; sum%t.Base != 0 {
			return 0, ErrSum
		}
	}
	return points, ""
}

// placements tries every order of tiles along the empty cells from every cell.
func (t slowTable) placements() map[Move]int {
	legal := map[Move]int{}
	var try func(line []board.Cell, tiles []Tile, left []int)
	try = func(line []board.Cell, tiles []Tile, left []int) {
		if points, reason := t.judge(tiles); reason == "" {
			legal[Place(tiles...)] = points
		}
		for i, value := range left {
			if len(tiles) < len(line) && slices.Index(left, value) == i {
				try(line, append(tiles, Tile{line[len(tiles)], value}), slices.Delete(slices.Clone(left), i, i+1))
			}
		}
	}
	for _, start := range t.cells() {
		for _, d := range slowDirections {
			var line []board.Cell
			for c := start; !t.has(start) && c.In(t.Width, t.Height) && len(line) < min(len(t.hand), t.MaxRun); c = shifted(c, d, 1) {
				if !t.has(c) {
					line = append(line, c)
				}
			}
			if slices.ContainsFunc(line, t.joins) {
				try(line, nil, t.hand)
			}
		}
	}
	return legal
}

func agreesWithSlow(t gametest.T, s State) {
	t.Helper()
	want, scored, moves := slowTableOf(s).placements(), s.AppendScored(nil), s.Moves()
	gametest.Equal(t, "the number of moves in "+s.String(), [2]int{len(scored), len(moves)}, [2]int{len(want) + 1, len(want) + 1})
	gametest.Equal(t, "the last move", scored[len(want)], Scored{Move: Pass()})
	best := Scored{Move: Pass()}
	for i, got := range scored[:len(want)] {
		if points, ok := want[got.Move]; !ok || got.Points != points || s.Points(got.Move) != points || moves[i] != got.Move {
			t.Fatalf("%v in %v: listed as %v with %d points, Points gives %d; want legal %t with %d",
				got.Move, s, moves[i], got.Points, s.Points(got.Move), ok, points)
		}
		if delete(want, got.Move); i == 0 || got.Points > best.Points {
			best = got
		}
	}
	m, points := s.Best()
	gametest.Equal(t, "the best move", Scored{m, points}, best)
}

func TestMovesAgreeWithSlow(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) { agreesWithSlow(t, anyDecision(t, 4)) })
}

// Long hands span several blocks of a rack, fill every byte of a Move, and make
// the largest sums. The border must hold on the widest and tallest boards.
func TestMovesAgreeWithSlowAtTheLimits(t *testing.T) {
	long := plenty()
	long.HandSize, long.MaxRun, long.Base = 7, 7, 9
	nines, narrow, wide, tall := long, long, plenty(), plenty()
	wide.Tiles[5] = 30
	nines.Width, nines.Height, narrow.Width, narrow.Height = 7, 3, 1, 7
	wide.Width, wide.Height, tall.Width, tall.Height = 18, 2, 2, 18
	states := []State{
		table(nines, "a2=9,b2=9,c2=9,d2=9,e2=9,f2=9,g2=9", []int{9, 9, 9, 9, 9, 9, 9}),
		table(nines, "a2=1,b2=8,c2=0,d2=9,e2=9,f2=1,g2=8", []int{0, 0, 1, 1, 8, 8, 9}),
		table(wide, "a1=5,b1=5,c1=5,c2=5,d2=5,e2=5,e1=5,f1=5,g1=5,g2=5,h2=5,i2=5,i1=5,j1=5,k1=5,k2=5,l2=5,m2=5,m1=5,n1=5,o1=5,o2=5,p2=5,q2=5", []int{0, 2, 3, 5}),
		table(tall, "a9=5,a10=5,a11=5,b11=5,b12=5,b13=5,a13=5,a14=5,a15=5,b15=5,b16=5,b17=5", []int{0, 2, 3, 5}),
	}
	if !gametest.Race {
		states = append(states, table(narrow, "", []int{0, 1, 2, 3, 4, 8, 9}), oraclePositions(t)[1])
	}
	for _, s := range states {
		agreesWithSlow(t, s)
	}
}

// A legal move with a tile or two disturbed breaks each rule in turn.
func TestCheckAgreesWithSlow(t *testing.T) {
	seen := map[board.Reason]bool{}
	gametest.Check(t, func(t *rapid.T) {
		s, rng := anyDecision(t, 5), gametest.Rand(rapid.Uint64().Draw(t, "slips"))
		slow, moves := slowTableOf(s), s.Moves()
		for range 60 {
			tiles := moves[rng.IntN(len(moves))].Tiles()
			for range 1 + rng.IntN(2) {
				near := Tile{s.Centre(), slow.hand[rng.IntN(len(slow.hand))]}
				if len(tiles) > 0 {
					i := rng.IntN(len(tiles))
					if near.Cell = tiles[i].Cell; rng.IntN(2) == 0 {
						tiles = slices.Delete(tiles, i, i+1)
					}
				}
				near.Cell = shifted(near.Cell, slowDirections[rng.IntN(2)], rng.IntN(5)-2)
				tiles = append(tiles, near)
			}
			m := Place(tiles...)
			points, reason := slow.judge(m.Tiles())
			if seen[reason] = true; reason == "" {
				gametest.NoError(t, s.Check(m))
			} else {
				gametest.ErrorIs(t, s.Check(m), reason)
			}
			if s.Points(m) != points {
				t.Fatalf("%v in %v scores %d, want %d", m, s, s.Points(m), points)
			}
		}
	})
	gametest.Equal(t, "the number of verdicts met", len(seen), 12)
}
