package ui_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/examples/internal/ui/uitest"
	"github.com/go-parlor/parlor/internal/gametest"
)

var (
	person = ui.Player{}
	easy   = ui.Player{Bot: "easy"}
)

func start(variant string, seats ...ui.Player) *ui.Host {
	return gametest.Must(ui.NewHost(uitest.Games(), ui.Setup{Variant: variant, Seats: seats}, gametest.Rand(1)))
}

// load sits down at a saved game.
func load(saved string) *ui.Local {
	return ui.NewLocal(gametest.Must(ui.Load(uitest.Games(), saved, gametest.Rand(1))))
}

const twoPeople = "# table.seat: human\n# table.seat: human\n"

// do presses keys, and clicks targets, which have a colon. It then finishes any slow work.
func do(t *testing.T, game *ui.Local, events string) ui.Scene {
	t.Helper()
	for event := range strings.FieldsSeq(events) {
		if strings.Contains(event, ":") {
			game.Click(event)
		} else {
			game.Key(event)
		}
		for job, ok := game.Job(); ok; job, ok = game.Job() {
			for answer := range job.Answers(t.Context(), uitest.Games()) {
				gametest.Equal(t, "the job's error", answer.Error, "")
				game.Finish(answer)
			}
		}
	}
	return game.Scene()
}

func moves(scene ui.Scene) string {
	var list []string
	for _, e := range scene.Log {
		list = append(list, e.Move)
	}
	return strings.Join(list, " ")
}

func jsonOf[V any](value V) string { return string(gametest.Must(json.Marshal(value))) }

// sent returns a value as it arrives over a network.
func sent[V any](t gametest.T, value V) (arrived V) {
	t.Helper()
	gametest.NoError(t, json.Unmarshal([]byte(jsonOf(value)), &arrived))
	return arrived
}

// botMove has an easy bot play for whoever is to act.
func botMove(t *testing.T, r *ui.Host) {
	t.Helper()
	seat := r.Turn()
	job := ui.Job{Task: ui.TaskMove, Source: ui.Source{Game: r.State().Game().Name(), Position: r.State().View(seat).String()}, Player: "easy", Seed: uint32(r.Version())}
	gametest.NoError(t, r.PlayAt(r.Version(), seat, job.Run(t.Context(), uitest.Games()).Move))
}
