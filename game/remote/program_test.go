package remote_test

import (
	"context"
	"errors"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/remote"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
)

var (
	_ arena.Starter[game.State, game.Move] = remote.Program{}
	_ arena.Timed                          = remote.Program{}
)

func TestAPlayerIsTheSameFromAfar(t *testing.T) {
	for _, c := range []struct {
		protocol     remote.Protocol
		served, game string
	}{{remote.UGI, "nim", "nim"}, {remote.UGI, "quoridor", "quoridor:small"}, {remote.Titanium, "quoridor", "quoridor"}} {
		engine := open(t, served(c.protocol, c.served, "hasher"))
		gametest.Check(t, func(rt *rapid.T) {
			record := gametest.Game(rt, startOf(c.game), 30)
			if record.State().Over() {
				record.Truncate(record.Len() - 1)
			}
			r := request{State: record.State(), History: record}
			got, want := gametest.Must(search.Best(t.Context(), engine, r)), gametest.Must(search.Best(t.Context(), hasher{}, r))
			gametest.Equal(rt, "the move", got.Lines[0].Move.String(), want.Lines[0].Move.String())
		})
	}
}

func TestChooseFollowsTheGame(t *testing.T) {
	engine, record := open(t, served(remote.Titanium, "quoridor", "hasher")), recordOf("e2")
	for range 3 {
		m := gametest.Must(engine.Choose(t.Context(), record.State(), nil))
		want := gametest.Must(search.Best(t.Context(), hasher{}, request{State: record.State(), History: record}))
		gametest.Equal(t, "the move", m.String(), want.Lines[0].Move.String())
		gametest.NoError(t, record.Play(m))
		gametest.NoError(t, record.Play(record.State().Moves()[0]))
	}
	unrelated := recordOf(nearlyWon).State()
	_, err := engine.Choose(t.Context(), unrelated, nil)
	gametest.ErrorIs(t, err, errors.ErrUnsupported)

	m := gametest.Must(served(remote.UGI, "quoridor", "greedy").Choose(t.Context(), unrelated, nil))
	gametest.Equal(t, "the move of a program that is told a position", m.String(), "e9")
}

func TestRangesEqualTheWholeRun(t *testing.T) {
	play := func(first, n, workers int) (records []string) {
		o := arena.Options{First: first, Games: n, Workers: workers}
		random := gametest.Must(bare.Player("random"))
		outside := served(remote.UGI, "nim", "random") // whose generator runs on from move to move
		for g, err := range arena.Games(t.Context(), startOf("nim"), o, player(outside), random) {
			gametest.NoError(t, err)
			records = append(records, g.Record.String())
		}
		return records
	}
	gametest.Equal(t, "the games", slices.Concat(play(0, 1, 1), play(1, 3, 2)), play(0, 4, 1))
}

func TestWhatAProgramIsSent(t *testing.T) {
	record := recordOf("e2 e8")
	p, sent := reciter(t, remote.UGI, "bestmove e3 ponder e7")
	p.Options = map[string]string{"Threads": "2", "Book": "no\nquit"}
	gametest.Must(search.Best(t.Context(), p, request{State: record.State(), History: record}))
	gametest.Equal(t, "the commands", sent(), []string{
		"ugi", "setoption name Book value no; quit", "setoption name Threads value 2", "isready", "uginewgame", "isready",
		"position startpos moves e2 e8", "isready", "go movetime 100", "quit",
	})

	clock := search.Clock{Left: 2100 * time.Millisecond, Increment: 50 * time.Millisecond}
	for _, c := range []struct {
		protocol remote.Protocol
		request  request
		want     string
	}{
		{remote.UGI, request{}, "go nodes 7"},
		{remote.UGI, request{Clock: clock}, "go p1time 2100 p2time 2100 p1inc 50 p2inc 50 nodes 7"},
		{remote.UGI, request{Limits: search.Limits{Depth: 3, Time: time.Microsecond}}, "go movetime 1 depth 3"},
		{remote.Titanium, request{Clock: clock}, "go rem 2.1 nodes 7"},
		{remote.Titanium, request{Clock: clock, Limits: search.Limits{Time: time.Second / 4}}, "go 0.25"},
		{remote.Titanium, request{Clock: search.Clock{Left: 500 * time.Millisecond, Increment: time.Second}, Limits: search.Limits{Time: time.Hour}}, "go 0.2"},
	} {
		p, sent := reciter(t, c.protocol, "bestmove e2")
		p.Limits, c.request.State = search.Limits{Nodes: 7}, startOf("quoridor")
		gametest.Must(search.Best(t.Context(), p, c.request))
		commands := sent()
		gametest.Equal(t, "the go command", commands[len(commands)-2], c.want)
	}
}

