package turtle_test

import (
	"strings"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/turtle"
)

// position returns the start of the standard game with some fields replaced or added.
func position(fields string) string {
	words := strings.Fields(turtle.Start().String())
next:
	for _, field := range strings.Fields(fields) {
		key, _, _ := strings.Cut(field, "=")
		for i, word := range words {
			if strings.HasPrefix(word, key+"=") {
				words[i] = field
				continue next
			}
		}
		words = append(words, field)
	}
	return strings.Join(words, " ")
}

func at(fields string) turtle.State { return gametest.Must(turtle.Parse(position(fields))) }

func play(s turtle.State, moves string) turtle.State {
	return gametest.Must(turtle.ParseRecord(s.String() + "\n" + moves)).State()
}

func start(players int, b *turtle.Board) turtle.State {
	return gametest.Must(turtle.New(turtle.Config{Players: players, Board: b}))
}

// tinyBoard is the board of the package comment, which is solved in an instant.
func tinyBoard() *turtle.Board {
	return &turtle.Board{
		TokensToWin: 5, StartTokens: []int{0, 1, 1, 2}, Die: turtle.Die(3), ShortcutFrom: 3, ShortcutTo: 6, ShortcutCost: 2,
		Tiles: []turtle.Tile{{}, {Tokens: 2}, {}, {Kind: turtle.TileJail}, {Tokens: -1}, {Kind: turtle.TileSteal}},
	}
}

// boardLimits bounds the boards that drawBoard makes.
type boardLimits struct{ tiles, roll, tokens int }

// drawBoard makes any valid board: a ring and perhaps a branch, numbered in
// order or at random.
func drawBoard(t *rapid.T, most boardLimits) *turtle.Board {
	tokens := rapid.IntRange(0, most.tokens)
	size := rapid.IntRange(2, most.tiles).Draw(t, "tiles")
	b := &turtle.Board{
		TokensToWin:  tokens.Draw(t, "win"),
		ShortcutCost: tokens.Draw(t, "cost"),
		StartTokens:  rapid.SliceOfN(tokens, 4, 4).Draw(t, "start"),
		Die:          rapid.SliceOfN(rapid.IntRange(1, most.roll), 2, 6).Draw(t, "die"),
		Tiles:        make([]turtle.Tile, size),
	}
	rng := gametest.Rand(rapid.Uint64().Draw(t, "track"))
	order := make([]int, size)
	for i := range b.Tiles {
		order[i] = i + 1
		b.Tiles[i] = turtle.Tile{Kind: turtle.TileKind(max(0, rng.IntN(6)-2)), Tokens: rng.IntN(2) * (rng.IntN(most.tokens+2) - 1 - most.tokens/4)}
	}
	if rng.IntN(2) == 0 {
		rng.Shuffle(size-1, func(i, j int) { order[i+1], order[j+1] = order[j+1], order[i+1] })
	}
	ring := size
	if rng.IntN(5) > 0 {
		ring -= rng.IntN(2) * rng.IntN(size-1)
		from := rng.IntN(ring)
		order = append(order, order[(from+1+rng.IntN(ring-1))%ring]) // where the shortcut rejoins
		b.ShortcutFrom, b.ShortcutTo = order[from], order[ring]
	}
	for i, tile := range order[:size] {
		if b.Tiles[tile-1].Next = 1; i != ring-1 {
			b.Tiles[tile-1].Next = order[i+1]
		}
	}
	return b
}

// drawConfig favours small boards, on which every rule soon comes up, but also
// reaches every limit.
func drawConfig(t *rapid.T) turtle.Config {
	most := rapid.SampledFrom([]boardLimits{{6, 4, 4}, {30, 8, 12}, {turtle.MaxTiles, turtle.MaxRoll, turtle.MaxTokens}}).Draw(t, "limits")
	return turtle.Config{Players: rapid.IntRange(2, 4).Draw(t, "players"), Board: drawBoard(t, most)}
}
