package match

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor"
)

// TestMain lets the test binary stand in for outside programs.
func TestMain(m *testing.M) {
	switch {
	case len(os.Args) > 1 && os.Args[1] == "speak":
		cli.Main("match", func(ctx context.Context, args []string, std cli.Streams) error {
			return Run(ctx, args, cli.Env{Streams: std, Games: parlor.Games()})
		})
	case len(os.Args) > 2 && os.Args[1] == "fake":
		fake(os.Args[2])
	default:
		m.Run()
	}
}

// fake walks its shortest path as the first player. As the second it has a
// fault, unless that names the go command that it is sent.
func fake(fault string) {
	var s quoridor.State
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		command, rest, _ := strings.Cut(lines.Text(), " ")
		if command == "position" {
			record := gametest.Must(quoridor.ParseRecord(rest))
			s = record.State()
			fmt.Printf("ready %d\r\n", record.Len())
			continue
		}
		switch {
		case command == "quit":
			return
		case s.Turn() == 0 || fault == lines.Text():
			best := s.Moves()[0]
			for _, m := range s.Moves() {
				if s.Next(m).Distance(s.Turn()) < s.Next(best).Distance(s.Turn()) {
					best = m
				}
			}
			fmt.Printf("info thinking\n\nbestmove %v ponder e1\n", best)
		case fault == "crash":
			fmt.Fprintln(os.Stderr, "out of cheese")
			os.Exit(3)
		case fault == "chatter":
			for {
				fmt.Println("info thinking")
			}
		case fault != "silence":
			fmt.Println(fault)
		}
	}
}

func self(options, args string) string {
	return fmt.Sprintf(`exec:%s:"%s" %s`, options, os.Args[0], args)
}

func TestAFaultForfeitsOnlyItsGame(t *testing.T) {
	for fault, cause := range map[string]string{
		"'bestmove a1'": "unreachable", "'bestmove (none)'": "syntax", "'error no idea'": "no idea",
		"crash": `exit status 3, after "out of cheese"`, "silence": "no move in", "chatter": "no move in",
	} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			timeout := "timeout=1m"
			if cause == "no move in" {
				timeout = "timeout=1s"
			}
			r := results(t, "quoridor random -games 2 -workers 2 -margin 1m", self(timeout, "fake "+fault))
			if len(r.Forfeits) == 2 && cause == "no move in" {
				t.Skip("the machine is too busy to start a process in a second")
			}
			if len(r.Forfeits) != 1 || r.Forfeits[0].Game != 0 || r.Forfeits[0].Player != 1 || !strings.Contains(r.Forfeits[0].Cause, cause) {
				t.Fatalf("the forfeits are %v, want game 0 for %s", r.Forfeits, cause)
			}
			gametest.Equal(t, "forfeits, losses, wins", []int{r.Players[1].Forfeits, r.Players[1].Losses, r.Players[1].Wins}, []int{1, 1, 1})
		})
	}
}

func TestAProgramIsToldItsLimitAndTheWholeGame(t *testing.T) {
	for options, think := range map[string]string{"timeout=1m": "go 0.1", "time=1.5s": "go 1.5", "nodes=70": "go nodes 70"} {
		r := results(t, "quoridor random -games 2 -opening 3 -position e2 -margin 1m", self(options, "fake '"+think+"'"))
		gametest.Equal(t, options+": forfeits", r.Players[1].Forfeits, 0)
	}
}

func TestOurPlayersSpeakTheProtocol(t *testing.T) {
	r := results(t, "quoridor random -games 4 -workers 2 -opening 2", self("nodes=300", "speak minimax"))
	gametest.Equal(t, "wins against random moves", r.Players[1].Wins, 4)

	answers := output(t, "position e2 d9 e3 e9 e4 d9 e5 e9 e6 d9 e7 c9 e8 b9\r\ngo nodes 200\n\ngo 0.01\ngo fast\nposition e5\ngo\nhello\nquit\ngo", "speak minimax")
	want := []string{"ready 14", "bestmove e9", "bestmove e9", "error go takes", "error line 1, move 1", "error the last", `error "hello"`}
	lines := strings.Split(strings.TrimSpace(answers), "\n")
	for i := range min(len(lines), len(want)) {
		lines[i] = lines[i][:min(len(lines[i]), len(want[i]))]
	}
	gametest.Equal(t, "the answers", lines, want)
}
