package turtle

import (
	"encoding/binary"
	"unique"

	"github.com/go-parlor/parlor/internal/hashing"
)

// settings is a Config packed for interning, with the outcome of every roll
// worked out, so that a move is a look-up and not a walk. It is a header, a row
// for the shortcut, and then a row for each tile. Wide numbers are little-endian.
type settings string

// The offsets in the header.
const (
	atPlayers  = 0
	atFork     = 1
	atShortcut = 2
	atSeats    = 3                      // the length of StartTokens
	atWin      = 4                      // 2 bytes
	atCost     = 6                      // 2 bytes
	atStart    = 8                      // 2 bytes a seat
	atHash     = atStart + 2*maxPlayers // 8 bytes: the hash of all the rest
	atRolls    = atHash + 8             // how many distinct rolls there are, then those rolls
	atWeights  = atRolls + 1 + MaxRoll  // for each roll from 0, how many faces show it
	headerSize = atWeights + 1 + MaxRoll
)

// The offsets in a row.
const (
	atToFinish = 0           // the least roll that enters the finish, or 255
	atLandings = 0           // plus a roll: where it ends, unless it wins
	atKind     = MaxRoll + 1 // the tile's own fields
	atNext     = atKind + 1
	atTokens   = atNext + 1   // 2 bytes, signed
	atDistance = atTokens + 2 // the steps to the finish
	rowSize    = 32
)

// shortcutRow stands in for the fork's row once the shortcut is paid for.
const shortcutRow = 0

func (c Config) pack() unique.Handle[string] {
	b := c.Board
	packed := make([]byte, headerSize+rowSize*(1+len(b.Tiles)))
	c.packHeader(packed)
	if b.ShortcutTo != 0 {
		b.packSteps(packed[headerSize:], b.ShortcutTo)
	}
	for i, t := range b.Tiles {
		row, next := packed[headerSize+rowSize*(i+1):], b.After(i+1)
		row[atKind], row[atNext] = byte(t.Kind), byte(next)
		putWide(row[atTokens:], t.Tokens)
		b.packSteps(row, next)
	}
	binary.LittleEndian.PutUint64(packed[atHash:], hashing.AddBytes(0, packed))
	return unique.Make(string(packed))
}

func (c Config) packHeader(header []byte) {
	b := c.Board
	header[atPlayers], header[atSeats] = byte(c.Players), byte(len(b.StartTokens))
	header[atFork], header[atShortcut] = byte(b.ShortcutFrom), byte(b.ShortcutTo)
	putWide(header[atWin:], b.TokensToWin)
	putWide(header[atCost:], b.ShortcutCost)
	for seat, tokens := range b.StartTokens {
		putWide(header[atStart+2*seat:], tokens)
	}
	for _, face := range b.Die {
		header[atWeights+face]++
	}
	for roll := 1; roll <= MaxRoll; roll++ {
		if header[atWeights+roll] > 0 {
			header[atRolls]++
			header[atRolls+header[atRolls]] = byte(roll)
		}
	}
}

// packSteps walks the longest roll whose first step is that tile.
func (b *Board) packSteps(row []byte, tile int) {
	row[atToFinish], row[atDistance] = 255, 1
	for ahead := tile; ahead != finish; ahead = b.After(ahead) {
		row[atDistance]++
	}
	for roll := 1; roll <= MaxRoll; roll++ {
		row[atLandings+roll] = byte(tile)
		if tile == finish {
			row[atToFinish] = min(row[atToFinish], byte(roll))
		}
		if !b.Stops(tile) {
			tile = b.After(tile)
		}
	}
}

func putWide(dst []byte, n int) { binary.LittleEndian.PutUint16(dst, uint16(n)) }

func (r settings) unpack() Config {
	b := &Board{TokensToWin: r.tokensToWin(), ShortcutFrom: r.fork(), ShortcutTo: int(r[atShortcut]), ShortcutCost: r.cost()}
	for seat := range int(r[atSeats]) {
		b.StartTokens = append(b.StartTokens, r.wide(atStart+2*seat))
	}
	for roll := 1; roll <= MaxRoll; roll++ {
		for range r.weight(roll) {
			b.Die = append(b.Die, roll)
		}
	}
	b.Tiles = make([]Tile, r.tiles())
	for i := range b.Tiles {
		row := r.row(i + 1)
		b.Tiles[i] = Tile{Kind: row.kind(), Tokens: row.tokens()}
		if next := int(row[atNext]); next != b.After(i+1) {
			b.Tiles[i].Next = next
		}
	}
	return Config{Players: int(r.players()), Board: b}
}

func (s State) settings() settings { return settings(s.rules.Value()) }

func (r settings) wide(at int) int { return int(uint16(r[at]) | uint16(r[at+1])<<8) }

func (r settings) players() uint       { return uint(r[atPlayers]) }
func (r settings) fork() int           { return int(r[atFork]) }
func (r settings) tokensToWin() int    { return r.wide(atWin) }
func (r settings) cost() int           { return r.wide(atCost) }
func (r settings) weight(roll int) int { return int(r[atWeights+roll]) }
func (r settings) tiles() int          { return (len(r)-headerSize)/rowSize - 1 }
func (r settings) hash() uint64        { return binary.LittleEndian.Uint64([]byte(r[atHash : atHash+8])) }

// rolls lists the distinct faces, in order.
func (r settings) rolls() string { return string(r[atRolls+1:][:r[atRolls]]) }

// row is what the settings hold about one tile.
type row string

func (r settings) row(tile int) row { return row(r[headerSize+rowSize*tile:][:rowSize]) }

func (w row) kind() TileKind             { return TileKind(w[atKind]) }
func (w row) tokens() int                { return int(int16(uint16(w[atTokens]) | uint16(w[atTokens+1])<<8)) }
func (w row) landing(roll int) int       { return int(w[atLandings+roll]) }
func (w row) entersFinish(roll int) bool { return roll >= int(w[atToFinish]) }

// distance counts the steps to the finish, the long way.
func (w row) distance() int { return int(w[atDistance]) }
