package linksix_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
)

var smallGame = linksix.Config{Width: 3, Height: 3}

// smallGames are whole games on 3×3, by the seat that wins, or = for a tie.
var smallGames = map[rune]string{
	'0': "a1 a2 b1 b2 c1 a3 c2 c3 b3",
	'1': "b1 a1 a2 b2 c2 c3 b3 c1 a3",
	'=': "a1 b1 c1 b2 a2 c2 b3 a3 c3",
}

// playMatch saves and loads the match after every move.
func playMatch(t *testing.T, c linksix.MatchConfig, games string) linksix.Match {
	t.Helper()
	m := gametest.Must(linksix.NewMatch(c))
	for i, game := range games {
		if i > 0 {
			m = gametest.Must(m.NextGame())
		}
		for word := range strings.FieldsSeq(smallGames[game]) {
			m = gametest.Must(m.Play(move(word)))
			var loaded linksix.Match
			gametest.NoError(t, json.Unmarshal(gametest.Must(json.Marshal(m)), &loaded))
			gametest.Equal(t, "the loaded match", loaded, m)
		}
	}
	return m
}

func standing(m linksix.Match) string {
	winner, _ := m.Winner()
	return fmt.Sprintf("game %d, started by %d: %d-%d, %d tied, winner %d", m.Game(), m.Player(0), m.Wins(0), m.Wins(1), m.Ties(), winner)
}

func TestMatch(t *testing.T) {
	for _, c := range []struct {
		wins        int
		alternate   bool
		games, want string
	}{
		{0, false, "00", "game 2, started by 0: 2-0, 0 tied, winner -1"},
		{0, false, "000", "game 3, started by 0: 3-0, 0 tied, winner 0"},
		{0, false, "====", "game 4, started by 0: 0-0, 4 tied, winner -1"},
		{0, false, "10=101", "game 6, started by 0: 2-3, 1 tied, winner 1"},
		{1, false, "=1", "game 2, started by 0: 0-1, 1 tied, winner 1"},
		{0, true, "0000", "game 4, started by 1: 2-2, 0 tied, winner -1"},
		{2, true, "=0=0", "game 4, started by 1: 0-2, 2 tied, winner 1"},
	} {
		m := playMatch(t, linksix.MatchConfig{Game: smallGame, Wins: c.wins, Alternate: c.alternate}, c.games)
		gametest.Equal(t, c.games, standing(m), c.want)
		gametest.Equal(t, "Over", m.Over(), !strings.HasSuffix(c.want, "-1"))
	}
}

func TestEveryFieldOfMatchConfigMatters(t *testing.T) {
	gametest.EveryFieldMatters(t, linksix.MatchConfig{Game: smallGame},
		func(c linksix.MatchConfig) string { return standing(playMatch(t, c, "00")) },
		map[string]func(*linksix.MatchConfig){
			"Game":      func(c *linksix.MatchConfig) { c.Game.Points = []int{0} },
			"Wins":      func(c *linksix.MatchConfig) { c.Wins = 2 },
			"Alternate": func(c *linksix.MatchConfig) { c.Alternate = true },
		})
}

func TestMatchRefusalsChangeNothing(t *testing.T) {
	fresh := gametest.Must(linksix.NewMatch(linksix.MatchConfig{}))
	won := playMatch(t, linksix.MatchConfig{Game: smallGame, Wins: 1}, "0")
	for m, want := range map[linksix.Match][2]error{
		{}:    {board.ErrInvalid, board.ErrInvalid},
		fresh: {linksix.ErrOffBoard, board.ErrInvalid},
		won:   {board.ErrOver, board.ErrOver},
	} {
		played, playErr := m.Play(move("h8"))
		next, nextErr := m.NextGame()
		gametest.ErrorIs(t, playErr, want[0])
		gametest.ErrorIs(t, nextErr, want[1])
		gametest.Equal(t, "the matches", [2]linksix.Match{played, next}, [2]linksix.Match{m, m})
	}
	gametest.Equal(t, "whether the zero Match is over", linksix.Match{}.Over(), false)
	gametest.Panics(t, "Wins(2)", func() { fresh.Wins(2) })
	for _, c := range []linksix.MatchConfig{{Wins: -1}, {Wins: 1000}, {Game: linksix.Config{Width: 9}}} {
		_, err := linksix.NewMatch(c)
		gametest.ErrorIs(t, err, board.ErrInvalid)
	}
}

// This text is promised for ever.
const savedMatch = "linksixmatch/1 target=3 alternate=true wins=2/1 ties=0 size=6x6 points=1,3,10,20 marks=c3/-"

func TestMatchText(t *testing.T) {
	m := gametest.Must(linksix.ParseMatch(savedMatch))
	gametest.Equal(t, "the text", m.String(), savedMatch)
	gametest.Equal(t, "the standing", standing(m), "game 4, started by 1: 2-1, 0 tied, winner -1")
	gametest.Equal(t, "the game", m.State(), after("c3"))
	gametest.Equal(t, "the Config", m.Config(), linksix.MatchConfig{Game: linksix.Start().Config(), Wins: 3, Alternate: true})
	for _, c := range []struct {
		old, replacement string
		want             error
	}{
		{"wins=2/1", "wins=3/1", board.ErrInvalid},
		{"wins=2/1", "wins=2/-1", board.ErrInvalid},
		{"wins=2/1", "wins=2", board.ErrSyntax},
		{"target=3", "target=0", board.ErrInvalid},
		{"ties=0", "ties=-1", board.ErrInvalid},
		{"ties=0", "", board.ErrSyntax},
		{"c3/-", "-/c3", board.ErrInvalid},
		{"linksixmatch", "linksix", board.ErrSyntax},
	} {
		_, err := linksix.ParseMatch(strings.Replace(savedMatch, c.old, c.replacement, 1))
		gametest.ErrorIs(t, err, c.want)
	}
}

func FuzzParseMatch(f *testing.F) {
	gametest.FuzzText(f, linksix.ParseMatch, func(t *testing.T, m linksix.Match) {
		gametest.NoError(t, m.State().Validate())
		if next, err := m.NextGame(); err == nil {
			gametest.Equal(t, "the next game, read back", gametest.Must(linksix.ParseMatch(next.String())), next)
		}
	}, savedMatch, "linksixmatch/1 target=2 alternate=false wins=0/0 ties=999999 size=3x3 points=0 marks=a1,b1,c1,a2,b2/c2,a3,b3,c3")
}
