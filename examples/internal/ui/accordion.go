package ui

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

var accordionScreen = gameScreen{
	label:         func(m game.Move, _ []Player) string { return accordionLabel(m.Value().(accordion.Move)) },
	newInput:      func(s *Screen) input { return &accordionInput{Screen: s} },
	describe:      describeAccordion,
	hint:          accordionHint,
	deals:         accordionDeals,
	sampleVariant: "gridthuselah",
	sampleMoves:   15,
	solve:         solve,
}

// AccordionScene is a layout of Accordion. The piles fill its rows from the top left.
type AccordionScene struct {
	Columns int    `json:"columns"`
	Rows    int    `json:"rows"`
	Grid    bool   `json:"grid"` // false for a plain line, whose rows mean nothing
	Piles   []Pile `json:"piles,omitempty"`
	Stock   int    `json:"stock"`
	CanDeal bool   `json:"canDeal"`

	Cursor int `json:"cursor"` // an index of Piles, or -1
	Source int `json:"source"` // the pile that is picked up, or -1; the Cursor is then its target

	Signs      []Sign     `json:"signs,omitempty"`
	MarkedDeal MarkedKind `json:"markedDeal,omitempty"`

	Combos   bool `json:"combos"` // whether this variant has them
	Combo    int  `json:"combo"`
	PowerUps bool `json:"powerUps"` // whether this variant has them
	Deletes  int  `json:"deletes"`
	Clears   int  `json:"clears"`
}

func (*AccordionScene) isBoard() {}

// Pile is the top card of a pile.
type Pile struct {
	Cell    board.Cell `json:"cell"`
	Card    string     `json:"card"` // such as TH
	Rank    string     `json:"rank"` // such as 10
	Suit    string     `json:"suit"` // such as ♥
	Red     bool       `json:"red"`
	Movable bool       `json:"movable"` // whether it can be stacked now
	Target  bool       `json:"target"`  // whether choosing it next would stack it with the Source
	Hovered bool       `json:"hovered"` // whether a click where the pointer is would take it
}

func rankLabel(c accordion.Card) string { return strings.Replace(c.String()[:1], "T", "10", 1) }

func cardLabel(c accordion.Card) string { return rankLabel(c) + c.Suit().Symbol() }

func accordionLabel(m accordion.Move) string {
	card, _ := m.Card()
	if onto, ok := m.Onto(); ok {
		return cardLabel(card) + " on " + cardLabel(onto)
	}
	if column, ok := m.Column(); ok {
		return fmt.Sprint("clear column ", column+1)
	}
	if m.Kind() == accordion.KindDelete {
		return "delete " + cardLabel(card)
	}
	return m.String()
}

type accordionInput struct {
	*Screen
	state         accordion.State
	line          []accordion.Card
	columns, rows int

	cursor, source int
	aimed          bool           // whether a key or a hint has put the cursor there
	eitherWay      bool           // whether the source was clicked, and so may also be what another pile goes on
	armed          accordion.Kind // the power-up that waits for a pile, if any
	suggested      accordion.Move // what Enter plays, from a hint until something else is chosen

	lost func() bool
}

func (a *accordionInput) reset() {
	a.state = stateAs[accordion.State](a.shot.Position)
	a.line, a.aimed = a.state.Line(), false
	a.columns, a.rows = a.state.Size()
	a.putBack()
	if last := a.shot.Last; last != nil && len(last.Cells) > 0 {
		a.cursor = a.pileOn(last.Cells[0])
	}
	a.cursor = max(min(a.cursor, len(a.line)-1), 0)
	a.lost = sync.OnceValue(a.proveLost)
}

// putBack drops a half-made move.
func (a *accordionInput) putBack() {
	a.source, a.eitherWay, a.armed, a.suggested = none, false, accordion.KindNone, accordion.Move{}
}

// proveLost reports whether a search that is too short to notice shows that no win is left.
func (a *accordionInput) proveLost() bool {
	if a.state.Stock() > 0 {
		return false
	}
	solution, err := accordion.Solver{Nodes: 100_000, Memory: 4 << 20}.Solve(context.Background(), a.state)
	return err == nil && solution.Piles > 1
}

