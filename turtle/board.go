package turtle

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-parlor/parlor/internal/notation"
)

// Board is a track and the numbers that go with it. Each field is meant
// literally: a cost of 0 is free. Start from [StandardBoard] or [ParseBoard].
//
// Its String and its JSON are the two forms of a board file.
type Board struct {
	// TokensToWin, 0..9999, is what a seat must hold when it enters tile 1.
	TokensToWin int `json:"tokensToWin"`
	// StartTokens lists what each seat starts with, each 0..9999. It has 2..4
	// entries, and no fewer than there are players.
	StartTokens []int `json:"startTokens"`
	// Die lists 2..100 equally likely faces, each 1..20. They may repeat.
	Die []int `json:"die"`
	// ShortcutFrom is the fork, a tile that ends any move that enters it.
	// ShortcutTo is the first step of a seat that pays there. Both are 0 on a
	// board with no shortcut.
	ShortcutFrom int `json:"shortcutFrom"`
	ShortcutTo   int `json:"shortcutTo"`
	// ShortcutCost is 0..9999.
	ShortcutCost int `json:"shortcutCost"`
	// Tiles holds 2..200 tiles. Tiles[0] is tile 1, the start and the finish.
	Tiles []Tile `json:"tiles"`
}

// The limits of a game.
const (
	MaxTokens = 9999 // the most that a seat can hold; any more are lost
	MaxTiles  = 200
	MaxRoll   = 20

	minPlayers = 2
	maxPlayers = 4
	minTiles   = 2
	minFaces   = 2
	maxFaces   = 100
)

// finish is the tile on which pawns start and win.
const finish = 1

// StandardBoard returns a new copy of the inventors' board.
func StandardBoard() *Board {
	jail, steal := Tile{Kind: TileJail}, Tile{Kind: TileSteal}
	numbered := []Tile{
		2: {Tokens: 1}, 4: {Tokens: -1}, 6: {Tokens: 2}, 9: {Tokens: 3}, 11: jail, 12: {Tokens: -2},
		13: steal, 14: {Tokens: 2}, 17: jail, 19: {Tokens: -1}, 20: {Tokens: 3}, 22: steal,
		23: {Tokens: -1}, 25: {Tokens: 2}, 26: {},
	}
	return &Board{
		TokensToWin:  12,
		StartTokens:  []int{0, 1, 2, 3},
		Die:          Die(6),
		ShortcutFrom: 16,
		ShortcutTo:   22,
		ShortcutCost: 4,
		Tiles:        numbered[1:],
	}
}

// Die returns the faces 1..sides, for [Board.Die]. It returns none if there are
// fewer than 1 or more than 100.
func Die(sides int) (faces []int) {
	if sides > maxFaces {
		return nil
	}
	for face := range sides {
		faces = append(faces, face+1)
	}
	return faces
}

// Clone returns a copy that shares nothing with b.
func (b *Board) Clone() *Board {
	clone := *b
	clone.StartTokens, clone.Die, clone.Tiles = slices.Clone(b.StartTokens), slices.Clone(b.Die), slices.Clone(b.Tiles)
	return &clone
}

// After returns the tile that follows a tile, the long way at the fork. It
// panics unless the tile is 1..len(b.Tiles).
func (b *Board) After(tile int) int {
	if next := b.Tiles[tile-1].Next; next != 0 {
		return next
	}
	return tile%len(b.Tiles) + 1
}

// Stops reports whether a tile ends any move that enters it. It panics unless
// the tile is 1..len(b.Tiles).
func (b *Board) Stops(tile int) bool {
	return b.Tiles[tile-1].Kind == TileStop || tile == b.ShortcutFrom
}

func (b *Board) has(tile int) bool { return tile >= 1 && tile <= len(b.Tiles) }

// Validate returns a [board.ErrInvalid] that names each field out of range, or
// else the tile at which the track is broken: one that leads nowhere, one that
// nothing leads to, or one on a loop that misses the finish.
func (b *Board) Validate() error {
	if b == nil {
		return notation.BadConfig("the Board is nil")
	}
	return b.faults().join(nil)
}

// fault is an error in a board, with the setting or tile that it concerns, as
// a board file names it.
type fault struct {
	setting string
	err     error
}

