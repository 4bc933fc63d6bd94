package turtle

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

// The settings of a board file.
const (
	settingWin      = "tokens-to-win"
	settingStart    = "start-tokens"
	settingDie      = "die"
	settingShortcut = "shortcut" // both ends
	settingFrom     = "shortcut-from"
	settingTo       = "shortcut-to"
	settingCost     = "shortcut-cost"
	settingTiles    = "tiles"
	settingTile     = "tile"
)

func tileSetting(tile int) string { return settingTile + " " + strconv.Itoa(tile) }

// String returns the board as the text file that [ParseBoard] reads.
func (b Board) String() string {
	var out strings.Builder
	line := func(setting string, value any) { fmt.Fprintf(&out, "%s: %v\n", setting, value) }
	line(settingWin, b.TokensToWin)
	line(settingStart, strings.Trim(fmt.Sprint(b.StartTokens), "[]"))
	if slices.Equal(b.Die, Die(len(b.Die))) {
		line(settingDie, len(b.Die))
	} else {
		line(settingDie, strings.Trim(fmt.Sprint(b.Die), "[]"))
	}
	if b.ShortcutFrom == 0 && b.ShortcutTo == 0 {
		line(settingShortcut, "none")
	} else {
		line(settingShortcut, fmt.Sprintf("%d to %d", b.ShortcutFrom, b.ShortcutTo))
	}
	line(settingCost, b.ShortcutCost)
	line(settingTiles, len(b.Tiles))
	for i, t := range b.Tiles {
		if t != (Tile{}) {
			line(tileSetting(i+1), strings.Replace(t.String(), ">", " next ", 1))
		}
	}
	return out.String()
}

// ParseBoard reads a board file: a Board's JSON, or text such as
//
//	tokens-to-win: 12
//	start-tokens: 0 1 2 3
//	die: 6             # its sides, or every face: 1 1 2 2 3 3
//	shortcut: 16 to 22 # or none
//	shortcut-cost: 4
//	tiles: 26          # those not listed are plain
//	tile 2: +1
//	tile 11: jail
//
// A board with no shortcut may leave out both of its lines. An error names the
// line or the tile, and is [board.ErrSyntax] or [board.ErrInvalid].
func ParseBoard(file string) (*Board, error) {
	clean, err := text.Clean(file)
	if err != nil {
		return nil, err
	}
	r := boardReader{lines: map[string]int{}}
	if clean = blankRemarks(clean); strings.HasPrefix(strings.TrimSpace(clean), "{") {
		err = r.readJSON(clean)
	} else {
		err = r.readText(clean)
	}
	if err != nil {
		return nil, err
	}
	return r.finish()
}

// boardReader gathers the settings of either form of file.
type boardReader struct {
	board  Board
	lines  map[string]int // where each setting was given
	listed [MaxTiles]Tile
	title  string // ends the error for a missing setting, which may have been taken for a title
}

func atLine(line int, err error) error { return fmt.Errorf("line %d: %w", line, err) }

func (r *boardReader) readText(clean string) error {
	for number, line := range text.Lines(clean) {
		words := splitWords(line)
		if len(words) == 0 {
			continue
		}
		setting, values := cutSetting(words)
		if setting == "" && len(r.lines) == 0 && isTitle(line, words) {
			r.title = fmt.Sprintf(" (line %d, %s, was read as a title)", number, text.Quote(line))
			continue
		}
		if setting == "" {
			return atLine(number, unknownSetting(line))
		}
		if err := r.set(number, setting, values); err != nil {
			return atLine(number, err)
		}
	}
	return nil
}

// isTitle refuses what may be a mistyped tile, which nothing else would miss.
func isTitle(line string, words []string) bool {
	if len(words) > 2 {
		_, numbered := tileNumber(words[1])
		if _, err := parseTile(words[2]); numbered && err == nil {
			return false
		}
	}
	return text.IsTitle(line, settingTile)
}

func splitWords(line string) []string {
	return strings.FieldsFunc(strings.ToLower(strings.ReplaceAll(text.Tighten(line, ">"), ">", " > ")), func(r rune) bool {
		return strings.ContainsRune(" \n,;:=/|\"'[]", r)
	})
}

// cutSetting finds the longest name that the words start with, however it is
// spaced. A line that starts with a tile's number needs no name.
func cutSetting(words []string) (setting string, values []string) {
	names := []string{settingWin, settingStart, settingDie, settingShortcut, settingFrom, settingTo, settingCost, settingTiles, settingTile}
	for n := min(3, len(words)); n > 0; n-- {
		spelled := squeeze(strings.Join(words[:n], ""))
		if i := slices.IndexFunc(names, func(name string) bool { return squeeze(name) == spelled }); i >= 0 {
			return names[i], words[n:]
		}
	}
	if len(words) > 1 {
		if tile, ok := tileNumber(words[0]); ok && tile <= MaxTiles {
			return settingTile, words
		}
	}
	return "", nil
}

func squeeze(name string) string {
	return strings.ReplaceAll(strings.ReplaceAll(name, "-", ""), "_", "")
}

func tileNumber(word string) (int, bool) { return text.Natural(strings.TrimRight(word, ".)")) }

func unknownSetting(name string) error {
	return notation.Syntax("%s is none of the settings tokens-to-win, start-tokens, die, shortcut, shortcut-cost, tiles and tile N", text.Quote(name))
}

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
