package ui

import (
	"cmp"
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
	Hover  *board.Cell    `json:"hover,omitempty"`
	Signs  []Sign         `json:"signs,omitempty"`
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
	aimed  bool // whether a key or a hint has put the cursor there
}

func (l *linksixInput) reset() {
	first := l.state == linksix.State{}
	l.state = stateAs[linksix.State](l.shot.Position)
	l.config, l.aimed = l.state.Config(), false
	if first || !l.cursor.In(l.config.Width, l.config.Height) {
		l.cursor = board.Cell{Col: (l.config.Width - 1) / 2, Row: l.config.Height / 2}
	}
}

func (l *linksixInput) hasCursor() bool { return l.aimed || l.device == Keyboard }

func (l *linksixInput) key(key string) {
	switch {
	case arrows[key] != board.Cell{}:
		l.cursor, l.aimed = moved(l.cursor, key, l.config.Width, l.config.Height), true
	case confirms(key) && l.hasCursor():
		l.submit(game.MoveOf(linksix.Mark(l.cursor)))
	case confirms(key):
		l.aimed = true // a key plays nothing that has not been seen
	}
}

func (l *linksixInput) click(g gesture, t target) {
	c, ok := t.cell(l.config.Width, l.config.Height)
	if !ok || g != press {
		return
	}
	l.submit(game.MoveOf(linksix.Mark(c)))
	if l.request.Do == DoPlay {
		l.cursor = c
	}
}

func (l *linksixInput) suggest(hint string) string {
	m, _ := linksix.ParseMove(hint) // a bot wrote it
	l.cursor, l.aimed = m.Cell(), true
	return "mark " + m.String()
}

func linksixSigns(move string) []Sign {
	m, _ := linksix.ParseMove(move)
	return []Sign{{At: m.Cell()}}
}

func (l *linksixInput) draw(scene *Scene) {
	b := &LinksixScene{
		Width:  l.config.Width,
		Height: l.config.Height,
		Points: l.config.Points,
		Hover:  l.hoveredCell(l.config.Width, l.config.Height),
		Signs:  signsOf(scene, linksixSigns),
		Lead:   "Level",
		Match:  l.shot.Match,
	}
	scene.Board = b
	if scene.MyTurn && l.hasCursor() {
		b.Cursor = new(l.cursor)
	}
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
	l.prompt(scene, b)
}

func (l *linksixInput) prompt(scene *Scene, b *LinksixScene) {
	scene.Help.Rules += " The first to win three games takes the match."
	scene.Help.Controls = l.tellControls(controls{
		pointer: "{Click} an empty cell to mark it.",
		keys:    "The arrows move the cursor, and Enter marks its cell.",
	})
	scene.Status = "mark a cell"
	if cell := cmp.Or(b.Hover, b.Cursor); cell != nil {
		if points := l.state.Explain(linksix.Mark(*cell)).Points; points != 0 {
			scene.Status += fmt.Sprintf(" (%v scores %d)", *cell, points)
		}
	}
	mark := key("enter", "mark").onlyIf(b.Cursor != nil)
	if b.Cursor != nil {
		mark.Does += " " + b.Cursor.String()
	}
	scene.Keys = []Key{legend(arrowKeys, "aim"), mark}
}

func describeLinksix(l *logLine, p played) {
	s, m := stateAs[linksix.State](p.before), p.move.Value().(linksix.Move)
	effect := s.Explain(m)
	l.change.Points, l.change.Cells, l.change.Runs = effect.Points, []board.Cell{effect.Cell}, linksixRuns(l.Seat, effect.Runs)
}