type faults []fault

func (f *faults) add(setting string, err error) {
	if err != nil {
		*f = append(*f, fault{setting, err})
	}
}

// join reports the first few faults, each with the line of its setting if known.
func (f faults) join(lines map[string]int) error {
	const most = 8
	var errs []error
	for _, fault := range f[:min(len(f), most)] {
		if line, ok := lines[fault.setting]; ok {
			fault.err = atLine(line, fault.err)
		}
		errs = append(errs, fault.err)
	}
	if len(f) > most {
		errs = append(errs, fmt.Errorf("and %d more", len(f)-most))
	}
	return errors.Join(errs...)
}

func (b *Board) faults() (f faults) {
	f.add(settingWin, notation.InRange("TokensToWin", b.TokensToWin, 0, MaxTokens))
	f.add(settingStart, listInRange("StartTokens", b.StartTokens, minPlayers, maxPlayers, 0, MaxTokens))
	f.add(settingDie, listInRange("Die", b.Die, minFaces, maxFaces, 1, MaxRoll))
	f.add(settingCost, notation.InRange("ShortcutCost", b.ShortcutCost, 0, MaxTokens))
	if err := notation.InRange("the number of Tiles", len(b.Tiles), minTiles, MaxTiles); err != nil {
		return append(f, fault{settingTiles, err})
	}
	if b.ShortcutFrom != 0 || b.ShortcutTo != 0 {
		f.add(settingFrom, notation.InRange("ShortcutFrom", b.ShortcutFrom, 1, len(b.Tiles)))
		f.add(settingTo, notation.InRange("ShortcutTo", b.ShortcutTo, 1, len(b.Tiles)))
		if b.ShortcutFrom == b.ShortcutTo {
			f.add(settingTo, notation.BadConfig("ShortcutFrom and ShortcutTo are both tile %d", b.ShortcutTo))
		}
	}
	for i := range b.Tiles {
		if err := b.checkTile(i + 1); err != nil {
			f.add(tileSetting(i+1), err)
		}
	}
	if f == nil {
		return b.trackFaults()
	}
	return f
}

func listInRange(field string, list []int, shortest, longest, low, high int) error {
	if err := notation.InRange("the length of "+field, len(list), shortest, longest); err != nil {
		return err
	}
	for i, value := range list {
		if value < low || value > high {
			return notation.InRange(fmt.Sprintf("%s[%d]", field, i), value, low, high)
		}
	}
	return nil
}

func (b *Board) checkTile(tile int) error {
	switch t := b.Tiles[tile-1]; {
	case t.Kind < TilePlain || t.Kind > TileStop:
		return notation.BadConfig("tile %d has the unknown Kind %d", tile, t.Kind)
	case t.Tokens < -MaxTokens || t.Tokens > MaxTokens:
		return notation.InRange(fmt.Sprintf("Tokens of tile %d", tile), t.Tokens, -MaxTokens, MaxTokens)
	case !b.has(b.After(tile)):
		return notation.BadConfig("tile %d dangles: it leads to tile %d, and the tiles are 1..%d", tile, t.Next, len(b.Tiles))
	}
	return nil
}

// trackFaults follows both ways to the finish, which must cover every tile.
func (b *Board) trackFaults() (f faults) {
	reached := b.wayHome(b.After(finish))
	if reached[len(reached)-1] == finish && slices.Contains(reached, b.ShortcutFrom) {
		reached = append(reached, b.wayHome(b.ShortcutTo)...)
	}
	if last := reached[len(reached)-1]; last != finish {
		f.add(tileSetting(last), notation.BadConfig("tile %d leads back to tile %d, a loop that misses the finish", last, b.After(last)))
		return f
	}
	for tile := 1; b.has(tile); tile++ {
		if !slices.Contains(reached, tile) {
			f.add(tileSetting(tile), notation.BadConfig("tile %d dangles: no way from the start leads to it", tile))
		}
	}
	return f
}

// wayHome lists the tiles from the first to the finish, or until one would repeat.
func (b *Board) wayHome(first int) []int {
	way := []int{first}
	for tile := first; tile != finish && !slices.Contains(way, b.After(tile)); {
		tile = b.After(tile)
		way = append(way, tile)
	}
	return way
}
