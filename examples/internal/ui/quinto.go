package ui

import (
	"context"
	"fmt"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/quinto"
)

var quintoScreen = gameScreen{
	newInput:    func(s *Screen) input { return &quintoInput{Screen: s} },
	describe:    describeQuinto,
	label:       labelQuinto,
	hint:        quintoHint,
	sampleMoves: 18,
}

// QuintoScene is a board of Quinto.
type QuintoScene struct {
	Width    int          `json:"width"`
	Height   int          `json:"height"`
	Centre   board.Cell   `json:"centre"`
	Tiles    []Tile       `json:"tiles,omitempty"`
	Laid     []Tile       `json:"laid,omitempty"` // the move so far
	Best     []Tile       `json:"best,omitempty"`
	Playable []board.Cell `json:"playable,omitempty"` // where the next tile may go
	Blocked  []board.Cell `json:"blocked,omitempty"`
	Cursor   *board.Cell  `json:"cursor,omitempty"`
	Legal    bool         `json:"legal"`          // whether the move so far can be confirmed
	Hand     []HandTile   `json:"hand,omitempty"` // the viewer's
	Bag      int          `json:"bag"`
}

func (*QuintoScene) isBoard() {}

// Tile is a tile of Quinto on a cell.
type Tile struct {
	Cell  board.Cell `json:"cell"`
	Value int        `json:"value"`
}

// HandTile is a tile in the hand. One that is laid keeps its place until the move is confirmed.
type HandTile struct {
	Value int  `json:"value"`
	Laid  bool `json:"laid"`
}

type quintoInput struct {
	*Screen
	state         quinto.State
	width, height int
	hand          []int

	cursor board.Cell
	laid   []quinto.Tile // in the order of laying
	slots  []int         // where in the hand each of those came from
}

func (q *quintoInput) reset() {
	q.state = stateAs[quinto.State](q.shot.Position)
	config := q.state.Config()
	q.width, q.height, q.hand, q.laid, q.slots = config.Width, config.Height, nil, nil, nil
	if q.shot.Viewer != board.Nobody {
		q.hand, _ = q.state.Hand(q.shot.Viewer)
	}
	q.cursor = moved(q.cursor, "", q.width, q.height)
	if cells := q.state.Playable(); len(cells) > 0 {
		q.cursor = slices.MinFunc(cells, func(a, b board.Cell) int { return apart(a, q.cursor) - apart(b, q.cursor) })
	}
}

func apart(a, b board.Cell) int { return max(a.Col-b.Col, b.Col-a.Col) + max(a.Row-b.Row, b.Row-a.Row) }

func (q *quintoInput) move() quinto.Move { return quinto.Place(q.laid...) }

func (q *quintoInput) key(key string) {
	slot, isTile := digit(key, len(q.hand))
	switch started := len(q.laid) > 0; {
	case isTile:
		q.lay(slot)
	case key == "enter" && !started:
		q.Say(Plain, fmt.Sprintf("Lay a tile first, with a key from 1 to %d. p passes.", max(len(q.hand), 1)))
	case key == "enter":
		q.submit(game.MoveOf(q.move()))
	case key == "p":
		q.submit(game.MoveOf(quinto.Pass()))
	case key == "esc":
		q.keep(0)
	case started && (key == "left" || key == "backspace"):
		q.keep(len(q.laid) - 1)
	case key == "tab", started && arrows[key] != board.Cell{}:
		q.hop(key)
	default:
		q.cursor = moved(q.cursor, key, q.width, q.height)
	}
}

// keep takes back all but the first tiles that were laid.
func (q *quintoInput) keep(tiles int) {
	if tiles < len(q.laid) {
		q.cursor, q.laid, q.slots = q.laid[tiles].Cell, q.laid[:tiles], q.slots[:tiles]
	}
}

