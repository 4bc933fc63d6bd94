package bridge

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/linksix"
)

// The Python tests cover what each op answers. These cover what they cannot reach or see.

type header struct{ Event, Error, Message string }

func call(t *testing.T, op, format string, args ...any) (h header) {
	t.Helper()
	if err := json.Unmarshal(Call(op, Message{JSON: fmt.Appendf(nil, format, args...)}).JSON, &h); err != nil {
		t.Fatal(err)
	}
	return h
}

func TestAPanicIsAFailure(t *testing.T) {
	reply := guard(func() (Message, error) { panic("broken") })
	if !strings.Contains(string(reply.JSON), `"error":"other","message":"a fault in Parlor: broken`) {
		t.Errorf("the reply is %s", reply.JSON)
	}
}

func TestEveryGameHasABatch(t *testing.T) {
	for _, g := range parlor.Games() {
		if openers[g.Name()] == nil {
			t.Errorf("%s has none", g.Name())
		}
	}
}

func TestReleasingAJobEndsItWhereverItIs(t *testing.T) {
	for event, players := range map[string]string{
		"choose":   `[{}, {}]`,
		"evaluate": `[{"puct": {}}]`,
		"busy":     `[{"name": "mcts:time=1h"}]`,
	} {
		const task = `{"position": "%v", "players": %s, "options": {"games": 9, "workers": 2}}`
		got := call(t, "match", `{"handle": 1, "task": `+task+`}`, linksix.Start(), players)
		for got.Event == "busy" && event != "busy" {
			got = call(t, "resume", `{"handle": 1}`)
		}
		if got.Event != event {
			t.Fatalf("the reply is %+v, and not %s", got, event)
		}
		j, err := find[*job](1)
		if err != nil {
			t.Fatal(err)
		}
		call(t, "release", `{"handle": 1}`)
		select {
		case <-j.ended:
		default:
			t.Errorf("at %s, the job goes on", event)
		}
		if got := call(t, "resume", `{"handle": 1}`); got.Error != "invalid" {
			t.Errorf("resuming it gives %+v", got)
		}
	}
}
