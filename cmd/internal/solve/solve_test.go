package solve

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

func try(t *testing.T, line string, more ...string) (string, error) {
	var out strings.Builder
	err := Run(t.Context(), append(strings.Fields(line), more...), cli.Env{Streams: cli.Streams{Out: &out}, Games: parlor.Games()})
	return out.String(), err
}

func solve(t *testing.T, line string, more ...string) string {
	t.Helper()
	out, err := try(t, line, more...)
	gametest.NoError(t, err)
	return out
}

func wantIn(t *testing.T, out string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(out, part) {
			t.Errorf("%q is missing from:\n%s", part, out)
		}
	}
}

func TestTheLineBearsOutTheAnswer(t *testing.T) {
	for _, c := range []struct {
		line, answer string
		settings     game.Settings
		result       string
	}{
		{"accordion 617", "it can be won", game.Settings{"deal": "617", "open": "true"}, "win=0"},
		{"gridthuselah deal=1 take=3", "the fewest piles is 2", game.Settings{"deal": "1", "take": "3"}, "loss"},
		{"linksix size=4x4", "a draw", game.Settings{"size": "4x4"}, "draw"},
		{"quoridor size=3x3 walls=0", "seat 1 wins", game.Settings{"size": "3x3", "walls": "0"}, "win=1"},
	} {
		answer, line, _ := strings.Cut(solve(t, c.line), "line:")
		wantIn(t, answer, c.answer)
		record := gametest.Must(gametest.Must(parlor.Games().Find(strings.Fields(c.line)[0])).Load(line, "", c.settings))
		gametest.Equal(t, c.line, record.State().Result().String(), c.result)
	}
}

func TestEveryWayToAskGivesOneAnswer(t *testing.T) {
	want := solve(t, "accordion deal=1 take=4")
	start := gametest.Must(gametest.Must(parlor.Games().Find("accordion:open")).Start(game.Settings{"cards": "JD 2D 9H JC"}))
	cards, record := filepath.Join(t.TempDir(), "cards"), filepath.Join(t.TempDir(), "record")
	gametest.NoError(t, errors.Join(os.WriteFile(cards, []byte("My deal\r\nJ♦, 2♦\r\n9♥, J♣"), 0o600), os.WriteFile(record, []byte(start.String()), 0o600)))
	for _, args := range [][]string{
		{"accordion", "1", "take=4"}, {"accordion", "jd", "2d", "9h", "jc"}, {"accordion", "JD 2D 9H JC"}, {"accordion", cards},
		{"accordion", "-load", cards}, {"accordion", record}, {"-load", record}, {start.String()},
	} {
		gametest.Equal(t, fmt.Sprint(args), solve(t, "", args...), want)
	}
}

func TestEachMoveHasTheValueOfThePositionAfterIt(t *testing.T) {
	for _, line := range []string{"linksix size=4x3 b2 a1 c2", "accordion 7S 7H 2S 2H 7D", "quoridor size=3x3 walls=1 a1", "turtle tokens-to-win=0 die=3"} {
		answer, table, _ := strings.Cut(solve(t, line+" -moves"), "and then\n")
		rows := strings.Split(strings.TrimSpace(table), "\n")
		for i, row := range rows {
			move, value, _ := strings.Cut(row, " ")
			value = strings.TrimSpace(value)
			wantIn(t, solve(t, line, move), "\n"+value+"\n")
			if i == 0 && !strings.HasPrefix(move, "roll") {
				value, _, _ = strings.Cut(value, " in ") // a move nearer the end
				wantIn(t, answer, "\n"+value)
			}
		}
		if len(rows) < 2 {
			t.Errorf("%s lists only %q", line, rows)
		}
	}
}

func TestTurtle(t *testing.T) {
	if gametest.Race {
		t.Skip("the standard game is slow under the race detector")
	}
	wantIn(t, solve(t, "turtle"), "seat 0 wins 49.5262% of games, and seat 1 50.4738%")
}

func TestWhatIsNotProvedSaysSo(t *testing.T) {
	out, err := try(t, "accordion 617 -nodes 5 -moves")
	gametest.ErrorIs(t, err, search.ErrLimit, "-nodes")
	wantIn(t, out, "not proved: the best line so far")
	if strings.Contains(out, "be won") {
		t.Errorf("a guess is given as exact:\n%s", out)
	}
	for mention, line := range map[string]string{
		"-nodes or -memory": "linksix size=7x7 -nodes 99",
		"1ms is up":         "linksix size=7x7 -time 1ms",
		"has no solver":     "quinto",
		"unsupported":       "turtle players=4",
		"give a deal":       "accordion",
		`"7X"`:              "accordion 7S 7X",
		`move 2 "b2"`:       "linksix b2 b2",
		"must be a range":   "accordion -deals 9-1",
		"numbered deals":    "linksix -deals 1-9",
		"-moves does not":   "accordion -deals 1-9 -moves",
		"1..52":             "accordion -deals 1-9 take=99",
	} {
		if out, err := try(t, line); err == nil || !strings.Contains(err.Error(), mention) || out != "" {
			t.Errorf("%s gives %v and %q, want only an error with %q in it", line, err, out, mention)
		}
	}
}

func TestSurvey(t *testing.T) {
	won := 0
	for deal := 11; deal <= 110; deal++ {
		deck := gametest.Must(accordion.NumberedDeck(strconv.Itoa(deal)))[:12]
		if solution, _ := accordion.Solve(t.Context(), gametest.Must(accordion.New(accordion.Config{Deck: deck}))); solution.Piles == 1 {
			won++
		}
	}
	out := solve(t, "accordion take=12 -deals 11-110 -workers 3")
	wantIn(t, out, fmt.Sprintf("deals 11 to 110: %d won, %d lost, 0 unknown\nwon: %[1]d.0000%%", won, 100-won))
	gametest.Equal(t, "with one worker", solve(t, "accordion take=12 -deals 11..110 -workers 1"), out)
	wantIn(t, solve(t, "accordion -deals 1-3 -nodes 5"), "0 won, 0 lost, 3 unknown", "0.0000 to 100.0000", "unknown deals: 1 2 3")
}
