package quoridor_test

import (
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/quoridor"
)

// slowTree is every position that can follow one, with its moves to the end.
// The mover wins if they are odd and loses if they are even.
type slowTree struct {
	states []quoridor.State
	index  map[quoridor.State]int
	plies  []int
}

const endless = -1

// slowSolve solves a position by the public rules alone. It finds the games
// that end in no moves, then in one, and so on: whatever is left is a draw.
func slowSolve(root quoridor.State) *slowTree {
	tree := &slowTree{states: []quoridor.State{root}, index: map[quoridor.State]int{root: 0}}
	var children [][]int
	for i := 0; i < len(tree.states); i++ {
		children, tree.plies = append(children, nil), append(tree.plies, endless)
		for _, m := range tree.states[i].Moves() {
			next := tree.states[i].Next(m)
			if _, seen := tree.index[next]; !seen {
				tree.index[next], tree.states = len(tree.states), append(tree.states, next)
			}
			children[i] = append(children[i], tree.index[next])
		}
	}
	for plies, found := 0, true; found; plies++ {
		found = false
		for i := range tree.states {
			if tree.plies[i] == endless && tree.endsIn(plies, children[i]) {
				tree.plies[i], found = plies, true
			}
		}
	}
	return tree
}

// endsIn needs one move to a lost position for a win, and for a loss that all
// moves lead to won ones.
func (tree *slowTree) endsIn(plies int, children []int) bool {
	winning := plies%2 == 1
	for _, child := range children {
		reply := tree.plies[child]
		if winning && reply == plies-1 {
			return true
		}
		if !winning && (reply == endless || reply%2 == 0) {
			return false
		}
	}
	return !winning
}

func (tree *slowTree) pliesOf(s quoridor.State) int { return tree.plies[tree.index[s]] }

func (tree *slowTree) result(s quoridor.State) board.Result {
	switch plies := tree.pliesOf(s); {
	case plies == endless:
		return board.Draw()
	case plies%2 == 1:
		return board.Win(s.Turn())
	}
	return board.Win(1 - s.Turn())
}
