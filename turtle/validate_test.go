package turtle_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/turtle"
)

func TestReasons(t *testing.T) {
	const robbing = "players=3 tiles=13/1/1 tokens=0/0/0 phase=rob loot=2"
	for _, c := range []struct {
		fields  string
		move    turtle.Move
		want    error
		mention string
	}{
		{"", turtle.Move{}, turtle.ErrEmpty, "none"},
		{"", turtle.Long(), turtle.ErrWrongPhase, "seat 0 rolls to move"},
		{"tiles=16/1/1/1", turtle.Shortcut(), turtle.ErrWrongPhase, "costs 4, and seat 0 has 0"},
		{"tiles=16/1/1/1 tokens=4/0/0/0 phase=choose", turtle.Roll(7), turtle.ErrWrongPhase, "chooses the shortcut"},
		{robbing, turtle.Long(), turtle.ErrWrongPhase, "whom to rob of 2 tokens"},
		{"", turtle.Roll(7), turtle.ErrNoSuchFace, "no 7"},
		{robbing, turtle.Rob(3), turtle.ErrNoSuchSeat, "0 to 2"},
		{robbing, turtle.Rob(0), turtle.ErrRobSelf, "another seat"},
		{"tokens=12/0/0/0 phase=won", turtle.Roll(1), board.ErrOver, "roll=1"},
	} {
		s, err := at(c.fields).Play(c.move)
		gametest.ErrorIs(t, err, c.want, c.mention)
		gametest.ErrorIs(t, err, board.ErrIllegal)
		gametest.Equal(t, "the state after a refusal", s, at(c.fields))
	}
}

func TestCheckAcceptsExactlyTheListedMoves(t *testing.T) {
	all := []turtle.Move{turtle.Shortcut(), turtle.Long()}
	for n := -1; n <= turtle.MaxRoll+1; n++ {
		all = append(all, turtle.Roll(n), turtle.Rob(board.Seat(n)))
	}
	gametest.Check(t, func(t *rapid.T) {
		s := gametest.Game(t, gametest.Must(turtle.New(drawConfig(t))), 40).State()
		for _, m := range all {
			if err := s.Check(m); (err == nil) != slices.Contains(s.Moves(), m) {
				t.Fatalf("Check(%v) is %v, and the moves are %v", m, err, s.Moves())
			}
		}
	})
}

func TestImpossiblePositions(t *testing.T) {
	for fields, mention := range map[string]string{
		"tiles=1/27/1/1":                   "seat 1 is on tile 27",
		"tiles=1/257/1/1":                  "seat 1 is on tile 257",
		"tiles=0/1/1/1":                    "seat 0 is on tile 0",
		"tiles=1/1/1":                      "all 4 seats",
		"tokens=0/0/-1/0":                  "seat 2 has -1 tokens",
		"tokens=65536/0/0/0":               "seat 0 has 65536 tokens",
		"turn=4":                           "turn is 4",
		"jailed=1":                         "tile 1, which is no jail",
		"jailed=4":                         "seat 4",
		"tiles=1/11/1/1 jailed=1,1":        "once",
		"tiles=11/1/1/1 jailed=0":          "has the turn, but is jailed",
		"phase=choose":                     "on the fork",
		"phase=shortcut":                   "on the fork",
		"tiles=16/1/1/1 phase=choose":      "able to pay 4",
		"phase=steal":                      "on a steal tile",
		"tiles=13/1/1/1 phase=rob loot=7":  "face of the die",
		"tiles=13/1/1/1 phase=rob loot=33": "face of the die",
		"phase=won":                        "12 tokens",
		"players=0":                        "players",
		"players=5":                        "Players is 5",
		"start=0/1":                        "StartTokens has entries for 2 seats",
		"tiles=2/1/1/1 win=0 phase=won":    "on tile 1",
		"shortcut=16,27":                   "ShortcutTo is 27",
		"players=2 tiles=13/1 tokens=0/0 phase=rob loot=1": "more than one opponent",
		"tiles=16/1/1/1 tokens=9999/0/0/0 phase=shortcut":  "has paid 4",
	} {
		_, err := turtle.Parse(position(fields))
		gametest.ErrorIs(t, err, board.ErrInvalid, mention)
	}
}

func TestBrokenBoards(t *testing.T) {
	for mention, change := range map[string]func(*turtle.Board){
		"TokensToWin is -1, and must be 0..9999": func(b *turtle.Board) { b.TokensToWin = -1 },
		"ShortcutCost is 10000":                  func(b *turtle.Board) { b.ShortcutCost = 10000 },
		"StartTokens[2] is -1":                   func(b *turtle.Board) { b.StartTokens[2] = -1 },
		"length of StartTokens is 0":             func(b *turtle.Board) { b.StartTokens = nil },
		"length of Die is 1":                     func(b *turtle.Board) { b.Die = []int{6} },
		"Die[0] is 0":                            func(b *turtle.Board) { b.Die[0] = 0 },
		"number of Tiles is 201":                 func(b *turtle.Board) { b.Tiles = make([]turtle.Tile, 201) },
		"number of Tiles is 0":                   func(b *turtle.Board) { *b = turtle.Board{} },
		"ShortcutFrom is 0":                      func(b *turtle.Board) { b.ShortcutFrom = 0 },
		"both tile 16":                           func(b *turtle.Board) { b.ShortcutTo = 16 },
		"tile 3 has the unknown Kind":            func(b *turtle.Board) { b.Tiles[2].Kind = 9 },
		"Tokens of tile 3 is 10000":              func(b *turtle.Board) { b.Tiles[2].Tokens = 10000 },
		"tile 5 dangles: it leads to tile 40":    func(b *turtle.Board) { b.Tiles[4].Next = 40 },
		"tile 6 dangles: no way":                 func(b *turtle.Board) { b.Tiles[4].Next = 7 },
		"tile 16 dangles: no way":                func(b *turtle.Board) { b.Tiles[14].Next = 17 },
		"tile 9 leads back to tile 4, a loop":    func(b *turtle.Board) { b.Tiles[8].Next = 4 },
		"tile 9 leads back to tile 9, a loop":    func(b *turtle.Board) { b.Tiles[8].Next = 9 },
		"and 17 more":                            func(b *turtle.Board) { b.Tiles[0].Next = 1 },
		"tile 26 leads back to tile 22":          func(b *turtle.Board) { b.Tiles[20].Next, b.Tiles[25].Next = 1, 22 },
	} {
		b := turtle.StandardBoard()
		change(b)
		_, err := turtle.New(turtle.Config{Board: b})
		gametest.ErrorIs(t, err, board.ErrInvalid, mention)
		gametest.Equal(t, "the layout of a broken board", b.Layout(), turtle.Layout{})
	}
}
