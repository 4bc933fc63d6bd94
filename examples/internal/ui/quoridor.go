package ui

import (
	"errors"
	"slices"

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
	// Paths are the seats' shortest, if asked for, as they would be with a legal Preview.
	Paths [][]board.Cell `json:"paths,omitempty"`

	// On the viewer's turn, either the pawn's Cursor or a wall's Preview is set.
	Cursor  *board.Cell `json:"cursor,omitempty"`
	Preview *Wall       `json:"preview,omitempty"`
	Legal   bool        `json:"legal"` // whether that move can be played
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
	paths   bool
}

func (q *quoridorInput) reset() {
	q.state = stateAs[quoridor.State](q.shot.Position)
	config := q.state.Config()
	q.width, q.height, q.walling = config.Width, config.Height, false
	q.cursor = q.state.Pawn(max(q.shot.Viewer, 0))
}

func (q *quoridorInput) key(key string) {
	switch {
	case key == "p":
		q.paths = !q.paths
	case key == "w", key == "tab":
		q.walling = !q.walling
	case key == "r":
		q.walling, q.way = true, quoridor.Vertical-q.way
	case key == "esc":
		q.reset()
	case confirms(key):
		q.confirm()
	}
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
	if q.mustPass() {
		q.submit(game.MoveOf(quoridor.Pass()))
	} else {
		q.submit(game.MoveOf(q.move()))
	}
}

func (q *quoridorInput) point(t target) {
	if before := q.move(); q.aim(t) && q.move() != before {
		q.notice = Notice{} // it was about the old move, and would hide the new one's preview
	}
}

func (q *quoridorInput) click(t target) {
	if q.aim(t) {
		q.confirm()
	}
}

// aim moves the cursor to a target, if that is on the board.
func (q *quoridorInput) aim(t target) bool {
	if c, ok := t.cell(q.width, q.height); ok {
		q.walling, q.cursor = false, c
		return true
	}
	name, isWall := t.of("wall")
	m, _ := quoridor.ParseMove(name)
	if at, _ := m.Cell(); !isWall || m.Kind() != quoridor.KindWall || !at.In(q.width-1, q.height-1) {
		return false
	}
	q.aimAt(m)
	return true
}

func (q *quoridorInput) aimAt(m quoridor.Move) {
	q.cursor, _ = m.Cell()
	q.way, q.walling = m.Orientation()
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

// reword names the players in the refusals that speak of one.
func (q *quoridorInput) reword(refused *board.MoveError) (string, bool) {
	pawn := func() string {
		seat, _ := q.state.At(refused.Cells[0])
		return q.name(seat)
	}
	switch {
	case errors.Is(refused, quoridor.ErrOccupied):
		return "The pawn of " + pawn() + " is there.", true
	case errors.Is(refused, quoridor.ErrBlocks):
		return "It leaves " + pawn() + " no path to the goal.", true
	case errors.Is(refused, quoridor.ErrNoWalls):
		return q.name(q.state.Turn()) + " has no walls left.", true
	}
	return "", false
}

func (q *quoridorInput) draw(scene *Scene) {
	b := &QuoridorScene{Width: q.width, Height: q.height}
	scene.Board = b
	for _, m := range q.state.Walls() {
		b.Walls = append(b.Walls, wallOf(m))
	}
	q.prompt(scene)
	shown := q.state
	if scene.MyTurn {
		q.drawCursor(scene, b)
		if b.Legal && q.walling {
			shown = shown.Next(q.move())
		}
	}
	for i := range scene.Seats {
		seat, line := board.Seat(i), &scene.Seats[i]
		b.Pawns, b.Goals = append(b.Pawns, q.state.Pawn(seat)), append(b.Goals, q.state.Goal(seat))
		line.Score, line.Unit, line.Detail = q.state.WallsLeft(seat), "walls", count(q.state.Distance(seat), "step")+" to go"
		line.Pieces = true
		if q.paths {
			b.Paths = append(b.Paths, shown.Path(seat))
		}
	}
}

func (q *quoridorInput) drawCursor(scene *Scene, b *QuoridorScene) {
	m := q.move()
	for _, step := range slices.DeleteFunc(q.state.Moves(), func(m quoridor.Move) bool { return m.Kind() != quoridor.KindStep }) {
		to, _ := step.Cell()
		b.Steps = append(b.Steps, to)
	}
	err := q.state.Check(m)
	b.Legal = err == nil
	if !q.walling {
		b.Cursor = new(q.cursor)
		return
	}
	b.Preview = new(wallOf(m))
	switch does := q.shot.Position.Explain(game.MoveOf(m)).Tell(q.name); {
	case scene.Notice.Text != "":
	case err != nil:
		scene.Notice = Notice{Tone: Bad, Text: q.refusal(err).Text}
	case does == "":
		scene.Notice = Notice{Tone: Good, Text: "A wall at " + m.String() + " makes no path longer."}
	default:
		scene.Notice = Notice{Tone: Good, Text: sentence("with a wall at " + m.String() + ", " + does)}
	}
}

func (q *quoridorInput) prompt(scene *Scene) {
	scene.Help.Controls = "Move the cursor and press Enter to step. w swaps the pawn for a wall, and r turns the wall. " +
		"With a mouse, click a cell or the groove between two. p shows everyone's shortest path."
	scene.Status = "step, or place a wall"
	scene.Keys = []Key{legend(arrowKeys, "aim"), key("enter", "step"), key("w", "wall"), key("p", "paths")}
	switch {
	case q.mustPass():
		scene.Status, scene.Keys = "there is no move but to pass", []Key{key("enter", "pass")}
	case q.walling:
		scene.Status = "place a wall"
		scene.Keys = []Key{legend(arrowKeys, "aim"), key("enter", "place"), key("r", "turn"), key("w", "pawn"), key("p", "paths")}
	}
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
