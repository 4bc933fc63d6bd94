package ui

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/quinto"
)

func (q *quintoInput) draw(scene *Scene) {
	b := &QuintoScene{
		Width:  q.width,
		Height: q.height,
		Centre: q.state.Centre(),
		Signs:  signsOf(scene, quintoSigns),
		Bag:    q.state.Bag(),
	}
	scene.Board = b
	for i := range q.width * q.height {
		c := board.Cell{Col: i % q.width, Row: i / q.width}
		if value, ok := q.state.At(c); ok {
			b.Tiles = append(b.Tiles, Tile{Cell: c, Value: value})
		}
	}
	for slot, value := range q.hand {
		b.Hand = append(b.Hand, HandTile{Value: value, Laid: q.laid.has(slot), Picked: slot == q.picked})
	}
	for i := range scene.Seats {
		scene.Seats[i].Detail = count(q.state.Held(board.Seat(i)), "tile")
	}
	switch {
	case scene.MyTurn:
		q.drawMove(scene, b)
	case !scene.Over && !scene.Past:
		b.Playable, b.Blocked = q.state.Playable(), q.state.Blocked()
	}
	q.help(scene.Help)
	q.prompt(scene)
}

func quintoSigns(move string) (signs []Sign) {
	m, _ := quinto.ParseMove(move)
	for _, tile := range m.Tiles() {
		signs = append(signs, Sign{At: tile.Cell, Value: new(tile.Value)})
	}
	return signs
}

func (q *quintoInput) drawMove(scene *Scene, b *QuintoScene) {
	m := q.laid.move()
	for _, tile := range m.Tiles() {
		b.Laid = append(b.Laid, Tile(tile))
	}
	if q.hasCursor() {
		b.Cursor = new(q.cursor)
	}
	b.Hover = q.hoveredCell(q.width, q.height)
	b.Playable, b.Blocked = q.state.NextCells(q.laid.without(q.picked).move()), q.state.Blocked()
	err := q.state.Check(m)
	b.Legal = err == nil
	onRed := func(c *board.Cell) bool { return c != nil && slices.Contains(b.Blocked, *c) }
	switch {
	case scene.Notice.Text != "":
	case onRed(b.Hover), onRed(b.Cursor):
		scene.Notice.Text = q.tellRed()
	case len(q.laid) == 0:
		q.tip(scene, 2, "Green is where a tile fits, whatever the sum.")
	case q.hinted() && m.String() == q.hint.move:
	case b.Legal:
		scene.Notice = Notice{Tone: Good, Text: sentence("this " + q.shot.Position.Explain(game.MoveOf(m)).Tell(q.name))}
	default:
		scene.Notice.Text = q.refusal(err).Text
	}
}

func (q *quintoInput) tellRed() string {
	return fmt.Sprintf("Red is blocked for good: a tile there would make a run of more than %d.", q.state.Config().MaxRun)
}

// reword adds to a wrong sum that the green cells made no promise.
func (*quintoInput) reword(refused *board.MoveError) (string, bool) {
	return sentence(refused.Detail) + " Green cells ignore sums.", errors.Is(refused, quinto.ErrSum)
}

func (q *quintoInput) digits() string { return fmt.Sprintf("1-%d", q.state.Config().HandSize) }

func (q *quintoInput) help(help *Help) {
	help.Rules = sentences(help.Rules, "Green is where a tile fits, whatever the sums.", q.tellRed())
	help.Controls = q.tellControls(controls{
		pointer: "{Click} a green cell and a tile to lay it, and a laid tile to take it back. In the move list, a ✓ marks a best move.",
		drags:   "The tile may come first, or you can drag it. Confirm ends your move.",
		keys:    "The arrows aim, " + q.digits() + " lay a tile, Left takes one back, Enter confirms and Esc cancels.",
	})
}

func (q *quintoInput) prompt(scene *Scene) {
	started := len(q.laid) > 0
	switch {
	case q.picked != none:
		scene.Status = fmt.Sprintf("put the %d on a green cell", q.hand[q.picked])
	case started:
		scene.Status = "lay more tiles, or confirm"
	case scene.MyTurn && !q.canLay():
		scene.Status = "no tile can be laid, so pass"
	case q.aimed && q.device != Keyboard:
		scene.Status = q.clickWord() + " a tile to lay on " + q.cursor.String()
	default:
		scene.Status = "lay a tile on a green cell"
	}
	scene.Keys = []Key{
		legend(arrowKeys+" Tab", "aim"),
		legend(q.digits(), "lay"),
		key("p", "pass").onlyIf(scene.MyTurn && !started),
		key("esc", "cancel").onlyIf(started || q.picked != none || q.aimed),
		Key{Key: "backspace", Label: "←", Does: "take back"}.onlyIf(started),
		key("enter", "confirm").onlyIf(started),
	}
}

func (q *quintoInput) canLay() bool {
	best, _ := q.state.Best()
	return best != quinto.Pass()
}
