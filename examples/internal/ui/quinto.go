package ui

import (
	"context"
	"errors"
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
	Signs    []Sign       `json:"signs,omitempty"`
	Playable []board.Cell `json:"playable,omitempty"` // where the next tile may go
	Blocked  []board.Cell `json:"blocked,omitempty"`
	Cursor   *board.Cell  `json:"cursor,omitempty"`
	Hover    *board.Cell  `json:"hover,omitempty"`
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
	Value  int  `json:"value"`
	Laid   bool `json:"laid"`
	Picked bool `json:"picked"` // whether it waits for a cell
}

type quintoInput struct {
	*Screen
	state         quinto.State
	width, height int
	hand          []int

	cursor board.Cell
	aimed  bool // whether a key or a click has put the cursor there
	picked int  // the slot of the tile that waits for a cell, or none
	laid   laying
}

// laying is a move in the making, in the order that its tiles were laid.
type laying []laidTile

type laidTile struct {
	quinto.Tile
	slot int // where in the hand it came from
}

func (l laying) move() quinto.Move {
	tiles := make([]quinto.Tile, len(l))
	for i, laid := range l {
		tiles[i] = laid.Tile
	}
	return quinto.Place(tiles...)
}

func (l laying) has(slot int) bool { return len(l.without(slot)) < len(l) }

func (l laying) without(slot int) laying {
	return slices.DeleteFunc(slices.Clone(l), func(t laidTile) bool { return t.slot == slot })
}

// slotOn returns the slot of the tile that is laid on a cell, or none.
func (l laying) slotOn(c board.Cell) int {
	for _, laid := range l {
		if laid.Cell == c {
			return laid.slot
		}
	}
	return none
}

func (q *quintoInput) reset() {
	q.state = stateAs[quinto.State](q.shot.Position)
	config := q.state.Config()
	q.width, q.height = config.Width, config.Height
	q.hand, q.laid, q.picked, q.aimed = nil, nil, none, false
	if q.shot.Viewer != board.Nobody {
		q.hand, _ = q.state.Hand(q.shot.Viewer)
	}
	q.cursor = moved(q.cursor, "", q.width, q.height)
	if cells := q.state.Playable(); len(cells) > 0 {
		q.cursor = slices.MinFunc(cells, func(a, b board.Cell) int { return apart(a, q.cursor) - apart(b, q.cursor) })
	}
}

func apart(a, b board.Cell) int { return max(a.Col-b.Col, b.Col-a.Col) + max(a.Row-b.Row, b.Row-a.Row) }

func (q *quintoInput) hasCursor() bool { return q.aimed || q.device == Keyboard }

func (q *quintoInput) nextCells() []board.Cell { return q.state.NextCells(q.laid.move()) }

func (q *quintoInput) key(key string) {
	slot, isTile := digit(key, len(q.hand))
	isArrow := arrows[key] != board.Cell{}
	leftKey := key == "left" && !q.flipped || key == "right" && q.flipped // a flipped screen has turned it
	switch started := len(q.laid) > 0; {
	case isTile && q.laid.has(slot):
		q.Say(Bad, "That tile is laid already.")
	case isTile:
		q.chooseTile(slot)
	case key == "enter" && !started:
		q.Say(Plain, fmt.Sprintf("Lay a tile first, with a key from 1 to %d. p passes.", max(len(q.hand), 1)))
	case key == "enter":
		q.submit(game.MoveOf(q.laid.move()))
	case key == "p":
		q.pass()
	case key == "esc":
		q.cancel()
	case started && (leftKey || key == "backspace"):
		q.takeBack(q.laid[len(q.laid)-1].slot)
	case key == "tab", started && isArrow:
		q.hop(key)
		q.aimed, q.picked = true, none
	case isArrow:
		q.cursor = moved(q.cursor, key, q.width, q.height)
		q.aimed, q.picked = true, none
	}
}

// pass asks first, since the others need only pass too for the game to end. There is nothing to ask
// of a player who has no other move, unless this pass is the last.
func (q *quintoInput) pass() {
	if !q.mayAct() {
		return
	}
	pass := func() { q.submit(game.MoveOf(quinto.Pass())) }
	switch {
	case q.analysis != nil:
		pass()
	case q.state.Explain(quinto.Pass()).Ends:
		q.confirm("This pass ends the game. Pass?", "pass", pass)
	case q.canLay():
		q.confirm("If everyone else passes too, the game ends. Pass?", "pass", pass)
	default:
		pass()
	}
}

func (q *quintoInput) cancel() {
	if len(q.laid) > 0 {
		q.cursor = q.laid[0].Cell
	}
	q.laid, q.picked, q.aimed = nil, none, false
}

// takeBack returns a tile to the hand, and the cursor to where it lay.
func (q *quintoInput) takeBack(slot int) {
	if i := slices.IndexFunc(q.laid, func(t laidTile) bool { return t.slot == slot }); i >= 0 {
		q.cursor, q.laid = q.laid[i].Cell, q.laid.without(slot)
	}
}

