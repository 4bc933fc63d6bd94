package rooms_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/arcade/internal/rooms"
	"github.com/go-parlor/parlor/examples/arcade/internal/rooms/roomstest"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/gametest"
)

func TestResign(t *testing.T) {
	a := start(t, options(t))
	seats := gametest.Must(a.Fill("quinto", 2))
	refused(t, a.do(watcher(seats[0]), rooms.DoResign), 403, "token")
	resign := rooms.Action{Do: rooms.DoResign, Version: a.snapshot(seats[1]).Version}
	a.advance(seats, 1) // which crosses the resignation
	ack := gametest.Must(a.Act(seats[1], resign))
	shot := a.snapshot(seats[0])
	gametest.Equal(t, "the end", fmt.Sprint(shot.Result, shot.Ending), fmt.Sprint(board.Win(0), session.Resignation))
	gametest.Equal(t, "the version", ack.Version, shot.Version)
	refused(t, a.do(seats[0], rooms.DoResign), 409, "over")

	gametest.Must(a.Act(seats[0], rooms.Action{Do: rooms.DoAgain, Version: shot.Version})) // which asks nobody
	refused(t, failure(a.Act(seats[1], resign)), 409, "moved on")
	gametest.Equal(t, "a late copy ended the next game", a.snapshot(seats[0]).Result.Over(), false)
}

func TestABotPlaysOnForOneOfThreeWhoResigns(t *testing.T) {
	simulate(t, func(t *testing.T, start func(rooms.Options) arcade) {
		o := options(t)
		o.Pace = time.Second
		a := start(o)
		seats := gametest.Must(a.FillPlan(rooms.Plan{Variant: "quinto", Settings: game.Settings{"players": "3"}}, 3))
		move, _ := roomstest.Choose(a.snapshot(seats[0]))
		a.must(seats[0], rooms.DoResign)
		refused(t, failure(a.play(seats[0], move.Move)), 409, "you have left")
		refused(t, failure(a.Get(seats[0], "/record")), 409, "not over")
		pass(time.Second)
		gametest.Equal(t, "the seat to move", a.snapshot(seats[1]).Turn, 1)

		a.must(seats[1], rooms.DoDraw)
		a.must(seats[2], rooms.DoDraw)
		gametest.Equal(t, "the result", a.snapshot(seats[1]).Result.String(), board.Draw(1, 2).String())
		for _, seat := range slices.Backward(seats) {
			gametest.Equal(t, "over until all three agree", a.snapshot(seat).Result.Over(), true)
			a.must(seat, rooms.DoRematch)
		}
		a.advance(seats, 1)
	})
}

func TestDraw(t *testing.T) {
	a := start(t, options(t))
	seats := gametest.Must(a.Fill("quoridor", 2))
	offers := func() []board.Seat { return a.public(seats[0]).Snapshot.Offers }
	a.must(seats[0], rooms.DoDraw)
	a.must(seats[0], rooms.DoDraw)
	gametest.Equal(t, "after a double press", offers(), []board.Seat{0})
	a.must(seats[1], rooms.DoDecline)
	gametest.Equal(t, "once declined", offers(), nil)

	late := rooms.Action{Do: rooms.DoDraw, Version: a.snapshot(seats[0]).Version}
	a.must(seats[1], rooms.DoDraw)
	a.advance(seats, 1)
	gametest.Equal(t, "after a move in answer", offers(), nil)
	refused(t, failure(a.Act(seats[0], late)), 409, "moved on")

	a.must(seats[1], rooms.DoDraw)
	a.must(seats[0], rooms.DoDraw)
	gametest.Equal(t, "the ending", a.snapshot(seats[0]).Ending, session.Agreement)
	refused(t, a.do(gametest.Must(a.Create(rooms.Plan{Variant: "quoridor"})), rooms.DoDraw), 409, "bot")
}

