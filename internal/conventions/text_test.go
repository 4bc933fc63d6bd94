package conventions_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/internal/text"
)

func TestBadText(t *testing.T)    { eachGame(t, sharedBehaviour.badText) }
func TestUntidyText(t *testing.T) { eachGame(t, sharedBehaviour.untidyText) }
func TestJSON(t *testing.T)       { eachGame(t, sharedBehaviour.jsonForms) }

func (g game[S, M]) badText(t *testing.T) {
	position, whole := g.start.String(), g.played()
	for input, mention := range map[string]string{
		"":                                       "starts with " + g.name + "/1",
		strings.Replace(position, "/1", "/2", 1): g.name + "/2",
		"chess/1 turn=0":                         "not of " + g.name,
		g.name + "/1":                            "lacks the field",
		position + " colour=red":                 "colour",
		position + " " + strings.Fields(position)[1]: "twice",
	} {
		gametest.ErrorIs(t, errorOf(g.parse(input)), board.ErrSyntax, mention)
	}
	for _, input := range []string{"", "none", "?", "draw=?", "e 2"} {
		gametest.ErrorIs(t, errorOf(g.parseMove(input)), board.ErrSyntax)
	}

	_, m := g.firstDecision()
	gametest.ErrorIs(t, errorOf(g.parseRecord(position+"\nz0")), board.ErrSyntax, `line 2, move 1 "z0"`)
	gametest.ErrorIs(t, errorOf(g.parseRecord(fmt.Sprint(whole, "\n", m))), board.ErrOver, fmt.Sprintf("move %d %q", whole.Len()+1, m))

	huge := strings.Repeat(" ", text.MaxBytes) + position
	for _, err := range []error{errorOf(g.parse(huge)), errorOf(g.parseMove(huge)), errorOf(g.parseRecord(huge))} {
		gametest.ErrorIs(t, err, board.ErrSyntax, "too long")
	}
}

func inUTF16(clean string) string {
	saved := []byte("\xff\xfe")
	for _, c := range []byte(clean) {
		saved = append(saved, c, 0)
	}
	return string(saved)
}

func (g game[S, M]) untidyText(t *testing.T) {
	whole := g.played()
	s, m := g.firstDecision()
	for name, save := range map[string]func(string) string{
		"upper case":   strings.ToUpper,
		"UTF-16":       inUTF16,
		"Windows":      func(clean string) string { return "\ufeff" + strings.ReplaceAll(clean+"\n", "\n", "\r\n") },
		"tabs":         strings.NewReplacer(" ", "\t").Replace,
		"hard spaces":  strings.NewReplacer(" ", "\u00a0").Replace,
		"blank lines":  func(clean string) string { return "\n  " + strings.ReplaceAll(clean, "\n", " \n\n") + " \n" },
		"loose equals": strings.NewReplacer("=", " = ").Replace,
	} {
		gametest.Equal(t, "a position in "+name, gametest.Must(g.parse(save(s.String()))), s)
		gametest.Equal(t, "a move in "+name, gametest.Must(g.parseMove(save(m.String()))), m)
		gametest.Equal(t, "a record in "+name, gametest.Must(g.parseRecord(save(whole.String()))).String(), whole.String())
	}

	numbered := []string{"Friday night, game two", g.start.String()}
	for _, m := range whole.All() {
		numbered = append(numbered, fmt.Sprintf("%d. %v # a comment", len(numbered)-1, m))
	}
	gametest.Equal(t, "a numbered record", gametest.Must(g.parseRecord(strings.Join(numbered, "\n"))).String(), whole.String())
}

func (g game[S, M]) jsonForms(t *testing.T) {
	type save struct {
		State  S
		Move   M
		Result board.Result
		Record *board.Record[S, M]
	}
	s, m := g.firstDecision()
	whole := g.played()
	data := gametest.Must(json.Marshal(save{s, m, whole.State().Result(), whole}))

	var texts struct{ State, Move, Result string }
	gametest.NoError(t, json.Unmarshal(data, &texts))
	gametest.Equal(t, "the JSON strings", fmt.Sprint(texts), fmt.Sprintf("{%v %v %v}", s, m, whole.State().Result()))

	var loaded save
	gametest.NoError(t, json.Unmarshal(data, &loaded))
	for _, damaged := range []string{`{"State": "?"}`, `{"Move": "?"}`, `{"Result": "?"}`, `{"Record": {"start": "?"}}`} {
		gametest.ErrorIs(t, json.Unmarshal([]byte(damaged), &loaded), board.ErrSyntax)
	}
	gametest.Equal(t, "the state", loaded.State, s)
	gametest.Equal(t, "the move", loaded.Move, m)
	gametest.Equal(t, "the result", loaded.Result, whole.State().Result())
	gametest.Equal(t, "the record", loaded.Record.String(), whole.String())
	gametest.Equal(t, "its JSON, by ParseRecord", gametest.Must(g.parseRecord(string(gametest.Must(json.Marshal(whole))))).String(), whole.String())
}
