package remote_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game/remote"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

const queries = "\nquery p1turn\nquery gameover\nquery result\n"

func TestUGI(t *testing.T) {
	const refusal = "info string error: ..."
	small := startOf("quoridor:small").String()
	for _, c := range []struct {
		game, input string
		want        []string
	}{
		{"nim", "ugi\nisready", []string{"id name Parlor", "id author ...", "option name hash type spin ...", "option name threads ...", "option name multipv ...", "ugiok", "readyok"}},
		{"nim", queries, []string{"response true", "response false", "response none"}},
		{"nim", "position startpos moves {0_3}\nquery p1turn", []string{"response true"}},
		{"nim", "position startpos moves {0_2}\nquery p1turn\nuginewgame\nquery p1turn", []string{"response false", "response true"}},
		{"nim", "position startpos moves {0_3} {0_2} {1_3} {1_1}" + queries + "go", []string{"response false", "response true", "response p2win", refusal, "bestmove (none)"}},
		{"nim", "position startpos moves {0_3} {0_2} {1_2}\ngo depth 3", []string{"bestmove {1_2}"}},
		{"nim", "position fen {[5 4] 0 0}", []string{"info string error: unsupported operation: nim has no Parse..."}},
		{"quoridor", "\ufeffPosition  StartPos\u00a0Moves " + strings.ToUpper(nearlyWon) + "\r\n\r\n\tGO nodes 500\r\n", []string{"bestmove e9"}},
		{"quoridor", "position startpos moves " + nearlyWon + " e9\nquery result", []string{"response p1win"}},
		{"quoridor", "position fen " + small + " moves c2 b5 c3 a5 c4 b5\ngo movetime 60000 depth 2", []string{"bestmove c5"}},
		{"quoridor", "position startpos moves e2 e2" + queries + "go", []string{"info string error: move 2...", "response false", "response true", "response none", refusal, "bestmove (none)"}},
		{"quoridor", "position fen " + startOf("quoridor:four").String(), []string{refusal}},
		{"quoridor", "position e2\nposition startpos e2\nposition\nquery\nhello\nstop", []string{refusal, refusal, refusal, refusal, refusal}},
		{"quoridor", "setoption name hash value 0\nsetoption name ownbook value false\nsetoption\nsetoption name Hash value 1", []string{refusal, refusal, refusal}},
		{"quoridor", "go nodes\ngo movetime NaN\ngo fast 1", []string{refusal, "bestmove (none)", refusal, "bestmove (none)", refusal, "bestmove (none)"}},
		{"quoridor", "go infinite", []string{"bestmove ..."}},
		{"quoridor", "go depth 900\nquit\nisready", []string{"bestmove ..."}},
	} {
		s := serverOf(c.game, "minimax")
		s.Quiet = true
		wantLines(t, c.input, answers(t, s, remote.UGI, c.input), c.want)
	}
}

func TestUGIReportsADraw(t *testing.T) {
	s := remote.Server{Start: gametest.Must(parlor.Start("linksix size=3x3")), Player: firstMover}
	wantLines(t, "the answers", answers(t, s, remote.UGI, "position startpos moves a3 b3 c3 b2 a2 c2 b1 a1 c1\nquery result"), []string{"response draw"})
}

func TestUGIShowsItsThinking(t *testing.T) {
	got := answers(t, remote.Server{Start: startOf("nim"), Player: &spy{}}, remote.UGI, "go")
	wantLines(t, "three points in four", got, []string{"info depth 2 score cp 191 time ...", "bestmove {0_1}"})

	got = answers(t, serverOf("nim", "minimax"), remote.UGI, "setoption name multipv value 2\nposition startpos moves {0_3} {0_2} {1_2}\ngo depth 3")
	wantLines(t, "the last lines", got[len(got)-3:], []string{"info depth 2 multipv 1 score mate 1 ...", "info depth 2 multipv 2 score mate -1 ...", "bestmove {1_2}"})
}

