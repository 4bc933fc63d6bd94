package rooms_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/go-parlor/parlor/examples/arcade/internal/rooms"
	"github.com/go-parlor/parlor/examples/arcade/internal/rooms/roomstest"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/gametest"
)

var blitz = rooms.Plan{Variant: "linksix", Clock: "1m+2s", Seats: make([]ui.Player, 2)}

func (a arcade) clocks(t rooms.Ticket) string {
	shot := a.public(t).Snapshot
	return fmt.Sprint(shot.Clocks, shot.Running)
}

func TestClocksWaitForEverySeatAndEachFirstMove(t *testing.T) {
	simulate(t, func(t *testing.T, start func(rooms.Options) arcade) {
		a := start(options(t))
		ann := gametest.Must(a.Create(blitz))
		pass(time.Hour)
		gametest.Must(a.play(ann, "a1"))
		pass(time.Hour)
		bob := gametest.Must(a.Sit(ann.Room, rooms.Claim{Seat: 1}))
		pass(time.Hour)
		gametest.Equal(t, "before Bob's first move", a.clocks(ann), "[1m2s 1m0s] false")
		gametest.Must(a.play(bob, "b1"))
		pass(10 * time.Second)
		gametest.Equal(t, "in Ann's second", a.clocks(ann), "[52s 1m2s] true")
		gametest.Must(a.play(ann, "c1"))
		pass(time.Second)
		gametest.Equal(t, "in Bob's", a.clocks(ann), "[54s 1m1s] true")

		a.must(bob, rooms.DoResign)
		a.must(bob, rooms.DoRematch)
		a.must(ann, rooms.DoRematch)
		pass(time.Hour)
		gametest.Equal(t, "in the next game", a.clocks(ann), "[1m0s 1m0s] false")
	})
}

func TestClockStandsWhileASeatIsOpen(t *testing.T) {
	a := start(t, options(t))
	plan := blitz
	plan.Variant, plan.Settings = "turtle:three", game.Settings{"die": "12,12"}
	plan.Seats = []ui.Player{{}, {}, {Bot: "easy"}}
	ann := gametest.Must(a.Create(plan))
	gametest.Must(a.play(ann, session.Roll)) // which lets her rob, so that her second move is next
	gametest.Equal(t, "the seat to move", a.snapshot(ann).Turn, ann.Seat)
	gametest.Equal(t, "her clock runs with nobody to play", a.snapshot(ann).Running, false)
	gametest.Must(a.Sit(ann.Room, rooms.Claim{Seat: 1}))
	gametest.Equal(t, "it runs once there is", a.snapshot(ann).Running, true)
}

func TestFlagFallsWithNobodyAskingAndIsStored(t *testing.T) {
	simulate(t, func(t *testing.T, start func(rooms.Options) arcade) {
		a := start(options(t))
		seats := gametest.Must(a.FillPlan(blitz, 2))
		a.advance(seats, 2)
		move, _ := roomstest.Choose(a.snapshot(seats[0]))
		window := a.visit(t, seats[1])
		pass(62*time.Second - time.Millisecond)
		gametest.Equal(t, "just in time", window.last().Snapshot.Ending, "")
		pass(time.Millisecond)
		gametest.Equal(t, "the ending", window.last().Snapshot.Ending, session.Timeout)

		crashed := start(withContents(t, contents(a)))
		gametest.Equal(t, "the winner after a crash", crashed.snapshot(seats[0]).Result.Won(1), true)
		refused(t, failure(a.Act(seats[0], move)), 409, "moved on")
	})
}

func TestNobodyLosesTimeToARestart(t *testing.T) {
	simulate(t, func(t *testing.T, start func(rooms.Options) arcade) {
		o := options(t)
		a := start(o)
		seats := gametest.Must(a.FillPlan(blitz, 2))
		a.advance(seats, 2)
		pass(20 * time.Second)
		crashed := start(withContents(t, contents(a)))
		a.stop()
		pass(time.Hour)
		gametest.Equal(t, "after a crash", crashed.clocks(seats[0]), "[1m2s 1m2s] false")

		a = start(o)
		bob := a.visit(t, seats[1])
		pass(time.Minute)
		gametest.Equal(t, "until the mover is back", a.clocks(seats[0]), "[42s 1m2s] false")
		gametest.Equal(t, "who is overdue", a.public(seats[0]).Awaited, []rooms.Wait{{Seat: 0}})
		a.visit(t, seats[0])
		gametest.Equal(t, "the other is told that the clock runs", bob.last().Snapshot.Running, true)
		pass(42 * time.Second)
		gametest.Equal(t, "the ending", bob.last().Snapshot.Ending, session.Timeout)
	})
}

func TestABotsClockTellsNothingOfItsThinking(t *testing.T) {
	simulate(t, func(t *testing.T, start func(rooms.Options) arcade) {
		o := options(t)
		o.Pace = 5 * time.Minute
		a := start(o)
		me := gametest.Must(a.Create(rooms.Plan{Variant: "linksix", Clock: "1m+2s"}))
		for range 2 {
			a.advance([]rooms.Ticket{me}, 1)
			pass(o.Pace)
		}
		gametest.Equal(t, "the clocks", a.clocks(me), "[1m4s 1m4s] true")
	})
}
