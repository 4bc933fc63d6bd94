package nnue

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor/internal/kernel"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/quoridor/internal/position"
	"github.com/go-parlor/parlor/quoridor/internal/positiontest"
)

// judge is an evaluator with a position.
type judge struct {
	Evaluator
	v Evaluation
	n position.Node
}

// verdict is all that a net says of a position.
type verdict struct {
	Chances    [position.MaxPlayers]float32
	Candidates []Candidate
}

func (j *judge) verdict(f Filter) verdict {
	return verdict{
		Chances:    j.Chances(&j.v, &j.n),
		Candidates: j.AppendCandidates(nil, &j.v, &j.n, new(kernel.WallPriors), f),
	}
}

func (j *judge) afresh(net *Net, p position.Position) verdict {
	j.Start(net, &j.v, &j.n, p)
	return j.verdict(AllMoves)
}

func (j *judge) moveTo(p position.Position) {
	j.n.Position = p
	j.Refresh(&j.n)
	j.Evaluate(&j.v, &j.v, &j.n)
}

func packed(players uint8, path kernel.Path) *Net {
	return gametest.Must(Decode(TrainedFile(players))).Pack(path)
}

func TestUpdatingOnTheFastestPathEqualsStartingAfreshOnThePlainOne(t *testing.T) {
	plain := map[uint8]*Net{2: packed(2, kernel.Plain), 4: packed(4, kernel.Plain)}
	walker, fresh := new(judge), new(judge)
	gametest.Check(t, func(t *rapid.T) {
		players := positiontest.Players(t)
		game, _ := positiontest.Game(t, players)
		walker.afresh(Trained(players), game[0])
		for _, p := range game {
			walker.moveTo(p)
			clear(fresh.memos[:players])
			got, want := walker.verdict(AllMoves), fresh.afresh(plain[players], p)
			if got.Chances != want.Chances || !slices.Equal(got.Candidates, want.Candidates) {
				t.Fatalf("in %+v the verdict is %v, want %v", p, got, want)
			}
		}
	})
}

func TestTheCandidatesAreTheLegalMoves(t *testing.T) {
	j := new(judge)
	gametest.Check(t, func(t *rapid.T) {
		p := positiontest.Last(t, positiontest.Players(t))
		all := j.afresh(Trained(p.Players), p).Candidates
		var moves []position.Move
		for _, c := range all {
			moves = append(moves, c.Move)
		}
		gametest.Equal(t, "the moves", moves, positiontest.Moves(p))

		spread := rapid.IntRange(0, 8*Unit).Draw(t, "spread")
		want := slices.DeleteFunc(all, func(c Candidate) bool { return int(c.Behind) > spread })
		gametest.Equal(t, "the likely moves", j.verdict(Filter{Spread: spread, Walls: maze.Places}).Candidates, want)

		few := j.verdict(Filter{Spread: spread, Walls: 3}).Candidates
		BringBest(few)
		gametest.Equal(t, "how far the first is behind", few[0].Behind, 0)
		walls := slices.DeleteFunc(few, func(c Candidate) bool { return !c.Move.IsWall() || c.Behind == 0 })
		if len(walls) > 3 {
			t.Fatalf("too many walls: %v", walls)
		}
	})
}

func TestThreatsAreWhatEachWallWouldDo(t *testing.T) {
	j := new(judge)
	gametest.Check(t, func(t *rapid.T) {
		p := positiontest.Last(t, positiontest.Players(t))
		j.afresh(Trained(p.Players), p)
		for seat := range p.Players {
			var delaying, severe, sealing maze.Walls
			worst := 0
			for w := range j.v.threats.legal.And(j.v.threats.closing).All {
				steps, _ := p.Maze.With(w).Distance(p.Pawns[seat], p.Goal(seat))
				delay := steps - j.n.Racers[seat].Steps
				worst = max(worst, delay)
				if delay > 0 {
					delaying = delaying.Or(w.Set())
				}
				if delay >= severeDelay {
					severe = severe.Or(w.Set())
				}
			}
			for w := range p.Maze.Fitting().Minus(j.v.threats.legal).All {
				_, free := p.Maze.With(w).Distance(p.Pawns[seat], p.Goal(seat))
				if !free && p.Left != [position.MaxPlayers]uint8{} {
					sealing = sealing.Or(w.Set())
				}
			}
			got := j.v.threats.seats[seat]
			gametest.Equal(t, "the sealing walls", got.sealing, sealing)
			gametest.Equal(t, "the delaying walls", got.delaying, delaying)
			gametest.Equal(t, "the severe walls", got.severe, severe)
			gametest.Equal(t, "the worst delay", got.worstDelay, worst)
		}
	})
}

