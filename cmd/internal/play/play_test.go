package play

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/files"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quinto"
)

func try(t *testing.T, typed string, args ...string) (string, error) {
	var out strings.Builder
	err := Run(t.Context(), append([]string{"-seed", "1", "-hint", "greedy"}, args...), cli.Env{Streams: cli.Streams{In: strings.NewReader(typed), Out: &out}, Games: parlor.Games()})
	return out.String(), err
}

func play(t *testing.T, typed string, args ...string) string {
	t.Helper()
	out, err := try(t, typed, args...)
	gametest.NoError(t, err)
	return out
}

func wantInOrder(t *testing.T, out string, parts ...string) {
	t.Helper()
	rest := out
	for _, part := range parts {
		var found bool
		_, rest, found = strings.Cut(rest, part)
		if !found {
			t.Fatalf("%q is missing, or out of order, in:\n%s", part, out)
		}
	}
}

func TestMachinesFinishEveryVariant(t *testing.T) {
	for _, v := range parlor.Games().Variants() {
		path := filepath.Join(t.TempDir(), "game.txt")
		out := play(t, "", v.String(), "random", "-save", path)
		record := gametest.Must(v.Game.ParseRecord(gametest.Must(files.Read(path)), ""))
		if !record.State().Over() || !strings.HasSuffix(out, record.State().Diagram()) {
			t.Errorf("%v does not end with a finished game:\n%s", v, out)
		}
	}
}

func TestARefusedMoveSaysWhyAndTheGameGoesOn(t *testing.T) {
	out := play(t, "e5\nz0\ne2 e8 oops\nundo\nE2\ne3h e3v e7\nposition", "quoridor", "human")
	wantInOrder(t, out, "(unreachable)", `"z0"`, `"oops"`, "no move to take back", "seat 0 plays e2", "(wall-cross)",
		"pawns=e2/e9 left=10/9 placed=e3h turn=0")
}

func TestAPipeAsPeopleSaveIt(t *testing.T) {
	const want = "marks=a1,b2/c1,c2"
	var utf16 strings.Builder
	for _, c := range "a1\r\nc1\r\nb2 c2\r\nposition" {
		utf16.WriteString(string(c) + "\x00")
	}
	for _, typed := range []string{
		"1. a1 c1\n2) b2, c2 # a comment\n\nposition\n", "\ufeffA1\rC1\rb2\u00a0c2\r\n Position ", "\xff\xfe" + utf16.String(),
	} {
		wantInOrder(t, play(t, typed, "linksix", "human"), want)
	}
	_, err := try(t, strings.Repeat("a1 ", maxLine), "linksix", "human")
	if err == nil || !strings.Contains(err.Error(), "too long") {
		t.Errorf("a long line gives %v", err)
	}
}

func TestTilesBetweenSpacesAreOneMove(t *testing.T) {
	out := play(t, "g7=5 h7 = 5, i7=5 pass", "quinto", "human", "-position", strings.Repeat("draw=5 draw=0 ", 5))
	wantInOrder(t, out, "seat 0 plays g7=5,h7=5,i7=5: scores 15", "seat 1 plays pass")
}

func TestCommands(t *testing.T) {
	out := play(t, "help\nb2\nmoves\nhint\nhistory\nundo\nhistory\nboard\nquit\nmoves", "linksix", "size=3x3", "human", "greedy")
	wantInOrder(t, out, "Kevin Hamilton Smith", "save FILE", "seat 1 plays", "a3 b3", "try ", "history\nb2 ", "no moves yet", "seat 0 to move")
	if !strings.HasSuffix(out, "quit\n") {
		t.Errorf("quit does not stop:\n%s", out)
	}
}

func TestUndoDoesNotChangeTheDice(t *testing.T) {
	positions := regexp.MustCompile(`accordion/1.*`).FindAllString(play(t, "deal deal\nposition\nundo\nundo\nhint\ndeal deal\nposition", "accordion"), -1)
	gametest.Equal(t, "the second try", positions[1], positions[0])
	other := play(t, "deal deal\nposition", "accordion", "-seed", "2")
	gametest.Equal(t, "whether another seed deals alike", strings.Contains(other, positions[0]), false)
}

