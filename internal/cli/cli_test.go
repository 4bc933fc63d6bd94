package cli_test

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/turtle"
)

// read returns the position that a command line starts from, then its other words, or else its error.
func read(args ...string) string {
	command := cli.NewCommand("test", "", cli.Env{Streams: cli.Streams{In: strings.NewReader("c3 d4")}, Games: parlor.Games()})
	words, err := command.Parse(args)
	if err != nil {
		return err.Error()
	}
	start, rest, err := command.Start(words)
	if err != nil {
		return err.Error()
	}
	record, err := start.Record()
	if err != nil {
		return err.Error()
	}
	return record.State().String() + " | " + strings.Join(rest, " ")
}

func TestStart(t *testing.T) {
	file := func(contents string) string {
		path := filepath.Join(t.TempDir(), "file")
		gametest.NoError(t, os.WriteFile(path, []byte(contents), 0o600))
		return path
	}
	track := turtle.StandardBoard()
	track.TokensToWin = 77
	for want, args := range map[string][]string{
		"marks=c3/d4 | ":                   {"-load", "-", "linksix"},
		"size=4x4 points=1 marks=a1/-":     {"linksix", "size=4x4", "-position", "a1", "points=1"},
		"size=3x5 players=2 walls=1":       {"quoridor", "-config", `{"Width": 3, "Height": 5, "Walls": 7}`, "walls=1"},
		"players=4 walls=5":                {"quoridor", "-config", file("\ufeff{\"players\": 4}\r\n")},
		"win=77":                           {"turtle", "board=" + file(track.String())},
		"deck=7S,TH ":                      {"accordion", "cards=@" + file("7s\r\n10h\r\n")},
		"| roll=4 minimax:depth=3 -x":      {"turtle", "roll=4", "minimax:depth=3", "--", "-x"},
		"marks=a1/- | hard":                {"-load", file("linksix/1 size=3x3 points=1 marks=a1/-"), "hard"},
		"name a game":                      {},
		`"chess" is not a game`:            {"chess"},
		`no setting "wals"`:                {"quoridor", "wals=3"},
		"after a colon: quoridor:four":     {"quoridor", "four"},
		"put -load before it":              {"game.txt"},
		"no space before":                  {"quoridor", "walls", "=", "3"},
		"walls is given twice":             {"quoridor", "walls=3", "walls=4"},
		"not both":                         {"quoridor", "-load", "a", "-position", "b"},
		"not defined: -sed":                {"quoridor", "-sed", "1"},
		"cannot read missing":              {"turtle", "board=missing"},
		"-config: syntax error":            {"turtle", "-config", "{players}"},
		`file: line 1, move 2 "c3"`:        {"linksix", "-load", file("c3 c3")},
		`position of "linksix", not of qu`: {"quoridor", "-position", "linksix/1 size=3x3 points=1 marks=a1/-"},
	} {
		if got := read(args...); !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q in it", args, got, want)
		}
	}
}

func TestHelpDescribesTheGame(t *testing.T) {
	for want, args := range map[string][]string{"Mirko Marchesi": {"-help"}, "earn-every": {"-h", "gridthuselah"}} {
		var out strings.Builder
		_, err := cli.NewCommand("test", "Usage", cli.Env{Streams: cli.Streams{Out: &out}, Games: parlor.Games()}).Parse(args)
		if !errors.Is(err, flag.ErrHelp) || !strings.Contains(out.String(), want) {
			t.Errorf("%q gives %v and %q, want %q in it", args, err, out.String(), want)
		}
	}
}
