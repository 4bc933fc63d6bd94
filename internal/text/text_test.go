package text_test

import (
	"encoding/binary"
	"errors"
	"maps"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/internal/text"
)

func inUTF16(order binary.AppendByteOrder, s string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestClean(t *testing.T) {
	for saved, want := range map[string]string{
		"":                          "",
		"E2 e8\n":                   "E2 e8\n",
		"a\r\nb\rc\u2028d\u0085":    "a\nb\nc\nd\n",
		"a\tb\u00a0c\u202fd\u3000e": "a b c d e",
		"\ufeffe\u200b2\u00ad\x1a":  "e2",
		"7♠\ufe0f → 7♥":             "7♠ > 7♥",
		"“a” ‘b’ 1–2 −3…":           `"a" 'b' 1-2 -3.`,
		"ｅ２，ｅ８":                     "e2,e8",

		"\x93Zo\xeb\x92s\x94\xa0\x96\x85": `"Zoë's" -...`, // Windows-1252

		inUTF16(binary.LittleEndian, "\ufeffe2\r\n♠🂡"): "e2\n♠🂡",
		inUTF16(binary.BigEndian, "\ufeffe2\r\n♠🂡"):    "e2\n♠🂡",
		inUTF16(binary.LittleEndian, "e2"):             "e2",
		inUTF16(binary.BigEndian, "e2"):                "e2",
	} {
		gametest.Equal(t, strconv.Quote(saved), gametest.Must(text.Clean(saved)), want)
	}
	_, err := text.Clean("\xff\xfee\x002")
	gametest.ErrorIs(t, err, board.ErrSyntax, "UTF-16")
}

func TestSizeLimit(t *testing.T) {
	most := strings.Repeat(" ", text.MaxBytes)
	_, err := text.Clean(most)
	gametest.NoError(t, err)
	_, err = text.Word(most + "a")
	gametest.ErrorIs(t, err, board.ErrSyntax, "4 MiB")
	gametest.ErrorIs(t, text.Unmarshal(new(int), []byte(most+"1"), strconv.Atoi), board.ErrSyntax, "4 MiB")
}

func TestLines(t *testing.T) {
	got := maps.Collect(text.Lines("```text\nsep=;\n  a b # c\n\n# d\ne\n```pass\n```"))
	gametest.Equal(t, "the lines", got, map[int]string{3: "a b", 6: "e", 7: "```pass"})
}

func TestWord(t *testing.T) {
	for typed, want := range map[string]string{
		" E2\r\n":           "e2",
		"e 2":               "e 2",
		"7S -> 7H":          "7s>7h",
		"g7 = 5 ,  h7\t= 5": "g7=5,h7=5",
	} {
		gametest.Equal(t, typed, gametest.Must(text.Word(typed)), want)
	}
}

func TestNatural(t *testing.T) {
	for digits, want := range map[string]int{"0": 0, "007": 7, "999999999": 999_999_999} {
		if n, ok := text.Natural(digits); !ok || n != want {
			t.Errorf("Natural(%q) = %d, %t", digits, n, ok)
		}
	}
	for _, bad := range []string{"", "-1", "+1", "1 ", "1.0", "1e3", "1000000000", "٣"} {
		if n, ok := text.Natural(bad); ok {
			t.Errorf("Natural(%q) = %d", bad, n)
		}
	}
}

func TestQuote(t *testing.T) {
	gametest.Equal(t, "an escape", text.Quote("a\n\x1b[2J"), `"a\n\x1b[2J"`)
	gametest.Equal(t, "the longest", text.Quote(strings.Repeat("é", 48)), `"`+strings.Repeat("é", 48)+`"`)
	gametest.Equal(t, "one too long", text.Quote(strings.Repeat("é", 49)), `"`+strings.Repeat("é", 48)+`..."`)
}

type marshaled struct{ err error }

func (m marshaled) MarshalText() ([]byte, error) { return []byte("text"), m.err }
func (marshaled) String() string                 { return "string" }

func TestOf(t *testing.T) {
	got := []string{text.Of(marshaled{}), text.Of(marshaled{errors.New("no")}), text.Of(7)}
	gametest.Equal(t, "the texts", got, []string{"text", "string", "7"})
}

func TestUnmarshalKeepsTheValueOnError(t *testing.T) {
	n := 0
	gametest.NoError(t, text.Unmarshal(&n, []byte("7"), strconv.Atoi))
	gametest.ErrorIs(t, text.Unmarshal(&n, []byte("x"), strconv.Atoi), strconv.ErrSyntax)
	gametest.Equal(t, "the value", n, 7)
}

func TestIsTitle(t *testing.T) {
	for _, title := range []string{
		"Ann v Bob", "Game 2", "Final, 3rd round (9x9)", "=== Moves ===", "Saved 2026-03-01T10:00:00Z",
		"Zoë's game", "Партия 1", "对局", "turn,first,second", `[Event "Club night"]`,
	} {
		gametest.Equal(t, title, text.IsTitle(title, "pass", "deal"), true)
	}
	for _, doubtful := range []string{
		"e2", "ee2", "2e", "e3hh", "ee", "eeh", "cé", "сз", "12", "", "7S>7H", "seven♠", "draw=", "Opening e2 e8",
		"pass", "PASS", "pas", "pasd", "psas", "passs", "edal", "deal deal",
	} {
		gametest.Equal(t, doubtful, text.IsTitle(doubtful, "pass", "deal"), false)
	}
}

func FuzzClean(f *testing.F) {
	for _, seed := range []string{"e2 e8", "\xff\xfee\x002\x00", "\x93a\x94\r\n", "7♠\ufe0f\u00a0→"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, saved string) {
		clean, err := text.Clean(saved)
		if err != nil {
			gametest.ErrorIs(t, err, board.ErrSyntax)
			return
		}
		if !utf8.ValidString(clean) || strings.ContainsAny(clean, "\r\t\u00a0\ufeff") {
			t.Fatalf("%q is not clean", clean)
		}
		if !strings.Contains(clean, "\x00") { // which would pass for UTF-16
			gametest.Equal(t, "the text, cleaned twice", gametest.Must(text.Clean(clean)), clean)
		}
	})
}