// hop moves among the cells where the next tile may go: to the one that lies
// that way from the first tile, or else to the next in turn.
func (q *quintoInput) hop(key string) {
	cells := q.state.NextCells(q.move())
	if i := q.toward(cells, arrows[key]); i >= 0 && cells[i] != q.cursor {
		q.cursor = cells[i]
	} else if len(cells) > 0 {
		q.cursor = cells[(slices.Index(cells, q.cursor)+1)%len(cells)]
	}
}

func (q *quintoInput) toward(cells []board.Cell, way board.Cell) int {
	if len(q.laid) == 0 {
		return none
	}
	first := q.laid[0].Cell
	return slices.IndexFunc(cells, func(c board.Cell) bool { return (c.Col-first.Col)*way.Col+(c.Row-first.Row)*way.Row > 0 })
}

// lay puts a tile of the hand under the cursor, and moves the cursor on.
func (q *quintoInput) lay(slot int) {
	if !q.mayAct() {
		return
	}
	if slices.Contains(q.slots, slot) {
		q.Say(Bad, "That tile is laid already.")
		return
	}
	laid := append(slices.Clone(q.laid), quinto.Tile{Cell: q.cursor, Value: q.hand[slot]})
	if err := q.state.Check(quinto.Place(laid...)); err != nil && !slices.Contains(q.state.NextCells(q.move()), q.cursor) {
		q.refuse(err)
		return
	}
	q.laid, q.slots = laid, append(q.slots, slot)
	cells, first := q.state.NextCells(q.move()), laid[0].Cell
	onward := board.Cell{Col: q.cursor.Col - first.Col, Row: q.cursor.Row - first.Row}
	for _, way := range []board.Cell{onward, arrows["right"], arrows["down"], arrows["left"], arrows["up"]} {
		if i := q.toward(cells, way); i >= 0 {
			q.cursor = cells[i]
			return
		}
	}
}

// point leaves the cursor alone, since the pointer must cross the board to reach the hand.
func (q *quintoInput) point(target) {}

func (q *quintoInput) click(t target) {
	if slot, ok := t.index("hand", len(q.hand)); ok {
		if i := slices.Index(q.slots, slot); i >= 0 {
			q.keep(i)
		} else {
			q.lay(slot)
		}
	}
	if c, ok := t.cell(q.width, q.height); ok {
		if i := slices.IndexFunc(q.laid, func(t quinto.Tile) bool { return t.Cell == c }); i >= 0 {
			q.keep(i)
		}
		q.cursor = c
	}
}

func (q *quintoInput) suggest(hint string) string {
	m, _ := quinto.ParseMove(hint) // a bot wrote it
	q.laid, q.slots = nil, nil
	if m == quinto.Pass() {
		return "pass, with p"
	}
	// The tiles are laid outward from the board, so that each can be taken back in turn.
	for left := m.Tiles(); len(left) > 0; {
		cells := q.state.NextCells(q.move())
		i := max(slices.IndexFunc(left, func(t quinto.Tile) bool { return slices.Contains(cells, t.Cell) }), 0)
		slot := slices.Index(q.hand, left[i].Value)
		for slices.Contains(q.slots, slot) {
			slot++ // the hand is sorted
		}
		q.cursor, q.laid, q.slots = left[i].Cell, append(q.laid, left[i]), append(q.slots, slot)
		left = slices.Delete(left, i, i+1)
	}
	return "these tiles score " + fmt.Sprint(q.state.Points(m))
}

func (q *quintoInput) draw(scene *Scene) {
	b := &QuintoScene{Width: q.width, Height: q.height, Centre: q.state.Centre(), Bag: q.state.Bag()}
	scene.Board = b
	for i := range q.width * q.height {
		c := board.Cell{Col: i % q.width, Row: i / q.width}
		if value, ok := q.state.At(c); ok {
			b.Tiles = append(b.Tiles, Tile{Cell: c, Value: value})
		}
	}
	for slot, value := range q.hand {
		b.Hand = append(b.Hand, HandTile{Value: value, Laid: slices.Contains(q.slots, slot)})
	}
	for i := range scene.Seats {
		scene.Seats[i].Detail = count(q.state.Held(board.Seat(i)), "tile")
	}
	q.prompt(scene)
	switch {
	case scene.Past:
		b.Best = bestTiles(scene.Marked)
	case scene.MyTurn:
		q.drawMove(scene, b)
	case !scene.Over:
		b.Playable, b.Blocked = q.state.Playable(), q.state.Blocked()
	}
}

