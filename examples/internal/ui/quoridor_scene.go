package ui

import (
	"errors"
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/quoridor"
)

func (q *quoridorInput) draw(scene *Scene) {
	b := &QuoridorScene{Width: q.width, Height: q.height, Signs: signsOf(scene, q.signs)}
	scene.Board = b
	for _, m := range q.state.Walls() {
		b.Walls = append(b.Walls, wallOf(m))
	}
	shown := q.state
	if scene.MyTurn {
		q.drawPawn(b)
		shown = q.drawPreviews(scene, b)
	}
	for i := range scene.Seats {
		seat, line := board.Seat(i), &scene.Seats[i]
		b.Pawns, b.Goals = append(b.Pawns, q.state.Pawn(seat)), append(b.Goals, q.state.Goal(seat))
		line.Score, line.Unit, line.Pieces = q.state.WallsLeft(seat), "walls", true
		line.Detail = count(q.state.Distance(seat), "step") + " to go"
		if q.paths {
			b.Paths = append(b.Paths, shown.Path(seat))
		}
	}
	q.prompt(scene)
}

func (q *quoridorInput) signs(move string) []Sign {
	m, _ := quoridor.ParseMove(move)
	switch at, _ := m.Cell(); m.Kind() {
	case quoridor.KindStep:
		return []Sign{{From: new(q.state.Pawn(q.state.Turn())), At: at}}
	case quoridor.KindWall:
		return []Sign{{At: at, Wall: new(wallOf(m))}}
	}
	return nil
}

func (q *quoridorInput) drawPawn(b *QuoridorScene) {
	for _, m := range q.state.Moves() {
		if to, _ := m.Cell(); m.Kind() == quoridor.KindStep {
			b.Steps = append(b.Steps, to)
		}
	}
	b.Hover = q.hoveredCell(q.width, q.height)
	if q.hasCursor() && !q.walling {
		b.Cursor, b.Legal = new(q.cursor), q.state.Check(q.move()) == nil
	}
}

// drawPreviews tells what the last of them would do, and returns the position with that wall, if it is legal.
func (q *quoridorInput) drawPreviews(scene *Scene, b *QuoridorScene) quoridor.State {
	var last quoridor.Move
	preview := func(m quoridor.Move, chosen bool) {
		b.Previews = append(b.Previews, Preview{Wall: wallOf(m), Legal: q.state.Check(m) == nil, Chosen: chosen})
		last = m
	}
	if q.walling {
		b.Holding = ways[q.way]
	}
	if q.walling && q.hasCursor() {
		preview(q.move(), true)
	}
	hovered, hovering := q.wallAt(q.hover)
	if hovering && hovered != last {
		preview(hovered, false)
	}
	if len(b.Previews) == 0 {
		return q.state
	}
	if scene.Notice.Text == "" || hovering && q.hover != q.clicked {
		scene.Notice = q.tellWall(last)
	}
	after, _ := q.state.Play(last) // which leaves the position as it is if the wall is refused
	return after
}

func (q *quoridorInput) tellWall(m quoridor.Move) Notice {
	if err := q.state.Check(m); err != nil {
		return Notice{Tone: Bad, Text: q.refusal(err).Text}
	}
	if does := q.shot.Position.Explain(game.MoveOf(m)).Tell(q.name); does != "" {
		return Notice{Tone: Good, Text: sentence("with a wall at " + m.String() + ", " + does)}
	}
	return Notice{Tone: Good, Text: "A wall at " + m.String() + " makes no path longer."}
}

// reword names the players in the refusals that speak of one, and the rule in those of a step.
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
	case errors.Is(refused, quoridor.ErrUnreachable):
		return q.whyUnreachable(refused.Cells[0]), true
	}
	return "", false
}

func (q *quoridorInput) whyUnreachable(to board.Cell) string {
	from := q.pawn()
	_, pawnBetween := q.state.At(board.Cell{Col: (from.Col + to.Col) / 2, Row: (from.Row + to.Row) / 2})
	straight := from.Col == to.Col || from.Row == to.Row
	switch distance := apart(from, to); {
	case distance == 1, distance == 2 && straight && pawnBetween:
		return "A wall is in the way, and no pawn can jump a wall."
	case distance == 2 && !straight:
		return "A pawn cannot step diagonally, except past a pawn that it cannot jump."
	}
	return "A pawn steps one square at a time, to one of the dots."
}

// goal says where the viewer's pawn is heading, as the board is drawn.
func (q *quoridorInput) goal() string {
	seat := q.shot.Viewer
	cells := q.state.Goal(seat)
	first, last := cells[0], cells[len(cells)-1]
	sides, low := [2]string{"at the top", "at the bottom"}, first.Row == 0
	if first.Row != last.Row {
		sides, low = [2]string{"on the right", "on the left"}, first.Col == 0
	}
	side := sides[0]
	if low != q.flipped {
		side = sides[1]
	}
	return fmt.Sprintf("The goal is the %s line %s.", strings.ToLower(seatName(int(seat))), side)
}

func (q *quoridorInput) prompt(scene *Scene) {
	scene.Help.Rules += " Your goal is the line of your own colour. No other step is diagonal, and no pawn can jump a wall."
	wall := "{Click} a dot to step there, or the groove between two squares for a wall."
	if q.device == Touch {
		wall += " The wall waits: tap near another place to move it, and then tap Place."
	}
	scene.Help.Controls = q.tellControls(controls{
		pointer: wall,
		drags:   "You can also drag your pawn, or one of the two walls beside the board.",
		keys:    "The arrows aim, and Enter steps. w swaps the pawn for a wall, r turns the wall, and p shows the shortest paths.",
	})

	swap, confirm := key("w", "wall"), key("enter", "step")
	scene.Status = "step, or place a wall"
	switch {
	case q.mustPass():
		scene.Status, confirm.Does = "there is no move but to pass", "pass"
	case q.walling && q.hasCursor():
		scene.Status, swap.Does, confirm.Does = "place the wall, or move it", "pawn", "place"
	case q.walling:
		scene.Status, swap.Does, confirm.Does = q.clickWord()+" where the wall goes", "pawn", "place"
	case scene.MyTurn && q.state.WallsLeft(q.shot.Viewer) == 0:
		scene.Status = "step to a dot"
	}
	scene.Keys = []Key{
		legend(arrowKeys, "aim"),
		key("p", "paths"),
		swap.onlyIf(scene.MyTurn),
		key("r", "turn").onlyIf(scene.MyTurn && q.walling),
		confirm.onlyIf(scene.MyTurn && (q.hasCursor() || q.mustPass())),
	}
	if scene.MyTurn {
		q.tip(scene, 1, q.goal())
	}
}
