package boardtest_test

import (
	"slices"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/board/boardtest"
	"github.com/go-parlor/parlor/internal/gametest"
)

// walk is solitaire: step left or right until two from the middle.
type walk struct {
	flaw string
	at   int
}

func (w walk) Players() int        { return 1 }
func (w walk) Next(step int) walk  { return walk{flaw: w.flaw, at: w.at + step} }
func (w walk) Actions() int        { return 2 }
func (w walk) Action(step int) int { return (step + 1) / 2 }
func (w walk) Shape() []int        { return []int{5} }

func (w walk) Turn() board.Seat {
	if w.Result().Over() {
		return board.Nobody
	}
	return 0
}

func (w walk) Result() board.Result {
	switch {
	case w.at == -2 && w.flaw == "one side loses":
		return board.Loss()
	case w.at == -2, w.at == 2:
		return board.Win(0)
	}
	return board.Result{}
}

func (w walk) AppendMoves(dst []int) []int {
	switch {
	case w.Result().Over():
		return dst
	case w.at == 1 && w.flaw == "no way back":
		return append(dst, 1)
	}
	return append(dst, -1, 1)
}

func (w walk) AppendActions(dst, steps []int) []int {
	for _, step := range steps {
		dst = append(dst, w.Action(step))
	}
	if w.flaw == "bulk reversed" {
		slices.Reverse(dst)
	}
	return dst
}

func (w walk) AppendObservation(dst []float32, _ board.Seat) []float32 {
	var cells [5]float32
	cells[w.at+2] = 1
	return append(dst, cells[:]...)
}

func (w walk) Symmetries() []board.Symmetry {
	mirror := board.Symmetry{Observation: []int{4, 3, 2, 1, 0}, Actions: []int{1, 0}}
	switch w.flaw {
	case "actions stay":
		mirror.Actions = []int{0, 1}
	case "cell twice":
		mirror.Observation[0] = 3
	}
	return []board.Symmetry{mirror}
}

func (w walk) Facing(board.Seat) board.Symmetry {
	if w.flaw == "facing lacks actions" {
		return board.Symmetry{Observation: []int{4, 3, 2, 1, 0}}
	}
	return board.Symmetry{}
}

func TestSymmetriesAreChecked(t *testing.T) {
	gametest.NoError(t, boardtest.TestState(walk{}, boardtest.Options{}))
	for flaw, mention := range map[string]string{
		"one side loses":       "Symmetries()[0] does not hold after move",
		"no way back":          "to one that is not legal",
		"actions stay":         "does not hold after move 1",
		"cell twice":           "each of 0..4 once",
		"facing lacks actions": "Facing(0) has Actions",
		"bulk reversed":        "AppendActions",
	} {
		wantBreach(t, boardtest.TestState(walk{flaw: flaw}, boardtest.Options{}), mention)
	}
}
