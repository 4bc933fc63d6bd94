package notation_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/linksix"
)

const emptyBoard = "linksix/1 size=6x6 points=1,3,10,20 marks=-/-"

func TestRecordsAsPeopleSaveThem(t *testing.T) {
	const object = "{\n\"start\": \"" + emptyBoard + "\",\n\"moves\": [\"c3\", \"d4\", \"c4\"]\n}"
	for _, saved := range []string{
		"c3 d4 c4",
		"\ufeffC3\tD4\u00a0C4\r\n\r\n",
		"\xff\xfec\x003\x00 \x00d\x004\x00\r\x00\n\x00c\x004\x00",
		"1. c3 d4 2. c4",
		"1.c3 1...d4 2.c4.",
		"1) c3, d4\n2) c4",
		"(1) c3; (2) d4; 3: c4",
		"1a. c3 1b. d4 2a. c4",
		"Ann v Bob, game 2\n25.12.2026 club night\n\nc3 d4 # even so far, e5 next?\n# c5\nc4",
		"Ann v Bob\n" + emptyBoard + "\nMoves:\nc3/d4/c4",
		"sep=;\nturn;first;second\n1;c3;d4\n2;c4;\n;;",
		"```csv\n\"c3\",\"d4\"\n\"c4\"\n```",
		"['c3', 'd4', 'c4']",
		"| 1 | c3 | d4 |\n| 2 | c4 | |",
		object,
		"Friday's game\n# saved\n```json\n" + object + "\n```\n",
	} {
		record, err := linksix.ParseRecord(saved)
		if err != nil {
			t.Fatalf("%q: %v", saved, err)
		}
		gametest.Equal(t, saved, record.String(), emptyBoard+"\nc3 d4 c4")
	}
}

func TestRecordErrors(t *testing.T) {
	for saved, mention := range map[string]string{
		"c3\n\nd4 zz":             `line 3, move 3 "zz"`,
		"c3\nA fine move\nd4":     `line 2, move 2 "A"`,
		"Opening with c3\nc3":     text.TitleHint,
		"Ann v Bob":               "neither a move nor a title",
		"c3\n" + emptyBoard:       "line 2: syntax error: a record has one position",
		"linksix/1 size=6x6\nc3":  "lacks the field",
		"1 d4":                    `move 1 "1"`,
		"1 d4\nc4 d3":             `move 1 "1"`,
		"c3 d4\n1 d3\n2 e5":       `move 3 "1"`,
		"1 c3 d4\n3 c4 d3":        `move 1 "1"`,
		"1 c3 d4\n2":              `move 1 "1"`,
		`{"start": "x", "mvs":1}`: "unknown field",
	} {
		_, err := linksix.ParseRecord(saved)
		gametest.ErrorIs(t, err, board.ErrSyntax, mention)
	}
}

// slips returns the word with each key dropped, added, changed or swapped.
func slips(word string) []string {
	var slipped []string
	for i := range len(word) + 1 {
		before, rest, after := word[:i], word[i:], word[min(i+1, len(word)):]
		slipped = append(slipped, before+after)
		for _, key := range "abcdefghijklmnopqrstuvwxyz0123456789-_=>!\"$%^&*()éèà£" {
			slipped = append(slipped, before+string(key)+rest, before+string(key)+after)
		}
		if len(rest) >= 2 {
			slipped = append(slipped, before+rest[1:2]+rest[:1]+rest[2:])
		}
	}
	return slipped
}

func TestMistypedMoveIsNeverSkipped(t *testing.T) {
	keywords := []string{"pass", "deal", "shortcut", "long", "roll", "draw"}
	isSlip := func(t notation.Token) bool { return t.Kind == notation.Move && t.Text != "b2" }
	for _, move := range append([]string{"a1", "e3h", "7s>7h", "g7=5", "roll=4", "draw=7s", "draw=kh"}, keywords...) {
		for _, slip := range slips(move) {
			if slip == "1)" {
				continue // a move number
			}
			for _, layout := range []string{"%s\nb2", "%s b2", "Title\n%s\nb2"} {
				saved := fmt.Sprintf(layout, slip)
				if tokens, err := (notation.Scanner{Keywords: keywords}).Scan(nil, saved); err == nil && !slices.ContainsFunc(tokens, isSlip) {
					t.Errorf("%q reads as %v", saved, tokens)
				}
			}
		}
	}
}