func TestInfoLinesBecomeAnalyses(t *testing.T) {
	type seen struct {
		Depth, Nodes int
		Value        float64
		Exact        bool
		Moves        []string
	}
	for _, c := range []struct {
		protocol remote.Protocol
		answer   string
		want     []seen
	}{
		{remote.UGI, "info depth 1 seldepth 4 score cp 191 nodes 16 pv e2 e8 e8\ninfo string pv d1\ninfo depth 1 multipv 2 pv f1\ninfo nps 5\nbestmove e2", []seen{
			{Depth: 1, Nodes: 16, Value: 0.5, Moves: []string{"e2", "e8"}}, {Depth: 1, Nodes: 16, Value: 0.5, Moves: []string{"e2", "e8"}},
		}},
		{remote.UGI, "info pv d1 score mate -3 depth 6\nbestmove e2", []seen{
			{Depth: 6, Value: -1, Exact: true, Moves: []string{"d1"}}, {Depth: 6, Moves: []string{"e2"}},
		}},
		{remote.Titanium, `info json {"engine":"x y","searchDepth":7,"nodes":900,"rootScore":-191}` + "\nbestmove e2", []seen{
			{Depth: 7, Nodes: 900, Value: -0.5, Moves: []string{"e2"}},
		}},
	} {
		p, _ := reciter(t, c.protocol, c.answer)
		var got []seen
		for a, err := range p.Search(t.Context(), request{State: startOf("quoridor")}) {
			gametest.NoError(t, err)
			l := a.Lines[0]
			got = append(got, seen{Depth: a.Depth, Nodes: a.Nodes, Value: l.Value, Exact: l.Exact, Moves: gametest.Texts(append([]game.Move{l.Move}, l.Then...))})
		}
		gametest.Equal(t, c.answer, got, c.want, cmpopts.EquateApprox(0, 0.001))
	}
}

func TestASearchCanBeStopped(t *testing.T) {
	engine := open(t, served(remote.UGI, "quoridor", "minimax"))
	endless := request{State: startOf("quoridor"), Limits: search.Limits{Depth: 900}}
	for _, err := range engine.Search(t.Context(), endless) {
		gametest.NoError(t, err)
		break
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	for _, err := range engine.Search(ctx, endless) {
		gametest.NoError(t, err)
		cancel()
	}
	m := gametest.Must(engine.Choose(t.Context(), recordOf(nearlyWon).State(), nil))
	gametest.Equal(t, "the answer to the next question", m.String(), "e9")
}

func TestASpareAnswerIsNotTakenForTheNext(t *testing.T) {
	for _, protocol := range []remote.Protocol{remote.UGI, remote.Titanium} {
		p, _ := reciter(t, protocol, "bestmove e2\nbestmove d1")
		engine := open(t, p)
		for range 2 {
			gametest.Equal(t, "the move", gametest.Must(engine.Choose(t.Context(), startOf("quoridor"), nil)).String(), "e2")
		}
	}
}

func TestAFaultEndsTheEngine(t *testing.T) {
	for answer, want := range map[string]error{"bestmove e5": board.ErrIllegal, "bestmove": board.ErrSyntax, "info depth 1": context.DeadlineExceeded} {
		p, _ := reciter(t, remote.UGI, answer)
		engine := open(t, p)
		ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		if !errors.Is(want, context.DeadlineExceeded) {
			ctx = t.Context()
		}
		_, err := search.Best(ctx, engine, request{State: startOf("quoridor")})
		gametest.ErrorIs(t, err, want)
		if _, err := engine.Choose(t.Context(), startOf("quoridor"), nil); err == nil || err.Error() != "the program has ended" {
			t.Errorf("after %q the next call gives %v", answer, err)
		}
	}
}

func TestValidate(t *testing.T) {
	command := served(remote.UGI, "nim", "easy").Command
	for _, c := range []struct {
		program remote.Program
		want    error
	}{
		{remote.Program{}, board.ErrInvalid},
		{remote.Program{Command: []string{"no-such-engine"}}, exec.ErrNotFound},
		{remote.Program{Command: command, Timeout: -1}, board.ErrInvalid},
		{remote.Program{Command: command, Limits: search.Limits{Nodes: -1}}, board.ErrInvalid},
		{remote.Program{Command: command, Protocol: remote.HTTP}, errors.ErrUnsupported},
		{remote.Program{Command: command, Protocol: remote.Titanium, Limits: search.Limits{Depth: 1}}, errors.ErrUnsupported},
		{remote.Program{Command: command, Protocol: remote.Titanium, Options: map[string]string{"hash": "1"}}, errors.ErrUnsupported},
	} {
		gametest.ErrorIs(t, c.program.Validate(), c.want)
	}
	gametest.NoError(t, remote.Program{Command: command}.Validate())
}
