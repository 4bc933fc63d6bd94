package ui_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/examples/internal/ui/uitest"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/gametest"
)

func listOf(scene ui.Scene) *ui.ListScene { return scene.Board.(*ui.ListScene) }

func TestAGameWithOnlyANameAndAStart(t *testing.T) {
	local := ui.NewLocal(gametest.Must(ui.NewHost(uitest.Games(), ui.Setup{Variant: "chomp", Seats: []ui.Player{person, person}}, nil)))
	gametest.Equal(t, "the second page", listOf(do(t, local, "right")).Caption, "17–32 of 32")
	gametest.Equal(t, "typing a command's letter", listOf(do(t, local, "/ h")).Page, []string{"h1", "h2", "h3", "h4"})
	gametest.Equal(t, "typed, picked and clicked", moves(do(t, local, "4 enter end enter move:3")), "h4 h3 a4")
	gametest.Equal(t, "a move that is none", do(t, local, "/ z 9 enter").Notice.Tone, ui.Bad)
	gametest.Equal(t, "a button while typing", moves(do(t, local, "key:u")), "h4 h3")

	local = load(strings.Replace(local.Save(), "\n", "\n[Seat1Player \"easy\"]\n", 1))
	gametest.Equal(t, "the save", moves(local.Scene()), "h4 h3")
	gametest.Equal(t, "a hint and the bot's answer", len(do(t, local, "h enter").Log), 4)
	gametest.Equal(t, "the poison", do(t, local, "u home enter").Status, "Gold wins!")
	gametest.Equal(t, "a rematch", len(do(t, local, "enter").Log), 0)
}

// auction has six seats, each of which makes a secret bid of up to 4999.
type auction struct {
	bids [6]int
	turn int
}

type bid int

func (b bid) String() string { return fmt.Sprint("bid=", int(b)) }

func (a auction) Players() int { return len(a.bids) }

func (a auction) Turn() board.Seat {
	if a.turn == len(a.bids) {
		return board.Nobody
	}
	return board.Seat(a.turn)
}

func (a auction) Result() board.Result {
	if a.turn < len(a.bids) {
		return board.Result{}
	}
	return board.Draw()
}

func (auction) AppendMoves(moves []bid) []bid {
	for b := range bid(5000) {
		moves = append(moves, b)
	}
	return moves
}

func (a auction) Next(b bid) auction {
	a.bids[a.turn] = int(b)
	a.turn++
	return a
}

func (a auction) View(seat board.Seat) auction {
	for other := range a.turn {
		if board.Seat(other) != seat {
			a.bids[other] = -1
		}
	}
	return a
}

func (a auction) Redeal(rng *rand.Rand) auction {
	for seat, b := range a.bids {
		if b < 0 {
			a.bids[seat] = rng.IntN(5000)
		}
	}
	return a
}

func TestAnUnknownGameKeepsItsSecrets(t *testing.T) {
	rules := game.Define(game.Spec[auction, bid]{Name: "auction", Start: func(game.Settings) (auction, error) { return auction{}, nil }})
	after := func(keys string) (*ui.Host, ui.Scene) {
		host := gametest.Must(ui.NewHost(game.Set{rules}, ui.Setup{Variant: "auction", Seats: make([]ui.Player, 6)}, nil))
		return host, do(t, ui.NewLocal(host), "space / "+keys+" enter")
	}
	high, scene := after("4 3 2 1")
	low, _ := after("= 1 7")
	gametest.Equal(t, "the curtain", scene.Curtain, "Pass the screen to Gold.")
	gametest.Equal(t, "its own bid", high.Snapshot(0).Log[0].Move, "bid=4321")
	for _, viewer := range []board.Seat{1, 5, board.Nobody} {
		gametest.Equal(t, "another's snapshot", jsonOf(high.Snapshot(viewer)), jsonOf(low.Snapshot(viewer)))
	}
	gametest.Equal(t, "the page", listOf(ui.NewScreen(rules, sent(t, high.Snapshot(1))).Scene()).Caption, "1–16 of 5000")
}

func TestASaveKeepsWhatItWasLoadedWith(t *testing.T) {
	record := "[Event \"Club night\"]\n" + start("linksix").State().String() + "\n1. c3! {the centre} d4 (1... a1) *"
	local := load(record)
	do(t, local, "cell:f6")
	for _, kept := range []string{"Club night", "c3!", "{the centre}", "(1... a1)", "f6"} {
		if !strings.Contains(local.Save(), kept) {
			t.Errorf("%s is lost from\n%s", kept, local.Save())
		}
	}
}

func TestARecordFromAViewOpens(t *testing.T) {
	host := start("quinto")
	scene := load(gametest.Must(host.Export(0))).Scene()
	gametest.Equal(t, "the hand", scene.Board.(*ui.QuintoScene).Hand, ui.NewLocal(host).Scene().Board.(*ui.QuintoScene).Hand)
	opened := gametest.Must(ui.Load(uitest.Games(), host.State().View(1).String(), nil))
	botMove(t, opened)
}

func TestASessionChangedDirectlyShows(t *testing.T) {
	host := start("linksix", ui.Player{Name: "seat 1"}, person)
	botMove(t, host)
	host.Snapshot(0)
	host.Undo()
	gametest.NoError(t, host.Play(0, "f1"))
	gametest.NoError(t, host.Resign(1))
	scene := ui.NewScreen(host.State().Game(), sent(t, host.Snapshot(1))).Scene()
	gametest.Equal(t, "the moves", []string{scene.Log[0].Label, scene.Log[1].Label}, []string{"f1", "resigns"})
	gametest.Equal(t, "the ending", scene.Status, "seat 1 wins by resignation!")
}

func TestRefusalsNamePlayers(t *testing.T) {
	local := ui.NewLocal(start("quoridor", person, ui.Player{Name: "Bob"}))
	gametest.Equal(t, "a step onto a pawn", do(t, local, "cell:e9").Notice.Text, "The pawn of Bob is there.")
}
