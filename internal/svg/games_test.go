package svg_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/turtle"
)

type drawable[S any, M comparable] interface {
	board.State[S, M]
	comparable
	SVG(marked ...M) string
}

// randomGame returns the positions of a seeded game, and the moves between them.
func randomGame[S board.State[S, M], M comparable](s S, maxMoves int) (positions []S, moves []M) {
	rng := gametest.Rand(1)
	for positions = []S{s}; len(moves) < maxMoves && !s.Result().Over(); positions = append(positions, s) {
		m := board.Sample(s, rng)
		moves, s = append(moves, m), s.Next(m)
	}
	return positions, moves
}

var offBoardMove = regexp.MustCompile(`^(pass|draw)`)

// checkPictures plays a game from each start. Every game's moves are also marked
// on the other games' positions, where most are illegal or off the board.
func checkPictures[S drawable[S, M], M comparable](t *testing.T, starts ...S) {
	var zero S
	var none M
	var played []M
	samples := []S{zero}
	for _, start := range starts {
		positions, moves := randomGame[S, M](start, 60)
		seen := map[string]S{}
		for i, s := range positions {
			picture := s.SVG()
			if other, ok := seen[picture]; ok && other != s {
				t.Fatalf("one picture for two positions:\n%v\n%v", s, other)
			}
			seen[picture] = s
			if i%7 == 0 && i < len(moves) {
				checkMark(t, s, moves[i])
			}
		}
		played = append(played, moves...)
		samples = append(samples, start, positions[len(positions)/2], positions[len(positions)-1])
	}
	for _, s := range samples {
		parse(t, s.SVG(played...))
		gametest.Equal(t, "the picture with the zero Move marked", s.SVG(none), s.SVG())
	}
}

func checkMark[S drawable[S, M], M comparable](t *testing.T, s S, m M) {
	plain, marked, move := parse(t, s.SVG()), parse(t, s.SVG(m)), fmt.Sprint(m)
	if _, ok := any(m).(quinto.Move); ok && strings.HasPrefix(move, "draw=") {
		move = "draw"
	}
	if !slices.Contains(marked.Texts, "marked: "+move) {
		t.Errorf("%v: the caption does not name %s", s, move)
	}
	if !offBoardMove.MatchString(move) && marked.Groups[0] == plain.Groups[0] {
		t.Errorf("%v: %s does not show on the board", s, move)
	}
}

func TestLinkSixPictures(t *testing.T) {
	checkPictures(t, linksix.Start(),
		gametest.Must(linksix.New(linksix.Config{Width: 3, Height: 3})),
		gametest.Must(linksix.New(linksix.Config{Width: 8, Height: 8})))
}

func TestQuoridorPictures(t *testing.T) {
	checkPictures(t, quoridor.Start(),
		gametest.Must(quoridor.New(quoridor.Config{Width: 2, Height: 3})),
		gametest.Must(quoridor.New(quoridor.Config{Players: 4})))
}

func TestQuintoPictures(t *testing.T) {
	checkPictures(t, quinto.Start(),
		gametest.Must(quinto.New(quinto.Config{Width: 1, Height: 1})),
		gametest.Must(quinto.New(quinto.Config{Players: 4, Width: 18, Height: 12})))
}

func TestAccordionPictures(t *testing.T) {
	deck := gametest.Must(accordion.NumberedDeck("1"))
	checkPictures(t, accordion.Start(),
		gametest.Must(accordion.New(accordion.Config{Deck: deck, Open: true})),
		gametest.Must(accordion.New(accordion.Config{Columns: 1, Rows: 1})),
		gametest.Must(accordion.New(accordion.Config{Deck: deck, Open: true, Columns: 9, Rows: 9, Deletes: 9, Clears: 9})))
}

func TestTurtlePictures(t *testing.T) {
	plain := func(tiles int) turtle.State {
		b := &turtle.Board{TokensToWin: 1, StartTokens: []int{0, 1}, Die: turtle.Die(20), Tiles: make([]turtle.Tile, tiles)}
		return gametest.Must(turtle.New(turtle.Config{Players: 2, Board: b}))
	}
	checkPictures(t, turtle.Start(), plain(2), plain(turtle.MaxTiles))
}

func TestAPictureTellsAScreenReaderTheTurnAndTheScores(t *testing.T) {
	s := quoridor.Start()
	for move := range strings.FieldsSeq("e2 e8 a1h") {
		s = gametest.Must(s.Play(gametest.Must(quoridor.ParseMove(move))))
	}
	doc := parse(t, s.SVG())
	gametest.Equal(t, "the title", doc.Title, "Quoridor: seat 1 to move")
	gametest.Equal(t, "the description", doc.Desc, "Seat 0: 9 walls, 7 steps to go. Seat 1: 10 walls, 7 steps to go.")
}

func TestAQuintoViewShowsOnlyItsOwnHand(t *testing.T) {
	deal := func(mine, theirs []int) quinto.State {
		return gametest.Must(quinto.FromSetup(quinto.Config{}, quinto.Setup{Hands: [][]int{mine, theirs}}))
	}
	mine := []int{1, 2, 3, 4, 5}
	a, b := deal(mine, []int{6, 6, 7, 8, 9}), deal(mine, []int{0, 0, 0, 1, 1})
	for seat, same := range map[board.Seat]bool{0: true, board.Nobody: true, 1: false} {
		label := fmt.Sprintf("whether seat %d sees the same in both deals", seat)
		gametest.Equal(t, label, a.View(seat).SVG(a.Moves()...) == b.View(seat).SVG(a.Moves()...), same)
	}
}

func TestAMarkedQuintoDrawKeepsItsValueSecret(t *testing.T) {
	view := quinto.Start().Next(quinto.Draw(3)).View(1)
	gametest.Equal(t, "the picture", view.SVG(quinto.Draw(3)), view.SVG(quinto.Draw(8)))
}

func TestAccordionNeverShowsTheOrderOfTheStock(t *testing.T) {
	deal := func(number string) accordion.State {
		return gametest.Must(accordion.New(accordion.Config{Deck: gametest.Must(accordion.NumberedDeck(number))}))
	}
	want := deal("1").View(0).SVG(accordion.Deal())
	gametest.Equal(t, "the whole state's picture", deal("1").SVG(accordion.Deal()), want)
	gametest.Equal(t, "another order's picture", deal("2").SVG(accordion.Deal()), want)
}
