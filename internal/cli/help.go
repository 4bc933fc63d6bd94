package cli

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/go-parlor/parlor/game"
)

// help prints the usage and the flags, and then the game that args name, or else all games.
func (c *Command) help(args []string) {
	out := c.env.Out
	fmt.Fprint(out, strings.ReplaceAll(c.usage, "{name}", c.env.Typed(c.Name())))
	c.listExamples()
	fmt.Fprintln(out, "\nFlags, before or after GAME:")
	c.SetOutput(out)
	c.PrintDefaults()
	if len(c.env.Games) == 1 {
		describe(out, c.env.Games[0])
		return
	}
	for _, arg := range args {
		if v, err := c.env.Games.Find(arg); err == nil {
			describe(out, v.Game)
			return
		}
	}
	fmt.Fprintln(out, "\nGames (name one with -help for its variants and settings):")
	ListGames(out, c.env.Games)
}

// listExamples prints those of the games' examples that are of this command.
func (c *Command) listExamples() {
	table, gap := Table(c.env.Out), "\n"
	for _, g := range c.env.Games {
		for _, example := range g.Examples() {
			if strings.HasPrefix(example, c.Name()+" ") {
				fmt.Fprintf(table, "%s  %s\n", gap, c.env.Typed(strings.Replace(example, " # ", "\t", 1)))
				gap = ""
			}
		}
	}
	_ = table.Flush()
}

// ListGames prints each game's name, title and credit.
func ListGames(out io.Writer, games game.Set) {
	table := Table(out)
	for _, g := range games {
		fmt.Fprintf(table, "  %s\t%s\n", g.Name(), heading(g))
	}
	_ = table.Flush()
}

func heading(g *game.Game) string { return strings.TrimSuffix(g.Title()+", "+g.Credit(), ", ") }

func dialects(games game.Set) (help string) {
	for _, g := range games {
		if names := g.Dialects(); len(names) > 0 {
			help += fmt.Sprintf("; for %s: %s", g.Name(), strings.Join(names, ", "))
		}
	}
	return help
}

func describe(out io.Writer, g *game.Game) {
	fmt.Fprintf(out, "\n%s\nPlayers: %s\n\nVariants:\n", Rules(g), strings.Join(g.PlayerNames(), " "))
	table := Table(out)
	for _, v := range g.Variants() {
		fmt.Fprintf(table, "  %s\t%s\n", v, v.Title)
	}
	if len(g.Settings()) > 0 {
		fmt.Fprintln(table, "\nSettings, as key=value or key=@FILE, with their defaults:")
	}
	for _, s := range g.Settings() {
		fmt.Fprintf(table, "  %s\t%s\n", s.Name, s.Usage())
	}
	_ = table.Flush()
}

// Rules returns a game's title, credit and how to play it.
func Rules(g *game.Game) string {
	rules := Wrap(heading(g))
	if g.HowToPlay() != "" {
		rules += Wrap(g.HowToPlay())
	}
	if g.Notation() != "" {
		rules += Wrap("Moves: " + g.Notation())
	}
	return rules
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
