package session_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
)

const quoridorStart = "quoridor/1 size=9x9 players=2 walls=10 pawns=e1/e9 left=10/10 placed=- turn=0\n"

const annotated = `[Parlor "1"]
[Event "Club night"]
[Seat0 "Ann"]
[Seat1 "Gold"]
[Seat1Player "hard"]
[TimeControl "300+2"]
[Result "0-1"]
[Termination "resignation"]
[ParlorSession "version=7 seed=1"]
` + quoridorStart + `
1. e2 {[%clk 0:04:58.5]} e8 {[%clk 0:04:58.5]} 2. d7h?! {[%clk 0:04:56.5]}
{Too soon.} (2. e3 {[%clk 0:04:57]}) {[%resignation 0]} 0-1
`

func TestTheSaveReadsAsPGN(t *testing.T) {
	clock := newClock()
	s := begin(t, "quoridor", session.Options{
		Seats: []session.Seat{{Name: "Ann"}, {Name: "Gold", Player: "hard"}},
		Clock: search.Clock{Left: 5 * time.Minute, Increment: 2 * time.Second},
		Now:   clock.now,
	})
	gametest.NoError(t, s.SetTag("Event", "Club night"))
	for _, move := range []string{"e2", "e8", "e3"} {
		clock.wait(3500 * time.Millisecond)
		play(t, s, move)
	}
	s.Undo()
	clock.wait(4 * time.Second)
	play(t, s, "d7h")
	gametest.NoError(t, s.SetMark(s.Current(), search.Inaccuracy.String()))
	gametest.NoError(t, s.SetComment(s.Current(), "Too soon."))
	gametest.NoError(t, s.Resign(0))
	gametest.Equal(t, "the save", s.String(), annotated)
	gametest.Equal(t, "the tree", outline(load(t, annotated).At(0)), outline(s.At(0)))
}

