package match

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search/arena"
)

// race starts seat 0 far ahead, so a mock is behind in one game of each pair.
var race = []string{"-position", "e2 d9 e3 c9 e4 b9 e5 a9 e6 b9 e7", "-games", "2", "-workers", "2"}

func raceOf(t *testing.T, flags, program string) report {
	t.Helper()
	return results(t, "quoridor greedy "+flags, append([]string{program}, race...)...)
}

func TestAFaultGainsNothingAndLeavesNoProcess(t *testing.T) {
	t.Parallel()
	honest := raceOf(t, "-margin 1m", self("exec", "mock none")).Players[1]
	gametest.Equal(t, "an honest mock", honest.Tally, arena.Tally{Wins: 1, Losses: 1})

	// The cases mostly wait, so they all run at once.
	var cases sync.WaitGroup
	defer cases.Wait()
	for _, c := range []struct {
		fault, options, flags string
		ending                arena.Ending
		cause                 string
	}{
		{fault: "crash", options: "exec:time=1m", ending: arena.ByCrash, cause: `after "out of cheese"`},
		{fault: "error no idea", options: "exec:time=1m", ending: arena.ByCrash, cause: "no idea"},
		{fault: "endless line", options: "ugi:time=1m", ending: arena.ByCrash, cause: "4 MiB"},
		{fault: "bestmove a1", options: "exec:time=1m", ending: arena.ByIllegalMove, cause: "unreachable"},
		{fault: "bestmove (none)", options: "ugi:time=1m", ending: arena.ByIllegalMove, cause: "syntax"},
		{fault: "overstep", options: "exec", flags: "-margin 1s", ending: arena.ByTime, cause: "its 100ms and the margin of 1s"},
		{fault: "overstep", options: "ugi", flags: "-clock 1s", ending: arena.ByTime, cause: "its 1s and the margin of 250ms"},
		{fault: "flood", options: "ugi:time=1s", ending: arena.ByTime, cause: "its 1s"},
		{fault: "hang", options: "exec:time=1s", ending: arena.ByTime, cause: "its 1s"},
		{fault: "hang", options: "ugi:nodes=5", flags: "-timeout 1s", ending: arena.BySilence, cause: "no move in 1s"},
	} {
		cases.Go(func() {
			t.Run(c.fault+" "+c.options, func(t *testing.T) {
				mocks := newCensus(t)
				r := raceOf(t, c.flags, self(c.options, fmt.Sprintf("launch mock '%s' %s", c.fault, mocks.Addr())))
				if len(r.Forfeits) != 1 || r.Forfeits[0].Ending != c.ending || !strings.Contains(r.Forfeits[0].Cause, c.cause) {
					t.Fatalf("the forfeits are %v, want one by %s, with %s", r.Forfeits, c.ending, c.cause)
				}
				gametest.Equal(t, "its results", r.Players[1].Tally, honest.Tally)
				gametest.Equal(t, "its forfeits", r.Players[1].Forfeits, 1)
				wantEnded(t, mocks.next())
				wantEnded(t, mocks.next())
			})
		})
	}
}

func TestAKilledMatchLeavesNoProcess(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a job outlives the process that made it")
	}
	mocks := newCensus(t)
	hangs := self("exec:time=1m", "launch mock hang "+mocks.Addr().String())
	match := exec.Command(os.Args[0], append([]string{"match", "quoridor", "greedy", hangs}, append(race, "-games", "1")...)...)
	gametest.NoError(t, match.Start())
	mock := mocks.next()
	gametest.Must(mock.Read(make([]byte, 1))) // it has been asked for its move
	gametest.NoError(t, match.Process.Kill())
	_ = match.Wait()
	wantEnded(t, mock)
}

func TestStartUpIsNotOnTheClock(t *testing.T) {
	t.Parallel()
	p := raceOf(t, "-clock 1s", self("ugi", "mock 'slow start'")).Players[1]
	if p.Forfeits > 0 || p.Times.Moves == 0 || p.Times.Longest >= slowStart {
		t.Errorf("it has %d forfeits, and the times %+v", p.Forfeits, p.Times)
	}
}

func TestAProgramsTimeoutBoundsItsStart(t *testing.T) {
	r := raceOf(t, "", self("ugi:timeout=50ms", "mock 'slow start'"))
	gametest.Equal(t, "its faults", r.Players[1].Faults, arena.Faults{Silences: 2})
	wantMentions(t, r.Forfeits[0].Cause, "did not start: no answer of the protocol ugi in 50ms")
}

func TestAProgramIsToldItsLimit(t *testing.T) {
	for options, think := range map[string]string{
		"exec": "go 0.1", "exec:time=1.5s": "go 1.5", "exec:nodes=70": "go nodes 70", "exec:time=1s,nodes=70": "go 1 nodes 70",
		"ugi:timeout=1m": "go movetime 100", "UGI:depth=3, name=deep": "go depth 3",
	} {
		r := raceOf(t, "-margin 1m", self(options, "mock '"+think+"'"))
		gametest.Equal(t, options+": the forfeits", r.Forfeits, nil)
	}
}

func TestTheNameOfAProgram(t *testing.T) {
	for name, want := range map[string]outsider{
		`exec:C:\engine.exe a=b`:              {kind: "exec", command: `C:\engine.exe a=b`},
		"exec:./engine --net=a:b":             {kind: "exec", command: "./engine --net=a:b"},
		"exec:runs/rate=2/engine":             {kind: "exec", command: "runs/rate=2/engine"},
		"ugi:option.Own Book=no,name=x:a b:c": {kind: "ugi", options: []string{"option.Own Book=no", "name=x"}, command: "a b:c"},
	} {
		got, _ := cutOutsider(name)
		gametest.Equal(t, name, fmt.Sprintf("%q", got), fmt.Sprintf("%q", want))
	}
	gametest.Equal(t, "the label", label("ugi:time=1s,name=new:./engine"), "new")
}

func TestOurPlayersAreTheSameFromOutside(t *testing.T) {
	for _, c := range []struct{ game, kind, command string }{
		{game: "linksix size=4x4", kind: "exec", command: "speak linksix size=4x4"},
		{game: "quoridor:small", kind: "ugi", command: "speak quoridor:small"},
		{game: "quoridor", kind: "exec", command: "speak quoridor"},
		{game: "quoridor", kind: "exec", command: "match speak"},
	} {
		line := c.game + " -games 2 -opening 2 -max-moves 30 -margin 1m greedy"
		outside, inside := results(t, line, self(c.kind, c.command+" minimax:depth=1")), results(t, line, "minimax:depth=1")
		gametest.Equal(t, c.command, outside.Tables[0].Report.Fingerprints, inside.Tables[0].Report.Fingerprints)
	}
}

func TestMatchSpeak(t *testing.T) {
	answers := output(t, "position e2 d9 e3 e9 e4 d9 e5 e9 e6 d9 e7 c9 e8 b9\r\ngo nodes 200\n\ngo 0.01\ngo fast\nposition e5\ngo\nhello\nquit\ngo", "speak minimax")
	want := []string{"ready 14", "bestmove e9", "bestmove e9", "error go takes", "error line 1, move 1", "error the last", `error "hello"`}
	lines := strings.Split(strings.TrimSpace(answers), "\n")
	for i := range min(len(lines), len(want)) {
		lines[i] = lines[i][:min(len(lines[i]), len(want[i]))]
	}
	gametest.Equal(t, "the answers", lines, want)
}
