package rooms_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/arcade/internal/rooms"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/gametest"
)

func TestWhoIsPresent(t *testing.T) {
	simulate(t, func(t *testing.T, start func(rooms.Options) arcade) {
		a := start(options(t))
		seats := gametest.Must(a.Fill("linksix", 2))
		ann := a.visit(t, seats[0])
		present := func() string { return fmt.Sprint(ann.last().Present, ann.last().Watchers) }
		gametest.Equal(t, "alone", present(), "[0] 0")
		first, second, stranger := a.visit(t, seats[1]), a.visit(t, seats[1]), a.visit(t, watcher(seats[0]))
		first.close()
		gametest.Equal(t, "with one of Bob's two windows", present(), "[0 1] 1")
		second.close()
		stranger.close()
		gametest.Equal(t, "with none", present(), "[0] 0")

		gametest.Must(await(a.follow(t, seats[1]), func(ui.Snapshot) bool { return true })) // and then reads no more
		gametest.Equal(t, "with a connection that is about to die", present(), "[0 1] 0")
		pass(15 * time.Second)
		gametest.Equal(t, "once it has missed a ping", present(), "[0] 0")
		gametest.Equal(t, "heartbeats that were not asked for", slices.Contains(ann.heard(), "{}\n"), false)
	})
}

func TestClaimAgainstSomeoneWhoHasGone(t *testing.T) {
	simulate(t, func(t *testing.T, start func(rooms.Options) arcade) {
		a := start(options(t))
		seats := gametest.Must(a.Fill("linksix", 2))
		ann := seats[0]
		pass(time.Hour)
		refused(t, a.against(ann, rooms.DoClaim, 1), 409, "not overdue") // it is she who is to move
		a.advance(seats, 1)
		pass(50 * time.Second)
		refused(t, a.against(ann, rooms.DoClaim, 1), 409, "Gold has 10s more")
		refused(t, a.against(ann, rooms.DoBot, 1), 409, "Gold has 10s more")
		a.visit(t, seats[1]).close()
		pass(50 * time.Second)
		window := a.visit(t, ann)
		a.snapshot(seats[1]) // a client that polls is about too
		gametest.Equal(t, "the wait that she is told of", window.last().Awaited, []rooms.Wait{{Seat: 1, Left: time.Minute}})
		pass(59 * time.Second)
		gametest.Equal(t, "the wait", a.public(ann).Awaited, []rooms.Wait{{Seat: 1, Left: time.Second}})
		pass(time.Second)

		refused(t, a.do(ann, rooms.DoClaim), 400, `"seat"`)
		for _, seat := range []board.Seat{-1, 0, 2} {
			refused(t, a.against(ann, rooms.DoClaim, seat), 400, `"seat"`)
		}
		refused(t, a.against(watcher(ann), rooms.DoClaim, 1), 403, "token")
		gametest.NoError(t, a.against(ann, rooms.DoClaim, 1))
		shot := a.snapshot(ann)
		gametest.Equal(t, "the end", fmt.Sprint(shot.Result, shot.Ending), fmt.Sprint(board.Win(0), session.Abandonment))

		a.must(ann, rooms.DoRematch)
		pass(time.Minute)
		gametest.NoError(t, a.against(ann, rooms.DoBot, 1))
		gametest.Equal(t, "the game against the bot", a.snapshot(ann).Match.Game, 2)
	})
}

func TestAWindowLeftOpenCannotHoldARoomForEver(t *testing.T) {
	simulate(t, func(t *testing.T, start func(rooms.Options) arcade) {
		a := start(options(t))
		untimed := gametest.Must(a.Fill("linksix", 2))
		timed := gametest.Must(a.FillPlan(rooms.Plan{Variant: "linksix", Clock: "1h"}, 2))
		for _, seats := range [][]rooms.Ticket{untimed, timed} {
			a.advance(seats, 2)
			a.visit(t, seats[0])
		}
		pass(9 * time.Minute)
		refused(t, a.against(untimed[1], rooms.DoClaim, 0), 409, "1m0s more")
		pass(time.Minute)
		gametest.NoError(t, a.against(untimed[1], rooms.DoClaim, 0))
		refused(t, a.against(timed[1], rooms.DoClaim, 0), 409, "not overdue")
	})
}

func TestABotKeepsASeatUntilItsHolderReturns(t *testing.T) {
	simulate(t, func(t *testing.T, start func(rooms.Options) arcade) {
		o := options(t)
		a := start(o)
		ann := gametest.Must(a.Create(rooms.Plan{Variant: "linksix", Seats: make([]ui.Player, 2), Name: "Ann"}))
		bob := gametest.Must(a.Sit(ann.Room, rooms.Claim{Seat: 1}))
		pass(time.Minute)
		refused(t, failure(a.Act(bob, rooms.Action{Do: rooms.DoBot, Seat: &ann.Seat, Bot: "mcts"})), 400, "mcts")
		gametest.Must(a.Act(bob, rooms.Action{Do: rooms.DoBot, Seat: &ann.Seat, Bot: "easy"}))
		pass(time.Second)
		a.stop()

		a = start(o)
		view := a.public(ann)
		gametest.Equal(t, "the seat", view.Snapshot.Seats[0], ui.Player{Name: "Ann", Bot: "easy"})
		gametest.Equal(t, "moves, replaced, open", fmt.Sprint(len(view.Snapshot.Log), view.Replaced, view.Open), "1 [0] []")
		refused(t, a.do(ann, rooms.DoResign), 409, "take it back")
		a.must(ann, rooms.DoReturn)
		a.must(ann, rooms.DoReturn)
		a.advance([]rooms.Ticket{ann, bob}, 1)
		pass(time.Second)
		gametest.Equal(t, "the seat to move", a.snapshot(ann).Turn, ann.Seat)
		a.advance([]rooms.Ticket{ann, bob}, 1)
	})
}

func TestABotTakesASeatThatNoFriendHas(t *testing.T) {
	a := start(t, options(t))
	ann := gametest.Must(a.Create(rooms.Plan{Variant: "linksix", Seats: make([]ui.Player, 2)}))
	gametest.Must(a.play(ann, "c3"))
	refused(t, a.against(ann, rooms.DoClaim, 1), 409, "not overdue")
	gametest.NoError(t, a.against(ann, rooms.DoBot, 1))
	gametest.Must(await(a.follow(t, ann), moves(2)))
	refused(t, failure(a.Sit(ann.Room, rooms.Claim{Seat: 1})), 409, "not open")
}
