package main

import (
	"bufio"
	"context"
	"flag"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-parlor/parlor/examples/arcade/internal/rooms"
	"github.com/go-parlor/parlor/examples/arcade/internal/rooms/roomstest"
	"github.com/go-parlor/parlor/examples/arcade/internal/site"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/files"
	"github.com/go-parlor/parlor/internal/gametest"
)

// asProgram is set for a copy of the test binary that is to be the arcade itself.
const asProgram = "PARLOR_TEST_ARCADE"

var scratch string // a folder that lasts as long as the tests

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	scratch = gametest.Must(os.MkdirTemp("", "parlor-arcade-test-"))
	m.Run()
	closeBrowser()
	_ = os.RemoveAll(scratch)
}

// exported builds the real site, once.
var exported = sync.OnceValue(func() string {
	dir := filepath.Join(scratch, "site")
	if err := run(context.Background(), []string{"-export", dir}, cli.Streams{Out: io.Discard, Err: io.Discard}); err != nil {
		panic(err)
	}
	return dir
})

func TestModuleKeepsWithinItsMegabytes(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the WebAssembly module")
	}
	size := gametest.Must(os.Stat(filepath.Join(exported(), site.ModuleFile))).Size()
	if t.Log(size, "bytes"); size >= 2_300_000 {
		t.Error("that is too many")
	}
}

func TestBadCommandLines(t *testing.T) {
	notRooms := filepath.Join(t.TempDir(), "notes.txt")
	gametest.NoError(t, os.WriteFile(notRooms, []byte(strings.Repeat("my notes\n", 2000)), 0o600))
	for mention, args := range map[string][]string{
		"not defined":          {"-port", "80"},
		"chosen in the page":   {"quinto"},
		"-rate is 0":           {"-rate", "0"},
		"-idle is -1h":         {"-idle", "-1h"},
		"-addr is empty":       {"-addr", ""},
		"does not apply":       {"-export", "a", "-site", "b"},
		"holds other files":    {"-export", filepath.Dir(notRooms)},
		"-addr chooses":        {"-addr", "8470"},
		"cannot keep rooms":    {"-addr", "127.0.0.1:0", "-db", notRooms},
		"not an exported site": {"-addr", "127.0.0.1:0", "-db", notRooms + ".db", "-site", t.TempDir()},
	} {
		if err := run(t.Context(), args, cli.Streams{Out: io.Discard, Err: io.Discard}); err == nil || !strings.Contains(err.Error(), mention) {
			t.Errorf("%q: got %v, want an error that says %q", args, err, mention)
		}
	}
	gametest.Equal(t, "the notes' length", len(gametest.Must(os.ReadFile(notRooms))), 18000)
	gametest.ErrorIs(t, run(t.Context(), []string{"-help"}, cli.Streams{Out: io.Discard}), flag.ErrHelp)
}

func TestFlags(t *testing.T) {
	o := gametest.Must(parseOptions(nil, io.Discard))
	gametest.Equal(t, "address", o.address, "127.0.0.1:8470")
	want := rooms.DefaultLimits()
	gametest.Equal(t, "limits", o.rooms.Limits, want)

	o = gametest.Must(parseOptions(strings.Fields("-rate 1 -rooms 2 -rooms-each 4 -think 5s -idle 6m -absence 7s -stall 8m -pace 0"), io.Discard))
	want.Rate, want.Burst, want.Rooms, want.RoomsEach, want.Think, want.Idle = 1, 3, 2, 4, 5*time.Second, 6*time.Minute
	want.Absence, want.Stall = 7*time.Second, 8*time.Minute
	gametest.Equal(t, "options", o.rooms, rooms.Options{File: "arcade.db", Limits: want})
}