func TestLimitsReachThePlayer(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		protocol remote.Protocol
		input    string
		limits   search.Limits
		clock    search.Clock
	}{
		{protocol: remote.UGI, input: "go"},
		{protocol: remote.UGI, input: "go p1time 900 p2time 800 p1inc 90 p2inc 80", clock: search.Clock{Left: 900 * ms, Increment: 90 * ms}},
		{protocol: remote.UGI, input: "position startpos moves e2\ngo p1time 900 p2time 800 p1inc 90 p2inc 0", clock: search.Clock{Left: 800 * ms}},
		{protocol: remote.UGI, input: "go p1time -5 p2time 800", clock: search.Clock{Left: ms}},
		{protocol: remote.UGI, input: "go movetime 250 depth 4 nodes 70", limits: search.Limits{Time: 250 * ms, Depth: 4, Nodes: 70}},
		{protocol: remote.UGI, input: "go depth 99 nodes 0", limits: search.Limits{Depth: 9, Nodes: 1}},
		{protocol: remote.UGI, input: "go movetime 1e300", limits: search.Limits{Depth: 9, Time: 1000 * time.Hour}},
		{protocol: remote.Titanium, input: "go rem 30", clock: search.Clock{Left: 30 * time.Second}},
		{protocol: remote.Titanium, input: "go time 0.01", limits: search.Limits{Depth: 9, Time: 10 * ms}},
		{protocol: remote.Titanium, input: "go time 20ms depth 2", limits: search.Limits{Depth: 2, Time: 20 * ms}},
		{protocol: remote.Titanium, input: "go 0.01 nodes 200", limits: search.Limits{Depth: 9, Time: 10 * ms, Nodes: 200}},
		{protocol: remote.Titanium, input: "go nodes 200 0.01", limits: search.Limits{Depth: 9, Time: 10 * ms, Nodes: 200}},
		{protocol: remote.Titanium, input: "go infinite e2\nponderhit 0.5", limits: search.Limits{Depth: 9, Time: 500 * ms}},
	} {
		p := new(spy)
		answers(t, remote.Server{Start: startOf("quoridor"), Player: p, Limits: search.Limits{Depth: 9}}, c.protocol, c.input)
		gametest.Equal(t, c.input+": the limits", p.asked.Limits, c.limits)
		gametest.Equal(t, c.input+": the clock", p.asked.Clock, c.clock)
	}
}

func TestOptionsAndCaches(t *testing.T) {
	p := new(spy)
	answers(t, remote.Server{Start: startOf("quoridor"), Player: p}, remote.UGI,
		"go\nposition startpos moves e2\ngo\nposition startpos moves e2 e8\ngo\nuginewgame\nsetoption name threads value 3\ngo")
	asked := p.all
	kept := []bool{asked[1].Cache == asked[0].Cache, asked[2].Cache == asked[0].Cache, asked[3].Cache == asked[0].Cache}
	gametest.Equal(t, "the first cache, for the rival, the next move and the next game", kept, []bool{false, true, false})
	gametest.Equal(t, "the moves of the history, and the threads", []int{asked[2].History.Len(), asked[3].Threads}, []int{2, 3})
}

func TestUGIAnswersWhileItThinks(t *testing.T) {
	in, commands := io.Pipe()
	replies, out := io.Pipe()
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error)
	go func() { done <- serverOf("quoridor", "minimax").Speak(ctx, remote.UGI, in, out) }()
	lines := bufio.NewScanner(replies)
	after := func(command, want string) {
		t.Helper()
		go fmt.Fprintln(commands, command)
		for lines.Scan() && !strings.HasPrefix(lines.Text(), want) {
			if !strings.HasPrefix(lines.Text(), "info depth") {
				t.Fatalf("after %s comes %q, want %s", command, lines.Text(), want)
			}
		}
	}
	for _, think := range []string{"go depth 900", "position startpos moves " + nearlyWon + "\ngo infinite"} {
		after(think, "info depth 1 ")
		after("isready", "readyok")
		after("query p1turn", "response true")
		after("stop", "bestmove ")
	}
	cancel()
	gametest.ErrorIs(t, <-done, context.Canceled)
}

func TestTitanium(t *testing.T) {
	for input, want := range map[string][]string{
		"position e2 e8\nmakemove e3\nreset\nlegalmoves":                    {"ready 2", "ready", "ready", "moves ..."},
		"position " + nearlyWon + "\r\ngo 0.01 nodes 200\nquit\ngo":         {"ready 14", `info json {"searchDepth":1,...`, "bestmove e9"},
		"position " + nearlyWon + "\nmakemove e9\ngo\ngo infinite":          {"ready 14", "ready", "error ...", "error ..."},
		"position " + nearlyWon + "\nscorechildren e9 e7\nscorechildren a1": {"ready 14", `{"eval":-3000}`, `{"eval":-...`, "endscores", "error ..."},
		"makemove e5\nmakemove\nmakemove e2":                                {"error move 1...", "error makemove takes...", "ready"},
		"position e5\ngo\nmakemove e2\nreset\nmakemove e2":                  {"error ...", "error the last...", "error the last...", "ready", "ready"},
		"go fast\ngo nodes\ngo -1\ngo 0,1\nhello":                           {"error go takes...", "error go takes...", "error go takes...", "error go takes...", `error "hello"...`},
	} {
		wantLines(t, input, answers(t, serverOf("quoridor", "minimax"), remote.Titanium, input), want)
	}
}

