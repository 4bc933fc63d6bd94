package arena

import (
	"cmp"
	"math"
	"slices"
)

// maxTables is enough for a round robin of 45 players in a game for two.
const maxTables = 1000

// roundRobin returns every way to choose size of the players, in order. It
// stops once there are more than maxTables.
func roundRobin(players, size int) (tables [][]int) {
	var extend func(table []int, next int)
	extend = func(table []int, next int) {
		if len(table) == size {
			tables = append(tables, slices.Clone(table))
			return
		}
		for ; next+size-len(table) <= players && len(tables) <= maxTables; next++ {
			extend(append(table, next), next+1)
		}
	}
	extend(nil, 0)
	return tables
}

// gauntlet returns the tables of a round robin that the first player is at.
func gauntlet(players, size int) [][]int {
	return slices.DeleteFunc(roundRobin(players, size), func(table []int) bool { return table[0] != 0 })
}

// Range is the games with the indexes First to First+Games-1.
type Range struct {
	First int `json:"first"`
	Games int `json:"games"`
}

func (r Range) end() int { return r.First + r.Games }

// covers reports whether one of some joined ranges holds an index.
func covers(ranges []Range, index int) bool {
	i, found := slices.BinarySearchFunc(ranges, index, func(r Range, index int) int { return cmp.Compare(r.First, index) })
	return found || i > 0 && index < ranges[i-1].end()
}

// join sorts ranges in place, and makes one of those that touch.
func join(ranges []Range) ([]Range, error) {
	slices.SortFunc(ranges, func(a, b Range) int { return cmp.Compare(a.First, b.First) })
	joined := ranges[:0]
	for _, r := range ranges {
		switch last := len(joined) - 1; {
		case r.First < 0 || r.Games < 1 || r.Games > math.MaxInt-r.First:
			return nil, invalid("range: it has %d games from game %d", r.Games, r.First)
		case last < 0 || r.First > joined[last].end():
			joined = append(joined, r)
		case r.First == joined[last].end():
			joined[last].Games += r.Games
		default:
			return nil, invalid("ranges: they overlap, and game %d would count twice", r.First)
		}
	}
	return joined, nil
}
