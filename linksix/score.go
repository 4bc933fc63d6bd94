package linksix

import "github.com/go-parlor/parlor/board"

// Run is an unbroken line of three or more of one seat's marks, with no more
// of them at either end.
type Run struct {
	Cells  []board.Cell // from one end to the other
	Points int
}

// Score returns the seat's points so far.
func (s State) Score(seat board.Seat) int { return s.score(s.marks(seat)) }

func (s State) score(marks cellSet) (total int) {
	for _, d := range directions {
		// The last cells of the runs of at least each length, from 3 up.
		ends := d.after(d.after(marks&^d.after(marks))&marks) & marks
		for length := minRun; ends != 0; length++ {
			longer := d.after(ends) & marks
			total += (ends.count() - longer.count()) * s.settings().points(length)
			ends = longer
		}
	}
	return total
}

// Runs returns the runs behind the seat's score: along ranks, then files, then
// rising and falling diagonals.
func (s State) Runs(seat board.Seat) []Run {
	marks := s.marks(seat)
	var runs []Run
	for _, d := range directions {
		starts := marks &^ d.after(marks) & d.before(marks&d.before(marks))
		for ; starts != 0; starts &= starts - 1 {
			var cells []board.Cell
			for cell := starts & -starts; cell != 0; cell = d.after(cell) & marks {
				cells = append(cells, cellAt(cell.first()))
			}
			runs = append(runs, Run{cells, s.settings().points(len(cells))})
		}
	}
	return runs
}
