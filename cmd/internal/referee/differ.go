package referee

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// differ returns the first field in which a port's reply departs from the
// referee's. Fields that the referee's reply lacks are the port's own business.
func differ(want, got reply) *disagreement {
	if want.Error != got.Error {
		return &disagreement{"error", fmt.Sprintf("the referee %s\nthe program %s", outcome(want), outcome(got))}
	}
	if want.Moves != nil {
		return differInMoves(weighted(want.Moves, want.Weights), weighted(got.Moves, got.Weights[:min(len(got.Weights), len(want.Weights))]))
	}
	for _, field := range []struct {
		name      string
		matters   bool
		want, got string
	}{
		{"reason", want.Reason != "", want.Reason, got.Reason},
		{"position", want.Position != "", want.Position, got.Position},
		{"turn", want.Turn != nil, marshal(want.Turn), marshal(got.Turn)},
		{"scores", want.Scores != nil, marshal(want.Scores), marshal(got.Scores)},
		{"result", want.Result != "", want.Result, got.Result},
	} {
		if field.matters && field.want != field.got {
			return &disagreement{field.name, fmt.Sprintf("the referee's %s: %s\nthe program's %[1]s: %.4000[3]s", field.name, field.want, field.got)}
		}
	}
	return nil
}

func outcome(r reply) string {
	if r.Error == "" {
		return "accepts it"
	}
	return fmt.Sprintf("gives the error %.300s", strings.Join(strings.Fields(r.Error+" "+r.Reason+" "+r.Message), " "))
}

// weighted returns moves with their weights, sorted: a port may list them in any order.
func weighted(moves []string, weights []int) []string {
	moves = slices.Clone(moves)
	for i := range min(len(moves), len(weights)) {
		moves[i] += fmt.Sprintf("(weight %d)", weights[i])
	}
	slices.Sort(moves)
	return moves
}

func differInMoves(want, got []string) *disagreement {
	var missing, extra []string
	for len(want)+len(got) > 0 {
		switch {
		case len(got) == 0 || len(want) > 0 && want[0] < got[0]:
			missing, want = append(missing, want[0]), want[1:]
		case len(want) == 0 || got[0] < want[0]:
			extra, got = append(extra, got[0]), got[1:]
		default:
			want, got = want[1:], got[1:]
		}
	}
	if missing == nil && extra == nil {
		return nil
	}
	return &disagreement{"moves", fmt.Sprintf("the program lacks: %.400s\nit has too many: %.400s",
		cmp.Or(strings.Join(missing, " "), "none"), cmp.Or(strings.Join(extra, " "), "none"))}
}
