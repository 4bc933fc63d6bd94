package referee

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/internal/files"
	"github.com/go-parlor/parlor/internal/gametest"
)

// TestMain lets the test binary stand in for a port: the referee itself, with
// the first of two more arguments replaced in its replies by the second.
func TestMain(m *testing.M) {
	if len(os.Args) != 4 || os.Args[1] != "port" {
		m.Run()
		return
	}
	referee, fault := newServer(parlor.Games()), regexp.MustCompile(os.Args[2])
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch line := marshal(referee.answerLine(context.Background(), lines.Bytes())); {
		case fault.MatchString(line) && os.Args[3] == "crash":
			os.Exit(3)
		case fault.MatchString(line) && os.Args[3] == "silence":
		default:
			fmt.Println(fault.ReplaceAllString(line, os.Args[3]))
		}
	}
}

func wantIn(t *testing.T, out string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(out, part) {
			t.Errorf("%q is missing from:\n%s", part, out)
		}
	}
}

func TestCheckFindsEachKindOfFault(t *testing.T) {
	for _, c := range []struct{ game, fault, instead, want string }{
		{"quoridor", `"wall-cross"`, `"wall-overlap"`, "the referee's reason: wall-cross"},
		{"quoridor:four", `\["pass"\]`, `[]`, "the program lacks: pass"},
		{"quoridor", `"d1",`, `"d1","d1",`, "it has too many: d1"},
		{"turtle", `"weights":\[1`, `"weights":[2`, "lacks: roll=1(weight 1)"},
		{"turtle", `"turn":3`, `"turn":0`, "the referee's turn: 3"},
		{"quinto", `\?1`, `7`, "the program's position"},
		{"accordion", `"error":"illegal","reason":"no-match"`, `"turn":0`, "the program accepts it"},
		{"linksix:small", `"win=1"`, `"draw"`, "the program's result: draw"},
		{"linksix", `^`, `debug: `, "logs go to standard error"},
		{"linksix", `"occupied"`, `crash`, "to 1:"},
		{"linksix", `"moves"`, `silence`, "flush"},
	} {
		timeout := map[bool]string{true: "50ms", false: "1m"}[c.instead == "silence"]
		out, err := try(t, "", "check", c.game, "-timeout", timeout, "--", os.Args[0], "port", c.fault, c.instead)
		gametest.ErrorIs(t, err, errDisagrees)
		wantIn(t, out, c.want)
	}
}

func TestCheckSaysWhatItLeftOut(t *testing.T) {
	out, err := try(t, "", "check", "quinto", "-games", "0", "-max-moves", "12", "--", os.Args[0], "port", `"reason":"[a-z-]*",`, "")
	gametest.NoError(t, err)
	wantIn(t, out, "ok: all", "not checked: the reasons of")
}

func TestBadCommandLines(t *testing.T) {
	for mention, line := range map[string]string{
		"give no words":   "check linksix",
		"-seed does not":  "-seed 1",
		"-games must":     "vectors linksix -games -1",
		"not a setting":   "vectors linksix hard",
		"no-such-program": "check linksix -- no-such-program",
	} {
		if _, err := try(t, "", strings.Fields(line)...); err == nil || !strings.Contains(err.Error(), mention) {
			t.Errorf("%s gives %v, want %q in it", line, err, mention)
		}
	}
}

func TestTheJavaScriptPort(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") == "" {
		t.Skip("node is not installed")
	}
	const port = "../../../examples/referee/port/linksix.js"
	for _, variant := range []string{"linksix", "linksix:large"} {
		out, err := try(t, "", "check", variant, "-games", "1", "-timeout", "1m", "--", "node", port)
		wantIn(t, out, "ok: all")
		gametest.NoError(t, err)
	}
	for _, bug := range []struct{ right, wrong, want string }{
		// The original game's own fault: a six on a1-f6 scores as a five.
		{"if (length >= 3)", "if (length === 6 && across === 1 && up === 1) length = 5; if (length >= 3)", "the referee's scores: [20,"},
		// Runs of three that fall to the right are missed: two marks of each seat show it.
		{", [1, -1]]", "]", " to 4:"},
	} {
		planted := filepath.Join(t.TempDir(), "planted.js")
		gametest.NoError(t, new(files.Saver).Save(planted, strings.Replace(gametest.Must(files.Read(port)), bug.right, bug.wrong, 1)))
		out, err := try(t, "", "check", "linksix", "-timeout", "1m", "--", "node", planted)
		gametest.ErrorIs(t, err, errDisagrees)
		wantIn(t, out, bug.want)
	}
}
