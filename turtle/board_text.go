package turtle

import (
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
