package table

import (
	"fmt"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/linksix"
)

// LinksixScene is a board of Link ThreeSix.
type LinksixScene struct {
	Width  int         `json:"width"`
	Height int         `json:"height"`
	Marks  []Mark      `json:"marks,omitempty"`
	Runs   []Run       `json:"runs,omitempty"`
	Points []int       `json:"points"` // what runs of 3, 4 and so on score
	Cursor *board.Cell `json:"cursor,omitempty"`
	Lead   string      `json:"lead"`            // who is ahead, in words
	Match  *Match      `json:"match,omitempty"` // absent from a game that began at a set position
}

// Mark is a seat's mark on a cell.
type Mark struct {
	Cell board.Cell `json:"cell"`
	Seat board.Seat `json:"seat"`
}

func linksixRuns(seat board.Seat, runs []linksix.Run) (list []Run) {
	for _, run := range runs {
		list = append(list, Run{seat, run.Cells, run.Points})
	}
	return list
}

type linksixInput struct {
	*Screen
	state  linksix.State
	config linksix.Config
	cursor board.Cell
}

func (l *linksixInput) reset() {
	first := l.state == linksix.State{}
	l.state = l.shot.Position.Value().(linksix.State)
	l.config = l.state.Config()
	if first || !l.cursor.In(l.config.Width, l.config.Height) {
		l.cursor = board.Cell{Col: (l.config.Width - 1) / 2, Row: l.config.Height / 2}
	}
}

func (l *linksixInput) key(key string) {
	if l.cursor = moved(l.cursor, key, l.config.Width, l.config.Height); confirms(key) {
		l.submit(game.MoveOf(linksix.Mark(l.cursor)))
	}
}

func (l *linksixInput) point(t target) {
	if c, ok := t.cell(l.config.Width, l.config.Height); ok {
		l.cursor = c
	}
}

func (l *linksixInput) click(t target) {
	if c, ok := t.cell(l.config.Width, l.config.Height); ok {
		l.cursor = c
		l.submit(game.MoveOf(linksix.Mark(c)))
	}
}

func (l *linksixInput) suggest(m game.Move) string {
	l.cursor = m.Value().(linksix.Move).Cell()
	return "mark " + m.String()
}

func (l *linksixInput) draw(scene *Scene) {
	b := &LinksixScene{Width: l.config.Width, Height: l.config.Height, Points: l.config.Points, Lead: "Level", Match: l.shot.Match}
	scene.Linksix = b
	for i := range b.Width * b.Height {
		c := board.Cell{Col: i % b.Width, Row: i / b.Width}
		if seat, ok := l.state.At(c); ok {
			b.Marks = append(b.Marks, Mark{c, seat})
		}
	}
	for seat := range board.Seat(2) {
		b.Runs = append(b.Runs, linksixRuns(seat, l.state.Runs(seat))...)
		if lead := l.state.Score(seat) - l.state.Score(1-seat); lead > 0 && scene.Over {
			b.Lead = fmt.Sprintf("%s wins by %d", l.name(seat), lead)
		} else if lead > 0 {
			b.Lead = fmt.Sprintf("%s leads by %d", l.name(seat), lead)
		}
		if m := b.Match; m != nil {
			scene.Seats[seat].Detail = fmt.Sprintf("won %d/%d, total %d", m.Wins[seat], m.Target, m.Totals[seat])
		}
	}
	scene.Status = "mark a cell"
	if scene.MyTurn {
		b.Cursor = new(l.cursor)
		if points := l.state.Explain(linksix.Mark(l.cursor)).Points; points != 0 {
			scene.Status += fmt.Sprintf(" (%v scores %d)", l.cursor, points)
		}
	}
	scene.Keys = []Key{{"", arrowKeys, "aim"}, key("enter", "mark")}
	scene.Help.Controls = "Move the cursor and press Enter, or click a cell. The first to win three games takes the match."
}
