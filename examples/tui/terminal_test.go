//go:build unix

package main

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/term"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"

	"github.com/go-parlor/parlor/internal/gametest"
)

// asProgram makes the test binary run main, so that tests drive the real program.
const asProgram = "TUI_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}

// patience is long, for a busy machine. Only a failing test waits it out.
const patience = time.Minute

// terminal is the program in a pseudo-terminal, with an emulator for its screen.
type terminal struct {
	t           *testing.T
	program     *exec.Cmd
	ours, its   *os.File
	modesBefore *term.State
	changed     chan struct{}

	mu     sync.Mutex
	screen *vt.Emulator
	output bytes.Buffer
}

// launch starts the program in 80×24, in a directory of its own.
func launch(t *testing.T, args string, env ...string) *terminal {
	t.Helper()
	ours, its, err := pty.Open()
	gametest.NoError(t, err)
	s := &terminal{t: t, ours: ours, its: its, screen: vt.NewEmulator(miniWidth, miniHeight), changed: make(chan struct{}, 1)}
	s.modesBefore = gametest.Must(term.GetState(its.Fd()))
	s.program = exec.Command(gametest.Must(os.Executable()), strings.Fields("-seed 1 -pace 0 "+args)...)
	s.program.Dir = t.TempDir()
	s.program.Env = append(env, asProgram+"=1", "TERM=xterm-256color", "COLORTERM=truecolor", "LANG=C.UTF-8", "HOME="+s.program.Dir)
	s.program.Stdin, s.program.Stdout, s.program.Stderr = its, its, its
	gametest.NoError(t, pty.Setsize(ours, &pty.Winsize{Cols: miniWidth, Rows: miniHeight}))
	gametest.NoError(t, s.program.Start())
	go io.Copy(ours, s.screen) //nolint:errcheck // both copies end when the terminal is closed
	go io.Copy(s, ours)        //nolint:errcheck
	t.Cleanup(func() {
		_ = s.program.Process.Kill()
		_ = s.program.Wait()
		for _, c := range []io.Closer{its, ours, s.screen.InputPipe().(io.Closer)} {
			_ = c.Close()
		}
	})
	return s
}

// Write takes the program's output.
func (s *terminal) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	select {
	case s.changed <- struct{}{}:
	default:
	}
	s.output.Write(p)
	return s.screen.Write(p)
}

func (s *terminal) send(keys string) {
	_, err := s.ours.WriteString(keys)
	gametest.NoError(s.t, err)
}

// until waits for a condition on the screen or the output, which it may read.
func (s *terminal) until(what string, holds func() bool) {
	s.t.Helper()
	deadline := time.After(patience)
	for {
		s.mu.Lock()
		ok := holds()
		s.mu.Unlock()
		if ok {
			return
		}
		select {
		case <-s.changed:
		case <-deadline:
			s.mu.Lock()
			defer s.mu.Unlock()
			s.t.Fatalf("never saw %s, on this screen:\n%s", what, s.screen)
		}
	}
}

// see waits for the screen to match a pattern, and returns the submatches.
func (s *terminal) see(pattern string) (match []string) {
	s.t.Helper()
	re := regexp.MustCompile(pattern)
	s.until(pattern, func() bool {
		match = re.FindStringSubmatch(s.screen.String())
		return match != nil
	})
	return match
}
