package engine

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// walk plays a random line on the searcher's frames, evaluating each as a
// search would, and returns the last ply and its score.
func walk(t *rapid.T, s *Searcher) (ply, score int) {
	s.prepare(nil, Position{
		Maze:  maze.Maze{Size: maze.Size{Width: 9, Height: 9}},
		Pawns: [2]maze.Cell{maze.CellAt(4, 2), maze.CellAt(4, 6)},
		Left:  [2]uint8{MaxWalls, MaxWalls},
	}, Options{Net: Trained()})
	rng := gametest.Rand(rapid.Uint64().Draw(t, "seed"))
	score = s.evaluate(0)
	for length := rng.IntN(50); ply < length; {
		moves := s.candidates(&s.frames[ply], 6*Unit)
		child := &s.frames[ply+1]
		if !s.play(&child.node, &s.frames[ply].node, moves[rng.IntN(len(moves))].move) {
			t.Fatal("a candidate is illegal, though the net has the legal walls")
		}
		if child.Lost() {
			break
		}
		child.basis = ply
		ply++
		score = s.evaluate(ply)
	}
	return ply, score
}

func TestUpdatingEqualsStartingAfresh(t *testing.T) {
	walker, fresh := new(Searcher), new(Searcher)
	gametest.Check(t, func(t *rapid.T) {
		ply, score := walk(t, walker)
		got, want := &walker.frames[ply], &fresh.frames[0]
		fresh.prepare(nil, got.Position, Options{Net: Trained()})
		gametest.Equal(t, "whether the routes are the same", got.node == want.node, true)
		gametest.Equal(t, "the first layer", got.sums, want.sums)
		gametest.Equal(t, "the score", score, fresh.evaluate(0))
	})
}

// slowNet is the net in floating point, one number at a time.
func slowNet(w *Weights[float32], l *Lesson) (odds float64, outputs [Outputs]float64) {
	wide := slices.Concat(w.Bias[:], w.Bias[:])
	for _, f := range l.Features {
		for i := range Wide {
			wide[i] += w.Rows[f][i]
			wide[Wide+i] += w.Rows[f.Turned()][i]
		}
	}
	odds = float64(w.Base[l.Situation][l.Lead])
	for j := range Deep {
		deep := w.DeepBias[l.Situation][j]
		for i, x := range wide {
			deep += max(x, 0) * w.Deep[i][j]
		}
		odds += float64(max(deep, 0) * w.Out[j])
	}
	for j := range outputs {
		outputs[j] = float64(w.PolicyBias[j])
		for i, x := range wide {
			outputs[j] += float64(max(x, 0) * w.Policy[i][j])
		}
	}
	return odds, outputs
}

func TestLanesEqualFloatingPoint(t *testing.T) {
	w, s := gametest.Must(Decode(trainedFile)), new(Searcher)
	gametest.Check(t, func(t *rapid.T) {
		ply, score := walk(t, s)
		p := s.frames[ply].Position
		var lesson Lesson
		s.Describe(&lesson, p)
		odds, outputs := slowNet(w, &lesson)
		if want := clampEstimate(int(odds * Unit)); max(score-want, want-score) > 2 {
			t.Fatalf("the score is %d, want %d", score, want)
		}
		moves, promises := s.AppendLikely(nil, nil, p, Trained())
		gametest.Equal(t, "the number of moves", len(moves), len(lesson.Options))
		for _, o := range lesson.Options {
			want := outputs[o.Output]
			for trait := range 16 {
				want += float64(o.Traits>>trait&1) * outputs[FirstTrait+trait]
			}
			// The policy's lanes round to 1/16 and 1/64.
			if got := promises[slices.Index(moves, o.Move)]; math.Abs(got-want) > 0.6 {
				t.Fatalf("move %d has the prior %.2f, want %.2f", o.Move, got, want)
			}
		}
	})
}

func TestTurningTwiceChangesNothing(t *testing.T) {
	for f := range Feature(Features) {
		gametest.Equal(t, "the feature", f.Turned().Turned(), f)
	}
}

func TestTheFile(t *testing.T) {
	if len(trainedFile) >= 300_000 {
		t.Errorf("the net is %d bytes", len(trainedFile))
	}
	gametest.Equal(t, "whether it round-trips", string(Encode(gametest.Must(Decode(trainedFile)))) == trainedFile, true)
	for _, wrong := range []string{"", trainedFile[1:], trainedFile + "x"} {
		if _, err := Load(wrong); err == nil {
			t.Errorf("a file of %d bytes loads", len(wrong))
		}
	}
}
