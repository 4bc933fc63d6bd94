package kernel

import (
	"math"

	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// WallPriors holds a number for each wall.
type WallPriors [maze.Places]int16

// NoPrior is the prior of a wall that is not legal.
const NoPrior = math.MinInt16

// Priors gives each legal wall the sum of its base, its bonus and the weight of
// each set that it is in. It returns the highest. There must be a set for each
// weight, and at least one.
func (p Path) Priors(priors, base, bonus *WallPriors, sets []maze.Walls, weights []int16, legal *maze.Walls) int16 {
	if p == AVX2 {
		return priorsAVX2(priors, base, bonus, &sets[0].H, weights, &legal.H)
	}
	for w := range priors {
		priors[w] = NoPrior
	}
	for w := range legal.All {
		priors[w] = base[w] + bonus[w]
	}
	for i, weight := range weights {
		for w := range sets[i].And(*legal).All {
			priors[w] += weight
		}
	}
	highest := int16(NoPrior)
	for _, prior := range priors {
		highest = max(highest, prior)
	}
	return highest
}

// Above returns the walls whose prior is higher than a floor.
func (p Path) Above(priors *WallPriors, floor int16) (walls maze.Walls) {
	if p == AVX2 {
		walls.H, walls.V = aboveAVX2(priors, floor)
		return walls
	}
	for i := range 64 {
		// The sign of the difference, shifted in from the top.
		walls.H = walls.H>>1 | uint64(int64(floor)-int64(priors[i]))&(1<<63)
		walls.V = walls.V>>1 | uint64(int64(floor)-int64(priors[64+i]))&(1<<63)
	}
	return walls
}
