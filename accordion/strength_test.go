package accordion

import (
	"testing"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
)

// Each move deals a card or puts a pile away, so the piles left measure progress.
func TestEachLevelLeavesFewPiles(t *testing.T) {
	if gametest.Race {
		t.Skip("too many games")
	}
	for _, c := range []struct {
		name   string
		config Config
		games  int
		most   [4]float64 // piles in an average game, by level
	}{
		{"classic", Config{}, 30, [4]float64{15, 6, 2.2, 1}},
		{"Gridthuselah", Gridthuselah(), 30, [4]float64{7, 4.2, 1.4, 1}},
		{"a small table", Config{Columns: 4, Rows: 4, Combos: true}, 20, [4]float64{6, 4.2, 2, 1.15}},
		{"power-ups", Config{Columns: 4, Rows: 3, Deletes: 2, Clears: 1}, 3, [4]float64{3, 1.5, 1.2, 1}},
	} {
		for _, level := range levels {
			var piles []float64
			// A game has at most a deal, a draw and a pile move or a power-up for each card.
			o := arena.Options{Games: c.games, Seed: 1, MaxMoves: 3 * fullDeck}
			for g, err := range arena.Games(t.Context(), opening(c.config), o, NewBot(level)) {
				gametest.NoError(t, err)
				end := g.Record.State()
				gametest.Equal(t, "whether the game is over", end.Over(), true)
				piles = append(piles, float64(end.Piles()+end.Stock()))
			}
			if got := mean(piles).Value; got > c.most[level] {
				t.Errorf("%s: %v leaves %.2f piles, want at most %v", c.name, level, got, c.most[level])
			}
		}
	}
}

// On a small table the early rows make most of the score.
func TestExpertPlansLongRows(t *testing.T) {
	scores, _ := playGames(t, opening(Config{Columns: 4, Rows: 4, Combos: true}), NewBot(search.Expert), 5)
	if score := mean(scores).Value; score < 360 {
		t.Errorf("Expert scores %.0f in an average game, want at least 360", score)
	}
}

// The manual explains Expert's classic wins by this.
func TestLevelsAboveEasyDealAClassicDeckFirst(t *testing.T) {
	for _, level := range levels[search.Medium:] {
		for g, err := range arena.Games(t.Context(), Start(), arena.Options{Games: 1}, NewBot(level)) {
			gametest.NoError(t, err)
			for s, m := range g.Record.All() {
				if m.Kind() == KindStack && s.Stock() > 0 {
					t.Fatalf("%v plays %v with %d cards to deal", level, m, s.Stock())
				}
			}
		}
	}
}
