//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/term"
	"github.com/creack/pty"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/internal/gametest"
)

const (
	enter = "\r"
	up    = "\x1b[A"
	down  = "\x1b[B"
	right = "\x1b[C"
)

// Each game is chosen in the menu, played to its end by taking every hint, and saved.
func TestWholeGames(t *testing.T) {
	for name, menuKeys := range map[string]string{
		"quoridor":  "",
		"quinto":    right,
		"accordion": right + right + down + right + "617",
		"linksix":   right + right + right,
		"turtle":    right + right + right + right + down + right + right,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := launch(t, "")
			s.see("Tabletop games")
			s.send(menuKeys + enter)
			ending := s.takeHints()
			s.send("s" + enter)
			s.see("Saved to " + name)

			saved := gametest.Must(os.ReadFile(filepath.Join(s.program.Dir, name+".txt")))
			host := gametest.Must(ui.Load(parlor.Games(), string(saved), nil))
			gametest.Equal(t, "who is to move in the save", host.Turn(), board.Nobody)
			gametest.Equal(t, "the ending", ending, ui.NewLocal(host).Scene().Status)
			if name == "accordion" {
				gametest.Equal(t, "the ending of a winnable deal", ending, "Won! One pile, and 51 points.")
			}
			s.send(enter)
			s.see(`Moves: 0 `)
		})
	}
}

var turn = regexp.MustCompile(`(?s)Moves: (\d+) .*(?:Your turn|Pick up a pile|★  ([^★]+)  ★)`)

// takeHints plays until the game ends, and returns the words on the banner.
func (s *terminal) takeHints() string {
	s.t.Helper()
	moves := ""
	for range 500 {
		var now []string
		s.until("a new turn", func() bool {
			screen := s.screen.String()
			now = turn.FindStringSubmatch(screen)
			return now != nil && now[1] != moves && !strings.Contains(screen, "Hint:") && !strings.Contains(screen, "nothing to decide")
		})
		if moves = now[1]; now[2] != "" {
			return now[2]
		}
		s.send("h")
		hint := s.see(`Hint:[^.]*\.|nothing to decide`)[0] // it may take two lines
		s.send(pick(slices.Contains(strings.Fields(hint), "p."), "py", enter))
	}
	s.t.Fatal("the game does not end")
	return ""
}

func (s *terminal) resize(width, height int) {
	s.mu.Lock()
	s.screen.Resize(width, height)
	s.mu.Unlock()
	gametest.NoError(s.t, pty.Setsize(s.ours, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}))
	// The pseudo-terminal does not control the program, so the kernel sends no signal.
	gametest.NoError(s.t, s.program.Process.Signal(syscall.SIGWINCH))
}

func TestResize(t *testing.T) {
	t.Parallel()
	s := launch(t, "quoridor human human")
	s.see("Blue's turn")
	s.send(up + enter)
	s.see("Gold's turn")
	s.resize(120, 40)
	s.see("▟█▙")
	s.resize(50, 10)
	s.see("needs a window of 63×24")
	s.resize(80, 24)
	s.see("(?s)Moves: 1 .*Gold's turn.*q quit")
	s.until("every cell painted", func() bool {
		for _, cell := range cellsOf(80, 24) {
			if s.screen.CellAt(cell.Col, cell.Row).Style.Bg == nil {
				return false
			}
		}
		return true
	})
}

func TestMouse(t *testing.T) {
	t.Parallel()
	s := launch(t, "quoridor human human")
	above := s.see(`(?s)^(.*?)○.*q quit`)[1] // the first ring is on e2
	x, y := len([]rune(above[strings.LastIndex(above, "\n")+1:]))+1, strings.Count(above, "\n")+1
	s.send(fmt.Sprintf("\x1b[<35;%d;%dM", x, y-1))
	s.see("wall at e2h")
	s.send(fmt.Sprintf("\x1b[<0;%d;%dM", x, y))
	s.see("Blue: e2")
}

func TestNoColor(t *testing.T) {
	t.Parallel()
	colour := regexp.MustCompile(`\x1b\[([0-9]*;)*(3[0-8]|4[0-8]|9[0-7]|10[0-7])[0-9;:]*m`)
	for _, value := range []string{"", "1", "please"} {
		s := launch(t, "quinto", "NO_COLOR="+value)
		s.see(`\[\+\]`)
		s.send(up + "1")
		s.see(`(?s)!\+!.*✗ The first move must cover g7`)
		s.mu.Lock()
		coloured := colour.Match(s.output.Bytes())
		s.mu.Unlock()
		gametest.Equal(t, "colour with NO_COLOR="+value, coloured, value == "")
	}
}

