package referee

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/gametest"
)

// A change of rules shows as a diff of these. The flag -update rewrites them.
func TestTranscripts(t *testing.T) {
	for _, v := range parlor.Games().Variants() {
		t.Run(v.String(), func(t *testing.T) {
			t.Parallel()
			var out strings.Builder
			for record := range (tour{from: startOf(v), games: 1, maxMoves: 160}).all() {
				transcribe(&out, record)
			}
			gametest.Golden(t, "transcripts/"+v.Game.Name()+"-"+v.Name+".txt", out.String())
		})
	}
}

// transcribe writes what testdata/README.md describes.
func transcribe(out *strings.Builder, record *game.Record) {
	fmt.Fprintf(out, "start %v\n", record.At(0))
	rng, reasons, visited := seeded(0), map[string]bool{}, map[game.State]bool{}
	for s, m := range positions(record) {
		for _, stray := range refused(s, rng) {
			if r := failure(s.Check(stray)); !reasons[r.Reason] {
				reasons[r.Reason] = true
				fmt.Fprintln(out, strings.TrimSpace(fmt.Sprint("refused ", stray, " ", r.Error, " ", r.Reason)))
			}
		}
		if m == (game.Move{}) || visited[s] {
			fmt.Fprintf(out, "end %v %v %v\n\n", s.Result(), s.Scores(), s)
			return
		}
		visited[s] = true
		moves, _ := call{state: s}.moves(context.Background())
		fmt.Fprintf(out, "%d %v of %d %08x\n", s.Turn(), m, len(moves.Moves), crc32.ChecksumIEEE(fmt.Append(nil, s, s.Scores(), moves.Moves, moves.Weights)))
	}
}

func TestEveryRarityFitsAVariant(t *testing.T) {
	for _, g := range parlor.Games() {
		for _, r := range g.Probes().Rare {
			if !slices.ContainsFunc(g.Variants(), func(v game.Variant) bool {
				_, err := rareRecord(r, startOf(v).State())
				return err == nil
			}) {
				_, err := rareRecord(r, named(g.Name()).State())
				t.Errorf("%v: %v", r, err)
			}
		}
	}
}

func TestVectorsReachEveryReasonAndEnding(t *testing.T) {
	for name, wanted := range map[string]string{
		"quoridor:four":      "occupied unreachable no-walls wall-overlap wall-cross wall-blocks must-move over pass",
		"quoridor:small":     "off-board win=0 win=1",
		"linksix":            "off-board occupied over win=0 win=1 draw",
		"quinto":             "wrong-phase not-in-bag repeated-cell off-board occupied not-in-hand not-in-line gap centre disconnected too-long sum over view pass",
		"turtle":             "wrong-phase no-such-face rob-self over shortcut long",
		"turtle:three":       "no-such-seat",
		"accordion":          "stock-empty win=0 loss",
		"accordion:powerups": "wrong-phase not-in-stock grid-full no-power-up no-pile no-match distance off-board empty-column last-pile",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			found := map[string]bool{}
			for line := range strings.Lines(gametest.Must(try(t, "", "vectors", name, "-games", "4", "-max-moves", "200"))) {
				var v vector
				gametest.NoError(t, json.Unmarshal([]byte(line), &v))
				found[v.Request.Op], found[v.Reply.Error], found[v.Reply.Reason], found[v.Reply.Result] = true, true, true, true
				found[v.Request.Move] = found[v.Request.Move] || v.Reply.Error == ""
			}
			missing := slices.DeleteFunc(strings.Fields(wanted), func(word string) bool { return found[word] })
			gametest.Equal(t, "what is missing", missing, []string{})
		})
	}
}

func TestVectorsFollowTheSeed(t *testing.T) {
	vectors := func(seed string) string {
		return gametest.Must(try(t, "", "vectors", "quinto", "size=5x5", "-games", "2", "-max-moves", "20", "-seed", seed))
	}
	if first := vectors("1"); first != vectors("1") || first == vectors("2") {
		t.Error("the vectors are not a function of the seed")
	}
}
