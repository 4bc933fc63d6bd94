package boardtest_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/board/boardtest"
)

// oneMove is a game that ends with the move 1 or 2. Embedding it leaves a
// type only Next to write.
type oneMove[M ~int] struct{ played M }

func (oneMove[M]) Players() int { return 1 }

func (g oneMove[M]) Turn() board.Seat {
	if g.played != 0 {
		return board.Nobody
	}
	return 0
}

func (g oneMove[M]) Result() board.Result {
	if g.played != 0 {
		return board.Win(0)
	}
	return board.Result{}
}

func (g oneMove[M]) AppendMoves(dst []M) []M {
	if g.played != 0 {
		return dst
	}
	return append(dst, 1, 2)
}

type (
	mistypedView    struct{ oneMove[int] }
	viewAlone       struct{ oneMove[int] }
	pointerHash     struct{ oneMove[int] }
	mistypedCheck   struct{ oneMove[int] }
	halfAnEncoder   struct{ oneMove[int] }
	writeOnly       struct{ oneMove[int] }
	mistypedReading struct{ oneMove[int] }
	sharedPointer   struct{ *oneMove[int] }
)

func (g mistypedView) Next(m int) mistypedView        { g.played = m; return g }
func (g mistypedView) View(int) mistypedView          { return g }
func (g mistypedView) Redeal(*rand.Rand) mistypedView { return g }

func (g viewAlone) Next(m int) viewAlone      { g.played = m; return g }
func (g viewAlone) View(board.Seat) viewAlone { return g }

func (g pointerHash) Next(m int) pointerHash { g.played = m; return g }
func (*pointerHash) Hash() uint64            { return 0 }

func (g mistypedCheck) Next(m int) mistypedCheck { g.played = m; return g }
func (mistypedCheck) Check(int) bool             { return true }

func (g halfAnEncoder) Next(m int) halfAnEncoder { g.played = m; return g }
func (halfAnEncoder) Actions() int               { return 2 }

func (g writeOnly) Next(m int) writeOnly       { g.played = m; return g }
func (writeOnly) MarshalText() ([]byte, error) { return nil, nil }

func (g mistypedReading) Next(m int) mistypedReading { g.played = m; return g }
func (*mistypedReading) UnmarshalText(string) error  { return nil }

func (g sharedPointer) Next(m int) sharedPointer { g.played = m; return g }

func test[S board.State[S, M], M comparable](start S) error {
	return boardtest.TestState(start, boardtest.Options{})
}

func TestMistakesOfType(t *testing.T) {
	for mention, err := range map[string]error{
		"has View with the signature func(int)":    test(mistypedView{}),
		"has View but lacks Redeal":                test(viewAlone{}),
		"has Hash on a pointer":                    test(pointerHash{}),
		"want func(int) error":                     test(mistypedCheck{}),
		"has Actions but lacks Action, Append":     test(halfAnEncoder{}),
		"needs both MarshalText and UnmarshalText": test(writeOnly{}),
		"has UnmarshalText with the signature":     test(mistypedReading{}),
		"Next() changes its receiver":              test(sharedPointer{new(oneMove[int])}),
	} {
		wantBreach(t, err, mention)
	}
}

// written is oneMove with a text form, for moves of any type.
type written[M ~int] struct{ oneMove[M] }

func (g written[M]) Next(m M) written[M] { g.played = m; return g }

func (g written[M]) MarshalText() ([]byte, error) { return []byte(strconv.Itoa(int(g.played))), nil }

func (g *written[M]) UnmarshalText(data []byte) error {
	n, err := strconv.Atoi(string(data))
	g.played = M(n)
	return err
}

type (
	misread    int
	spaced     int
	numberJSON int
	lookalike  int
)

func (misread) MarshalText() ([]byte, error)  { return []byte("go"), nil }
func (m *misread) UnmarshalText([]byte) error { *m = 1; return nil }

func (m spaced) MarshalText() ([]byte, error)     { return []byte("go " + strconv.Itoa(int(m))), nil }
func (m *spaced) UnmarshalText(data []byte) error { *m = spaced(data[3] - '0'); return nil }

func (m numberJSON) MarshalText() ([]byte, error)     { return []byte(strconv.Itoa(int(m))), nil }
func (m numberJSON) MarshalJSON() ([]byte, error)     { return m.MarshalText() }
func (m *numberJSON) UnmarshalText(data []byte) error { *m = numberJSON(data[0] - '0'); return nil }

func (lookalike) String() string { return "go" }

func TestTextOfMoves(t *testing.T) {
	if err := test(written[int]{}); err != nil {
		t.Errorf("plain ints are lawful moves, but: %v", err)
	}
	for mention, err := range map[string]error{
		`"go" does not round-trip`:        test(written[misread]{}),
		`"go 1" is not one word`:          test(written[spaced]{}),
		"the JSON of 1 must be that text": test(written[numberJSON]{}),
		"two moves print alike":           test(written[lookalike]{}),
	} {
		wantBreach(t, err, mention)
	}
}
