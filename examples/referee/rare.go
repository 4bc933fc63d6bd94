package main

import (
	"strings"

	"github.com/go-parlor/parlor/game"
)

// rarity is a position that random play would hardly reach: fields that replace
// those of a start, and then moves.
type rarity struct{ game, fields, moves string }

var rarities = []rarity{
	// Sidesteps: a wall behind, a wall to one side as well, the edge behind, a pawn behind.
	{"quoridor", "pawns=e5/e6 left=10/9 placed=e6h", ""},
	{"quoridor", "pawns=e5/e6 left=9/9 placed=e6h,d5v", ""},
	{"quoridor", "pawns=e8/e9", ""},
	{"quoridor", "pawns=e4/e5/e6/d5", ""},
	// One gap left in a barrier, with a pawn standing in it.
	{"quoridor", "pawns=e2/i5 left=8/7 placed=a4h,c4h,e4h,g4h,h5v", ""},
	// A pawn that is boxed in, and has no walls, must pass.
	{"quoridor", "pawns=a1/a2/a3/i5 left=0/5/5/5 placed=c3h,e3h,g3h,a1v,c6v", ""},
	{"quoridor", "pawns=c4/c5", ""},

	// A six on each long diagonal, made from its ends; the shortest diagonals; two runs in a line.
	{"linksix", "", "a1 f1 b2 e2 c3 d3 f6 a6 e5 b5 d4 c4"},
	{"linksix", "", "a3 d1 b2 e2 c1 f3 a4 d6 b5 e5 c6 f4"},
	{"linksix", "", "a1 a8 b1 b8 c1 c8 e1 f8 f1 g8 g1 h8 d1 d8 h1 e8"},

	// A hand that can lay nothing; zeros; a run that is full.
	{"quinto", "board=g7=5 hands=1,1,1,1,1/0,2,7,7,9 scores=0/5 phase=place", ""},
	{"quinto", "hands=0,0,0,0,5/0,0,5,5,5 phase=place", ""},
	{"quinto", "board=e7=1,f7=2,g7=3,h7=4,i7=5 hands=0,5,5,6,9/0,2,7,7,9 scores=0/15 phase=place", ""},

	// Just enough for the shortcut; one token short of a win; the most tokens; nothing to steal.
	{"turtle", "tiles=16/1/1/1 tokens=4/0/0/0 phase=choose", ""},
	{"turtle", "tiles=26/26/26/26 tokens=11/12/0/0", "roll=2"},
	{"turtle", "tiles=8/12/1/1 tokens=9998/9998/0/5", "roll=1 roll=1 roll=6"},
	{"turtle", "tiles=12/1 tokens=3/0", "roll=1 roll=6"},
	{"turtle", "tiles=10/10 tokens=0/0", "roll=1 roll=1"},
}

// rarePositions returns the rarities that are valid under a start's Config.
func rarePositions(start game.State) (records []*game.Record) {
	for _, r := range rarities {
		if record, err := r.record(start); err == nil {
			records = append(records, record)
		}
	}
	return records
}

func (r rarity) record(start game.State) (*game.Record, error) {
	if r.game != start.Game().Name() {
		return nil, syntax("it is a position of %s", r.game)
	}
	fields := strings.Fields(start.Restart().String())
	for field := range strings.FieldsSeq(r.fields) {
		key, _, _ := strings.Cut(field, "=")
		for i := range fields {
			if strings.HasPrefix(fields[i], key+"=") {
				fields[i] = field
			}
		}
	}
	return start.Game().ParseRecord(strings.Join(fields, " ")+"\n"+r.moves, "")
}
