package quinto

import "github.com/go-parlor/parlor/board"

// Effect is what a move does.
type Effect struct {
	Seat   board.Seat // who moves, or who gets the drawn tile
	Move   Move
	Tiles  []Tile // the tiles laid
	Runs   []Run  // the runs that score: along ranks, then along files
	Points int    // the sum of the runs' points
	Draws  int    // how many tiles the seat has yet to draw after the move
	Ends   bool   // whether the move ends the game
}

// Explain returns what m would do, or the zero Effect if [State.Check] refuses
// it. It tells nothing that the mover may not know.
func (s State) Explain(m Move) Effect {
	next, err := s.Play(m)
	if err != nil {
		return Effect{}
	}
	effect := Effect{
		Seat: s.Active(), Move: m, Tiles: m.Tiles(),
		Runs: next.grid.runs(m.squareList()), Points: s.Points(m), Ends: next.Over(),
	}
	if next.phase == drawing {
		effect.Draws = min(s.settings().handSize()-int(next.held[s.active]), next.bag())
	}
	return effect
}