func (q *quintoInput) drawMove(scene *Scene, b *QuintoScene) {
	m := q.move()
	b.Laid, b.Cursor = tilesOf(m.String()), new(q.cursor)
	b.Playable, b.Blocked = q.state.NextCells(m), q.state.Blocked()
	err := q.state.Check(m)
	b.Legal = err == nil
	switch {
	case scene.Notice.Text != "", len(q.laid) == 0:
	case b.Legal:
		scene.Notice = Notice{Tone: Good, Text: sentence("this " + q.shot.Position.Explain(game.MoveOf(m)).Tell(q.name))}
	default:
		scene.Notice = Notice{Text: q.refusal(err).Text}
	}
}

func bestTiles(marked []Marked) []Tile {
	for _, m := range marked {
		if m.Kind == MarkedBest {
			return tilesOf(m.Move)
		}
	}
	return nil
}

// tilesOf returns what a move's text lays, if anything.
func tilesOf(move string) (tiles []Tile) {
	m, _ := quinto.ParseMove(move)
	for _, t := range m.Tiles() {
		tiles = append(tiles, Tile(t))
	}
	return tiles
}

func (q *quintoInput) prompt(scene *Scene) {
	digits := fmt.Sprintf("1-%d", q.state.Config().HandSize)
	scene.Help.Controls = "Put the cursor on a green cell, and lay tiles there with " + digits + " or a click. " +
		"Left takes one back, the other arrows choose where the next goes, Enter confirms and Esc cancels. " +
		"In the move list, a ✓ marks a best move; choose another of yours to see what was better."
	scene.Status = "choose a green cell, and lay a tile"
	scene.Keys = []Key{legend(arrowKeys, "aim"), key("tab", "next green cell"), legend(digits, "lay a tile"), key("p", "pass")}
	if len(q.laid) > 0 {
		scene.Status = "lay more tiles, or confirm"
		scene.Keys = []Key{legend(digits, "lay"), legend("↑↓→", "aim"), key("left", "take back"), key("enter", "confirm"), key("esc", "cancel")}
	} else if scene.MyTurn {
		if best, _ := q.state.Best(); best == quinto.Pass() {
			scene.Status = "no tile can be laid, so pass"
		}
	}
}

// labelQuinto gives the first cell, and the values from there on.
func labelQuinto(m game.Move, _ []Player) string {
	label := m.String()
	for i, tile := range m.Value().(quinto.Move).Tiles() {
		if i == 0 {
			label = tile.Cell.String()
		}
		label += fmt.Sprint(" ", tile.Value)
	}
	return label
}

func describeQuinto(l *logLine, p played) {
	s, m := stateAs[quinto.State](p.before), p.move.Value().(quinto.Move)
	effect := s.Explain(m)
	l.change.Points = effect.Points
	l.Label = labelQuinto(p.move, nil)
	for _, tile := range effect.Tiles {
		l.change.Cells = append(l.change.Cells, tile.Cell)
	}
	for _, run := range effect.Runs {
		l.change.Runs = append(l.change.Runs, Run{Seat: l.Seat, Cells: run.Cells, Points: run.Points})
	}
	best, points := s.Best()
	if points == effect.Points {
		best = m
	}
	l.Review = &Review{Optimal: best == m, Best: best.String(), Points: points}
}

// quintoHint is the move that the move list will call the best.
func quintoHint(_ context.Context, s game.State) (Answer, bool) {
	best, _ := stateAs[quinto.State](s).Best()
	return Answer{Move: best.String()}, true
}