func TestScanKeepsGapsAndLines(t *testing.T) {
	tokens := gametest.Must(notation.Scanner{}.Scan(nil, "1, a = 1, b=2  c\n2 d 7. e"))
	gametest.Equal(t, "the words", tokens, []notation.Token{
		{Text: "a=1", Line: 1}, {Text: "b=2", Gap: ", ", Line: 1}, {Text: "c", Gap: "  ", Line: 1},
		{Text: "d", Line: 2}, {Text: "e", Line: 2},
	})
}

func TestTakeJoinsWords(t *testing.T) {
	reader := notation.Reader[linksix.State, linksix.Move]{
		Start: linksix.Start(),
		ParseMove: func(move string) (linksix.Move, error) {
			return linksix.ParseMove(strings.ReplaceAll(move, ",", ""))
		},
		Take: func(_ linksix.State, words []notation.Token) (int, error) {
			if len(words) < 2 {
				return 0, notation.Syntax("half a move")
			}
			return 2, nil
		},
	}
	gametest.Equal(t, "the record", gametest.Must(reader.Read("c 3 d 4")).String(), emptyBoard+"\nc3 d4")
	_, err := reader.Read("c 3 d")
	gametest.ErrorIs(t, err, board.ErrSyntax, `move 2 "d"`, "half a move")
}

// endless is a game that takes any number of moves.
type endless struct{}

func (endless) Players() int                { return 1 }
func (endless) Turn() board.Seat            { return 0 }
func (endless) Result() board.Result        { return board.Result{} }
func (endless) Next(int) endless            { return endless{} }
func (endless) AppendMoves(dst []int) []int { return append(dst, 0) }

var endlessReader = notation.Reader[endless, int]{ParseMove: func(string) (int, error) { return 0, nil }}

// longTexts repeat one thing each, to find any step that is not linear.
var longTexts = map[string]string{
	"moves": "c3 ", "lines": "1. c3\r\n", "titles": "Title\n", "comments": "#\n", "spaces": " ", "signs": " = ",
	"commas": ",", "digits": "1", "dots": ".", "letters": "é", "braces": "{\"\n",
	"tags": `[A "b"]`, "open tags": `[A "`, "remarks": "{a}", "open titles": "{Title\n", "long remarks": "{Title\n}",
	"variations": "c3 (d4) ", "marks": "!", "scores": "1-", "endings": "resigns\n", "labels": "Title: ", "calls": "a(",
}

func readLong(unit string, bytes int) (allocated uint64) {
	saved := strings.Repeat(unit, bytes/len(unit))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, _ = endlessReader.Read(saved) // some are refused, which must be as cheap
	_, _ = parsePosition(saved)
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestMemoryIsLinear(t *testing.T) {
	const bytes, noise = 10_000, 100_000
	for name, unit := range longTexts {
		if short, long := readLong(unit, bytes), readLong(unit, 10*bytes); long > 20*short+noise {
			t.Errorf("ten times as many %s allocate %d bytes, against %d", name, long, short)
		}
	}
	_, err := endlessReader.Read(strings.Repeat(" ", text.MaxBytes+1))
	gametest.ErrorIs(t, err, board.ErrSyntax, "too long")
}

// BenchmarkLongText shows linear time as an equal rate at both sizes.
func BenchmarkLongText(b *testing.B) {
	for name, unit := range longTexts {
		for _, bytes := range []int{text.MaxBytes / 10, text.MaxBytes} {
			b.Run(fmt.Sprintf("%s/%d", name, bytes), func(b *testing.B) {
				b.SetBytes(int64(bytes))
				for b.Loop() {
					readLong(unit, bytes)
				}
			})
		}
	}
}