// spawn runs the arcade as a process of its own.
func spawn(t *testing.T, args ...string) (client roomstest.Client, kill func()) {
	cmd := exec.Command(gametest.Must(os.Executable()), append([]string{"-addr", "127.0.0.1:0", "-rate", "100000"}, args...)...)
	cmd.Env, cmd.Stderr = append(os.Environ(), asProgram+"=1"), os.Stderr
	output := bufio.NewReader(gametest.Must(cmd.StdoutPipe()))
	gametest.NoError(t, cmd.Start())
	kill = sync.OnceFunc(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	t.Cleanup(kill)
	line := gametest.Must(output.ReadString('\n'))
	return roomstest.Client{URL: strings.Trim(strings.TrimPrefix(line, "Play at"), " /\n"), HTTP: &http.Client{Timeout: patience}}, kill
}

// emptySite returns an export with no games in it, for tests of the server alone.
func emptySite(t *testing.T) string {
	dir := t.TempDir()
	gametest.NoError(t, site.Site{site.ModuleFile: nil, "files.json": []byte(`["parlor.wasm.gz"]`)}.Export(new(files.Saver), dir))
	return dir
}

func TestLongHeadersAreRefused(t *testing.T) {
	client, _ := spawn(t, "-site", emptySite(t), "-db", filepath.Join(t.TempDir(), "arcade.db"))
	_, err := client.View(rooms.Ticket{Room: "any", Token: strings.Repeat("x", 21<<10)})
	gametest.ErrorIs(t, err, roomstest.Refusal{Status: http.StatusRequestHeaderFieldsTooLarge})
}

// ledger is a room, and the moves that its server has acknowledged.
type ledger struct {
	tickets []rooms.Ticket
	moves   []string
}

// playOn plays as fast as it can until the game or the server ends.
func (l *ledger) playOn(client roomstest.Client, acknowledged chan<- bool) {
	for turn := 0; ; turn++ {
		ticket := l.tickets[turn%len(l.tickets)]
		view, err := client.View(ticket)
		if err != nil || view.Snapshot.Result.Over() {
			return
		}
		if request, ok := roomstest.Choose(view.Snapshot); ok {
			if _, err := client.Act(ticket, request); err != nil {
				return
			}
			l.moves = append(l.moves, request.Move)
			acknowledged <- true
		}
	}
}

// check compares a restarted room with the ledger. It may have one move more, whose acknowledgement was lost.
func (l *ledger) check(t *testing.T, log []ui.Entry) {
	if extra := len(log) - len(l.moves); extra < 0 || extra > 1 {
		t.Fatalf("%d moves were acknowledged, and the room has %d", len(l.moves), len(log))
	}
	for i, entry := range log {
		if i == len(l.moves) {
			l.moves = append(l.moves, entry.Move)
		}
		if l.moves[i] == session.Roll && strings.HasPrefix(entry.Move, "roll=") {
			l.moves[i] = entry.Move // which the next restart must keep
		}
		gametest.Equal(t, "a move", entry.Move, l.moves[i])
	}
}

func TestKillLosesNoAcknowledgedMove(t *testing.T) {
	args := []string{"-site", emptySite(t), "-db", filepath.Join(t.TempDir(), "arcade.db")}
	client, kill := spawn(t, args...)
	ledgers := []*ledger{{tickets: gametest.Must(client.Fill("accordion", 1))}}
	for _, variant := range []string{"quoridor", "quinto", "linksix:large", "turtle:two"} {
		tickets := gametest.Must(client.FillPlan(rooms.Plan{Variant: variant, Clock: "3h"}, 2))
		ledgers = append(ledgers, &ledger{tickets: tickets})
	}
	for range 3 {
		var players sync.WaitGroup
		acknowledged := make(chan bool, 10_000)
		for _, l := range ledgers {
			players.Go(func() { l.playOn(client, acknowledged) })
		}
		for range 20 {
			select {
			case <-acknowledged:
			case <-time.After(patience):
				t.Fatal("play has stopped")
			}
		}
		kill()
		players.Wait()

		client, kill = spawn(t, args...)
		for _, l := range ledgers {
			l.check(t, gametest.Must(client.View(l.tickets[0])).Snapshot.Log)
		}
	}
}
