package play

import (
	"io"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/gametest"
)

func loaded(path string) *session.Session { return gametest.Must(parlor.Load(read(path))) }

func TestASaveKeepsItsPlayersTagsAndScore(t *testing.T) {
	t.Chdir(t.TempDir())
	seats := []session.Seat{{Name: "Ann \"Q\"\x1b"}, {Name: "Deep", Player: "easy"}}
	first := gametest.Must(session.New(gametest.Must(parlor.Start("linksix")), session.Options{Seats: seats}))
	gametest.NoError(t, first.Resign(1))
	second := gametest.Must(first.Rematch(session.RematchOptions{}))
	gametest.NoError(t, second.SetTag("Event", "Club night"))
	gametest.NoError(t, os.WriteFile("g", []byte(second.String()), 0o600))

	out := play(t, "c3\nnote my {usual} start", "-load", "g", "-save", "g")
	wantInOrder(t, out, `seat 0 is human ("Ann \"Q\"\x1b"), seat 1 is easy ("Deep")`, "Game 2 of the match. Wins by seat: 1 0.")
	s := loaded("g")
	gametest.Equal(t, "the seats", s.Seats(), seats)
	gametest.Equal(t, "the match", s.Match(), second.Match())
	gametest.Equal(t, "the tag", s.Tag("Event"), "Club night")
	gametest.Equal(t, "the note", s.At(2).Comment(), "my {usual} start")
	gametest.Equal(t, "the backups", backups(), nil)

	play(t, "", "human", "hard", "-load", "g", "-save", "g")
	gametest.Equal(t, "a seat that is named again", loaded("g").Seats()[1], session.Seat{Name: "Deep", Player: "hard"})
}

func TestRedoBringsBackTheAnswersToo(t *testing.T) {
	for game, move := range map[string]string{"quoridor": "e2", "quinto": "pass", "turtle:two start-tokens=9,9 tokens-to-win=40": "long"} {
		out := play(t, "redo\n"+move+"\nposition\nundo\nundo\nposition\nredo\nposition", append(strings.Fields(game), "human", "random")...)
		wantInOrder(t, out, "no move to play again", "no move to take back")
		positions := regexp.MustCompile(`\w+/1 .*`).FindAllString(out, -1)
		if positions[0] != positions[2] || positions[0] == positions[1] {
			t.Errorf("%s: after a move, an undo and a redo it is\n%s", game, strings.Join(positions, "\n"))
		}
	}
}

func TestResignAndRematch(t *testing.T) {
	t.Chdir(t.TempDir())
	out := play(t, "rematch\nc3\nresign\nresign\nundo\nredo\nd4\nrematch\nc3", "linksix", "human", "greedy", "-save", "g")
	wantInOrder(t, out, "not over", "seat 0 resigns\nGame over: seat 1 wins.", "over", "seat 0> redo\nseat 0 resigns", "over", "Wins by seat: 0 1.", "seat 0 plays c3")
	gametest.Equal(t, "the first game", gametest.Must(parlor.Load(backups()[0])).Ending(), session.Resignation)
	gametest.Equal(t, "the game in the file", loaded("g").Match().Game, 2)
}

func TestPeopleCanAgreeToADraw(t *testing.T) {
	wantInOrder(t, play(t, "offer\ne2\noffer", "quoridor", "human"), "seat 0 offers a draw", "by agreement\nGame over: a draw.")
	wantInOrder(t, play(t, "offer", "quoridor"), "a machine plays on")
}

func TestTheClock(t *testing.T) {
	t.Chdir(t.TempDir())
	synctest.Test(t, func(t *testing.T) {
		in, typist := io.Pipe()
		go func() {
			for _, move := range []string{"e2\n", "e8\n", "e3\n"} {
				time.Sleep(40 * time.Second)
				_, _ = io.WriteString(typist, move)
			}
			_ = typist.Close()
		}()
		var out strings.Builder
		env := cli.Env{Streams: cli.Streams{In: in, Out: &out}, Games: parlor.Games()}
		gametest.NoError(t, Run(t.Context(), strings.Fields("quoridor human -clock 1m+5s -save g"), env))
		wantInOrder(t, out.String(), "[1:00 1:00] seat 0> ", "[0:25 1:00] seat 1> ", "[0:25 0:25] seat 0> \nseat 0 has run out of time\nGame over: seat 1 wins.",
			"game over> e3\n")
	})
	gametest.Equal(t, "the result", loaded("g").Result(), board.Win(1))
	for mention, line := range map[string]string{"with its unit": "quoridor -clock 5+3", "keeps the clock": "-load g -clock 9m"} {
		if _, err := try(t, "", strings.Fields(line)...); err == nil || !strings.Contains(err.Error(), mention) {
			t.Errorf("%s gives %v, want %q in it", line, err, mention)
		}
	}
}
