package ui

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
)

func (a *accordionInput) draw(scene *Scene) {
	s, config := a.state, a.state.Config()
	b := &AccordionScene{
		Columns: a.columns, Rows: a.rows, Grid: config.Columns > 0,
		Stock: s.Stock(), CanDeal: s.Check(accordion.Deal()) == nil,
		Cursor: none, Source: a.source, Signs: signsOf(scene, a.signs),
		Combos: config.Combos || config.EarnEvery > 0, Combo: s.Combo(),
		PowerUps: config.Deletes+config.Clears+config.EarnEvery > 0, Deletes: s.Deletes(), Clears: s.Clears(),
	}
	scene.Board, scene.Seats[0].Detail = b, count(len(a.line), "pile")
	if scene.MyTurn && len(a.line) > 0 && a.hasCursor() {
		b.Cursor = a.cursor
	}
	for _, m := range scene.Marked {
		if m.Move == accordion.Deal().String() {
			b.MarkedDeal = m.Kind
		}
	}
	sources := s.Sources()
	for i, c := range a.line {
		b.Piles = append(b.Piles, Pile{
			Cell: s.Cell(i), Card: c.String(), Rank: rankLabel(c), Suit: c.Suit().Symbol(), Red: c.Suit().Red(),
			Movable: slices.Contains(sources, c), Target: a.isTarget(i), Hovered: scene.MyTurn && a.isHovered(i),
		})
	}
	scene.Status, scene.Keys = a.prompt(b, len(sources)), a.keys(scene, b)
	a.help(scene.Help, b)
}

func (a *accordionInput) isTarget(pile int) bool {
	if a.source == none || pile == a.source {
		return false
	}
	return a.state.Check(a.stack(a.source, pile)) == nil || a.eitherWay && a.state.Check(a.stack(pile, a.source)) == nil
}

func (a *accordionInput) isHovered(pile int) bool {
	hovered := a.pileAt(a.hover)
	return pile == hovered || a.armed == accordion.KindClear && hovered != none && pile%a.columns == hovered%a.columns
}

func (a *accordionInput) signs(move string) (signs []Sign) {
	m, _ := accordion.ParseMove(move)
	cellOf := func(c accordion.Card) board.Cell { return a.state.Cell(slices.Index(a.line, c)) }
	for _, removed := range a.state.Explain(m).Removed {
		signs = append(signs, Sign{At: cellOf(removed)})
	}
	if card, _ := m.Card(); m.Kind() == accordion.KindStack && len(signs) > 0 {
		signs[0].From = new(cellOf(card))
	}
	return signs
}

var sharedTraits = map[accordion.Matching]string{
	accordion.RankOrSuit: "a rank or a suit",
	accordion.RankOnly:   "a rank",
	accordion.SuitOnly:   "a suit",
}

// reword shows the cards of a mismatch as they look on the piles.
func (a *accordionInput) reword(refused *board.MoveError) (string, bool) {
	if !errors.Is(refused, accordion.ErrNoMatch) {
		return "", false
	}
	card, _ := a.state.At(refused.Cells[0])
	onto, _ := a.state.At(refused.Cells[1])
	return fmt.Sprintf("%s and %s do not share %s.", cardLabel(card), cardLabel(onto), sharedTraits[a.state.Config().Matching]), true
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

func (a *accordionInput) prompt(b *AccordionScene, sources int) string {
	hasTarget := slices.ContainsFunc(b.Piles, func(p Pile) bool { return p.Target })
	switch points := count(a.state.Score(0), "point"); {
	case a.state.Result().Won(0):
		return "Won! One pile, and " + points + "."
	case a.state.Over():
		return "No moves are left: " + count(len(a.line), "pile") + ", and " + points + "."
	case a.armed == accordion.KindDelete:
		return a.clickWord() + " the pile to delete"
	case a.armed == accordion.KindClear:
		return a.clickWord() + " a pile in the column to clear"
	case hasTarget && a.eitherWay:
		return "choose the pile to stack with " + cardLabel(a.line[a.source])
	case hasTarget:
		return "choose the pile to put " + cardLabel(a.line[a.source]) + " on"
	case a.source != none:
		return cardLabel(a.line[a.source]) + " has nowhere to go: pick another pile"
	case a.myTurn() && a.lost():
		return "this deal can no longer be won, but you can play on"
	case sources > 0 && b.CanDeal:
		return "pick up a pile, or deal"
	case sources > 0:
		return "pick up a pile"
	case b.CanDeal:
		return "deal a card"
	}
	return "only a power-up can help"
}

func (a *accordionInput) keys(scene *Scene, b *AccordionScene) []Key {
	pick := legend("Space", "pick up")
	if a.source != none {
		pick.Does = "put down"
	}
	keys := []Key{legend(arrowKeys+" Tab", "aim"), pick, key("w", "winnable?").onlyIf(scene.MyTurn && b.Stock == 0)}
	if b.PowerUps {
		keys = append(keys,
			key("x", "delete").onlyIf(scene.MyTurn && b.Deletes > 0),
			key("c", "clear").onlyIf(scene.MyTurn && b.Clears > 0))
	}
	return append(keys,
		key("enter", "play hint").onlyIf(a.suggested != accordion.Move{}),
		key("d", "deal").onlyIf(scene.MyTurn && b.CanDeal))
}

func (a *accordionInput) help(help *Help, b *AccordionScene) {
	config := a.state.Config()
	if config.Combos {
		help.Rules += " Such a combo scores 1, then 2, then 3 and so on, until a deal or a power-up ends it."
	}
	if config.EarnEvery > 0 {
		help.Rules += fmt.Sprintf(" Each run of %s earns a delete.", count(config.EarnEvery, "move"))
	}
	c := controls{
		pointer: "{Click} two piles, in either order, to stack them, and the stock to deal.",
		drags:   "You can also drag a pile. A bar under a card means that it can move.",
		keys:    "Space picks a pile up and puts it down, Tab goes to the next that would do, and d deals.",
	}
	if b.PowerUps {
		help.Rules += " A delete takes one pile out of the game, and a clear a whole column."
		c.drags += " {Click} a power-up and a pile, in either order."
		c.keys += " x deletes the pile that is picked up or under the cursor, and c clears its column."
	}
	help.Controls = a.tellControls(c) + " Once every card is face up, you are told if a short search shows that no win is left."
}