func (a *accordionInput) hasCursor() bool { return a.aimed || a.device == Keyboard }

func (a *accordionInput) pileOn(c board.Cell) int {
	card, _ := a.state.At(c)
	return slices.Index(a.line, card)
}

func (a *accordionInput) key(key string) {
	switch {
	case key == "d":
		a.submit(game.MoveOf(accordion.Deal()))
	case key == "w" && a.state.Stock() > 0:
		a.Say(Plain, "Nobody can tell until every card is face up.")
	case key == "w":
		a.ask(TaskSolve)
	case key == "enter" && a.suggested != accordion.Move{}:
		a.submit(game.MoveOf(a.suggested))
	case len(a.line) == 0:
	case confirms(key):
		a.pickByKey()
	case key == "esc":
		if a.source != none {
			a.cursor = a.source
		}
		a.putBack()
	case key == "x":
		a.usePowerUp(accordion.KindDelete)
	case key == "c":
		a.usePowerUp(accordion.KindClear)
	case key == "tab", arrows[key] != board.Cell{}:
		a.moveCursor(key)
		a.aimed, a.suggested = true, accordion.Move{}
	}
}

func (a *accordionInput) moveCursor(key string) {
	switch step, piles := arrows[key], len(a.line); {
	case key == "tab":
		a.hop()
	case step.Col != 0:
		a.cursor = (a.cursor + step.Col + piles) % piles
	case a.cursor >= step.Row*a.columns:
		a.cursor = min(a.cursor-step.Row*a.columns, piles-1)
	}
}

// hop moves to the next pile that can be picked up, or that the source can go on.
func (a *accordionInput) hop() {
	cards := a.state.Sources()
	if a.source != none {
		cards = a.state.Targets(a.line[a.source])
	}
	for step := range a.line {
		if pile := (a.cursor + 1 + step) % len(a.line); slices.Contains(cards, a.line[pile]) {
			a.cursor = pile
			return
		}
	}
}

func (a *accordionInput) powerUp(kind accordion.Kind, pile int) accordion.Move {
	if kind == accordion.KindDelete {
		return accordion.Delete(a.line[pile])
	}
	return accordion.Clear(pile % a.columns)
}

// usePowerUp takes the pile that is picked up, or else the one under the cursor. With neither, it waits for one.
func (a *accordionInput) usePowerUp(kind accordion.Kind) {
	switch err := a.state.Check(a.powerUp(kind, 0)); {
	case a.source != none:
		a.submit(game.MoveOf(a.powerUp(kind, a.source)))
	case a.hasCursor():
		a.submit(game.MoveOf(a.powerUp(kind, a.cursor)))
	case errors.Is(err, accordion.ErrNoPowerUp):
		a.refuse(err)
	case a.armed == kind:
		a.putBack()
	default:
		a.putBack()
		a.armed = kind
	}
}

func (a *accordionInput) stack(pile, onto int) accordion.Move {
	return accordion.Stack(a.line[pile], a.line[onto])
}

// pick takes a pile as the source, or as its target. A target that the source cannot go on becomes the source.
func (a *accordionInput) pick(pile int) {
	switch {
	case a.armed != accordion.KindNone:
		a.submit(game.MoveOf(a.powerUp(a.armed, pile)))
	case a.source == none, a.source == pile:
	case a.eitherWay && a.state.Check(a.stack(pile, a.source)) == nil:
		a.submit(game.MoveOf(a.stack(pile, a.source)))
	default:
		a.submit(game.MoveOf(a.stack(a.source, pile)))
	}
	again := a.source == pile
	a.putBack()
	if !again && a.request.Do != DoPlay {
		a.source = pile
	}
}

// pickByKey is pick, and then takes the cursor to a target: the hint's, or the nearest.
func (a *accordionInput) pickByKey() {
	if !a.hasCursor() {
		a.aimed = true // a key takes nothing that has not been seen
		return
	}
	if !a.mayAct() {
		return
	}
	hinted, _ := a.suggested.Onto()
	a.pick(a.cursor)
	if a.source == none {
		return
	}
	targets := a.state.Targets(a.line[a.source])
	if len(targets) > 0 {
		a.cursor = slices.Index(a.line, targets[max(slices.Index(targets, hinted), 0)])
	}
}