func TestSaveAndLoad(t *testing.T) {
	for _, name := range []string{"my game.txt", "game.json"} {
		path := filepath.Join(t.TempDir(), name)
		play(t, "c2 c4\nsave "+path, "quoridor:small", "human")
		wantInOrder(t, play(t, "undo\nposition", "-load", path, "human"), "pawns=c2/c5")
		wantInOrder(t, play(t, "load "+path+"\nposition", "quoridor", "human"), "pawns=c2/c4")
		wantInOrder(t, play(t, "load "+path, "quoridor:four", "human"), "a game for 2")
		gametest.NoError(t, os.WriteFile(path, []byte("e2 e2"), 0o600))
		wantInOrder(t, play(t, "d1\nload "+path+"\nsave "+path+"/x\nposition", "quoridor", "human"), "move 2", "cannot save", "pawns=d1/e9")
	}
}

// Two games that differ only in what is hidden must look the same.
func TestNothingHiddenIsShown(t *testing.T) {
	const typed = "board\nposition\nmoves\nhint\nhistory\ndraw=3\ndraw=9\ng7=3\ng7=9\ndraw=2D\n2D>7S"
	const mine = "draw=1 draw=2 draw=4 draw=5 draw=7 "
	gametest.Equal(t, "Quinto",
		play(t, typed, "quinto", "human", "random", "-position", mine+strings.Repeat("draw=3 ", 5)),
		play(t, typed, "quinto", "human", "random", "-position", mine+strings.Repeat("draw=9 ", 5)))
	gametest.Equal(t, "Accordion",
		play(t, typed, "accordion", "cards=7S 2D 9H KC"), play(t, typed, "accordion", "cards=KC 9H 7S 2D"))
	out := play(t, "pass", "quinto", "human", "greedy")
	if !regexp.MustCompile(`(draw=\d ){5}(draw=\? ?){5}\n(?s:.*)seat 1 plays.*\n(draw=\? ?)+\n`).MatchString(out) {
		t.Errorf("the other seat's draws are not masked:\n%s", out)
	}
}

func TestASharedScreenShowsOneHandAtATime(t *testing.T) {
	rules := gametest.Must(parlor.Games().Find("quinto")).Game
	s := gametest.Must(session.Load(rules, strings.Repeat("draw=3 ", 5)+strings.Repeat("draw=9 ", 5), ""))
	start, _ := game.As[quinto.State](s.State())
	var out strings.Builder
	shared := &console{maxMoves: 99, onScreen: true, out: &out, input: newInput(cli.Streams{In: strings.NewReader("\npass\n\n"), Out: &out})}
	gametest.NoError(t, shared.adopt(s, ""))
	gametest.NoError(t, shared.play(t.Context()))
	wantInOrder(t, out.String(), "Seat 0: press Enter", start.View(0).Diagram(), wipe, "Seat 1: press Enter", start.Next(quinto.Pass()).View(1).Diagram())
}

func TestBadCommandLines(t *testing.T) {
	_, err := try(t, "", "linksix", "hrad")
	gametest.ErrorIs(t, err, board.ErrSyntax, "hrad", "human")
	for mention, args := range map[string][]string{
		"seats 1":          {"accordion", "human", "greedy"},
		"-max-moves is 0":  {"accordion", "-max-moves", "0"},
		"after 500 moves":  {"turtle", "tokens-to-win=9999", "random", "-max-moves", "500"},
		"-hint: syntax er": {"turtle", "-hint", "oracle"},
	} {
		if _, err := try(t, "", args...); err == nil || !strings.Contains(err.Error(), mention) {
			t.Errorf("%q gives %v, want %q in it", args, err, mention)
		}
	}
}

// People have noted seeds, so these are the games of the first release.
func TestASeedKeepsItsDice(t *testing.T) {
	for _, c := range []struct{ game, typed, want string }{
		{game: "turtle", want: "roll=1 roll=6 roll=4 roll=2 roll=3 roll=1 roll=1 roll=1 roll=5 roll=5 roll=1"},
		{game: "quinto", want: "draw=0 draw=9 draw=6 draw=3 draw=4 draw=1 draw=0 draw=1 draw=7 draw=8"},
		{game: "accordion", typed: "deal deal deal", want: "deal draw=9S deal draw=AD deal draw=4H"},
	} {
		path := filepath.Join(t.TempDir(), "game.txt")
		play(t, c.typed, c.game, "human", "-seed", "7", "-save", path)
		wantInOrder(t, loaded(path).Record().String(), c.want)
	}
}

func TestASeededGameGoesOnAlikeFromItsSave(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.txt")
	play(t, "deal", "accordion", "-seed", "7", "-save", path)
	wantInOrder(t, play(t, "deal deal", "-load", path), "draw=AD", "draw=4H")
}
