package turtle

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

// boardReader gathers the settings of either form of file.
type boardReader struct {
	board  Board
	lines  map[string]int // where each setting was given
	listed [MaxTiles]Tile
	title  string // ends the error for a missing setting, which may have been taken for a title
}

func atLine(line int, err error) error { return fmt.Errorf("line %d: %w", line, err) }

// claim notes where a setting was given, which must be once.
func (r *boardReader) claim(line int, setting string) error {
	if first, given := r.lines[setting]; given {
		return notation.Syntax("%s was already given on line %d", setting, first)
	}
	r.lines[setting] = line
	return nil
}

func (r *boardReader) set(line int, setting string, values []string) error {
	switch setting {
	case settingTile:
		return r.setListedTile(line, values)
	case settingShortcut:
		return r.setShortcut(line, values)
	case settingDie:
		if len(values) == 1 {
			values[0] = strings.TrimPrefix(values[0], "d")
		}
	}
	numbers, err := parseNumbers(setting, values)
	if err = cmp.Or(err, r.claim(line, setting)); err != nil {
		return err
	}
	return r.setNumbers(setting, numbers)
}

func parseNumbers(setting string, values []string) ([]int, error) {
	switch isList := setting == settingStart || setting == settingDie; {
	case len(values) == 0:
		return nil, notation.Syntax("%s has no value", setting)
	case len(values) > 1 && !isList:
		return nil, notation.Syntax("%s takes one number, not %s", setting, text.Quote(strings.Join(values, " ")))
	}
	numbers := make([]int, len(values))
	for i, value := range values {
		var err error
		if numbers[i], err = notation.Int(strings.TrimSuffix(value, ".0")); err != nil {
			return nil, fmt.Errorf("%s: %w", setting, err)
		}
	}
	return numbers, nil
}

func (r *boardReader) setNumbers(setting string, numbers []int) error {
	switch b, n := &r.board, numbers[0]; setting {
	case settingWin:
		b.TokensToWin = n
	case settingStart:
		b.StartTokens = numbers
	case settingFrom:
		b.ShortcutFrom = n
	case settingTo:
		b.ShortcutTo = n
	case settingCost:
		b.ShortcutCost = n
	case settingDie:
		if b.Die = numbers; len(numbers) == 1 {
			b.Die = Die(n)
			return notation.InRange("the die's number of sides", n, minFaces, MaxRoll)
		}
	case settingTiles:
		if err := notation.InRange("the number of Tiles", n, minTiles, MaxTiles); err != nil {
			return err
		}
		b.Tiles = r.listed[:n:n]
	}
	return nil
}

func (r *boardReader) setShortcut(line int, ends []string) error {
	switch {
	case len(ends) == 1 && (ends[0] == "none" || ends[0] == notation.None):
		ends = []string{"0", "0"}
	case len(ends) == 3 && (ends[1] == "to" || ends[1] == ">"):
		ends = []string{ends[0], ends[2]}
	case len(ends) != 2:
		return notation.Syntax("shortcut takes its two ends, as in 16 to 22, or none")
	}
	return cmp.Or(r.set(line, settingFrom, ends[:1]), r.set(line, settingTo, ends[1:]))
}

func (r *boardReader) setListedTile(line int, values []string) error {
	if len(values) > 0 {
		if tile, ok := tileNumber(values[0]); ok {
			return r.setTile(line, tile, strings.Join(values[1:], " "))
		}
	}
	return notation.Syntax("a tile's line gives its number and its effect, as in tile 11: jail")
}

func (r *boardReader) setTile(line, tile int, effect string) (err error) {
	if err := cmp.Or(notation.InRange("a tile's number", tile, 1, MaxTiles), r.claim(line, tileSetting(tile))); err != nil {
		return err
	}
	if tile == finish && (effect == "finish" || effect == "start") {
		return nil
	}
	if r.listed[tile-1], err = parseTile(effect); err != nil {
		return fmt.Errorf("tile %d: %w", tile, err)
	}
	return nil
}

// finish checks what no single line shows.
func (r *boardReader) finish() (*Board, error) {
	required := []string{settingWin, settingStart, settingDie, settingTiles}
	if r.board.ShortcutFrom != 0 || r.board.ShortcutTo != 0 {
		required = append(required, settingCost)
	}
	if r.lines[settingFrom]+r.lines[settingTo]+r.lines[settingCost] > 0 {
		required = append(required, settingFrom, settingTo)
	}
	for _, setting := range required {
		if _, given := r.lines[setting]; !given {
			if setting == settingFrom && r.lines[settingTo] == 0 {
				setting = settingShortcut
			}
			return nil, notation.Syntax("the board lacks the setting %s%s", setting, r.title)
		}
	}
	for tile := len(r.board.Tiles) + 1; tile <= MaxTiles; tile++ {
		if line, given := r.lines[tileSetting(tile)]; given {
			return nil, atLine(line, notation.BadConfig("there is no tile %d: the tiles are 1..%d", tile, len(r.board.Tiles)))
		}
	}
	if err := r.board.faults().join(r.lines); err != nil {
		return nil, err
	}
	return r.board.Clone(), nil
}
