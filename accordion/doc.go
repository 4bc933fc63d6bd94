// Package accordion is the traditional patience Accordion, and Gridthuselah,
// its variant on a grid by the author of joegame.
//
// Cards are dealt into a line of piles. A pile may be stacked on the pile one
// or three places before it if their top cards share a rank or a suit, and the
// line then closes up. The aim is to end with one pile. A [Config] changes the
// distances and the matching, lays every card out at the start, or adds a
// grid, combos and power-ups.
//
// Moves read 7S>7H, deal, draw=7S, delete=7S and clear=c. A game with no Deck
// follows each deal with a chance move, the draw. A game with a Deck keeps the
// order of its stock in the [State], and [State.View] hides it.
//
// A position is one line, broken here to fit:
//
//	accordion/1 size=5x5 distances=1,3 matching=rank-or-suit open=false
//	combos=true deletes=0 clears=0 earn=0 deck=- piles=7S,2D gone=7H next=?
//	drawing=false score=1 combo=0 held=0,0
package accordion
