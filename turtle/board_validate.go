package turtle

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-parlor/parlor/internal/notation"
)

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