func TestAnyTextSurvivesTheSave(t *testing.T) {
	pieces := []string{
		`"`, `\`, "]", "[", "{", "}", "(", ")", "\n", "\r", "\t", "#", "%", " ", "e2", "1-0", "“", "👩‍💻", "\xff", "\x00", `\x41`, `\n`,
		"[%clk 0:00:01]", "[%resignation 0]", "[%undone]", "\n[Result \"1-0\"]\n", "\nquinto/1 players=2\n", "# table.seat: hard X",
	}
	text := rapid.Map(rapid.SliceOf(rapid.SampledFrom(pieces)), func(list []string) string { return strings.Join(list, "") })
	gametest.Check(t, func(rt *rapid.T) {
		name, value, comment := text.Draw(rt, "name"), text.Draw(rt, "tag"), text.Draw(rt, "comment")
		s := begin(t, "quoridor", session.Options{Seats: []session.Seat{{Name: name}}})
		play(t, s, "e2 e8")
		gametest.NoError(rt, s.SetTag("Site", value))
		other := gametest.Must(s.Vary(s.At(1), "d9"))
		for _, step := range []*session.Step{s.At(0), s.At(1), other} {
			gametest.NoError(rt, s.SetComment(step, comment))
		}
		count := 0
		for loaded, err := range (session.Loader{Games: parlor.Games()}).All(strings.NewReader(s.String() + s.String())) {
			gametest.NoError(rt, err)
			gametest.Equal(rt, "the name and the tag", []string{loaded.Seats()[0].Name, loaded.Tag("Site")}, []string{name, value})
			gametest.Equal(rt, "the tree", outline(loaded.At(0)), outline(s.At(0)))
			count++
		}
		gametest.Equal(rt, "the games in a file of two", count, 2)
		record, err := quoridor.ParseRecord(s.String())
		gametest.NoError(rt, err)
		gametest.Equal(rt, "the main line", record.Len(), 2)
	})
}

func TestTags(t *testing.T) {
	s := begin(t, "quoridor", session.Options{})
	for _, key := range []string{"", "two words", "Result", "Seat1", "Seat0Player", "Parlor", "ParlorSession", "TimeControl", "pass"} {
		gametest.ErrorIs(t, s.SetTag(key, "x"), board.ErrInvalid)
	}
	for _, pair := range [][2]string{{"A", "1"}, {"B", "2"}, {"Seat2", "3"}, {"A", "4"}, {"B", ""}, {"C", ""}} {
		gametest.NoError(t, s.SetTag(pair[0], pair[1]))
	}
	var tags []string
	for key, value := range reload(t, s).Tags() {
		tags = append(tags, key+" "+value)
	}
	gametest.Equal(t, "the tags", tags, []string{"Parlor 1", "A 4", "Seat2 3", "Result *", "ParlorSession version=1 seed=1"})
}

func TestOtherProgramsRecords(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{text: "1. e2 e8 2. e3 cap", want: "1. e2 e8 2. e3 {[%resignation 1]} 1-0"},
		{text: "e2 resigns 0-1", want: "1. e2 {[%resignation 0]} 0-1"},
		{text: "e2 White resigns", want: "1. e2 {[%resignation 0]} 0-1"},
		{text: "e2 1-0", want: "1. e2 {[%adjudication win=0]} 1-0"},
		{text: "[Result \"1/2-1/2\"]\n[Termination \"Normal\"]\ne2", want: "1. e2 {[%agreement]} 1/2-1/2"},
		{text: "[Termination \"Time forfeit\"]\ne2 1-0", want: "1. e2 {[%timeout 1]} 1-0"},
		{text: "[Result \"rained off\"]\n[A \"1\"]\n[A \"2\"]\ne2", want: "{A: 2 Result: rained off} 1. e2 *"},
		{text: "Friday night\n# at Bob's\ne2 # usual\ne8!? $14", want: "{Friday night at Bob's} 1. e2 {usual} e8!? $14 *"},
		{text: "e2 ({Or} d1 d9 (f9)) (f1 ()) e8", want: "1. e2 ({Or} 1. d1 d9 (1... f9)) (1. f1) 1... e8 *"},
		{text: "e2 {[%eval 0.1] [%clk 0:01:00] ok}", want: "1. e2 {[%clk 0:01:00]} {[%eval 0.1] ok} *"},
		{text: `(1) e2; e8 (2) ["e3","e7"]`, want: "1. e2 e8 2. e3 e7 *"},
		{text: "[Event \"Club night\"]\n(e2) d1", want: "1. d1 (1. e2) *"},
	} {
		s, err := session.Load(quoridor.Game(), c.text, "")
		gametest.NoError(t, err)
		gametest.Equal(t, c.text, strings.ReplaceAll(movetext(reload(t, s)), "{ [", "{["), c.want)
	}
}

func TestARecordsTagsAreKeptAndUnderstood(t *testing.T) {
	text := "[Game \"Quoridor\"]\n[White \"Ann\"]\n[Black \"Bob\"]\n[TimeControl \"40/9000\"]\n[Termination \"Ann left\"]\ne2 0-1"
	loader := session.Loader{Games: parlor.Games(), Options: session.Options{Seats: []session.Seat{{}, {Player: "easy"}, {}}}}
	s := reload(t, gametest.Must(loader.Load(text)))
	gametest.Equal(t, "the seats", s.Seats(), []session.Seat{{Name: "Ann"}, {Name: "Bob", Player: "easy"}})
	gametest.Equal(t, "the tags", []string{s.Tag("White"), s.Tag("TimeControl"), s.Tag("Termination")}, []string{"Ann", "40/9000", "Ann left"})
	gametest.Equal(t, "a save's seats", gametest.Must(loader.Load(annotated)).Seats()[1].Player, "hard")
}

func TestASeatOfFourResignsWhereTheRecordSays(t *testing.T) {
	s := load(t, "[Game \"quoridor:four\"]\n1. e2! b5 {So.} seat 3 resigns e8 h5 (i4) 2. e3")
	gametest.Equal(t, "the moves", movetext(reload(t, s)), "1. e2! b5 {So.} {[%resignation 3]} e8 h5 (1... i4) 2. e3 *")
}

func TestARecordsTerminationHoldsOnlyForItsOwnEnd(t *testing.T) {
	s := load(t, "[Termination \"Ann won on time\"]\n"+quoridorStart+"e2 1-0")
	s.Undo()
	gametest.Equal(t, "the tag after Undo", s.Tag("Termination"), "")
	s.Redo()
	gametest.Equal(t, "the tag after Redo", reload(t, s).Tag("Termination"), "Ann won on time")
	s.Undo()
	gametest.NoError(t, s.Resign(0))
	gametest.Equal(t, "the tag after another end", s.Tag("Termination"), "resignation")
}

func TestEveryDialectLoads(t *testing.T) {
	g, s := quoridor.Game(), begin(t, "quoridor", session.Options{})
	play(t, s, "e2 e8 d3h c6v")
	for _, dialect := range g.Dialects() {
		written := gametest.Must(g.Format(s.Record(), dialect))
		gametest.Equal(t, dialect, movesOf(gametest.Must(session.Load(g, written, dialect))), movesOf(s))
		gametest.Equal(t, "a save in "+dialect, movesOf(gametest.Must(session.Load(g, s.String(), dialect))), movesOf(s))
	}
}

func TestAVariationIsInTheRecordsDialect(t *testing.T) {
	g := quoridor.Game()
	for _, dialect := range g.Dialects() {
		wall, err := session.Load(g, "d3h", dialect)
		if err != nil {
			continue // its moves are not words
		}
		s, err := session.Load(g, "c6h (d3h)", dialect)
		gametest.NoError(t, err)
		gametest.Equal(t, dialect, s.At(0).Next()[1].Move().String(), movesOf(wall))
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	save := "[Parlor \"1\"]\n" + quoridorStart
	for text, mention := range map[string]string{
		save + "e2\ne5":                            "line 4, move 2",
		save + "e2 e8\n(e5)":                       "line 4, move 2",
		save + "e2 {open":                          "line 3",
		save + "e2 1-0\ne8":                        "line 4",
		save + "e2 {[%resignation 0]}\ne8":         "line 4",
		save + "e2 {[%resignation 2]}":             "line 3",
		save + "e2 {[%resignation 0]} 1-0":         "ends in 0-1",
		save + "e2 {[%agreement]} {[%agreement]}":  "over",
		save + "[ParlorSession \"seed=x\"]":        "seed=x",
		save + "[Seat0Player \"grandmaster\"]":     "grandmaster",
		save + strings.Repeat("e2 (", 100_000):     "256",
		quoridorStart + "e2 (e5)":                  "line 2, move 1",
		"[Parlor \"2\"]\n" + quoridorStart:         "format",
		"[Parlor \"1\"]\ne2":                       "position",
		"e2 e8":                                    "which game",
		quoridorStart + strings.Repeat(" ", 4<<20): "4 MiB",
	} {
		_, err := parlor.Load(text)
		if err == nil || !strings.Contains(err.Error(), mention) {
			t.Errorf("%.200q: got %v, want a mention of %q", text, err, mention)
		}
	}
}

func TestALoaderHoldsASaveToItsVariant(t *testing.T) {
	four := session.Loader{Variant: gametest.Must(parlor.Games().Find("quoridor:four"))}
	gametest.Equal(t, "the seats of bare moves", len(gametest.Must(four.Load("e2 b5")).Seats()), 4)
	_, err := four.Load(annotated)
	gametest.ErrorIs(t, err, board.ErrInvalid, "players=4")
}

func TestAFileGoesOnPastAFaultyGame(t *testing.T) {
	file := annotated + "\n" + quoridorStart + "e2\ne5\n\n" + annotated
	var lines []int
	for _, err := range (session.Loader{Games: parlor.Games()}).All(strings.NewReader(file)) {
		line := 0
		if fault, ok := errors.AsType[*board.ParseError](err); ok {
			line = fault.Line
		}
		lines = append(lines, line)
	}
	gametest.Equal(t, "the lines at fault", lines, []int{0, strings.Count(annotated, "\n") + 4, 0})
}

func TestDeepVariationsStayLoadable(t *testing.T) {
	s := gametest.Must(session.New(gametest.Must(nim.Start("long")), session.Options{}))
	const depth = 400
	play(t, s, strings.Repeat("1 ", depth))
	for range depth {
		s.Undo()
		play(t, s, "2")
		s.Undo()
	}
	gametest.Equal(t, "the steps", countSteps(reload(t, s).At(0)), 1+2*depth)
}

func TestAFullGameStillEndsAndLoads(t *testing.T) {
	s := begin(t, "quoridor", session.Options{})
	gametest.ErrorIs(t, s.SetComment(s.At(0), strings.Repeat("}", 1<<20)), session.ErrFull)
	gametest.NoError(t, s.SetComment(s.At(0), strings.Repeat("x", 4<<20-70<<10)))
	var err error
	for _, move := range slices.Repeat([]string{"e2", "e8", "e1", "e9"}, 500) {
		if err = s.Play(s.Turn(), move); err != nil {
			break
		}
	}
	gametest.ErrorIs(t, err, session.ErrFull, "4 MiB")
	gametest.NoError(t, s.Resign(0))
	gametest.Equal(t, "the result", load(t, s.String()).Result(), board.Win(1))
}

func TestAViewLoadsAsItIsAndCanBeRedealt(t *testing.T) {
	full := begin(t, "quinto", session.Options{})
	view := full.State().View(0)
	s := load(t, view.String())
	gametest.Equal(t, "the position", s.State() == view, true)
	playFirst(t, s, 1)
	moves := movesOf(s)
	gametest.ErrorIs(t, s.Play(1, "pass"), board.ErrHidden)

	gametest.Equal(t, "Redeal", gametest.Must(s.Redeal()), true)
	gametest.Equal(t, "the moves", movesOf(s), moves)
	gametest.Equal(t, "the start, as seen", s.At(0).State().View(0) == view, true)
	playFirst(t, s, 2)
	gametest.Equal(t, "a second Redeal", gametest.Must(reload(t, s).Redeal()), false)
}
