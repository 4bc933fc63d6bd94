package rooms_test

import (
	"log"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/arcade/internal/rooms"
	"github.com/go-parlor/parlor/examples/arcade/internal/rooms/roomstest"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/gametest"
)

func TestBotOutOfTimePlaysItsOwnMove(t *testing.T) {
	var complaints strings.Builder
	o := options(t)
	o.Limits.Think, o.Log = time.Nanosecond, log.New(&complaints, "", 0)
	a := start(t, o)
	for _, variant := range []string{"quoridor", "quoridor:four", "quinto", "linksix", "turtle:two", "chomp"} {
		me := gametest.Must(a.Create(rooms.Plan{Variant: variant, Seats: []ui.Player{{Bot: "expert"}, {}}}))
		conn, version := a.follow(t, me), 0
		for {
			shot := gametest.Must(await(conn, func(s ui.Snapshot) bool {
				return hasDecided(s, 0) || s.Turn == me.Seat && s.Version > version
			}))
			if hasDecided(shot, 0) {
				break
			}
			move, _ := roomstest.Choose(shot)
			gametest.Must(a.Act(me, move))
			version = shot.Version
		}
	}
	a.stop()
	gametest.Equal(t, "what the server logs when an easier bot stands in", complaints.String(), "")
}

func hasDecided(s ui.Snapshot, seat board.Seat) bool {
	return s.Result.Over() || slices.ContainsFunc(s.Log, func(e ui.Entry) bool {
		return e.Seat == seat && !strings.HasPrefix(e.Move, session.Roll)
	})
}

func TestBotsQueueOnlyBehindTheirOwnLevel(t *testing.T) {
	simulate(t, func(t *testing.T, start func(rooms.Options) arcade) {
		a := start(options(t))
		experts := a.server.Thinkers("expert")
		experts <- struct{}{}
		experts <- struct{}{}
		open := func(variant, level string) rooms.Ticket {
			return gametest.Must(a.Create(rooms.Plan{Variant: variant, Seats: []ui.Player{{Bot: level}, {}}}))
		}
		moved := func(room rooms.Ticket) bool {
			pass(time.Minute)
			return len(a.snapshot(room).Log) > 0
		}
		queued := open("quinto", "expert")
		gametest.Equal(t, "an expert, while two others think", moved(queued), false)
		for _, level := range []string{"easy", "medium", "hard"} {
			gametest.Equal(t, level, moved(open("quoridor:small", level)), true)
		}
		gametest.Equal(t, "an expert who has only to roll", moved(open("turtle:two", "expert")), true)
		<-experts
		gametest.Equal(t, "the first expert, once one has finished", moved(queued), true)
	})
}
