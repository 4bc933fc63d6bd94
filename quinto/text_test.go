package quinto

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
)

const samplePosition = "quinto/1 players=2 size=13x13 base=5 maxrun=5 handsize=5 tiles=7,6,6,7,10,6,10,14,12,12 deduct=false" +
	" board=g7=5,h7=5 hands=?5/0,2,7,7,9 scores=10/0 phase=place turn=1 passes=0"

func TestParseMove(t *testing.T) {
	for typed, want := range map[string]string{
		"h7=5,g7=0":          "g7=0,h7=5",
		" G8 = 1 , H7 = 2\n": "h7=2,g8=1",
		"a1=1,r18=9,a1=0":    "a1=0,a1=1,r18=9",
		"\ufeffPASS":         "pass",
		"Draw = 0":           "draw=0",
	} {
		gametest.Equal(t, typed, move(typed).String(), want)
	}
	for typed, mention := range map[string]string{
		"":          "not a move",
		"-":         "not a move",
		"pas":       "not a move",
		"g7":        "not a move",
		"g7=10":     `"10" is not a tile's value`,
		"g7=":       "value",
		"g7=5,":     "not a tile",
		"g7=5 h7=5": "comma",
		"g7=5,pass": "not a tile",
		"s1=5":      "no board has the cell s1",
		"draw=?":    "value",
		"a1=1,a2=1,a3=1,a4=1,a5=1,a6=1,a7=1,a8=1": "at most 7",
	} {
		_, err := ParseMove(typed)
		gametest.ErrorIs(t, err, board.ErrSyntax, mention)
	}
}

func TestMoveConstructors(t *testing.T) {
	tile := Tile{cell("r18"), 9}
	full := slices.Repeat([]Tile{tile}, 7)
	gametest.Equal(t, "seven tiles", Place(full...).Tiles(), full)
	for _, m := range []Move{Place(), Place(append(full, tile)...), Place(Tile{cell("s1"), 0}), Place(Tile{Value: -1}), Draw(10)} {
		gametest.Equal(t, "a move that cannot be held", m, Move{})
	}
	value, ok := Draw(7).Drawn()
	if _, passDraws := Pass().Drawn(); value != 7 || !ok || passDraws {
		t.Errorf("Drawn gives %d, %t, and %t for a pass", value, ok, passDraws)
	}
	gametest.Equal(t, "the kinds", gametest.Texts([]Kind{Place(tile).Kind(), Pass().Kind(), Draw(0).Kind(), Move{}.Kind()}),
		[]string{"draw", "none", "pass", "place"})
}

// edited returns samplePosition with other values for some fields.
func edited(fields string) string {
	position := samplePosition
	for field := range strings.FieldsSeq(fields) {
		key, _, _ := strings.Cut(field, "=")
		position = regexp.MustCompile(" "+key+`=\S+`).ReplaceAllLiteralString(position, " "+field)
	}
	return position
}

func TestParse(t *testing.T) {
	s := gametest.Must(Parse(samplePosition))
	gametest.Equal(t, "the text", s.String(), samplePosition)
	typed := "Sunday's game\r\n" + strings.NewReplacer(",", ", ", " hands", "\r\n\thands").Replace(strings.ToUpper(samplePosition)) + " # my turn"
	gametest.Equal(t, "the position as typed", gametest.Must(Parse(typed)), s)

	for fields, mention := range map[string]string{
		"hands=?/1": "such as ?5", "hands=1": "each of 2 seats", "scores=1/2/3": "each of 2 seats",
		"phase=deal": "not draw, place or over", "board=g7": "not a tile", "hands=11/1": "value",
	} {
		_, err := Parse(edited(fields))
		gametest.ErrorIs(t, err, board.ErrSyntax, mention)
	}
}

func TestParseRefusesEachBrokenInvariant(t *testing.T) {
	const twelveFives = "tiles=0,0,0,0,0,12,0,0,0,0 "
	const noBag = "handsize=1 tiles=0,0,0,0,0,3,0,0,0,0 "
	for fields, mention := range map[string]string{
		"players=0":       "Players is 0",
		"tiles=-":         "Tiles has 0 counts",
		"board=g7=5,g7=5": "more than one tile on g7",
		"hands=?6/1":      "holds 6 tiles",
		"turn=2":          "the turn is 2",
		"passes=2":        "passes is 2",
		"phase=over":      "must be - once",
		"phase=draw":      "its hand is full",

		"phase=over turn=- passes=1":                     "passes must be 0",
		"phase=over turn=- deduct=true":                  "tiles to deduct are hidden",
		"phase=draw hands=1/1 passes=1":                  "passes must be 0",
		"phase=draw board=- hands=1/1":                   "the deal has passed seat 0",
		"phase=draw board=- hands=1/1 turn=0":            "has not reached seat 1",
		twelveFives + "board=g7=5,h7=5,i7=5 hands=?5/?5": "hidden hands hold 10 tiles, and only 9",
		noBag + "hands=5/- phase=draw":                   "the bag is empty",
		noBag + "hands=5/-":                              "seat 1 is to move, but has no tiles",
		noBag + "hands=-/5 passes=1":                     "have ended the game",
	} {
		_, err := Parse(edited(fields))
		gametest.ErrorIs(t, err, board.ErrInvalid, mention)
	}
}

