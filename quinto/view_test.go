package quinto

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
)

// shownTo returns all that a server could send a seat. It asks the full state
// wherever a server might.
func shownTo(s State, seat board.Seat, tries []Move) string {
	view := s.View(seat)
	shown := fmt.Sprint(view, string(gametest.Must(json.Marshal(view))), view.Hash(), view.Diagram(), len(view.Moves()),
		s.Evaluate(0), s.Evaluate(1), s.Unseen(seat), s.Bag(), s.Playable())
	for _, m := range tries {
		shown += fmt.Sprint(view.Check(m), view.Explain(m), view.Weight(m), view.Action(m))
		if s.Turn() == seat {
			shown += fmt.Sprint(s.Check(m), s.Explain(m), s.Points(m), s.Priority(m), s.NextCells(m))
		}
	}
	return shown
}

func TestNothingHiddenLeaks(t *testing.T) {
	rng, differed := gametest.Rand(1), 0
	for _, c := range []Config{{}, {Players: 3, Deduct: true, Tiles: slices.Repeat([]int{3}, tileValues)}} {
		for s, played := range greedyGame(c, 2).All() {
			tries := []Move{played, Pass(), Draw(1), move("g8=5"), move("g7=1,h7=4")}
			for seat := range board.Seat(s.Players()) {
				world := s.View(seat).Redeal(rng)
				differed += oneIf(world != s)
				gametest.Equal(t, "what a seat is shown", shownTo(world, seat, tries), shownTo(s, seat, tries))
				if !slices.Equal(world.AppendObservation(nil, seat), s.AppendObservation(nil, seat)) {
					t.Fatalf("seat %d can tell %v from %v", seat, s, world)
				}
			}
		}
	}
	if differed < 200 {
		t.Fatalf("only %d worlds differed from the real one", differed)
	}
}

func TestHiddenHandsCannotMove(t *testing.T) {
	s := table(Config{}, "g7=5", []int{5}, []int{0})
	view := s.View(1)
	for _, m := range []Move{Pass(), move("h7=5"), move("h7=4")} {
		gametest.ErrorIs(t, view.Check(m), board.ErrHidden)
	}
	best, _ := view.Best()
	_, shown := view.Hand(0)
	gametest.Equal(t, "the best move, the moves and the hand", fmt.Sprint(best, view.Moves(), shown), "none [] false")
	gametest.ErrorIs(t, Start().View(1).Check(Draw(1)), board.ErrHidden)

	drawing := after(s, "h7=5")
	gametest.Equal(t, "the odds of a 0", [2]int{drawing.Weight(Draw(0)), drawing.View(0).Weight(Draw(0))}, [2]int{6, 7})
}

func TestLastPassInAView(t *testing.T) {
	lastPass := func(s State) (State, error) { return after(s, "pass").View(1).Play(Pass()) }

	over := gametest.Must(lastPass(table(Config{}, "g7=5", []int{1}, []int{2})))
	gametest.Equal(t, "the result", over.Result(), board.Draw())
	gametest.Equal(t, "the text, read back", gametest.Must(Parse(over.String())), over)
	gametest.Equal(t, "its view, redealt", over.Redeal(nil).View(1), over)

	_, err := lastPass(table(Config{Deduct: true}, "g7=5", []int{1}, []int{2}))
	gametest.ErrorIs(t, err, board.ErrHidden, "deduct")

	deducible := endgame(Config{HandSize: 1, Deduct: true}, "g7=5", []int{1}, []int{2})
	gametest.Equal(t, "the end with an empty bag", gametest.Must(lastPass(deducible)), after(deducible, "pass pass"))
}

func TestSeenHidesOthersDraws(t *testing.T) {
	record := gametest.Must(ParseRecord(gametest.Must(New(Config{HandSize: 1})).String() + "\ndraw=5 draw=0 g7=5 draw=1 h7=0 draw=2"))
	var seen []string
	for _, word := range record.Seen(1) {
		seen = append(seen, word)
	}
	gametest.Equal(t, "the moves seen", strings.Join(seen, " "), "draw=? draw=0 g7=5 draw=? h7=0 draw=2")
}

func TestRedealIsFair(t *testing.T) {
	const deals = 4000
	view, rng := table(Config{}, "", []int{7, 7, 7, 7, 7}), gametest.Rand(1)
	var counts [tileValues]int
	for range deals {
		hand, _ := view.Redeal(rng).Hand(1)
		for _, value := range hand {
			counts[value]++
		}
	}
	for value, unseen := range view.Unseen(0) {
		if want := deals * 5 * unseen / 85; counts[value] < want*9/10 || counts[value] > want*11/10 {
			t.Errorf("the tile %d was dealt %d times, want about %d", value, counts[value], want)
		}
	}
}
