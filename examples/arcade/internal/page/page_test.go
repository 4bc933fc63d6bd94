package page

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/examples/internal/ui/uitest"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor"
)

func asJSON(value any) string { return string(gametest.Must(json.Marshal(value))) }

func TestLocalGame(t *testing.T) {
	p := New(uitest.Games())
	gametest.Equal(t, "the choice", p.Do("click", "option:0:3").Setup.Variant, "linksix")
	gametest.Equal(t, "Enter", p.Do("key", "enter").Request.Do, ui.DoStart)
	p.Do("start", "")
	job := p.Do("click", "cell:c3").Job
	played := p.Do("finish", asJSON(slices.Collect(p.Work(asJSON(job)))[0]))
	gametest.Equal(t, "moves", len(played.Scene.Log), 2)
	gametest.Equal(t, "the game, loaded", New(uitest.Games()).Do("load", played.Save).Scene.Log, played.Scene.Log)

	for command, argument := range map[string]string{"load": "linksix/1 size=banana", "show": "{}", "finish": "[", "dance": ""} {
		if reply := p.Do(command, argument); reply.Error == "" || !reply.SameGame {
			t.Errorf("%s %q: error %q, and the game is now %q", command, argument, reply.Error, reply.Save)
		}
	}
}

// walk returns a page with a game of Quoridor in which the pawns have gone to and fro, and a bot is to move.
func walk(moves int) *Page {
	p := New(parlor.Games())
	p.Do("load", "[Seat0Player \"hard\"]\n"+quoridor.Start().String()+"\n"+strings.Repeat("d1 d9 e1 e9 ", moves/4))
	return p
}

func TestAHoverCarriesNothingThatGrowsWithTheGame(t *testing.T) {
	size := func(moves int) int { return len(asJSON(walk(moves).Do("point", "wall:c3h"))) }
	if short, long := size(4), size(300); long > short+10 {
		t.Errorf("a hover returns %d bytes at move 4, and %d at move 300", short, long)
	}
}

func BenchmarkHover(b *testing.B) {
	for _, moves := range []int{4, 300} {
		b.Run(fmt.Sprint("move-", moves), func(b *testing.B) {
			p := walk(moves)
			for b.Loop() {
				asJSON(p.Do("point", "wall:c3h"))
			}
		})
	}
}

func TestOnlineGameOnlyAsks(t *testing.T) {
	host, p := gametest.Must(ui.NewHost(parlor.Games(), ui.Setup{Variant: "linksix"}, nil)), New(uitest.Games())
	p.Do("show", asJSON(host.Snapshot(0)))
	reply := p.Do("click", "cell:c3")
	gametest.Equal(t, "request", reply.Request, ui.Request{Do: ui.DoPlay, Move: "c3", Version: host.Version()})
	gametest.Equal(t, "moves", len(reply.Scene.Log), 0)
	gametest.Equal(t, "save", reply.Save, "")
}

func TestExhibitionsGoRoundTheGames(t *testing.T) {
	p, games := New(uitest.Games()), uitest.Games()
	for i := range 2 * len(games) {
		reply := p.Do("exhibit", "")
		gametest.Equal(t, "game", reply.Scene.Game, games[i%len(games)].Name())
		for _, seat := range reply.Scene.Seats {
			gametest.Equal(t, "role", seat.Role, "medium bot")
		}
	}
}
