package cli

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/game"
)

// help prints the usage and the flags, and then the game that args name, or else all games.
func (c *Command) help(args []string) {
	out := c.std.Out
	fmt.Fprintf(out, "%s\nFlags, before or after GAME:\n", c.usage)
	c.SetOutput(out)
	c.PrintDefaults()
	for _, arg := range args {
		if v, err := parlor.Games().Find(arg); err == nil {
			describe(out, v.Game)
			return
		}
	}
	fmt.Fprintln(out, "\nGames (name one with -help for its variants and settings):")
	table := Table(out)
	for _, g := range parlor.Games() {
		fmt.Fprintf(table, "  %s\t%s, %s\n", g.Name(), g.Title(), g.Credit())
	}
	_ = table.Flush()
}

func describe(out io.Writer, g *game.Game) {
	fmt.Fprintf(out, "\n%s\nPlayers: %s\n\nVariants:\n", Rules(g), strings.Join(g.PlayerNames(), " "))
	table := Table(out)
	for _, v := range g.Variants() {
		fmt.Fprintf(table, "  %s\t%s\n", v, v.Title)
	}
	fmt.Fprintln(table, "\nSettings, as key=value or key=@FILE, with their defaults:")
	for _, s := range g.Settings() {
		fmt.Fprintf(table, "  %s\t%s\n", s.Name, s.Usage())
	}
	_ = table.Flush()
}

// Rules returns a game's title, credit and how to play it.
func Rules(g *game.Game) string {
	return Wrap(g.Title()+", "+g.Credit()) + Wrap(g.HowToPlay()) + Wrap("Moves: "+g.Notation())
}

// Table returns a writer that lines up the columns between tabs. Flush ends it.
func Table(out io.Writer) *tabwriter.Writer { return tabwriter.NewWriter(out, 0, 0, 2, ' ', 0) }

// Wrap breaks a paragraph into lines that fit a terminal, each with its newline.
func Wrap(paragraph string) string {
	const width = 79
	var out strings.Builder
	column := 0
	for word := range strings.FieldsSeq(paragraph) {
		if column > 0 && column+1+len(word) > width {
			out.WriteByte('\n')
			column = 0
		} else if column > 0 {
			out.WriteByte(' ')
			column++
		}
		out.WriteString(word)
		column += len(word)
	}
	return out.String() + "\n"
}
