package turtle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/go-parlor/parlor/internal/notation"
)

// Diagram draws the position for people: the track in rows, each tile with its
// effect and the seats on it, and then each seat's tokens. Its layout may
// change between releases.
func (s State) Diagram() string {
	if s.isZero() {
		return notation.ZeroState + "\n"
	}
	var out strings.Builder
	b := s.Config().Board
	out.WriteString(s.drawTrack(b))
	fmt.Fprintf(&out, "reach tile 1 with %s to win", countTokens(b.TokensToWin))
	if b.ShortcutFrom != 0 {
		fmt.Fprintf(&out, "; the shortcut from %d to %d costs %d", b.ShortcutFrom, b.ShortcutTo, b.ShortcutCost)
	}
	out.WriteByte('\n')
	for seat := range s.settings().players() {
		fmt.Fprintf(&out, "seat %d: tile %d, %s", seat, s.tileOf(seat), countTokens(s.tokensOf(seat)))
		if s.inJail(seat) {
			out.WriteString(", jailed")
		}
		out.WriteByte('\n')
	}
	if !s.Over() {
		fmt.Fprintln(&out, s.Prompt())
	}
	fmt.Fprintln(&out, notation.Status(s.Turn(), s.Result(), s.Players()))
	return out.String()
}

func (s State) drawTrack(b *Board) string {
	const tilesInRow = 9
	var numbers, labels, pawns []string
	for tile := 1; b.has(tile); tile++ {
		numbers, labels, pawns = append(numbers, strconv.Itoa(tile)), append(labels, b.Label(tile)), append(pawns, s.pawnsOn(tile))
	}
	var table strings.Builder
	w := tabwriter.NewWriter(&table, 8, 0, 2, ' ', 0)
	for first := 0; first < len(numbers); first += tilesInRow {
		for _, cells := range [][]string{numbers, labels, pawns} {
			fmt.Fprintln(w, strings.Join(cells[first:min(first+tilesInRow, len(cells))], "\t")+"\t")
		}
	}
	_ = w.Flush() // a Builder cannot fail
	var out strings.Builder
	for line := range strings.Lines(table.String()) {
		fmt.Fprintln(&out, strings.TrimRight(line, " \n"))
	}
	return out.String()
}

func (s State) pawnsOn(tile int) string {
	var seats string
	for seat := range s.settings().players() {
		if s.tileOf(seat) == tile {
			seats += strconv.Itoa(int(seat))
		}
	}
	if seats == "" {
		return ""
	}
	return "[" + seats + "]"
}

// Label returns what to print on a tile, such as "finish", "+2", "jail" or
// "fork", and "" for a plain one. It panics unless the tile is 1..len(b.Tiles).
func (b *Board) Label(tile int) string {
	var words []string
	if tile == finish {
		words = append(words, "finish")
	}
	if tile == b.ShortcutFrom {
		words = append(words, "fork")
	}
	t := b.Tiles[tile-1]
	words = append(words, Tile{Kind: t.Kind}.String(), Tile{Tokens: t.Tokens}.String())
	if t.Next != 0 {
		words = append(words, ">"+strconv.Itoa(t.Next))
	}
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == Tile{}.String() }), " ")
}

// Prompt says in words what the turn is waiting for, such as "seat 2 chooses
// whom to rob of 3 tokens". The wording may change between releases.
func (s State) Prompt() string {
	switch me := s.active(); s.Phase() {
	case PhaseRoll:
		return fmt.Sprintf("seat %d rolls to move", me)
	case PhaseShortcut:
		return fmt.Sprintf("seat %d rolls to move along the shortcut", me)
	case PhaseSteal:
		return fmt.Sprintf("seat %d rolls to steal", me)
	case PhaseChoose:
		return fmt.Sprintf("seat %d chooses the shortcut, for %s, or the long way", me, countTokens(s.settings().cost()))
	case PhaseRob:
		return fmt.Sprintf("seat %d chooses whom to rob of %s", me, countTokens(s.loot()))
	case PhaseWon:
		return fmt.Sprintf("seat %d has won", me)
	}
	return notation.ZeroState
}

func countTokens(n int) string {
	if n == 1 {
		return "1 token"
	}
	return strconv.Itoa(n) + " tokens"
}
