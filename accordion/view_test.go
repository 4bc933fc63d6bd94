package accordion

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/gametest"
)

// outputs returns all that a state shows, through every method and format.
func outputs(t *rapid.T, s State) string {
	shown := fmt.Sprintf("%v %#v %s %v", s, s, gametest.Must(json.Marshal(s)), []any{s.Hash(), s.Config(), s.Redeal(gametest.Rand(1))})
	_, err := Solver{Nodes: 10}.Solve(t.Context(), s)
	shown += fmt.Sprint(err, s.Explain(Deal()), s.Next(Deal()).Moves())
	return shown + orderFree(s)
}

// orderFree returns what must not depend on the order of the stock even in a full state.
func orderFree(s State) string {
	shown := fmt.Sprint(s.Diagram(), s.Evaluate(0), s.Unseen(), s.Moves(), s.AppendObservation(nil, 0))
	for _, c := range s.Unseen() {
		shown += fmt.Sprint(s.Check(Draw(c)), s.Check(Delete(c)), s.Check(Stack(c, c)))
	}
	return shown
}

func TestViewsHideTheOrderOfTheStock(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		rng := gametest.Rand(rapid.Uint64().Draw(t, "config"))
		c := randomConfig(rng, fullDeck)
		record := gametest.Game(t, opening(c), 20)
		s := record.State()
		if s.Over() || s.Stock() == 0 {
			return
		}
		// The other world comes from a Deck of its own, and not from the code under test.
		slices.Reverse(c.Deck[len(c.Deck)-s.Stock():])
		other := opening(c)
		for _, m := range record.All() {
			other = other.Next(m)
		}
		gametest.Equal(t, "what the views show", outputs(t, other.View(0)), outputs(t, s.View(0)))
		gametest.Equal(t, "what the full states show", orderFree(other), orderFree(s))
		gametest.Equal(t, "the rest of a view's Deck", s.View(0).Config().Deck[len(c.Deck)-s.Stock():], s.Unseen())
	})
}

func TestAViewFollowsTheGameByDraws(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		rng := gametest.Rand(rapid.Uint64().Draw(t, "config"))
		start := opening(randomConfig(rng, 12))
		view := start.View(0)
		for s, m := range gametest.Game(t, start, 30).All() {
			gametest.Equal(t, "the view", view, s.View(0))
			view = gametest.Must(view.Play(m))
			if m == Deal() {
				gametest.Equal(t, "the draws", len(view.Moves()), s.Stock())
				gametest.Equal(t, "the text in mid-draw, read back", gametest.Must(Parse(view.String())), view)
				gametest.Equal(t, "the view of a redeal in mid-draw", view.Redeal(rng).View(0), view)
				view = gametest.Must(view.Play(Draw(s.Explain(m).Dealt)))
			}
		}
	})
}

func TestRedealIsUniform(t *testing.T) {
	view, rng := after(opening(Config{Deck: cards("KS AH 2H 3H")}), "deal").View(0), gametest.Rand(1)
	counts := map[State]int{}
	for range 6000 {
		counts[view.Redeal(rng)]++
	}
	gametest.Equal(t, "the orders", len(counts), 6)
	for s, count := range counts {
		if count < 880 || count > 1120 {
			t.Errorf("%v came %d times in 6000", s.Config().Deck, count)
		}
	}
}
