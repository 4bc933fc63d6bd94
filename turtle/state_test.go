package turtle_test

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/board/boardtest"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/turtle"
)

func TestTheLaws(t *testing.T) {
	// Seat 0 rolls, then seat 1, then seat 2: no first roll reaches a steal.
	gametest.NoError(t, boardtest.TestState(turtle.Start(), boardtest.Options{Games: 3, Perft: []uint64{6, 36, 216, 1296}}))
	gametest.Check(t, func(t *rapid.T) {
		s := gametest.Must(turtle.New(drawConfig(t)))
		gametest.NoError(t, boardtest.TestState(s, boardtest.Options{Games: 1, MaxMoves: 15, Seed: rapid.Uint64().Draw(t, "seed")}))
	})
}

func sameGame(t gametest.T, got, want slowGame) {
	t.Helper()
	if got.Board, want.Board = nil, nil; !reflect.DeepEqual(got, want) {
		gametest.Equal(t, "the position", got, want)
	}
}

// agreesWithSlow compares the moves of s, their weights and all that they do.
func agreesWithSlow(t gametest.T, s turtle.State, slow slowGame) {
	t.Helper()
	var listed []string
	for _, m := range s.Moves() {
		listed = append(listed, slices.Repeat([]string{m.String()}, s.Weight(m))...)
		next, effect := slow.play(m.String())
		sameGame(t, slowOf(s.Next(m)), next)
		if effect.Move = m; !reflect.DeepEqual(s.Explain(m), effect) {
			gametest.Equal(t, "the effect of "+m.String(), s.Explain(m), effect)
		}
	}
	if !slices.Equal(listed, slow.moves()) {
		gametest.Equal(t, "the moves", listed, slow.moves())
	}
}

func TestAgreesWithTheSlowRules(t *testing.T) {
	seen := map[string]bool{}
	gametest.Check(t, func(t *rapid.T) {
		c := drawConfig(t)
		record, slow := gametest.Game(t, gametest.Must(turtle.New(c)), 80), slowStart(c.Players, c.Board)
		for s, m := range record.All() {
			sameGame(t, slowOf(s), slow)
			agreesWithSlow(t, s, slow)
			slow, _ = slow.play(m.String())
			seen[slow.Phase], seen["full"] = true, seen["full"] || slices.Contains(slow.Tokens, turtle.MaxTokens)
		}
	})
	gametest.Equal(t, "what the games reached", seen,
		map[string]bool{"roll": true, "shortcut": true, "steal": true, "choose": true, "rob": true, "won": true, "full": true})
}

func TestTokensComeOnlyFromTiles(t *testing.T) {
	total := func(s turtle.State) (sum int) {
		for seat := range board.Seat(s.Players()) {
			sum += s.Tokens(seat)
		}
		return sum
	}
	gametest.Check(t, func(t *rapid.T) {
		b := drawBoard(t, boardLimits{8, 6, 9})
		for i := range b.Tiles {
			b.Tiles[i].Tokens = 0
		}
		for s, m := range gametest.Game(t, start(rapid.IntRange(2, 4).Draw(t, "players"), b), 40).All() {
			want := total(s)
			if m == turtle.Shortcut() {
				want -= b.ShortcutCost
			}
			gametest.Equal(t, "all tokens after "+m.String(), total(s.Next(m)), want)
		}
	})
}