func TestEveryExitRestoresTheTerminal(t *testing.T) {
	exits := map[string]func(*terminal){
		"q":      func(s *terminal) { s.send("q") },
		"ctrl+c": func(s *terminal) { s.send("s\x03") },
	}
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT} {
		exits[signal.String()] = func(s *terminal) { gametest.NoError(s.t, s.program.Process.Signal(signal)) }
	}
	for name, exit := range exits {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := launch(t, "linksix")
			restored := func() bool { return reflect.DeepEqual(gametest.Must(term.GetState(s.its.Fd())), s.modesBefore) }
			s.see("Your turn")
			gametest.Equal(t, "line editing in the game", restored(), false)
			exit(s)
			s.until("the old screen, the cursor, and no mouse reports", func() bool {
				output := s.output.String()
				return !s.screen.IsAltScreen() && !s.screen.CursorHidden() && strings.LastIndex(output, "?1003l") > strings.LastIndex(output, "?1003h")
			})
			_ = s.program.Wait()
			gametest.Equal(t, "the exit status", s.program.ProcessState.ExitCode(), pick(name == "q" || name == "ctrl+c", 0, 1))
			gametest.Equal(t, "line editing afterwards", restored(), true)
		})
	}
}

func TestFiles(t *testing.T) {
	t.Parallel()
	s := launch(t, "-games= linksix human human")
	path := func(name string) string { return filepath.Join(s.program.Dir, name) }
	gametest.NoError(t, os.WriteFile(path("notes"), []byte("Dear diary"), 0o600))
	gametest.NoError(t, os.Link(path("notes"), path("old")))
	s.see("Blue's turn")
	s.send(enter + "q")
	s.see("This game is not saved")
	for keys, message := range map[string]string{
		"lnotes":        "Cannot load notes: it is not a saved game",
		"lmissing":      "Cannot read missing: no such file",
		"l.":            "it is not a file",
		"snowhere/game": "Cannot save nowhere/game",
	} {
		s.send(keys + enter)
		s.see("(?s)Moves: 1 .*Gold's turn.*" + message)
	}

	s.send("s~/notes" + enter)
	s.see("Replace ~/notes")
	s.send("y")
	s.see("Saved to")
	// Had the save written into the old file, and not swapped a whole new one in, the link would show it.
	gametest.Equal(t, "the old file", string(gametest.Must(os.ReadFile(path("old")))), "Dear diary")
	gametest.Equal(t, "the number of files", len(gametest.Must(os.ReadDir(s.program.Dir))), 3)
	gametest.Equal(t, "the backup", string(gametest.Must(os.ReadFile(path("notes.~1~")))), "Dear diary")

	s.send(right + enter)
	s.see("Moves: 2 ")
	s.send("l" + enter)
	s.see("(?s)Moves: 1 .*Gold's turn.*Loaded")
	launch(t, "-load "+path("notes")).see("(?s)Moves: 1 .*Gold's turn")
}

func TestEveryGameIsKept(t *testing.T) {
	t.Parallel()
	games := "-games " + filepath.Join(t.TempDir(), "kept") + " "
	s := launch(t, games+"quoridor human human")
	s.see("Blue's turn")
	s.send(up + enter + "gy")
	s.see("Blue wins by resignation")
	s.send(enter + up + enter + down + enter)
	s.see("(?s)Moves: 2 .*Blue's turn")

	other := launch(t, games)
	other.see("Tabletop games")
	other.send("g")
	other.see("(?s)Your games: 2.*2 moves so far.*Blue wins by resignation")
	other.send(enter + up + enter)
	other.see("Moves: 3 ")
	s.send(right + enter + "ng")
	s.see("(?s)Your games: 3.*3 moves so far.*3 moves so far")
}

func TestAFolderThatCannotKeepGamesIsReported(t *testing.T) {
	t.Parallel()
	s := launch(t, "-games "+filepath.Join(os.DevNull, "games")+" quoridor human human")
	s.see("Blue's turn")
	s.send(up + enter)
	s.see("This game is not being kept")
	s.send("q")
	s.see("This game is not saved")
}

func TestReviewAnalysisAndClock(t *testing.T) {
	t.Parallel()
	s := launch(t, "-clock 1s quoridor size=5x5 walls=0 human human")
	s.see("0:01")
	s.send(right + enter)
	s.see("Blue wins on time")
	s.send("v")
	s.see(`(?s)Chances.*Moves: 2`)
	s.send("<a")
	s.see(`(?s)Best, at depth.*loses c2`)
}

func TestForever(t *testing.T) {
	t.Parallel()
	launch(t, "-forever -pace 10ms linksix size=3x3").see("game ([2-9]|1[0-9]) of a match")
}
