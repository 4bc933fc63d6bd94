package ui

import (
	"fmt"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/linksix"
)

var linksixScreen = gameScreen{
	newInput:    func(s *Screen) input { return &linksixInput{Screen: s} },
	describe:    describeLinksix,
	sampleMoves: 20,
}

// LinksixScene is a board of Link ThreeSix.
type LinksixScene struct {
	Width  int            `json:"width"`
	Height int            `json:"height"`
	Marks  []Mark         `json:"marks,omitempty"`
	Runs   []Run          `json:"runs,omitempty"`
	Points []int          `json:"points"` // what runs of 3, 4 and so on score
	Cursor *board.Cell    `json:"cursor,omitempty"`
	Lead   string         `json:"lead"` // who is ahead, in words
	Match  *session.Match `json:"match,omitempty"`
}

func (*LinksixScene) isBoard() {}

// Mark is a seat's mark on a cell.
type Mark struct {
	Cell board.Cell `json:"cell"`
	Seat board.Seat `json:"seat"`
}

func linksixRuns(seat board.Seat, runs []linksix.Run) (list []Run) {
	for _, run := range runs {
		list = append(list, Run{Seat: seat, Cells: run.Cells, Points: run.Points})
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
	l.state = stateAs[linksix.State](l.shot.Position)
	l.config = l.state.Config()
	if first || !l.cursor.In(l.config.Width, l.config.Height) {
		l.cursor = board.Cell{Col: (l.config.Width - 1) / 2, Row: l.config.Height / 2}
	}
}

func (l *linksixInput) key(key string) {
	l.cursor = moved(l.cursor, key, l.config.Width, l.config.Height)
	if confirms(key) {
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

func (l *linksixInput) suggest(hint string) string {
	m, _ := linksix.ParseMove(hint) // a bot wrote it
	l.cursor = m.Cell()
	return "mark " + m.String()
}

func (l *linksixInput) draw(scene *Scene) {
	b := &LinksixScene{Width: l.config.Width, Height: l.config.Height, Points: l.config.Points, Lead: "Level", Match: l.shot.Match}
	scene.Board = b
	for i := range b.Width * b.Height {
		c := board.Cell{Col: i % b.Width, Row: i / b.Width}
		if seat, ok := l.state.At(c); ok {
			b.Marks = append(b.Marks, Mark{Cell: c, Seat: seat})
		}
	}
	for seat := range board.Seat(2) {
		b.Runs = append(b.Runs, linksixRuns(seat, l.state.Runs(seat))...)
		if lead := l.state.Score(seat) - l.state.Score(1-seat); lead > 0 && l.state.Over() {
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
	scene.Keys = []Key{legend(arrowKeys, "aim"), key("enter", "mark")}
	scene.Help.Controls = "Move the cursor and press Enter, or click a cell. The first to win three games takes the match."
}

func describeLinksix(l *logLine, p played) {
	s, m := stateAs[linksix.State](p.before), p.move.Value().(linksix.Move)
	effect := s.Explain(m)
	l.change.Points, l.change.Cells, l.change.Runs = effect.Points, []board.Cell{effect.Cell}, linksixRuns(l.Seat, effect.Runs)
}