func TestRules(t *testing.T) {
	const two = "players=2 "
	for _, c := range []struct{ name, before, moves, after string }{
		{"only the last tile acts", "", "roll=5", "tiles=6/1/1/1 tokens=2/1/2/3 turn=1"},
		{"tokens have a floor", "", "roll=3", "tiles=4/1/1/1 turn=1"},
		{"tokens have a ceiling", "tokens=9998/0/0/0", "roll=5", "tiles=6/1/1/1 tokens=9999/0/0/0 turn=1"},
		{"the fork stops a move", "tiles=14/1/1/1", "roll=6", "tiles=16/1/1/1 turn=1"},
		{"a seat that can pay is asked", "tiles=1/16/1/1 tokens=0/4/0/0", "roll=2", "tiles=3/16/1/1 tokens=0/4/0/0 turn=1 phase=choose"},
		{"a seat that cannot is not", "tiles=1/16/1/1 tokens=0/3/0/0", "roll=2", "tiles=3/16/1/1 tokens=0/3/0/0 turn=1"},
		{"the shortcut's first step is 22", "tiles=16/1/1/1 tokens=5/0/0/0 phase=choose", "shortcut roll=1", "tiles=22/1/1/1 tokens=1/0/0/0 phase=steal"},
		{"the long way is free", "tiles=16/1/1/1 tokens=5/0/0/0 phase=choose", "long roll=2", "tiles=18/1/1/1 tokens=5/0/0/0 turn=1"},
		{"twelve tokens win", "tiles=25/1/1/1 tokens=12/0/0/0", "roll=5", "tokens=12/0/0/0 phase=won"},
		{"eleven go round again", "tiles=25/1/1/1 tokens=11/0/0/0", "roll=3", "tiles=2/1/1/1 tokens=12/0/0/0 turn=1"},
		{"the shortcut is paid before the finish", "tiles=16/1/1/1 tokens=15/0/0/0 phase=choose", "shortcut roll=6", "tokens=11/0/0/0 turn=1"},
		{"a victim gives what it has", "tiles=12/1/1/1", "roll=1 roll=5 rob=2", "tiles=13/1/1/1 tokens=2/1/0/3 turn=1"},
		{"one opponent is robbed unasked", two + "tiles=12/1 tokens=0/7", "roll=1 roll=5", two + "tiles=13/1 tokens=5/2 turn=1"},
		{"a full thief still robs", two + "tiles=13/1 tokens=9998/7 phase=steal", "roll=5", two + "tiles=13/1 tokens=9999/2 turn=1"},
		{"jail costs a turn", two + "tiles=10/1 tokens=0/0", "roll=1 roll=2", two + "tiles=11/3 tokens=0/0 turn=1"},
		{"all may be jailed at once", "tiles=10/11/17/11 jailed=1,2,3", "roll=1", "tiles=11/11/17/11 turn=1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			gametest.Equal(t, "the position", play(at(c.before), c.moves).String(), position(c.after))
		})
	}
}

func TestDistance(t *testing.T) {
	s := at("tiles=16/16/1/26 tokens=4/4/0/0 phase=choose").Next(turtle.Shortcut())
	gametest.Equal(t, "the distances", []int{s.Distance(0), s.Distance(1), s.Distance(2), s.Distance(3)}, []int{6, 11, 26, 1})
}

func TestNewCopiesTheBoard(t *testing.T) {
	b := turtle.StandardBoard()
	s := start(4, b)
	b.Tiles[1].Tokens, b.Die[0], b.StartTokens[0] = 7, 7, 7
	s.Config().Board.Tiles[1].Tokens = 8
	gametest.Equal(t, "the state", s, turtle.Start())
	gametest.Equal(t, "the config", s.Config(), turtle.Config{Players: 4, Board: turtle.StandardBoard()})
}

func TestEqualGamesAreEqual(t *testing.T) {
	b := turtle.StandardBoard()
	slices.Reverse(b.Die)
	b.Tiles[4].Next, b.Tiles[25].Next = 6, 1
	gametest.Equal(t, "a board spelled another way", start(0, b), gametest.Must(turtle.New(turtle.Config{})))
	gametest.Check(t, func(t *rapid.T) {
		s := gametest.Must(turtle.New(drawConfig(t)))
		gametest.Equal(t, "the game made from its Config", gametest.Must(turtle.New(s.Config())), s)
	})
}

