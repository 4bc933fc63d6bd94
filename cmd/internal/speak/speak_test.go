package speak_test

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/cmd/internal/speak"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/gametest"
)

func run(ctx context.Context, line, input string, out io.Writer) error {
	streams := cli.Streams{In: strings.NewReader(input), Out: out}
	return speak.Run(ctx, strings.Fields(line), cli.Env{Streams: streams, Games: parlor.Games()})
}

func TestLineProtocols(t *testing.T) {
	for _, c := range []struct{ line, input, end string }{
		{line: "linksix hard", input: "ugi", end: "ugiok"},
		{line: "linksix size=3x3 minimax", input: "position startpos moves a1 b2 a2 c3\ngo depth 5", end: "bestmove a3"},
		{line: "quoridor minimax:depth=1", input: "go depth 900", end: "pv e2\nbestmove e2"},
		{line: "quoridor engine", input: "reset\nmakemove e2\ngo 0.01 nodes 200\nposition e2 e8", end: "ready 2"},
		{line: "quoridor easy -protocol Titanium", input: "stop", end: "bestmove (none)"},
		{line: "quoridor easy -protocol ugi", input: "reset\nisready", end: "readyok"},
	} {
		var out strings.Builder
		gametest.NoError(t, run(t.Context(), c.line, c.input, &out))
		if !strings.HasSuffix(out.String(), c.end+"\n") {
			t.Errorf("%s answers %q with %q, want %q at the end", c.line, c.input, out.String(), c.end)
		}
	}
}

func TestHTTPIsOnLoopback(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	done := make(chan error)
	go func() { done <- run(ctx, "quoridor greedy -protocol http -addr :0", "", out) }()
	_, url, _ := strings.Cut(strings.TrimSpace(gametest.Must(bufio.NewReader(printed).ReadString('\n'))), " is at ")
	if !strings.HasPrefix(url, "http://127.0.0.1:") {
		t.Fatalf("it is at %q", url)
	}
	response := gametest.Must(http.Post(url, "application/json", strings.NewReader(`{"moves": [], "budget_ms": 5000}`)))
	if reply := string(gametest.Must(io.ReadAll(response.Body))); !strings.HasPrefix(reply, `{"ok":true,"move":"e2"`) {
		t.Errorf("it replies %s", reply)
	}
	gametest.NoError(t, response.Body.Close())
	cancel()
	gametest.NoError(t, <-done)
}

func TestBadCommandLines(t *testing.T) {
	for line, mention := range map[string]string{
		"quoridor": "one player", "quoridor best": "not a player", "quinto hard": "secrets",
		"linksix hard -protocol http": "choose from ugi", "quoridor hard -addr 80": "applies only",
	} {
		if err := run(t.Context(), line, "", io.Discard); err == nil || !strings.Contains(err.Error(), mention) {
			t.Errorf("%s gives %v, want %q in it", line, err, mention)
		}
	}
}
