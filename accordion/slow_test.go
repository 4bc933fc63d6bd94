package accordion

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/board/boardtest"
	"github.com/go-parlor/parlor/internal/gametest"
)

// slow is the rules written plainly, on text. Cards read "7S", and moves "7S>7H".
type slow struct {
	Config
	line, stock     []string
	drawing         bool
	score, row      int
	deletes, clears int
}

func newSlow(c Config) *slow {
	g := &slow{Config: c, deletes: c.Deletes, clears: c.Clears}
	if g.Distances == nil {
		g.Distances = []int{1, 3}
	}
	g.stock = names(c.Deck)
	switch {
	case c.Deck == nil:
		for _, suit := range "HDCS" {
			for _, rank := range "A23456789TJQK" {
				g.stock = append(g.stock, string(rank)+string(suit))
			}
		}
		g.drawing = c.Open
	case c.Open:
		g.line, g.stock = g.stock, nil
	}
	return g
}

func (g *slow) match(a, b string) bool {
	return a[0] == b[0] && g.Matching != SuitOnly || a[1] == b[1] && g.Matching != RankOnly
}

func (g *slow) moves() (moves []string) {
	if g.drawing {
		for _, c := range g.stock {
			moves = append(moves, "draw="+c)
		}
		return moves
	}
	for from, c := range g.line {
		for to := from - 1; to >= 0; to-- {
			if (slices.Contains(g.Distances, from-to) || from-to == g.Columns) && g.match(c, g.line[to]) {
				moves = append(moves, c+">"+g.line[to])
			}
		}
	}
	if len(g.stock) > 0 && (g.Columns == 0 || len(g.line) < g.Columns*g.Rows) {
		moves = append(moves, "deal")
	}
	for _, c := range g.line {
		if g.deletes > 0 && len(g.line) > 1 {
			moves = append(moves, "delete="+c)
		}
	}
	for column := range g.Columns {
		if left := len(g.without(column)); g.clears > 0 && left > 0 && left < len(g.line) {
			moves = append(moves, fmt.Sprintf("clear=%c", 'a'+column))
		}
	}
	return moves
}

// without returns the line less a column.
func (g *slow) without(column int) (line []string) {
	for i, c := range g.line {
		if i%g.Columns != column {
			line = append(line, c)
		}
	}
	return line
}

func (g *slow) play(move string) {
	if c, onto, ok := strings.Cut(move, ">"); ok {
		g.line = remove(g.line, c)
		g.line[slices.Index(g.line, onto)] = c
		g.row++
		g.score++
		if g.Combos {
			g.score += g.row - 1
		}
		if g.EarnEvery > 0 && g.row%g.EarnEvery == 0 {
			g.deletes++
		}
		return
	}
	g.row = 0
	switch name, value, _ := strings.Cut(move, "="); {
	case name == "deal" && g.Deck == nil:
		g.drawing = true
	case name == "deal":
		g.line, g.stock = append(g.line, g.stock[0]), g.stock[1:]
	case name == "draw":
		g.line, g.stock = append(g.line, value), remove(g.stock, value)
		g.drawing = g.Open && len(g.stock) > 0
	case name == "delete":
		g.line, g.deletes = remove(g.line, value), g.deletes-1
	case name == "clear":
		g.line, g.clears = g.without(int(value[0]-'a')), g.clears-1
	}
}

func (g *slow) result() board.Result {
	switch {
	case len(g.line) == 1 && len(g.stock) == 0:
		return board.Win(0)
	case len(g.moves()) == 0:
		return board.Loss()
	}
	return board.Result{}
}

func remove(list []string, c string) []string {
	return slices.DeleteFunc(list, func(other string) bool { return other == c })
}

func names[V fmt.Stringer](values []V) (texts []string) {
	for _, v := range values {
		texts = append(texts, v.String())
	}
	return texts
}

// slowAt returns the twin of a position.
func slowAt(s State) *slow {
	g := &slow{
		Config: s.Config(), line: names(s.Line()), stock: names(s.Unseen()), drawing: s.Turn() == board.Chance,
		score: s.Score(0), row: s.Combo(), deletes: s.Deletes(), clears: s.Clears(),
	}
	if g.drawing && s.top() != 0 {
		g.stock = []string{s.top().String()}
	}
	return g
}