func (a *accordionInput) click(g gesture, t target) {
	pile := a.pileAt(t)
	switch {
	case g == drop && pile == a.source: // a click that slipped
		a.eitherWay = pile != none
	case g == drop:
		if pile != none && a.source != none {
			a.submit(game.MoveOf(a.stack(a.source, pile)))
		}
		a.putBack()
	case pile == none:
		a.source, a.armed = none, accordion.KindNone
	case !a.mayAct():
	case g == lift:
		a.putBack()
		a.cursor, a.aimed, a.source = pile, false, pile
	default:
		a.pick(pile)
		a.cursor, a.aimed, a.eitherWay = pile, false, a.source != none
	}
}

// pileAt returns the pile that a target names, or none.
func (a *accordionInput) pileAt(t target) int {
	if c, ok := t.cell(a.columns, a.rows); ok {
		return a.pileOn(c)
	}
	return none
}

// suggest picks nothing up, so that the move can be made in the usual way too.
func (a *accordionInput) suggest(hint string) string {
	m, _ := accordion.ParseMove(hint) // a bot wrote it
	a.putBack()
	a.suggested, a.aimed = m, m.Kind() == accordion.KindDelete || m.Kind() == accordion.KindClear
	if card, ok := m.Card(); ok {
		a.cursor = slices.Index(a.line, card)
	} else if column, ok := m.Column(); ok {
		a.cursor = column
	}
	return accordionLabel(m)
}

func describeAccordion(l *logLine, p played) {
	s, m := stateAs[accordion.State](p.before), p.move.Value().(accordion.Move)
	after := stateAs[accordion.State](p.after)
	effect := s.Explain(m)
	l.Label, l.change.Points = accordionLabel(m), effect.Points
	for _, card := range effect.Removed {
		pile, _ := s.Find(card)
		l.change.Removed = append(l.change.Removed, Slide{Card: card.String(), From: s.Cell(pile), To: s.Cell(pile)})
	}
	for _, slide := range effect.Slides {
		l.change.Slides = append(l.change.Slides, Slide{Card: slide.Card.String(), From: s.Cell(slide.From), To: s.Cell(slide.To)})
	}
	l.Story = tellCombo(s, effect)
	switch m.Kind() {
	case accordion.KindStack:
		l.change.Cells = []board.Cell{l.change.Slides[0].To}
	case accordion.KindDeal:
		card := after.Line()[s.Piles()]
		l.Label = "deal " + cardLabel(card)
		l.change.Dealt, l.change.Cells = card.String(), []board.Cell{s.Cell(s.Piles())}
	}
}

// tellCombo tells what a move does to the run of pile moves, in a variant that counts them.
func tellCombo(before accordion.State, effect accordion.Effect) string {
	var told []string
	switch {
	case effect.Combo > 1:
		told = append(told, fmt.Sprintf("a combo of %d moves in a row", effect.Combo))
	case effect.Combo == 0 && before.Combo() > 1:
		told = append(told, "ends the combo")
	}
	if effect.Points > 1 {
		told = append(told, fmt.Sprint("scores ", effect.Points))
	}
	if effect.Earned {
		told = append(told, "earns a delete")
	}
	return strings.Join(told, ", ")
}

// accordionHint follows the solver in the open game, so that it keeps a win in reach.
func accordionHint(ctx context.Context, s game.State) (Answer, bool) {
	if !stateAs[accordion.State](s).Config().Open {
		return Answer{}, false
	}
	return solve(ctx, s), true
}

var accordionDeals = &deals{
	setting: "deal",
	check: func(number string) error {
		_, err := accordion.NumberedDeck(number)
		return err
	},
	chosen: func(s game.Settings) bool { return s.Has("deal") || s.Has("cards") },
	redeal: func(like game.State, number string) (start game.State, err error) {
		config := stateAs[accordion.State](like).Config()
		if config.Deck, err = accordion.NumberedDeck(number); err != nil {
			return start, err
		}
		dealt, err := accordion.New(config)
		if err != nil {
			return start, err
		}
		return like.Game().Wrap(dealt)
	},
}
