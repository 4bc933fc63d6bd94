package turtle

import "slices"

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
