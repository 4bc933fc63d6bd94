package ui

import (
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/quoridor"
)

var quoridorScreen = gameScreen{
	newInput:    func(s *Screen) input { return &quoridorInput{Screen: s} },
	describe:    describeQuoridor,
	sampleMoves: 18,
}

// QuoridorScene is a board of Quoridor. A Seat's Score is its walls in hand.
type QuoridorScene struct {
	Width  int            `json:"width"`
	Height int            `json:"height"`
	Pawns  []board.Cell   `json:"pawns"` // by seat
	Goals  [][]board.Cell `json:"goals"` // by seat
	Walls  []Wall         `json:"walls,omitempty"`
	Steps  []board.Cell   `json:"steps,omitempty"` // where the viewer's pawn can go now
	// Paths are the seats' shortest, if asked for, as they would be with the last Preview.
	Paths [][]board.Cell `json:"paths,omitempty"`

	Signs []Sign `json:"signs,omitempty"`

	// The rest is set on the viewer's turn.
	Cursor   *board.Cell `json:"cursor,omitempty"` // the pawn's
	Legal    bool        `json:"legal"`            // whether the pawn can step there
	Hover    *board.Cell `json:"hover,omitempty"`
	Previews []Preview   `json:"previews,omitempty"` // the wall that is chosen, and then another under the pointer
	Holding  string      `json:"holding,omitempty"`  // h or v, if a wall has been taken in hand
}

// Preview is a wall that has not been placed.
type Preview struct {
	Wall
	Legal  bool `json:"legal"`
	Chosen bool `json:"chosen"` // whether it is the one that confirming would place
}

func (*QuoridorScene) isBoard() {}

// Wall is a wall, or a place for one.
type Wall struct {
	Name     string     `json:"name"` // such as e3h
	At       board.Cell `json:"at"`   // the cell to the lower left of its middle
	Vertical bool       `json:"vertical"`
}

func wallOf(m quoridor.Move) Wall {
	at, _ := m.Cell()
	way, _ := m.Orientation()
	return Wall{Name: m.String(), At: at, Vertical: way == quoridor.Vertical}
}

type quoridorInput struct {
	*Screen
	state         quoridor.State
	width, height int

	walling bool       // whether the cursor is a wall
	cursor  board.Cell // the pawn's cursor, or the cell that names the wall
	way     quoridor.Orientation
	aimed   bool   // whether a key, a hint or a tap has put the cursor there
	clicked target // last, which any refusal is about
	paths   bool
}

// ways are the orientations of a wall, as targets and scenes name them.
var ways = map[quoridor.Orientation]string{quoridor.Horizontal: "h", quoridor.Vertical: "v"}

func (q *quoridorInput) reset() {
	q.state = stateAs[quoridor.State](q.shot.Position)
	config := q.state.Config()
	q.width, q.height = config.Width, config.Height
	q.walling, q.aimed, q.cursor = false, false, q.pawn()
}

func (q *quoridorInput) pawn() board.Cell { return q.state.Pawn(max(q.shot.Viewer, 0)) }

func (q *quoridorInput) hasCursor() bool { return q.aimed || q.device == Keyboard }

func (q *quoridorInput) key(key string) {
	switch {
	case key == "p":
		q.paths = !q.paths
	case key == "w", key == "tab":
		q.walling, q.aimed = !q.walling, false
	case key == "r":
		q.walling, q.aimed, q.way = true, q.aimed && q.walling, quoridor.Vertical-q.way
	case key == "esc":
		q.reset()
	case confirms(key):
		q.confirm()
	case arrows[key] != board.Cell{}:
		q.aimed = true
	}
	q.moveCursor(key)
}

// moveCursor also keeps a wall on the board.
func (q *quoridorInput) moveCursor(key string) {
	if q.walling {
		q.cursor = moved(q.cursor, key, q.width-1, q.height-1)
	} else {
		q.cursor = moved(q.cursor, key, q.width, q.height)
	}
}

func (q *quoridorInput) move() quoridor.Move {
	if q.walling {
		return quoridor.Wall(q.cursor, q.way)
	}
	return quoridor.Step(q.cursor)
}

func (q *quoridorInput) mustPass() bool { return q.state.Check(quoridor.Pass()) == nil }

func (q *quoridorInput) confirm() {
	switch {
	case q.mustPass():
		q.submit(game.MoveOf(quoridor.Pass()))
	case q.hasCursor():
		q.submit(game.MoveOf(q.move()))
	default:
		q.aimed = true // a key plays nothing that has not been seen
	}
}

func (q *quoridorInput) click(g gesture, t target) {
	q.clicked = t
	cell, onCell := t.cell(q.width, q.height)
	wall, onWall := q.wallAt(t)
	way, onSpare := t.of("spare")
	switch {
	case t == "" && g == press, !q.mayAct():
	case onSpare && g == drop: // a click that slipped
	case onSpare:
		q.takeWall(way, g)
	case onWall:
		q.placeWall(wall, g)
	case onCell && cell == q.pawn():
		q.reset()
	case onCell && q.walling && q.device == Touch: // it may have been meant for the wall, so it only puts that back
		q.reset()
	case onCell && g != lift:
		q.submit(game.MoveOf(quoridor.Step(cell)))
	case g == drop:
		q.reset()
	}
}

// wallAt returns the wall that a target names, if that is on the board.
func (q *quoridorInput) wallAt(t target) (quoridor.Move, bool) {
	name, ok := t.of("wall")
	m, _ := quoridor.ParseMove(name)
	at, _ := m.Cell()
	return m, ok && m.Kind() == quoridor.KindWall && at.In(q.width-1, q.height-1)
}

// takeWall takes a wall in hand, or turns the one whose place is chosen. A second press puts it back.
func (q *quoridorInput) takeWall(way string, g gesture) {
	if g == press && q.walling && way == ways[q.way] {
		q.reset()
		return
	}
	q.walling, q.aimed, q.way = true, q.aimed && q.walling && g == press, quoridor.Horizontal
	if way == ways[quoridor.Vertical] {
		q.way = quoridor.Vertical
	}
	q.moveCursor("")
}

// placeWall plays a wall. A finger hides the groove that it lands on, so at first it only chooses the place.
func (q *quoridorInput) placeWall(wall quoridor.Move, g gesture) {
	confirmed := g == press && q.aimed && wall == q.move()
	if g == lift || q.device == Touch && !confirmed {
		q.aimAt(wall)
		q.aimed = g != lift
		return
	}
	q.submit(game.MoveOf(wall))
	if g == drop {
		q.reset()
	}
}

func (q *quoridorInput) aimAt(m quoridor.Move) {
	q.cursor, _ = m.Cell()
	q.way, q.walling = m.Orientation()
	q.aimed = true
}

func (q *quoridorInput) suggest(hint string) string {
	m, _ := quoridor.ParseMove(hint) // a bot wrote it
	if m == quoridor.Pass() {
		return "pass"
	}
	q.aimAt(m)
	if q.walling {
		return "a wall at " + m.String()
	}
	return "step to " + m.String()
}

func describeQuoridor(l *logLine, p played) {
	s, m := stateAs[quoridor.State](p.before), p.move.Value().(quoridor.Move)
	switch effect := s.Explain(m); m.Kind() {
	case quoridor.KindStep:
		l.change.Cells = []board.Cell{effect.From, effect.To}
	case quoridor.KindWall:
		l.Label = "wall " + l.Move
	}
}
