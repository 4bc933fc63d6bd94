package quinto

import (
	"bytes"
	"encoding/json"
	"flag"
	"math"
	"os"
	"testing"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

var writeDecisions = flag.Bool("decisions", false, "rewrite decisions.jsonl and endgames.jsonl in testdata")

// decisionRow is a position whose best move takes thought to find.
type decisionRow struct {
	State State `json:"state"`
	Best  Move  `json:"best"`
}

// TestGenerateDecisions keeps the positions in which a far more patient Expert,
// on two seeds, chooses the same move, and Medium another.
func TestGenerateDecisions(t *testing.T) {
	if !*writeDecisions {
		t.Skip("needs -decisions")
	}
	const wanted, everyNth = 40, 3
	patient, medium := NewBot(search.Expert).(*bot), NewBot(search.Medium)
	patient.effort.work *= 8
	var rows []decisionRow
	for seed := uint64(0); len(rows) < wanted; seed++ {
		record := greedyGame(Config{}, seed)
		for i, d := range Review(record) {
			s := record.At(d.Index)
			if i%everyNth != everyNth-1 || s.Bag() == 0 || len(rows) == wanted {
				continue
			}
			best := gametest.Must(patient.Choose(t.Context(), s, gametest.Rand(100)))
			if best != choice(medium, s) && best == gametest.Must(patient.Choose(t.Context(), s, gametest.Rand(101))) {
				rows = append(rows, decisionRow{State: s, Best: best})
			}
		}
	}
	writeRows(t, "testdata/decisions.jsonl", rows)
}

// TestGenerateEndgames keeps the endgames in which playouts alone lose points.
func TestGenerateEndgames(t *testing.T) {
	if !*writeDecisions {
		t.Skip("needs -decisions")
	}
	const wanted, mostTiles = 16, 8 // more tiles would make the test slow
	exact, shallow := NewBot(search.Expert).(*bot), NewBot(search.Expert).(*bot)
	exact.effort.endgameNodes, shallow.effort.endgameNodes = math.MaxInt32, 1
	var rows []decisionRow
	for _, s := range endgames(200) {
		if s.held[0]+s.held[1] > mostTiles || len(rows) == wanted {
			continue
		}
		best, mover := choice(exact, s), int(s.active)
		if finalLead(t, s.Next(best), mover) > finalLead(t, s.Next(choice(shallow, s)), mover) {
			rows = append(rows, decisionRow{State: s, Best: best})
		}
	}
	writeRows(t, "testdata/endgames.jsonl", rows)
}

func writeRows(t *testing.T, path string, rows []decisionRow) {
	var out bytes.Buffer
	for _, row := range rows {
		gametest.NoError(t, json.NewEncoder(&out).Encode(row))
	}
	gametest.NoError(t, os.WriteFile(path, out.Bytes(), 0o644))
}
