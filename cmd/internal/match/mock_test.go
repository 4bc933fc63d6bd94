package match

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/cmd/internal/speak"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor"
)

// TestMain lets the test binary stand in for the commands, and for outside programs.
func TestMain(m *testing.M) {
	commands := map[string]func(context.Context, []string, cli.Env) error{"match": Run, "speak": speak.Run}
	switch args := append(os.Args[1:], ""); args[0] {
	case "match", "speak":
		cli.Main(args[0], func(ctx context.Context, args []string, std cli.Streams) error {
			return commands[args[0]](ctx, args[1:], cli.Env{Streams: std, Games: parlor.Games()})
		})
	case "launch": // ARGS: run a program and wait for it, as a script does
		engine := exec.Command(os.Args[0], os.Args[2:]...)
		engine.Stdin, engine.Stdout, engine.Stderr = os.Stdin, os.Stdout, os.Stderr
		_ = engine.Run()
	case "mock": // FAULT [ADDRESS OF A CENSUS]
		census := io.Discard
		if args[2] != "" {
			census = gametest.Must(net.Dial("tcp", args[2]))
		}
		mock(args[1], census)
	default:
		_ = os.Setenv("GORACE", "atexit_sleep_ms=0") // or each program would linger for a second
		m.Run()
	}
}

// self returns the name of a player that is this binary.
func self(kindAndOptions, args string) string {
	return fmt.Sprintf(`%s:"%s" %s`, kindAndOptions, os.Args[0], args)
}

// mock speaks UGI and Titanium's protocol, and walks its shortest path in Quoridor.
// When it is behind in that race it has a fault, unless that names its go command.
func mock(fault string, census io.Writer) {
	defer runtime.KeepAlive(census) // the collector would close it
	if fault == "slow start" {
		time.Sleep(slowStart)
	}
	var s quoridor.State
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch command, rest, _ := strings.Cut(lines.Text(), " "); command {
		case "ugi":
			fmt.Println("ugiok")
		case "isready":
			fmt.Println("readyok")
		case "position":
			record := gametest.Must(quoridor.ParseRecord(strings.TrimPrefix(strings.TrimPrefix(rest, "startpos"), " moves")))
			s = record.State()
			fmt.Printf("ready %d\r\n", record.Len())
		case "go":
			fmt.Fprintln(census, "thinking")
			if s.Distance(s.Turn()) > s.Distance(1-s.Turn()) && fault != lines.Text() {
				misbehave(fault)
			}
			fmt.Printf("info thinking\n\nbestmove %v ponder e1\n", shortestStep(s))
		case "quit":
			return
		}
	}
}

const slowStart = 1500 * time.Millisecond

func misbehave(fault string) {
	switch fault {
	case "none", "slow start":
	case "crash":
		fmt.Fprintln(os.Stderr, "out of cheese")
		os.Exit(3)
	case "overstep":
		time.Sleep(1500 * time.Millisecond)
	case "hang":
		time.Sleep(time.Hour)
	case "flood":
		for {
			fmt.Println("info depth 1 score cp 0 pv e2")
			fmt.Fprintln(os.Stderr, "thinking")
		}
	case "endless line":
		for {
			fmt.Print(strings.Repeat("x", 1<<16))
		}
	default:
		fmt.Println(fault)
	}
}

func shortestStep(s quoridor.State) quoridor.Move {
	best := s.Moves()[0]
	for _, m := range s.Moves() {
		if s.Next(m).Distance(s.Turn()) < s.Next(best).Distance(s.Turn()) {
			best = m
		}
	}
	return best
}

// census knows which mocks are alive: each holds a connection to it until it ends.
type census struct{ net.Listener }

func newCensus(t *testing.T) census {
	c := census{Listener: gametest.Must(net.Listen("tcp", "127.0.0.1:0"))}
	t.Cleanup(func() { gametest.NoError(t, c.Close()) })
	return c
}

// next waits for a mock to start.
func (c census) next() net.Conn { return gametest.Must(c.Accept()) }

func wantEnded(t *testing.T, mock net.Conn) {
	t.Helper()
	gametest.NoError(t, mock.SetDeadline(time.Now().Add(20*time.Second)))
	if _, err := io.ReadAll(mock); os.IsTimeout(err) {
		t.Error("a process is left running")
	}
	gametest.NoError(t, mock.Close())
}