// turned returns the position a quarter turn clockwise, or a half turn for two
// players, so that each seat has the next one's place; and where a move goes.
func turned(p position.Position) (position.Position, func(position.Move) position.Move) {
	turn := func(col, row, inset int) (int, int) {
		width, height := int(p.Maze.Width)-inset, int(p.Maze.Height)-inset
		if p.Players == 2 {
			return width - col, height - row
		}
		return row, width - col
	}
	move := func(m position.Move) position.Move {
		switch {
		case m.IsWall():
			col, row := turn(m.Wall().Square().Col, m.Wall().Square().Row, 2)
			return position.Place(maze.WallAt(col, row, m.Wall().Vertical() == (p.Players == 2)))
		case m == position.Pass:
			return m
		}
		return position.Step(maze.CellAt(turn(m.To().Col(), m.To().Row(), 1)))
	}
	q := position.Position{Maze: maze.Maze{Size: p.Maze.Size}, Players: p.Players, Turn: p.Seat(1)}
	if p.Players == 4 {
		q.Maze.Size = maze.Size{Width: p.Maze.Height, Height: p.Maze.Width}
	}
	for w := range p.Maze.All {
		q.Maze = q.Maze.With(move(position.Place(w)).Wall())
	}
	for seat := range p.Players {
		next := (seat + 1) % p.Players
		q.Pawns[next], q.Left[next] = move(position.Step(p.Pawns[seat])).To(), p.Left[seat]
	}
	return q, move
}

func TestEverySeatSeesAPositionAlike(t *testing.T) {
	j := new(judge)
	gametest.Check(t, func(t *rapid.T) {
		p := positiontest.Last(t, positiontest.Players(t))
		q, move := turned(p)
		before, after := j.afresh(Trained(p.Players), p), j.afresh(Trained(p.Players), q)
		for seat := range p.Players {
			gametest.Equal(t, "a seat's chance", after.Chances[(seat+1)%p.Players], before.Chances[seat])
		}
		for _, c := range before.Candidates {
			if !slices.Contains(after.Candidates, Candidate{Move: move(c.Move), Behind: c.Behind}) {
				t.Fatalf("in %+v, %v has another prior once the board is turned", p, c)
			}
		}
	})
}

func TestOddsAreExponential(t *testing.T) {
	for behind := 0; behind < 20*Unit; behind += 7 {
		if got, want := float64(Odds(behind)), math.Exp(-float64(behind)/Unit); math.Abs(got/want-1) > 1e-4 {
			t.Fatalf("Odds(%d) is %v, want %v", behind, got, want)
		}
	}
}

func TestTheFiles(t *testing.T) {
	two := TrainedFile(2)
	if bytes := len(two) + len(TrainedFile(4)); bytes > 1_500_000 {
		t.Errorf("the nets are %d bytes", bytes)
	}
	w := gametest.Must(Decode(two))
	for b, block := range gametest.Must(Decode(string(w.Encode()))).All {
		for i, got := range block {
			if want := w.All[b][i]; math.Abs(float64(got-want)) > 0.03 {
				t.Fatalf("the weight %v comes back as %v", want, got)
			}
		}
	}
	for _, wrong := range []string{"", magic, magic + "\x03", two[1:], two[:len(two)-1], two + "x"} {
		if _, err := Decode(wrong); err == nil {
			t.Errorf("a wrong file of %d bytes is read", len(wrong))
		}
	}
}

// BenchmarkEvaluate reports the time to update the net by a move, features
// included, and to get the value; and then the same with the policy.
func BenchmarkEvaluate(b *testing.B) {
	for _, path := range []struct {
		name string
		kernel.Path
	}{{"fastest", kernel.Fastest()}, {"plain", kernel.Plain}} {
		j := new(judge)
		net := packed(2, path.Path)
		game := likelyGames(j, net)
		var room [position.MaxMoves]Candidate
		var bonus kernel.WallPriors
		for _, with := range []string{"value", "policy"} {
			b.Run(path.name+"/"+with, func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					n := &game[i%len(game)]
					j.Evaluate(&j.v, &j.v, n)
					j.Value(&j.v)
					if with == "policy" {
						j.AppendCandidates(room[:0], &j.v, n, &bonus, Filter{Spread: 3 * Unit, Walls: maze.Places})
					}
				}
			})
		}
	}
}

// likelyGames returns the nodes of some standard games, whose moves the policy thinks well of.
func likelyGames(j *judge, net *Net) (nodes []position.Node) {
	rng := gametest.Rand(1)
	for range 100 {
		p := position.Start(2, maze.Size{Width: maze.MaxSide, Height: maze.MaxSide}, 10)
		for decided := false; !decided; _, decided = j.n.Winner() {
			j.afresh(net, p)
			moves := j.verdict(Filter{Spread: 2 * Unit, Walls: maze.Places}).Candidates
			nodes = append(nodes, j.n)
			p.Play(moves[rng.IntN(len(moves))].Move)
		}
	}
	return nodes
}