func TestEqualTextExactlyWhenEqual(t *testing.T) {
	byText, hashes := map[string]turtle.State{}, map[uint64]bool{}
	for queue := []turtle.State{start(3, tinyBoard())}; len(byText) < 1500; queue = queue[1:] {
		s := queue[0]
		if earlier, known := byText[s.String()]; known {
			gametest.Equal(t, "a transposition", s, earlier)
			continue
		}
		byText[s.String()], hashes[s.Hash()] = s, true
		for _, m := range s.Moves() {
			queue = append(queue, s.Next(m))
		}
	}
	gametest.Equal(t, "the distinct hashes", len(hashes), len(byText))
	if at("cost=5").Hash() == turtle.Start().Hash() {
		t.Error("the hash ignores the board")
	}
}

func TestEveryFieldMatters(t *testing.T) {
	// The outcome is how games go, and not how they print.
	games := func(c turtle.Config) (story []string) {
		rng := gametest.Rand(1)
		for range 3 {
			s := gametest.Must(turtle.New(c))
			for moves := 0; moves < 400 && !s.Over(); moves++ {
				m := board.Sample(s, rng)
				story, s = append(story, s.Explain(m).String()), s.Next(m)
			}
		}
		return story
	}
	gametest.EveryFieldMatters(t, turtle.Config{}, games, map[string]func(*turtle.Config){
		"Players": func(c *turtle.Config) { c.Players = 3 },
		"Board":   func(c *turtle.Config) { c.Board = tinyBoard() },
	})
	gametest.EveryFieldMatters(t, *turtle.StandardBoard(), func(b turtle.Board) []string { return games(turtle.Config{Board: &b}) },
		map[string]func(*turtle.Board){
			"TokensToWin":  func(b *turtle.Board) { b.TokensToWin = 0 },
			"StartTokens":  func(b *turtle.Board) { b.StartTokens = []int{0, 0, 0, 0} },
			"Die":          func(b *turtle.Board) { b.Die = turtle.Die(4) },
			"ShortcutFrom": func(b *turtle.Board) { b.ShortcutFrom = 15 },
			"ShortcutTo":   func(b *turtle.Board) { b.ShortcutTo = 24 },
			"ShortcutCost": func(b *turtle.Board) { b.ShortcutCost = 0 },
			"Tiles":        func(b *turtle.Board) { b.Tiles = b.Tiles[:24] },
		})
}

func TestSizeAndAllocations(t *testing.T) {
	if size := reflect.TypeFor[turtle.State]().Size(); size > 48 {
		t.Errorf("a State has %d bytes", size)
	}
	moves, seen, rng := make([]turtle.Move, 0, 8), make([]float32, 0, 140), gametest.Rand(1)
	first := turtle.Start()
	gametest.NoAllocs(t, "a game", func() {
		for s := first; !s.Over(); {
			moves, seen = s.AppendMoves(moves[:0]), s.AppendObservation(seen[:0], s.Active())
			s.Hash()
			s, _ = s.Play(moves[rng.IntN(len(moves))])
		}
	})
}

func TestEvaluateFavoursTokensAndProgress(t *testing.T) {
	var values []float64
	for _, fields := range []string{"tokens=0/9/9/9", "tokens=9/9/9/9", "tokens=14/9/9/9", "tokens=14/9/9/9 tiles=24/1/1/1", "tokens=14/9/9/9 phase=won"} {
		values = append(values, at(fields).Evaluate(0))
	}
	if !slices.IsSorted(values) || len(slices.Compact(slices.Clone(values))) != len(values) || values[4] != 1 {
		t.Errorf("the values %v should rise to 1", values)
	}
}

func TestInParallel(t *testing.T) {
	gametest.SameInParallel(t, func() string {
		s := play(start(3, gametest.Must(turtle.ParseBoard(tinyBoard().String()))), "roll=1 roll=2 roll=3")
		return s.String() + s.Diagram()
	})
}