func TestTheFirstCommandChoosesTheProtocol(t *testing.T) {
	s := remote.Server{Start: startOf("quoridor"), Player: firstMover}
	for protocol, firsts := range map[remote.Protocol][]string{
		remote.UGI:      {"ugi", "isready", "position startpos", "POSITION FEN x", "go movetime 5", "go nodes 5", "go", "hello"},
		remote.Titanium: {"reset", "position", "position e2", "makemove e2", "go 0.01", "go rem 30", "go time 0.01"},
	} {
		for _, first := range firsts {
			input := first + "\ngo\nreset"
			got, want := answers(t, s, "", input), answers(t, s, protocol, input)
			gametest.Equal(t, first, slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
		}
	}
	wantLines(t, "a game with only UGI", answers(t, serverOf("nim", "easy"), "", "reset"), []string{"info string error: ..."})
}

func TestTitaniumPonders(t *testing.T) {
	got := answers(t, remote.Server{Start: startOf("quoridor"), Player: new(spy)}, remote.Titanium, "stop\ngo infinite\nstop\ngo infinite\nreset")
	wantLines(t, "what ends it", got, []string{"bestmove (none)", "info json ...", "bestmove ...", "ready"})

	for input, want := range map[string]string{
		"makemove e2\ngo infinite e8\nponderhit 0.01":            "e2 e8",
		"makemove e2\ngo infinite e8\nmovemiss d9 0.01":          "e2 d9",
		"makemove e2\ngo infinite e8\nstop\ngo":                  "e2",
		"go infinite e2\nponderhit 0.01\nmakemove e8\ngo rem 10": "e2 e8",
	} {
		p := new(spy)
		answers(t, remote.Server{Start: startOf("quoridor"), Player: p}, remote.Titanium, input)
		gametest.Equal(t, input, p.asked.History.String(), recordOf(want).String())
	}
}

func TestAnyPlayerCanBeServed(t *testing.T) {
	s := remote.Server{Start: startOf("nim"), Player: firstMover}
	wantLines(t, "the answers", answers(t, s, remote.UGI, "go infinite\nstop"), []string{"bestmove {0_1}"})
}

func TestWhatCannotBeServed(t *testing.T) {
	speak := func(s remote.Server, protocol remote.Protocol, input string) error {
		return s.Speak(t.Context(), protocol, strings.NewReader(input), io.Discard)
	}
	for _, c := range []struct {
		start    string
		protocol remote.Protocol
		cause    string
	}{
		{"quinto", remote.UGI, "secrets"}, {"turtle players=2", remote.UGI, "chance"}, {"quoridor:four", remote.UGI, "seats 4"},
		{"linksix", remote.Titanium, "choose from ugi"}, {"quoridor:small", remote.Titanium, "standard"}, {"quoridor", remote.HTTP, "line protocols"},
	} {
		s := remote.Server{Start: gametest.Must(parlor.Start(c.start)), Player: firstMover}
		gametest.ErrorIs(t, speak(s, c.protocol, ""), errors.ErrUnsupported, c.cause)
	}
	gametest.ErrorIs(t, speak(remote.Server{Player: firstMover}, remote.UGI, ""), board.ErrInvalid, "zero State")
	gametest.ErrorIs(t, speak(remote.Server{Start: startOf("nim")}, remote.UGI, ""), board.ErrInvalid, "Player")
	gametest.ErrorIs(t, speak(serverOf("nim", "easy"), remote.UGI, strings.Repeat("x", 5<<20)), board.ErrSyntax, "4 MiB")

	unread, out := io.Pipe()
	gametest.NoError(t, unread.Close())
	gametest.ErrorIs(t, serverOf("nim", "easy").Speak(t.Context(), remote.UGI, strings.NewReader("ugi"), out), io.ErrClosedPipe)
}

func FuzzSpeak(f *testing.F) {
	f.Add("ugi\nsetoption name hash value 1\nposition startpos moves e2\ngo p2time 5 infinite\nquery result\nstop")
	f.Add("position e2\ngo infinite e8\nmovemiss d9 1\nscorechildren e3\nmakemove e3\nponderhit")
	f.Fuzz(func(t *testing.T, input string) {
		for _, protocol := range []remote.Protocol{remote.UGI, remote.Titanium} {
			// The only errors are of unreadable text.
			err := serverOf("quoridor", "random").Speak(t.Context(), protocol, strings.NewReader(input), io.Discard)
			if err != nil && !errors.Is(err, board.ErrSyntax) && !errors.Is(err, io.ErrUnexpectedEOF) {
				t.Error(err)
			}
		}
	})
}
