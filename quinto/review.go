package quinto

import "github.com/go-parlor/parlor/board"

// Decision is one turn of a game, beside the best that the hand allowed.
type Decision struct {
	Index      int // of the move in the record: At(Index) is the position before it
	Seat       board.Seat
	Move       Move
	Points     int
	Best       Move // a highest-scoring move: Move itself, if that is one
	BestPoints int
}

// Optimal reports whether no move would have scored more.
func (d Decision) Optimal() bool { return d.Points == d.BestPoints }

// Review returns every placement and pass of a game, in order. A Decision's
// Best shows tiles that its seat may still hold, so until the game is over give
// a player only their own.
func Review(record *Record) []Decision {
	if record == nil {
		return nil
	}
	var decisions []Decision
	index := 0
	for s, m := range record.All() {
		if s.Turn() != board.Chance {
			d := Decision{Index: index, Seat: s.Turn(), Move: m, Points: s.Points(m)}
			if d.Best, d.BestPoints = s.Best(); d.Optimal() {
				d.Best = m
			}
			decisions = append(decisions, d)
		}
		index++
	}
	return decisions
}
