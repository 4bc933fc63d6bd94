package ui

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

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
	Target  bool       `json:"target"`  // whether the Source can be stacked on it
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
	state          accordion.State
	line           []accordion.Card
	columns, rows  int
	cursor, source int
}

func (a *accordionInput) reset() {
	a.state = stateAs[accordion.State](a.shot.Position)
	a.line, a.source = a.state.Line(), none
	a.columns, a.rows = a.state.Size()
	if last := a.shot.Last; last != nil && len(last.Cells) > 0 {
		a.cursor = a.pileOn(last.Cells[0])
	}
	a.cursor = max(min(a.cursor, len(a.line)-1), 0)
}

func (a *accordionInput) pileOn(c board.Cell) int {
	card, _ := a.state.At(c)
	return slices.Index(a.line, card)
}

func (a *accordionInput) key(key string) {
	switch step, piles := arrows[key], len(a.line); {
	case key == "d":
		a.submit(game.MoveOf(accordion.Deal()))
	case key == "w" && a.state.Stock() > 0:
		a.Say(Plain, "Nobody can tell until every card is face up.")
	case key == "w":
		a.ask(TaskSolve)
	case piles == 0:
	case confirms(key):
		a.pick()
	case key == "esc" && a.source != none:
		a.cursor, a.source = a.source, none
	case key == "tab":
		a.hop()
	case key == "x":
		a.submit(game.MoveOf(accordion.Delete(a.line[a.cursor])))
	case key == "c":
		a.submit(game.MoveOf(accordion.Clear(a.cursor % a.columns)))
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

// pick takes the pile under the cursor as the source, or as its target. A
// target that the source cannot go on becomes the source.
func (a *accordionInput) pick() {
	if !a.mayAct() {
		return
	}
	if a.source == a.cursor {
		a.source = none
		return
	}
	if a.source != none {
		a.submit(game.MoveOf(accordion.Stack(a.line[a.source], a.line[a.cursor])))
		if a.request.Do == DoPlay {
			return
		}
	}
	a.source = a.cursor
	if targets := a.state.Targets(a.line[a.source]); len(targets) > 0 {
		a.cursor = slices.Index(a.line, targets[0])
	}
}

func (a *accordionInput) point(t target) { a.aim(t) }

func (a *accordionInput) click(t target) {
	if a.aim(t) {
		a.pick()
	}
}

// aim moves the cursor to a target, if that is a pile.
func (a *accordionInput) aim(t target) bool {
	c, ok := t.cell(a.columns, a.rows)
	if !ok || a.pileOn(c) == none {
		return false
	}
	a.cursor = a.pileOn(c)
	return true
}

func (a *accordionInput) suggest(hint string) string {
	m, _ := accordion.ParseMove(hint) // a bot wrote it
	card, _ := m.Card()
	a.source = none
	switch m.Kind() {
	case accordion.KindStack:
		onto, _ := m.Onto()
		a.source, a.cursor = slices.Index(a.line, card), slices.Index(a.line, onto)
	case accordion.KindDelete:
		a.cursor = slices.Index(a.line, card)
	case accordion.KindClear:
		a.cursor, _ = m.Column()
	}
	return accordionLabel(m)
}

// reword shows the cards of a mismatch as they look on the piles.
func (a *accordionInput) reword(refused *board.MoveError) (string, bool) {
	if !errors.Is(refused, accordion.ErrNoMatch) {
		return "", false
	}
	card, _ := a.state.At(refused.Cells[0])
	onto, _ := a.state.At(refused.Cells[1])
	shared := map[accordion.Matching]string{accordion.RankOrSuit: "a rank or a suit", accordion.RankOnly: "a rank", accordion.SuitOnly: "a suit"}
	return fmt.Sprintf("%s and %s do not share %s.", cardLabel(card), cardLabel(onto), shared[a.state.Config().Matching]), true
}

// verdict words the answer to "can this still be won?".
func (*accordionInput) verdict(a Answer) Notice {
	switch {
	case a.Measure == 1:
		return Notice{Tone: Good, Text: "Yes, this can still be won."}
	case a.Proved:
		return Notice{Tone: Bad, Text: fmt.Sprintf("No. The best play from here leaves %d piles.", a.Measure)}
	}
	return Notice{Text: fmt.Sprintf("Too hard to tell. The best play found leaves %d piles.", a.Measure)}
}

func (a *accordionInput) draw(scene *Scene) {
	s, config := a.state, a.state.Config()
	b := &AccordionScene{
		Columns: a.columns, Rows: a.rows, Grid: config.Columns > 0, Stock: s.Stock(), CanDeal: s.Check(accordion.Deal()) == nil,
		Cursor: none, Source: a.source, Combos: config.Combos || config.EarnEvery > 0, Combo: s.Combo(),
		PowerUps: config.Deletes+config.Clears+config.EarnEvery > 0, Deletes: s.Deletes(), Clears: s.Clears(),
	}
	scene.Board, scene.Seats[0].Detail = b, count(len(a.line), "pile")
	if scene.MyTurn && len(a.line) > 0 {
		b.Cursor = a.cursor
	}
	var targets []accordion.Card
	if a.source != none {
		targets = s.Targets(a.line[a.source])
	}
	sources := s.Sources()
	for i, c := range a.line {
		b.Piles = append(b.Piles, Pile{
			Cell: s.Cell(i), Card: c.String(), Rank: rankLabel(c), Suit: c.Suit().Symbol(), Red: c.Suit().Red(),
			Movable: slices.Contains(sources, c), Target: slices.Contains(targets, c),
		})
	}
	scene.Status, scene.Keys = a.prompt(b, len(sources), len(targets)), a.keys(b)
	scene.Help.Controls = "Space or a click picks a pile up, and then the pile to put it on. If it cannot go there, that pile is picked up instead. " +
		"Tab jumps to the next that would do, and d deals. x deletes the pile under the cursor, and c clears its column. " +
		"Once every card is face up, w asks whether the game can still be won."
}

func (a *accordionInput) prompt(b *AccordionScene, sources, targets int) string {
	switch points := count(a.state.Score(0), "point"); {
	case a.state.Result().Won(0):
		return "Won! One pile, and " + points + "."
	case a.state.Over():
		return "No moves are left: " + count(len(a.line), "pile") + ", and " + points + "."
	case targets > 0:
		return "choose the pile to put " + cardLabel(a.line[a.source]) + " on"
	case a.source != none:
		return cardLabel(a.line[a.source]) + " has nowhere to go: pick another pile"
	case sources > 0 && b.CanDeal:
		return "pick up a pile, or deal"
	case sources > 0:
		return "pick up a pile"
	case b.CanDeal:
		return "deal a card"
	}
	return "only a power-up can help"
}

func (a *accordionInput) keys(b *AccordionScene) []Key {
	keys := []Key{legend(arrowKeys, "aim"), key("tab", "next"), key("space", "pick up")}
	if a.source != none {
		keys[2].Does = "put down"
	}
	if b.Stock > 0 {
		keys = append(keys, key("d", "deal"))
	} else {
		keys = append(keys, key("w", "winnable?"))
	}
	if b.PowerUps {
		keys = append(keys, key("x", "delete"), key("c", "clear"))
	}
	return keys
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
	switch m.Kind() {
	case accordion.KindStack:
		l.change.Cells = []board.Cell{l.change.Slides[0].To}
	case accordion.KindDeal:
		card := after.Line()[s.Piles()]
		l.Label, l.Story = "deal "+cardLabel(card), ""
		l.change.Dealt, l.change.Cells = card.String(), []board.Cell{s.Cell(s.Piles())}
	}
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