// hop moves among the cells where the next tile may go: to the one that lies
// that way from the first tile, or else to the next in turn.
func (q *quintoInput) hop(key string) {
	cells := q.nextCells()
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

// lay puts a tile on a cell, in place of any that was laid there, and reports whether it may lie there.
func (q *quintoInput) lay(slot int, c board.Cell) bool {
	rest := q.laid.without(slot).without(q.laid.slotOn(c))
	laid := append(slices.Clip(rest), laidTile{Tile: quinto.Tile{Cell: c, Value: q.hand[slot]}, slot: slot})
	switch err := q.state.Check(laid.move()); {
	case slices.Contains(q.state.Blocked(), c):
		q.notice = Notice{Tone: Bad, Text: q.tellRed(), Cells: []board.Cell{c}}
		return false
	case err != nil && !errors.Is(err, quinto.ErrSum) && !errors.Is(err, quinto.ErrGap): // more tiles can mend those
		q.refuse(err)
		return false
	}
	q.laid, q.cursor, q.picked = laid, c, none
	return true
}

// chooseTile lays a tile under the cursor, and moves that on. With no cursor, it picks the tile up, or puts it back.
func (q *quintoInput) chooseTile(slot int) {
	switch {
	case !q.mayAct():
	case !q.hasCursor() && q.picked == slot:
		q.picked = none
	case !q.hasCursor():
		q.picked = slot
	case q.laid.slotOn(q.cursor) != none && len(q.nextCells()) == 0:
		q.Say(Bad, "There is no place for another tile.")
	case q.lay(slot, q.cursor):
		q.aimed = q.advance()
	}
}

// advance moves the cursor along the line of the move, and reports whether there is a cell to go to.
func (q *quintoInput) advance() bool {
	cells, first := q.nextCells(), q.laid[0].Cell
	onward := board.Cell{Col: q.cursor.Col - first.Col, Row: q.cursor.Row - first.Row}
	for _, way := range []board.Cell{onward, arrows["right"], arrows["down"], arrows["left"], arrows["up"]} {
		if i := q.toward(cells, way); i >= 0 {
			q.cursor = cells[i]
			return true
		}
	}
	return false
}

// chooseCell lays the tile that is picked up. With none, it takes one back, or chooses where the next will go.
func (q *quintoInput) chooseCell(c board.Cell) {
	switch slot := q.laid.slotOn(c); {
	case q.picked != none:
		q.lay(q.picked, c)
	case slot != none:
		q.takeBack(slot)
		q.aimed = true
	case slices.Contains(q.nextCells(), c):
		q.cursor, q.aimed = c, true
	case slices.Contains(q.state.Blocked(), c):
		q.Say(Plain, q.tellRed())
	default:
		q.Say(Plain, "The next tile goes on a green cell.")
		q.aimed = false
	}
}

func (q *quintoInput) click(g gesture, t target) {
	slot, onHand := t.index("hand", len(q.hand))
	c, onCell := t.cell(q.width, q.height)
	switch {
	case g == drop && onHand && slot == q.picked && !q.laid.has(slot): // a click that slipped
	case g == drop:
		q.dropTile(c, onCell)
	case !onHand && !onCell, !q.mayAct():
	case g == lift && onHand:
		q.picked, q.aimed = slot, false
	case g == lift:
		q.picked, q.aimed = q.laid.slotOn(c), false
	case onCell:
		q.chooseCell(c)
	case q.laid.has(slot):
		q.takeBack(slot)
	default:
		q.chooseTile(slot)
	}
}

// dropTile ends a drag. Off the board, the tile returns to the hand.
func (q *quintoInput) dropTile(c board.Cell, onCell bool) {
	if q.picked != none && onCell {
		q.lay(q.picked, c)
	} else {
		q.takeBack(q.picked)
	}
	q.picked = none
}

func (q *quintoInput) suggest(hint string) string {
	m, _ := quinto.ParseMove(hint) // a bot wrote it
	q.cancel()
	if m == quinto.Pass() && q.device == Touch {
		return "pass"
	} else if m == quinto.Pass() {
		return "pass, with p"
	}
	// The tiles are laid outward from the board, so that each can be taken back in turn.
	for left := m.Tiles(); len(left) > 0; {
		cells := q.nextCells()
		i := max(slices.IndexFunc(left, func(t quinto.Tile) bool { return slices.Contains(cells, t.Cell) }), 0)
		slot := slices.Index(q.hand, left[i].Value)
		for q.laid.has(slot) {
			slot++ // the hand is sorted
		}
		q.cursor, q.laid = left[i].Cell, append(q.laid, laidTile{Tile: left[i], slot: slot})
		left = slices.Delete(left, i, i+1)
	}
	return "these tiles score " + fmt.Sprint(q.state.Points(m))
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
