package accordion

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
)

const samplePosition = "accordion/1 size=2x2 distances=1,3 matching=rank-or-suit open=false combos=true deletes=1 clears=1 earn=2 " +
	"deck=7H,7S,2D,KC,9D piles=7S,2D gone=7H next=KC drawing=false score=1 combo=0 held=1,1"

func sampleGame() State {
	return opening(Config{Deck: cards("7H 7S 2D KC 9D"), Columns: 2, Rows: 2, Combos: true, Deletes: 1, Clears: 1, EarnEvery: 2})
}

// edited returns the sample position with some of its fields replaced.
func edited(changes string) string {
	fields := strings.Fields(samplePosition)
	for change := range strings.FieldsSeq(changes) {
		key, _, _ := strings.Cut(change, "=")
		for i := range fields {
			if strings.HasPrefix(fields[i], key+"=") {
				fields[i] = change
			}
		}
	}
	return strings.Join(fields, " ")
}

func TestPositionText(t *testing.T) {
	s := after(sampleGame(), "deal deal 7S>7H deal")
	gametest.Equal(t, "the text", s.String(), samplePosition)
	gametest.Equal(t, "the view's text", s.View(0).String(), edited("deck=7H,7S,2D,9D,KC next=?"))
	gametest.Equal(t, "a view with its stock in any order", gametest.Must(Parse(edited("next=?"))), s.View(0))
	typed := "\ufeffMy saved game\r\n" + strings.ReplaceAll(strings.ToUpper(edited("piles=7♠,2♦")), ",", ", ") + " # a comment\r\n"
	gametest.Equal(t, "the position as typed", gametest.Must(Parse(typed)), s)
}

func TestParseRefusesImpossiblePositions(t *testing.T) {
	for changes, mention := range map[string]string{
		"piles=7S,7S":                       "7S is named twice",
		"gone=7S":                           "7S is named twice",
		"piles=7S,AH":                       "AH is not in the deck",
		"piles=7S,KC":                       "2D is neither on a pile nor gone",
		"next=9D":                           "make it KC",
		"next=-":                            "make it KC",
		"deck=-":                            "make it ?",
		"size=1x1":                          "2 piles do not fit",
		"piles=- gone=7H,7S,2D":             "no pile",
		"size=3x3 open=true":                "lays out every card",
		"size=2x1 drawing=true":             "no card can be dealt",
		"drawing=true combo=1":              "did not end the combo",
		"combos=false earn=0 combo=1":       "counts none",
		"combo=2":                           "only 1 cards are gone",
		"combo=256":                         "out of range",
		"score=-1":                          "out of range",
		"score=2":                           "must be 0..1",
		"held=2,1":                          "at most 1 and 1",
		"held=1,2":                          "at most 1 and 1",
		"distances=-":                       "Distances is empty",
		"deck=7H,7S,2D,7H":                  "7H twice",
		"deletes=0 clears=0 earn=0 score=0": "must be 1..1",
	} {
		_, err := Parse(edited(changes))
		gametest.ErrorIs(t, err, board.ErrInvalid, mention)
	}
	for changes, mention := range map[string]string{
		"size=0x0": "0x0", "matching=colour": "colour", "piles=7S,1D": "1d", "held=1": "held", "next=soon": "soon",
	} {
		_, err := Parse(edited(changes))
		gametest.ErrorIs(t, err, board.ErrSyntax, mention)
	}
}

func TestMoveText(t *testing.T) {
	for typed, want := range map[string]Move{
		"7s -> 7h": Stack(card("7S"), card("7H")), "10♥→T♠": Stack(card("TH"), card("TS")), " DEAL\n": Deal(),
		"draw = as": Draw(card("AS")), "Delete=K♣️": Delete(card("KC")), "clear=C": Clear(2),
	} {
		gametest.Equal(t, typed, move(typed), want)
	}
	for _, slip := range []string{"", "7S", "7S>", ">7H", "7S>7H>7D", "7S 7H", "7S<7H", "deal=7S", "draw", "draw=?", "clear=j", "clear=1", "clear=", "none"} {
		m, err := ParseMove(slip)
		gametest.ErrorIs(t, err, board.ErrSyntax)
		gametest.Equal(t, "the move of "+slip, m, Move{})
	}
}

func TestParseRecord(t *testing.T) {
	record := gametest.Must(ParseRecord("Friday night\n1. deal draw=10h\n2. Deal, draw=T♠ # a pair\n3) T♠ -> 10♥"))
	gametest.Equal(t, "the line", record.State().Line(), cards("TS"))
	for _, slip := range []string{"deak\ndeal", "deall\ndeal", "deal draw=7S 7S>7H"} {
		if _, err := ParseRecord(slip); err == nil {
			t.Errorf("%q was accepted", slip)
		}
	}
}

func TestTranscripts(t *testing.T) {
	var out strings.Builder
	short := gametest.Must(NumberedDeck("1"))[:12]
	for _, start := range []State{sampleGame(), sampleGame().View(0), opening(Config{Deck: short, Open: true, Distances: []int{1, 2}})} {
		s, rng := start, gametest.Rand(3)
		for !s.Over() {
			m := board.Sample(s, rng)
			fmt.Fprintf(&out, "%v\n%smoves: %v\nplay: %v %+v\n\n", s, s.Diagram(), s.Moves(), m, s.Explain(m))
			s = s.Next(m)
		}
		fmt.Fprintf(&out, "%v\n%s\n", s, s.Diagram())
	}
	gametest.Golden(t, "transcripts.golden", out.String())
}

func TestReadersInParallel(t *testing.T) {
	gametest.SameInParallel(t, func() string {
		s := gametest.Must(Parse(samplePosition))
		return fmt.Sprint(s, s.Moves(), s.Diagram(), cards(cardLists[4]), gametest.Must(NumberedDeck("32000")))
	})
}

func FuzzParse(f *testing.F) {
	gametest.FuzzPosition(f, Parse, func(t *testing.T, s State) {
		gametest.Equal(t, "the moves", names(s.Moves()), slowAt(s).moves())
		if solution, _ := (Solver{Nodes: 200}).Solve(t.Context(), s); solution.Piles > 0 {
			checkSolution(t, s, solution)
		}
	}, samplePosition, edited("next=? drawing=true"), edited("combo=1"), Start().String(), opening(Config{Open: true}).String(), open("AH 2H 2S").String())
}

func FuzzParseMove(f *testing.F) {
	gametest.FuzzMove(f, gametest.Must(Parse(samplePosition)), ParseMove, "7S>7H", "10♥ -> T♠", "deal", "draw=KC", "delete=2d", "clear=b")
}

func FuzzParseRecord(f *testing.F) {
	gametest.FuzzRecord(f, ParseRecord, "deal draw=7H deal draw=7S 7S>7H", samplePosition+"\n1. deal 2. clear=a delete=2D")
}
