package table

import (
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/turtle"
)

// Entry is a line of the move list: a decision or a roll. Draws are not listed.
type Entry struct {
	Seat   board.Seat `json:"seat"`
	Move   string     `json:"move"`            // in the game's notation
	Label  string     `json:"label"`           // the move for people, in a few characters
	Story  string     `json:"story,omitempty"` // what it did, in words
	Points int        `json:"points,omitempty"`
	Review *Review    `json:"review,omitempty"`
}

// Review sets a move of Quinto beside the best that its hand allowed. Until the
// game is over, only the seat that moved has it.
type Review struct {
	Optimal bool   `json:"optimal"`
	Best    string `json:"best"`
	Points  int    `json:"points"`
}

// Change is what a move did, for an animation. A game fills in what it has.
type Change struct {
	Seat   board.Seat `json:"seat"`
	Move   string     `json:"move"`
	Points int        `json:"points,omitempty"`
	// Cells are the mark or the tiles that were laid, a pawn's cell before and
	// after its step, or the cell of the card that was dealt or stacked.
	Cells []board.Cell `json:"cells,omitempty"`
	Runs  []Run        `json:"runs,omitempty"` // those that scored

	Dealt   string  `json:"dealt,omitempty"` // a card, such as TH
	Removed []Slide `json:"removed,omitempty"`
	Slides  []Slide `json:"slides,omitempty"` // the pile that was stacked, then those that closed the gap

	Die    int   `json:"die,omitempty"`
	Path   []int `json:"path,omitempty"`   // the tile that the pawn left, and each that it entered
	Tokens []int `json:"tokens,omitempty"` // each seat's gain or loss
}

// Run is a line that scores.
type Run struct {
	Seat   board.Seat   `json:"seat"`
	Cells  []board.Cell `json:"cells"` // from one end to the other
	Points int          `json:"points"`
}

// Slide is a card that changes place. One that leaves the table stays at From.
type Slide struct {
	Card string     `json:"card"`
	From board.Cell `json:"from"`
	To   board.Cell `json:"to"`
}

// logged is an Entry as the referee keeps it.
type logged struct {
	Entry
	index  int // of its move in the record
	change *Change
}

// logOf lists a record that does not end before a draw.
func logOf(record *game.Record) (log []logged) {
	var (
		before    game.State
		move      game.Move
		at, index int
	)
	flush := func(after game.State) {
		if move != (game.Move{}) {
			log = append(log, logMove(at, before, move, after))
		}
	}
	for s, m := range record.All() {
		if actor(s) != board.Chance {
			flush(s)
			before, move, at = s, m, index
		}
		index++
	}
	flush(record.State())
	return log
}

// logMove describes a move. The position after it has had its draws.
func logMove(index int, before game.State, m game.Move, after game.State) logged {
	seat, move := actor(before), m.String()
	line := logged{
		Entry: Entry{Seat: seat, Move: move, Label: move, Story: before.Explain(m).String()},
		index: index, change: &Change{Seat: seat, Move: move},
	}
	switch s := before.Value().(type) {
	case quoridor.State:
		line.quoridor(s, m.Value().(quoridor.Move))
	case quinto.State:
		line.quinto(s, m.Value().(quinto.Move))
	case accordion.State:
		line.accordion(s, m.Value().(accordion.Move), after.Value().(accordion.State))
	case linksix.State:
		line.linksix(s, m.Value().(linksix.Move))
	case turtle.State:
		line.turtle(s, m.Value().(turtle.Move), after.Value().(turtle.State))
	}
	line.Points = line.change.Points
	return line
}

func (l *logged) quoridor(s quoridor.State, m quoridor.Move) {
	switch effect := s.Explain(m); m.Kind() {
	case quoridor.KindStep:
		l.change.Cells = []board.Cell{effect.From, effect.To}
	case quoridor.KindWall:
		l.Label = "wall " + l.Move
	}
}

func (l *logged) quinto(s quinto.State, m quinto.Move) {
	effect := s.Explain(m)
	l.change.Points = effect.Points
	for i, tile := range effect.Tiles {
		if i == 0 {
			l.Label = tile.Cell.String()
		}
		l.Label += fmt.Sprint(" ", tile.Value)
		l.change.Cells = append(l.change.Cells, tile.Cell)
	}
	for _, run := range effect.Runs {
		l.change.Runs = append(l.change.Runs, Run{l.Seat, run.Cells, run.Points})
	}
	best, points := s.Best()
	if points == effect.Points {
		best = m
	}
	l.Review = &Review{Optimal: best == m, Best: best.String(), Points: points}
}

func (l *logged) accordion(s accordion.State, m accordion.Move, after accordion.State) {
	effect := s.Explain(m)
	l.Label, l.change.Points = accordionLabel(m), effect.Points
	for _, card := range effect.Removed {
		pile, _ := s.Find(card)
		l.change.Removed = append(l.change.Removed, Slide{card.String(), s.Cell(pile), s.Cell(pile)})
	}
	for _, slide := range effect.Slides {
		l.change.Slides = append(l.change.Slides, Slide{slide.Card.String(), s.Cell(slide.From), s.Cell(slide.To)})
	}
	switch m.Kind() {
	case accordion.KindStack:
		l.change.Cells = []board.Cell{l.change.Slides[0].To}
	case accordion.KindDeal:
		card := after.Line()[s.Piles()]
		l.Label, l.Story = "deal "+cardLabel(card), ""
		l.change.Dealt, l.change.Cells = card.String(), []board.Cell{s.Cell(s.Piles())}
	}
}

func (l *logged) linksix(s linksix.State, m linksix.Move) {
	effect := s.Explain(m)
	l.change.Points, l.change.Cells, l.change.Runs = effect.Points, []board.Cell{effect.Cell}, linksixRuns(l.Seat, effect.Runs)
}

func (l *logged) turtle(s turtle.State, m turtle.Move, after turtle.State) {
	effect := s.Explain(m)
	l.change.Die, _ = m.Face()
	l.change.Points = effect.Tokens
	for seat := range board.Seat(s.Players()) {
		l.change.Tokens = append(l.change.Tokens, after.Tokens(seat)-s.Tokens(seat))
	}
	l.Label = strings.Replace(l.Move, "=", " ", 1)
	switch {
	case len(effect.Path) > 0:
		l.change.Path = append([]int{s.Tile(l.Seat)}, effect.Path...)
		l.Label += fmt.Sprint(" → ", after.Tile(l.Seat))
	case effect.Robbed:
		l.Label = fmt.Sprint("rob seat ", effect.Victim)
	}
	if effect.Jailed {
		l.Label += " jail"
	}
}
