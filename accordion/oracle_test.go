package accordion

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
)

// row is a line of any file in testdata.
type row struct {
	Number, Cards, Legal, Solution string
	MinPiles                       int `json:"min_piles"`
	States                         int
}

func cards(list string) []Card { return gametest.Must(ParseCards(list)) }
func card(name string) Card    { return gametest.Must(ParseCard(name)) }
func move(text string) Move    { return gametest.Must(ParseMove(text)) }
func opening(c Config) State   { return gametest.Must(New(c)) }
func open(list string) State   { return opening(Config{Deck: cards(list), Open: true}) }

// after plays the moves, which must be legal.
func after(s State, moves string) State {
	for word := range strings.FieldsSeq(moves) {
		s = gametest.Must(s.Play(move(word)))
	}
	return s
}

func provedRows(t testing.TB) []row {
	return slices.Concat(gametest.Rows[row](t, "small.jsonl"), gametest.Rows[row](t, "unsolvable.jsonl"))
}

func TestOracleLines(t *testing.T) {
	for _, r := range provedRows(t) {
		s := open(r.Cards)
		gametest.Equal(t, "the moves of "+r.Cards, gametest.Texts(s.Moves()), gametest.Texts(strings.Fields(r.Legal)))
		if gametest.Race && r.States > 1000 {
			continue
		}
		fewest, states := explore(s)
		gametest.Equal(t, "the fewest piles and the states of "+r.Cards, [2]int{fewest, states}, [2]int{r.MinPiles, r.States})
	}
}

// explore visits every position that can follow, and returns the fewest piles
// and undealt cards among them, and their number.
func explore(start State) (fewest, states int) {
	fewest = fullDeck
	seen := map[State]bool{start: true}
	var moves []Move
	for todo := []State{start}; len(todo) > 0; {
		s := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		fewest = min(fewest, s.Piles()+s.Stock())
		moves = s.AppendMoves(moves[:0])
		for _, m := range moves {
			if next := s.Next(m); !seen[next] {
				seen[next] = true
				todo = append(todo, next)
			}
		}
	}
	return fewest, len(seen)
}

func TestOracleGrid(t *testing.T) {
	for _, r := range gametest.Rows[row](t, "grid.jsonl") {
		s := opening(Config{Deck: cards(r.Cards), Open: true, Columns: 5, Rows: 5})
		gametest.Equal(t, "the moves of "+r.Cards, gametest.Texts(s.Moves()), gametest.Texts(strings.Fields(r.Legal)))
	}
}

func TestOracleSolutionsReplay(t *testing.T) {
	for _, r := range gametest.Rows[row](t, "deals.jsonl") {
		gametest.Equal(t, "the result of "+r.Cards, after(open(r.Cards), r.Solution).Result(), board.Win(0))
	}
}

func TestOracleNumberedDeals(t *testing.T) {
	for _, r := range gametest.Rows[row](t, "pysol.jsonl") {
		gametest.Equal(t, "deal "+r.Number, gametest.Must(NumberedDeck(r.Number)), cards(r.Cards))
	}
}
