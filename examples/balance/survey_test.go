package main

import (
	"context"
	"encoding/csv"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/balance/internal/report"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

// race is a game whose answers can be worked out on paper. Two seats take turns,
// each adding 0 or 1 to its score, and the first to the goal wins.
type race struct {
	Goal, Ply int
	Points    [2]int
	Golf      bool // the scores are shown as penalties
}

func (r race) Players() int { return 2 }
func (r race) Over() bool   { return max(r.Points[0], r.Points[1]) >= r.Goal }
func (r race) Turn() board.Seat {
	if r.Over() {
		return board.Nobody
	}
	return board.Seat(r.Ply % 2)
}

func (r race) AppendMoves(dst []int) []int {
	if r.Over() {
		return dst
	}
	return append(dst, 0, 1)
}

func (r race) Next(step int) race {
	r.Points[r.Ply%2] += step
	r.Ply++
	return r
}

func (r race) Result() board.Result {
	if !r.Over() {
		return board.Result{}
	}
	return board.Win(board.Seat(1 - r.Ply%2))
}

func (r race) Scores() []int {
	if r.Golf {
		return []int{-r.Points[0], -r.Points[1]}
	}
	return r.Points[:]
}

// In the race, easy never moves on, medium tosses a coin and hard always moves on.
// Expert is medium, but for a habit: it gives seat 0 the first two rounds.
var raceGame = game.Set{game.Define(game.Spec[race, int]{
	Name:  "race",
	Title: "<b>Race</b>",
	Settings: []game.Setting{
		{Name: "goal", Kind: game.KindNumber, Min: 1, Max: 99, Default: "1"},
		{Name: "golf", Kind: game.KindTruth},
		{Name: "motto", Kind: game.KindText},
	},
	Start: func(s game.Settings) (race, error) {
		return race{Goal: s.Number("goal") + len(s["motto"])%2, Golf: s.Truth("golf")}, nil
	},
	Bot: func(level search.Level) search.Player[race, int] {
		return search.PlayerFunc[race, int](func(_ context.Context, r race, rng *rand.Rand) (int, error) {
			if level == search.Expert && r.Ply < 4 {
				return 1 - r.Ply%2, nil
			}
			coin := rng.IntN(2)
			return map[search.Level]int{search.Medium: coin, search.Hard: 1, search.Expert: coin}[level], nil
		})
	},
})}

// figure reads a cell of a CSV file, by the label of its row and the title of its column.
func figure(t *testing.T, file, label, title string) float64 {
	t.Helper()
	records := gametest.Must(csv.NewReader(strings.NewReader(file)).ReadAll())
	row := slices.IndexFunc(records, func(record []string) bool { return record[0] == label })
	column := slices.Index(records[0], title)
	if row < 0 || column < 0 {
		t.Fatalf("no %q for %q in:\n%s", title, label, file)
	}
	return gametest.Must(strconv.ParseFloat(records[row][column], 64))
}

// near allows half as much again as the figure's own interval.
func near(t *testing.T, file, label, title string, want float64) {
	t.Helper()
	got := figure(t, file, label, title)
	width := figure(t, file, label, title+" (high)") - figure(t, file, label, title+" (low)")
	if math.Abs(got-want) > 0.75*width {
		t.Errorf("%s of %s is %v in an interval %v wide, want %v", title, label, got, width, want)
	}
}

func TestASurveyFindsKnownAnswers(t *testing.T) {
	summary, files := balanceAmong(t, raceGame, "race", "goal=8", "-games", "2000", "-levels", "easy,medium,hard")
	// Each seat needs a negative binomial number of turns, and seat 0 wins the ties.
	var tie, turns float64
	needs := func(n int) float64 {
		ways := 1.0
		for i := 1; i < 8; i++ {
			ways *= float64(n-i) / float64(i)
		}
		return ways / math.Exp2(float64(n))
	}
	for first := 8; first < 80; first++ {
		tie += needs(first) * needs(first)
		for second := 8; second < 80; second++ {
			turns += needs(first) * needs(second) * float64(min(2*first-1, 2*second))
		}
	}
	near(t, files["seats.csv"], "0", "Win share", 0.5+tie/2)
	near(t, files["choices.csv"], "All", "Legal moves", 2)
	near(t, files["skill.csv"], "medium v easy", "Win share", 1)
	mentions(t, summary, "seat 0 has an edge", "Every level beats the one below.", "would lose 50% of those games")

	_, files = balanceAmong(t, raceGame, "race", "-games", "500", "-levels", "none", "-opening", "0", "-sweep",
		"goal=1,8")
	near(t, files["goal.csv"], "8", "Mean turns", turns)
	near(t, files["goal.csv"], "1", "Seat 0", 2.0/3)
}

func TestTheLeaderIsWhoeverIsWinning(t *testing.T) {
	_, points := balanceAmong(t, raceGame, "race", "goal=8", "-games", "300", "-levels", "none")
	_, penalties := balanceAmong(t, raceGame, "race", "goal=8", "golf=true", "-games", "300", "-levels", "none")
	gametest.Equal(t, "the leaders' fates", penalties["lead.csv"], points["lead.csv"])
	early, late := figure(t, points["lead.csv"], "10%", "Leader loses"),
		figure(t, points["lead.csv"], "90%", "Leader loses")
	if late > early/2 || early > 0.5 {
		t.Errorf("the leader loses %v of games early on, and %v late", early, late)
	}
}

func TestRepeatedGamesProveNothing(t *testing.T) {
	summary, _ := balanceAmong(t, raceGame, "race", "goal=20", "-policy", "hard", "-levels", "none", "-opening", "0",
		"-games", "200")
	mentions(t, summary, "Too few games to tell.", "only 1 different game came up")
	summary, _ = balanceAmong(t, raceGame, "race", "goal=20", "-policy", "hard", "-levels", "none", "-games", "50")
	mentions(t, summary, "Each opens with", "first 8 games held 1 different one, and seat 0 won 8 of the 8")
}

func TestAnEdgeIsCheckedAfterARandomOpening(t *testing.T) {
	// Link ThreeSix has no chance, and its bots' games differ from the start.
	summary, _ := balance(t, "linksix", "-games", "300", "-levels", "none")
	mentions(t, summary, "Yes: seat 0 has the advantage.", "After an opening of 4 random moves, seat 0 takes")
	summary, _ = balanceAmong(t, raceGame, "race", "goal=8", "-games", "150", "-levels", "none", "-policy", "expert")
	mentions(t, summary, "Seat 0 is, but not clearly after a random opening.", "may be only this bot's habit")
}

func TestASurveyOfGamesThatNeverEnd(t *testing.T) {
	summary, _ := balanceAmong(t, raceGame, "race", "-policy", "easy", "-levels", "easy,easy", "-opening", "0",
		"-max-moves", "20", "-sweep", "goal=1..2")
	mentions(t, summary, "No: none did.", "40 of 40 games were unfinished after 20 moves", "No game was finished.")
}

func TestASurveyWithNoTimeSaysSo(t *testing.T) {
	for _, name := range []string{"quinto", "accordion"} {
		summary, _ := balance(t, name, "-time", "1ns")
		mentions(t, summary, "1ns was too short", "the main games (0 of 2,000)")
	}
}

func TestSettingsStayText(t *testing.T) {
	_, files := balanceAmong(t, raceGame, "race", "motto=<i>", "-games", "8", "-sweep", "motto==1+2/<script>!")
	mentions(t, files["motto.csv"], "'=1+2,")
	gametest.Equal(t, "the markup", regexp.MustCompile(`<script|<i>|<b>Race`).FindString(files[report.PageFile]), "")
	mentions(t, files[report.PageFile], "&lt;b&gt;Race&lt;/b&gt; with motto=&lt;i&gt;", "<th>&lt;script&gt;!")
}

func TestEveryGameHasAReport(t *testing.T) {
	for _, g := range parlor.Games() {
		args := []string{g.Name(), "-games", "12", "-policy", "easy", "-levels", "random,easy"}
		_, files := balance(t, append(args, "-workers", "1")...)
		for _, name := range []string{"seats", "length", "skill", "lead", "choices"} {
			mentions(t, files[report.PageFile], `<section id="`+name+`">`)
			mentions(t, files[name+".csv"], ",")
		}
		_, together := balance(t, append(args, "-workers", "3")...)
		gametest.Equal(t, g.Name()+" with more workers", together, files)
	}
}

func TestHandsOfTwoLastAboutFourTurns(t *testing.T) {
	summary, files := balance(t, "quinto", "hand-size=2", "-games", "400", "-levels", "none", "-sweep",
		"hand-size=2..3")
	near(t, files["hand-size.csv"], "2", "Median turns", 4)
	mentions(t, summary, "from 4 turns (hand-size=2)")
	mentions(t, files[report.PageFile], "A typical game at half time")
}

func TestTurtleByNameKeepsItsOwnAnswers(t *testing.T) {
	_, own := balance(t, tiny, "-games", "20", "-sweep", "die=2..3")
	_, all := balance(t, "turtle", tiny, "-games", "20", "-sweep", "die=2..3", "-sweep", "players=2..3", "-levels",
		"none")
	delete(own, report.PageFile)
	for name, content := range own {
		gametest.Equal(t, name, all[name], content)
	}
	gametest.Equal(t, "the games with two players", figure(t, all["players.csv"], "2", "Games"), 20)
}
