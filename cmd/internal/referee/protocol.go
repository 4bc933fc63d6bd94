package referee

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/search"
)

// request is a line of input. Which fields go with which op is in [ops].
type request struct {
	ID       json.RawMessage `json:"id,omitzero"`
	Op       string          `json:"op"`
	Game     string          `json:"game,omitzero"`
	Config   game.Settings   `json:"config,omitzero"`
	Record   string          `json:"record,omitzero"`
	Dialect  string          `json:"dialect,omitzero"`
	Position string          `json:"position,omitzero"`
	Move     string          `json:"move,omitzero"`
	Action   *int            `json:"action,omitzero"`
	Seat     *board.Seat     `json:"seat,omitzero"`
	Depth    *int            `json:"depth,omitzero"`
	Nodes    int             `json:"nodes,omitzero"`
	Lines    int             `json:"lines,omitzero"`
	Marked   []string        `json:"marked,omitzero"`
	Player   string          `json:"player,omitzero"`
	Settle   bool            `json:"settle,omitzero"`
	Seed     *uint64         `json:"seed,omitzero"`
}

// stray returns a field that was given and is not allowed, if there is one.
func (q *request) stray(allowed func(field string) bool) string {
	for _, field := range [...]struct {
		name  string
		given bool
	}{
		{"game", q.Game != ""}, {"config", q.Config != nil}, {"record", q.Record != ""}, {"dialect", q.Dialect != ""},
		{"position", q.Position != ""}, {"move", q.Move != ""}, {"action", q.Action != nil}, {"seat", q.Seat != nil},
		{"depth", q.Depth != nil}, {"player", q.Player != ""}, {"settle", q.Settle}, {"seed", q.Seed != nil},
		{"nodes", q.Nodes != 0}, {"lines", q.Lines != 0}, {"marked", q.Marked != nil},
	} {
		if field.given && !allowed(field.name) {
			return field.name
		}
	}
	return ""
}

// reply is a line of output.
type reply struct {
	ID json.RawMessage `json:"id,omitzero"`

	Error   string   `json:"error,omitzero"`
	Reason  string   `json:"reason,omitzero"`
	Cells   []string `json:"cells,omitzero"`
	Message string   `json:"message,omitzero"`

	Position string      `json:"position,omitzero"`
	Turn     *board.Seat `json:"turn,omitzero"`
	Result   string      `json:"result,omitzero"`
	Scores   []int       `json:"scores,omitzero"`
	Payoffs  []float64   `json:"payoffs,omitzero"`
	Chance   []string    `json:"chance,omitzero"`

	Moves   []string `json:"moves,omitzero"`
	Weights []int    `json:"weights,omitzero"`
	Move    string   `json:"move,omitzero"`
	Count   *uint64  `json:"count,omitzero"`
	Diagram string   `json:"diagram,omitzero"`
	SVG     string   `json:"svg,omitzero"`

	Events  game.Effect `json:"events,omitzero"`
	Lines   []line      `json:"lines,omitzero"`
	Depth   *int        `json:"depth,omitzero"`
	Nodes   *int        `json:"nodes,omitzero"`
	Chances []float64   `json:"chances,omitzero"`
	Measure *int        `json:"measure,omitzero"`
	Unit    string      `json:"unit,omitzero"`
	Summary string      `json:"summary,omitzero"`

	Actions     int       `json:"actions,omitzero"`
	Legal       []int     `json:"legal,omitzero"`
	Shape       []int     `json:"shape,omitzero"`
	Observation []float32 `json:"observation,omitzero"`

	Games []listing `json:"games,omitzero"`
}

// listing is a game in the reply to games.
type listing struct {
	Name     string            `json:"name"`
	Title    string            `json:"title"`
	Variants []string          `json:"variants"`
	Settings map[string]string `json:"settings"`
	Players  []string          `json:"players"`
}

// The values of a reply's error that conformance relies on.
const (
	kindIllegal     = "illegal"
	kindUnsupported = "unsupported"
)

// errorKinds is in order: an error may be of several kinds, and is named by the first.
var errorKinds = []struct {
	name string
	err  error
}{
	{"over", board.ErrOver},
	{"hidden", board.ErrHidden},
	{kindIllegal, board.ErrIllegal},
	{"syntax", board.ErrSyntax},
	{"no-choice", search.ErrNoChoice},
	{"limit", search.ErrLimit},
	{kindUnsupported, errors.ErrUnsupported},
}

func failure(err error) reply {
	r := reply{Error: "invalid", Message: err.Error()}
	for _, kind := range errorKinds {
		if errors.Is(err, kind.err) {
			r.Error = kind.name
			break
		}
	}
	if reason, ok := errors.AsType[board.Reason](err); ok {
		r.Reason = string(reason)
	}
	if refusal, ok := errors.AsType[*board.MoveError](err); ok && len(refusal.Cells) > 0 {
		r.Cells = texts(refusal.Cells)
	}
	return r
}

// texts is never nil, so that an empty list is written as one.
func texts[T fmt.Stringer](items []T) []string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = item.String()
	}
	return words
}

func syntax(format string, args ...any) error {
	return fmt.Errorf("%w: %s", board.ErrSyntax, fmt.Sprintf(format, args...))
}