// randomConfig returns a variant with a Deck of at most so many cards, taken
// from so few ranks that they often match.
func randomConfig(rng *rand.Rand, most int) (c Config) {
	size := 1 + max(rng.IntN(most), rng.IntN(most))
	pool := min((size+suits-1)/suits+rng.IntN(6), ranks)
	for _, i := range rng.Perm(pool * suits)[:size] {
		c.Deck = append(c.Deck, CardOf(1+i/suits, Suit(i%suits)))
	}
	if rng.IntN(3) > 0 {
		side := min(2+most/5, maxSide)
		c.Columns, c.Rows = 1+rng.IntN(side), 1+rng.IntN(side)
		c.Clears = max(rng.IntN(5)-2, 0)
	}
	c.Open = rng.IntN(3) == 0 && (c.Columns == 0 || size <= c.Columns*c.Rows)
	for range rng.IntN(4) {
		c.Distances = append(c.Distances, 1+rng.IntN(1+rng.IntN(min(most, fullDeck-1))))
	}
	c.Matching = Matching(max(rng.IntN(5)-2, 0))
	c.Combos, c.Deletes, c.EarnEvery = rng.IntN(2) == 0, max(rng.IntN(7)-4, 0), max(rng.IntN(10)-5, 0)
	return c
}

// anyConfig draws a variant of any size, with or without a Deck.
func anyConfig(t *rapid.T) Config {
	rng := gametest.Rand(rapid.Uint64().Draw(t, "config"))
	c := randomConfig(rng, fullDeck)
	if rng.IntN(3) == 0 {
		c.Deck, c.Open = nil, c.Open && (c.Columns == 0 || c.Columns*c.Rows >= fullDeck)
	}
	return c
}

func TestRulesEqualTheSlowTwin(t *testing.T) {
	kinds := map[Kind]bool{}
	gametest.Check(t, func(t *rapid.T) {
		c := anyConfig(t)
		twin, record := newSlow(c), gametest.Game(t, opening(c), 160)
		for s, m := range record.All() {
			checkTwin(t, s, twin)
			twin.play(m.String())
			kinds[m.Kind()] = true
		}
		checkTwin(t, record.State(), twin)
	})
	gametest.Equal(t, "the kinds of move played", len(kinds), int(KindClear))
}

func checkTwin(t *rapid.T, s State, g *slow) {
	const format = "moves %v\nline %v\nstock %v\nscore %d, held %d and %d, %v"
	gametest.Equal(t, "the position",
		fmt.Sprintf(format, s.Moves(), s.Line(), gametest.Texts(s.Unseen()), s.Score(0), s.Deletes(), s.Clears(), s.Result()),
		fmt.Sprintf(format, g.moves(), g.line, gametest.Texts(g.stock), g.score, g.deletes, g.clears, g.result()))
}

func TestLaws(t *testing.T) {
	for _, c := range []Config{{}, {Open: true}, Gridthuselah()} {
		gametest.NoError(t, boardtest.TestState(opening(c), boardtest.Options{Games: 2}))
	}
	gametest.NoError(t, boardtest.TestState(Start(), boardtest.Options{Games: 1, Perft: []uint64{1, 52, 52, 52 * 51, 52*51 + 52*15}}))
	gametest.Check(t, func(t *rapid.T) {
		o := boardtest.Options{Games: 1, Seed: rapid.Uint64().Draw(t, "seed")}
		if gametest.Race {
			o.MaxMoves = 10
		}
		gametest.NoError(t, boardtest.TestState(opening(anyConfig(t)), o))
	})
}

func TestCheckAcceptsExactlyTheListedMoves(t *testing.T) {
	every := []Move{{}, Deal()}
	for c := Card(1); c <= fullDeck; c++ {
		every = append(every, Draw(c), Delete(c), Clear(int(c)-1))
	}
	gametest.Check(t, func(t *rapid.T) {
		s := gametest.Game(t, opening(anyConfig(t)), 60).State()
		tried, legal := slices.Clone(every), s.Moves()
		for _, c := range s.Line() {
			for _, onto := range append(s.Line(), fullDeck) {
				tried = append(tried, Stack(c, onto))
			}
		}
		for _, m := range tried {
			if next, err := s.Play(m); (err == nil) != slices.Contains(legal, m) || err != nil && next != s {
				t.Fatalf("%v in %v: %v", m, s, err)
			}
		}
	})
}
