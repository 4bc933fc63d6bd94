package turtle_test

import (
	"context"
	"iter"
	"sync"
	"testing"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
	"github.com/go-parlor/parlor/turtle"
)

// Tokens must pile up for a game to end, so bots that waste them go round for ever.
func TestGamesFromTheStartEnd(t *testing.T) {
	skipIfRace(t)
	for level, o := range map[search.Level]arena.Options{
		search.Easy:   {Games: 100, MaxMoves: 1000},
		search.Medium: {Games: 100, MaxMoves: 300},
		search.Hard:   {Games: 2, MaxMoves: 300},
		search.Expert: {Games: 1, MaxMoves: 300},
	} {
		for players := 2; players <= 4; players++ {
			report := gametest.Must(arena.Run(t.Context(), start(players, nil), o, turtle.NewBot(level)))
			if tally := report.BySeat[0]; tally.Unfinished > 0 {
				t.Errorf("%d players at %v leave %d games unfinished after %d moves", players, level, tally.Unfinished, o.MaxMoves)
			}
		}
	}
}

func TestEasyIsTemptedHalfTheTime(t *testing.T) {
	s, easy, rng, paid := at("tiles=16/1/1/1 tokens=9/0/0/0 phase=choose"), turtle.NewBot(search.Easy), gametest.Rand(1), 0
	for range 100 {
		if gametest.Must(easy.Choose(t.Context(), s, rng)) == turtle.Shortcut() {
			paid++
		}
	}
	near(t, "the shortcuts in 100", float64(paid), 50, 15)
}

func TestEasyAndMediumBeatTheLevelBelow(t *testing.T) {
	skipIfRace(t)
	below := player(search.NewRandom[turtle.State, turtle.Move]())
	for _, level := range levels[:search.Hard] {
		bot := turtle.NewBot(level)
		report := gametest.Must(arena.Run(t.Context(), start(2, nil), arena.Options{Games: 5000}, bot, below))
		if rate := report.ByPlayer[0].WinRate(); rate.Low <= 0.5 {
			t.Errorf("%v scores %v against the level below", level, rate)
		}
		below = bot
	}
}

// givenAway returns how much of the mover's chance of winning a move loses.
func givenAway(s turtle.State, m turtle.Move) float64 {
	solution := standardSolution()
	return gametest.Must(solution.WinChance(s, s.Turn())) - gametest.Must(solution.WinChance(s.Next(m), s.Turn()))
}

var standardVisits = sync.OnceValue(func() iter.Seq2[turtle.State, float64] {
	return gametest.Must(standardSolution().Visits(context.Background()))
})

// mediumsMistakes returns the first n positions of the standard game for two in
// which Medium gives away between least and most.
func mediumsMistakes(t *testing.T, n int, least, most float64) (mistakes []turtle.State) {
	medium := turtle.NewBot(search.Medium)
	for s := range standardVisits() {
		if s.Turn() < 0 {
			continue
		}
		if lost := givenAway(s, choose(medium, s)); lost > least && lost < most {
			mistakes = append(mistakes, s)
		}
		if len(mistakes) == n {
			break
		}
	}
	gametest.Equal(t, "the number of mistakes", len(mistakes), n)
	return mistakes
}

// Dice hide the strong levels' edge in any short match, so the solver judges
// them. The smaller a mistake is, the more playouts it takes to see it.
func TestPlayoutsMendMediumsMistakes(t *testing.T) {
	skipIfRace(t)
	for _, c := range []struct {
		name            string
		bot             player
		least, most     float64
		tried, required int
	}{
		{"Hard", turtle.NewBot(search.Hard), 0.005, 0.02, 20, 18},
		{"Expert without its solver", turtle.UnsolvedExpert(start(2, nil)), 0.001, 0.003, 6, 6},
		{"Expert", turtle.NewBot(search.Expert), 1e-6, 0.001, 20, 20},
	} {
		mended := 0
		for _, s := range mediumsMistakes(t, c.tried, c.least, c.most) {
			if givenAway(s, choose(c.bot, s)) < c.least {
				mended++
			}
		}
		if mended < c.required {
			t.Errorf("%s mends %d of %d mistakes, want at least %d", c.name, mended, c.tried, c.required)
		}
	}
}
