package accordion

import (
	"fmt"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

func events(s State, m Move) (events game.Effect) {
	effect := s.Explain(m)
	if effect.Dealt != 0 {
		dealt := game.Event{Kind: "deal", Piece: effect.Dealt.String()}
		if m.Kind() == KindDeal { // a draw names its card
			dealt.Phrase = "turns up " + dealt.Piece
		}
		events = append(events, dealt)
	}
	for _, card := range effect.Removed {
		pile, _ := s.Find(card)
		events = append(events, game.Event{Kind: "remove", Piece: card.String(), Cells: []board.Cell{s.Cell(pile)}})
	}
	for _, slide := range effect.Slides {
		events = append(events,
			game.Event{Kind: "slide", Piece: slide.Card.String(), Cells: []board.Cell{s.Cell(slide.From), s.Cell(slide.To)}})
	}
	if effect.Points != 0 {
		score := game.Event{Kind: "score", Number: effect.Points}
		if effect.Points > 1 { // every pile move scores one
			score.Phrase = fmt.Sprintf("scores %d", effect.Points)
		}
		events = append(events, score)
	}
	if effect.Earned {
		events = append(events, game.Event{Kind: "earn", Phrase: "earns a delete"})
	}
	return events
}
