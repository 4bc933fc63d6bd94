package table_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/examples/internal/table"
	"github.com/go-parlor/parlor/internal/gametest"
)

var (
	person = table.Player{}
	easy   = table.Player{Bot: "easy"}
)

func start(variant string, seats ...table.Player) *table.Referee {
	return gametest.Must(table.NewReferee(table.Setup{Variant: variant, Seats: seats}, gametest.Rand(1)))
}

// load sits down at a saved game.
func load(saved string) *table.Local {
	return table.NewLocal(gametest.Must(table.Load(saved, gametest.Rand(1))))
}

const twoPeople = "# table.seat: human\n# table.seat: human\n"

// do presses keys, and clicks targets, which have a colon. It then finishes any slow work.
func do(t *testing.T, game *table.Local, events string) table.Scene {
	t.Helper()
	for event := range strings.FieldsSeq(events) {
		if strings.Contains(event, ":") {
			game.Click(event)
		} else {
			game.Key(event)
		}
		for job, ok := game.Job(); ok; job, ok = game.Job() {
			answer := job.Run(t.Context())
			gametest.Equal(t, "the job's error", answer.Error, "")
			game.Finish(answer)
		}
	}
	return game.Scene()
}

func moves(scene table.Scene) string {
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
func botMove(t *testing.T, r *table.Referee) {
	t.Helper()
	seat := r.Actor()
	job := table.Job{Task: table.TaskMove, Position: r.Snapshot(seat).Position.String(), Level: "easy", Seed: uint32(r.Version())}
	gametest.NoError(t, r.Play(seat, r.Version(), job.Run(t.Context()).Move))
}
