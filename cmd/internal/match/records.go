package match

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/search/arena"
)

// keep writes a game's record, if that was asked for.
func (m *match) keep(g playedGame) error {
	if m.records == "" {
		return nil
	}
	record, err := g.Record.State().Game().Format(g.Record, m.dialect)
	if err != nil {
		return err
	}
	var header strings.Builder
	for seat, player := range g.Players {
		fmt.Fprintf(&header, "# seat %d: %q\n", seat, m.report.Players[player].Name)
	}
	if g.Forfeit != nil {
		fmt.Fprintf(&header, "# seat %d forfeits: %q\n", g.Forfeit.Seat, g.Forfeit.Cause)
	}
	fmt.Fprintf(&header, "# result: %v", g.Result)
	if g.Ending != arena.ByRules && g.Ending != arena.Unfinished {
		fmt.Fprintf(&header, ", by %s", g.Ending)
	}
	return m.saver.Save(filepath.Join(m.records, m.fileName(g)), header.String()+"\n"+record)
}

// fileName tells apart the games that have one index at several tables.
func (m *match) fileName(g playedGame) string {
	name := fmt.Sprintf("game-%06d", g.Index)
	if len(m.report.Tables) > 1 {
		for _, player := range slices.Sorted(slices.Values(g.Players)) {
			name += fmt.Sprint("-player-", player)
		}
	}
	return name + ".txt"
}