func TestRematchAsksEveryone(t *testing.T) {
	a := start(t, options(t))
	seats := gametest.Must(a.Fill("linksix", 2))
	refused(t, a.do(seats[0], rooms.DoRematch), 409, "not over")
	a.must(seats[0], rooms.DoResign)
	a.must(seats[0], rooms.DoRematch)
	a.must(seats[0], rooms.DoRematch)
	gametest.Equal(t, "who has asked", a.public(seats[0]).Rematch, []board.Seat{0})
	a.must(seats[1], rooms.DoDecline)
	a.must(seats[1], rooms.DoRematch)
	gametest.Equal(t, "who has asked since it was declined", a.public(seats[0]).Rematch, []board.Seat{1})

	a.must(seats[0], rooms.DoRematch)
	view := a.public(seats[0])
	gametest.Equal(t, "who has asked for a third game", view.Rematch, nil)
	gametest.Equal(t, "the match", fmt.Sprint(view.Snapshot.Match.Game, view.Snapshot.Match.Wins), "2 [0 1]")
}

func TestRecordsOfFinishedGames(t *testing.T) {
	o := options(t)
	o.Limits.Games = 2
	a := start(t, o)
	seats := gametest.Must(a.Fill("quinto", 2))
	anyone := watcher(seats[0])
	var records []string
	for game := 1; game <= 3; game++ {
		a.advance(seats, game)
		for _, asker := range append(seats, anyone) {
			refused(t, failure(a.Get(asker, "/record")), 409, "not over")
			refused(t, failure(a.Get(asker, fmt.Sprint("/record?game=", game))), 409, "not over")
		}
		a.must(seats[1], rooms.DoResign)
		records = append(records, gametest.Must(a.Get(anyone, "/record")))
		loaded := gametest.Must(parlor.Load(records[game-1]))
		gametest.Equal(t, "the record's position", loaded.State().View(0).String(), a.snapshot(seats[0]).Position.String())
		gametest.Equal(t, "its ending", loaded.Ending(), session.Resignation)
		a.must(seats[0], rooms.DoRematch)
		a.must(seats[1], rooms.DoRematch)
	}
	a.stop()

	a = start(t, o)
	games := a.public(anyone).Games
	gametest.Equal(t, "the games that are kept", len(games), 2)
	for i, summary := range games {
		gametest.Equal(t, "a summary", fmt.Sprint(summary.Number, summary.Winners), fmt.Sprint(i+2, " [0]"))
		gametest.Equal(t, "a record", gametest.Must(a.Get(anyone, fmt.Sprint("/record?game=", i+2))), records[i+1])
	}
	refused(t, failure(a.Get(anyone, "/record?game=1")), 404, "no game 1")
	refused(t, failure(a.Get(anyone, "/record?game=5")), 404, "no game 5")
	refused(t, failure(a.Get(anyone, "/record?game=last")), 400, "a number")
	gametest.Equal(t, "games in the file", len(contents(a)["games"]), 2)
	a.stop()

	o.Limits.Idle = time.Nanosecond
	gametest.Equal(t, "games in the file once the room has expired", len(contents(start(t, o))["games"]), 0)
}

func TestPastPositions(t *testing.T) {
	a := start(t, options(t))
	seats := gametest.Must(a.Fill("quinto", 2))
	var seen []string
	for range 4 {
		a.advance(seats, min(len(seen), 1))
		seen = append(seen, a.snapshot(seats[1]).Position.String())
	}
	for lines, want := range seen {
		var past ui.Snapshot
		gametest.NoError(t, json.Unmarshal([]byte(gametest.Must(a.Get(seats[1], fmt.Sprint("/past?lines=", lines)))), &past))
		gametest.Equal(t, "a past position", past.Position.String(), want)
	}
	refused(t, failure(a.Get(seats[1], "/past?lines=4")), 404, "line 3")
	refused(t, failure(a.Get(seats[1], "/past?lines=-1")), 400, "a number")
	refused(t, failure(a.Get(rooms.Ticket{Room: seats[0].Room, Token: "wrong"}, "/past?lines=0")), 403, "token")
}
