package engine

// symmetry is a turn or a reflection of the board, which keeps every score.
type symmetry struct {
	image [maxCells]uint8
	pairs bool // it sorts all the cells into pairs
}

func symmetriesOf(width, height int) []symmetry {
	const flipCols, flipRows, transpose = 1, 2, 4
	var symmetries []symmetry
	for kind := 1; kind < transpose || kind < 2*transpose && width == height; kind++ {
		s := symmetry{pairs: kind < transpose}
		for i := range width * height {
			col, row := i%width, i/width
			cell := maxSide*row + col
			if kind&flipCols != 0 {
				col = width - 1 - col
			}
			if kind&flipRows != 0 {
				row = height - 1 - row
			}
			if kind&transpose != 0 {
				col, row = row, col
			}
			s.image[cell] = uint8(maxSide*row + col)
			s.pairs = s.pairs && int(s.image[cell]) != cell
		}
		symmetries = append(symmetries, s)
	}
	return symmetries
}

func (s *symmetry) of(set uint64) (image uint64) {
	for ; set != 0; set &= set - 1 {
		image |= 1 << s.image[first(set)]
	}
	return image
}

// Mirroring returns the moves after which the mover holds the image of every
// mark of the opponent, under a symmetry that pairs the cells. From there it
// can answer each move with its image, or move anywhere if it has that already.
// Every pair then ends up split, so the scores are equal: these moves cannot lose.
func (t *Tables) Mirroring(marks [2]uint64) (moves uint64) {
	mine, theirs := marks[mover(marks)], marks[1-mover(marks)]
	empty := t.cells &^ (mine | theirs)
	for i := range t.symmetries {
		if s := &t.symmetries[i]; s.pairs {
			switch due := s.of(theirs) &^ mine; {
			case due == 0:
				return empty
			case due&(due-1) == 0:
				moves |= due & empty
			}
		}
	}
	return moves
}

// drawingMoves returns moves that keep a draw if both seats can mirror under
// one symmetry, and otherwise none.
func (t *Tables) drawingMoves(marks [2]uint64) uint64 {
	for i := range t.symmetries {
		if s := &t.symmetries[i]; s.pairs && s.of(marks[mover(marks)])&^marks[1-mover(marks)] == 0 {
			return t.Mirroring(marks)
		}
	}
	return 0
}

// symmetriesKeeping returns those that leave the position as it is.
func (t *Tables) symmetriesKeeping(marks [2]uint64) (kept []*symmetry) {
	for i := range t.symmetries {
		if s := &t.symmetries[i]; s.of(marks[0]) == marks[0] && s.of(marks[1]) == marks[1] {
			kept = append(kept, s)
		}
	}
	return kept
}

// leastImage returns one position for all that the symmetries make of marks.
func leastImage(marks [2]uint64, symmetries []*symmetry) [2]uint64 {
	least := marks
	for _, s := range symmetries {
		if first := s.of(marks[0]); first <= least[0] {
			if second := s.of(marks[1]); first < least[0] || second < least[1] {
				least = [2]uint64{first, second}
			}
		}
	}
	return least
}