func movesOf(record *Record) (words []string) {
	for _, m := range record.All() {
		words = append(words, m.String())
	}
	return words
}

func TestRecordsAsPeopleTypeThem(t *testing.T) {
	for seed := range uint64(8) {
		record := greedyGame(Config{}, seed)
		tight := movesOf(record)
		spaced := strings.Split(strings.ReplaceAll(strings.Join(tight, "|"), ",", ", "), "|")
		for _, typed := range []string{
			record.String(),
			strings.Join(tight, ", "),
			strings.Join(tight, "; "),
			`["` + strings.Join(tight, `","`) + `"]`,
			strings.Join(spaced, " "),
			"Ann v Bob\r\n1. " + strings.ToUpper(strings.Join(spaced, "\r\n2) ")),
		} {
			gametest.Equal(t, "the moves of "+typed, movesOf(gametest.Must(ParseRecord(typed))), tight)
		}
	}
}

func TestCommasOnceTheBagIsEmpty(t *testing.T) {
	position := endgame(Config{HandSize: 2}, "g7=5", []int{0, 5}, []int{0, 2}).String() + "\n"
	for typed, want := range map[string]string{
		"h7=5,i7=0":        "h7=5,i7=0", // as String writes it
		"h7=5 i7=0":        "h7=5 i7=0",
		"h7=5, g8=0":       "h7=5 g8=0", // as one move they are not in line
		"h7=5,g8=0,pass":   "h7=5 g8=0 pass",
		"h7=0, i7=5":       "h7=0,i7=5", // the second seat has no 5
		"h7=5,i7=0, j7=0":  "h7=5,i7=0 j7=0",
		"h7=5, i7=0, j7=0": "h7=5,i7=0 j7=0 or h7=5 i7=0 j7=0",
		"h7=5, i7=0":       "h7=5,i7=0 or h7=5 i7=0",
		"h7=5,i7=0,pass":   "h7=5,i7=0 pass or h7=5 i7=0 pass",
	} {
		record, err := ParseRecord(position + typed)
		if strings.Contains(want, " or ") {
			gametest.ErrorIs(t, err, board.ErrSyntax, "could join tiles or part moves")
			continue
		}
		gametest.NoError(t, err)
		gametest.Equal(t, typed, strings.Join(movesOf(record), " "), want)
	}
	_, err := ParseRecord(position + "h7=5, g8=2")
	gametest.ErrorIs(t, err, ErrSum, `move 2 "g8=2"`)
}

func TestBadRecords(t *testing.T) {
	deal := strings.Repeat("draw=5 draw=0 ", 5)
	_, err := ParseRecord("g7=5,h7=5")
	gametest.ErrorIs(t, err, ErrWrongPhase, "move 1", "draw first")
	_, err = ParseRecord(deal + "\ng7=5, h7=4")
	gametest.ErrorIs(t, err, ErrNotInHand, `line 2, move 11 "g7=5,h7=4"`, "no 4")
	_, err = ParseRecord(deal + strings.Repeat("g7=5, ", 50_000))
	gametest.ErrorIs(t, err, board.ErrSyntax, "at most 7")
	_, err = ParseRecord("pasz\n" + deal)
	gametest.ErrorIs(t, err, board.ErrSyntax, "pasz")
}

func FuzzParseMove(f *testing.F) {
	s := table(Config{}, "g7=5,h7=3,i7=2", []int{0, 2, 3, 5, 7})
	gametest.FuzzMove(f, s, ParseMove, "g8=5,h8=7,i8=3", "j7=0", "r1=2,a2=3", "pass", "draw=7")
}

func FuzzParse(f *testing.F) {
	small := greedyGame(Config{Players: 3, Width: 5, Height: 4, HandSize: 3, Base: 3, Deduct: true}, 1)
	gametest.FuzzPosition(f, Parse, func(t *testing.T, s State) {
		if s.decides() && s.Held(s.Turn()) <= 4 {
			agreesWithSlow(t, s)
		}
	}, samplePosition, Start().String(), small.At(9).String(), small.At(12).View(0).String(), small.State().String(),
		endgame(Config{HandSize: 2}, "g7=5", []int{0, 5}, []int{0, 2}).String())
}

func FuzzParseRecord(f *testing.F) {
	gametest.FuzzRecord(f, ParseRecord, greedyGame(Config{Width: 4, Height: 4, HandSize: 2}, 1).String(),
		endgame(Config{HandSize: 2}, "g7=5", []int{0, 5}, []int{0, 2}).String()+"\nh7=5,i7=0, j7=0",
		"1. draw=5, draw=0 # the deal", samplePosition+"\ni7=0")
}
