package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// onEachPath checks a property on every path that this processor has.
func onEachPath(t *testing.T, property func(t *rapid.T, p Path, rng *rand.Rand)) {
	for name, p := range map[string]Path{"plain": Plain, "avx2": AVX2} {
		t.Run(name, func(t *testing.T) {
			if p == AVX2 && Fastest() != AVX2 {
				t.Skip("no AVX2 here")
			}
			gametest.Check(t, func(t *rapid.T) { property(t, p, gametest.Rand(rapid.Uint64().Draw(t, "seed"))) })
		})
	}
}

// numbers returns so many, each within a bound of 0.
func numbers(rng *rand.Rand, n, bound int) []int16 {
	all := make([]int16, n)
	for i := range all {
		all[i] = int16(rng.IntN(2*bound+1) - bound)
	}
	return all
}

// sparse returns a word with about one bit in 2^halvings set.
func sparse(rng *rand.Rand, halvings int) uint64 {
	word := ^uint64(0)
	for range halvings {
		word &= rng.Uint64()
	}
	return word
}

func accumulatorOf(p Path, units []int16) (sums Accumulator) {
	for b := range sums {
		pack(p, sums[b][:], units[b*BlockUnits:][:BlockUnits], 16)
	}
	return sums
}

func TestUpdateSumsTheRowsThatAreOn(t *testing.T) {
	const blocks = 400
	onEachPath(t, func(t *rapid.T, p Path, rng *rand.Rand) {
		// Many small weights or a few large ones, so that no sum overflows.
		largest, halvings := 8, 3
		if rng.IntN(2) == 0 {
			largest, halvings = math.MaxInt8, 6
		}
		var values []int8
		for _, value := range numbers(rng, blocks*BlockUnits, largest) {
			values = append(values, int8(value))
		}
		weights, words := p.PackRows(values), 4*(1+rng.IntN(MaxWords/4))
		rows := make([]Blocks, 64*words)
		for i := range rows {
			for pair := range slices.Chunk(rows[i][:], 2) {
				pair[0] = uint16(rng.IntN(blocks) &^ 1)
				pair[1] = pair[0] + 1
			}
		}
		var sums Accumulator
		before := make([]uint64, words)
		for range 3 {
			now, want := make([]uint64, words), make([]int16, Units)
			for i := range now {
				now[i] = sparse(rng, halvings+rng.IntN(9))
			}
			for feature, row := range rows {
				for unit := 0; unit < Units && now[feature/64]>>(feature%64)&1 != 0; unit++ {
					want[unit] += RowStep * int16(values[int(row[unit/BlockUnits])*BlockUnits+unit%BlockUnits])
				}
			}
			p.Update(&sums, &sums, &weights, rows, now, before)
			gametest.Equal(t, "whether the sums are right", sums == accumulatorOf(p, want), true)
			before = now
		}
	})
}

// firstLayer returns a random accumulator, and its units as the next layers take them.
func firstLayer(p Path, rng *rand.Rand, a *Active) (Accumulator, []int) {
	units, shift, first := numbers(rng, Units, One), int16(rng.IntN(2*One)-One), uint16(rng.IntN(Units))
	inputs := make([]int, Units)
	for i := range units {
		units[i] += shift
		inputs[(i+Units-int(first))%Units] = int(max(units[i], 0))
	}
	sums := accumulatorOf(p, units)
	p.Activate(a, &sums, first)
	return sums, inputs
}

func TestTheValueIsTwoLayersOfProducts(t *testing.T) {
	onEachPath(t, func(t *rapid.T, p Path, rng *rand.Rand) {
		var (
			active                   Active
			rows                     [Units]HiddenRow
			bias, got, want, outputs Hidden
		)
		sums, inputs := firstLayer(p, rng, &active)
		for i := range bias {
			bias[i], outputs[i] = rng.Int32N(2*One*One)-One*One, rng.Int32N(2*One)-One
		}
		want = bias
		for unit, input := range inputs {
			weights := numbers(rng, HiddenUnits, One)
			p.PackHidden(&rows[unit], weights)
			for i, weight := range weights {
				want[i] += int32(input) * int32(weight)
			}
		}
		p.Hidden(&got, &bias, &rows, &sums, &active)
		gametest.Equal(t, "the hidden layer", got, want)

		value := int32(0)
		for i, h := range want {
			value += max(h, 0) / One * outputs[i]
		}
		gametest.Equal(t, "the output", p.Output(&got, &outputs), value)
	})
}

func TestThePolicyIsALayerOfCoarseProducts(t *testing.T) {
	onEachPath(t, func(t *rapid.T, p Path, rng *rand.Rand) {
		var (
			active Active
			rows   [Units]PolicyRow
			bias   PolicyRow
		)
		sums, inputs := firstLayer(p, rng, &active)
		totals := numbers(rng, PolicyOutputs, 4*One)
		p.PackPolicy(&bias, totals)
		for unit, input := range inputs {
			weights := numbers(rng, PolicyOutputs, 16)
			p.PackPolicy(&rows[unit], weights)
			for i, weight := range weights {
				totals[i] += int16(math.Round(float64(input)*PolicyStep/One)) * weight
			}
		}
		var got, want Policy
		for _, count := range []int{PolicyTail, PolicyOutputs} {
			for i := PolicyOutputs - count; i < PolicyOutputs; i++ {
				want[i] = int16(math.Floor(float64(totals[i]) * PolicyOne / One))
			}
			p.Policy(&got, &bias, &rows, &sums, &active, count == PolicyTail)
			gametest.Equal(t, "whether the outputs are right", got == want, true)
		}
	})
}

func TestPriorsAddTheWeightsOfSets(t *testing.T) {
	onEachPath(t, func(t *rapid.T, p Path, rng *rand.Rand) {
		someWalls := func() maze.Walls { return maze.Walls{H: sparse(rng, rng.IntN(8)), V: sparse(rng, rng.IntN(8))} }
		base, bonus := WallPriors(numbers(rng, maze.Places, 3000)), WallPriors(numbers(rng, maze.Places, 500))
		weights, legal, floor := numbers(rng, 1+rng.IntN(21), 1000), someWalls(), numbers(rng, 1, 3000)[0]
		var sets []maze.Walls
		for range weights {
			sets = append(sets, someWalls())
		}
		var got, want WallPriors
		highest, above := int16(NoPrior), maze.Walls{}
		for w := range maze.Wall(maze.Places) {
			want[w] = base[w] + bonus[w]
			for i, set := range sets {
				if set.Has(w) {
					want[w] += weights[i]
				}
			}
			if !legal.Has(w) {
				want[w] = NoPrior
			}
			if want[w] > floor {
				above = above.Or(w.Set())
			}
			highest = max(highest, want[w])
		}
		gametest.Equal(t, "the highest", p.Priors(&got, &base, &bonus, sets, weights, &legal), highest)
		gametest.Equal(t, "whether the priors are right", got == want, true)
		gametest.Equal(t, "the walls above the floor", p.Above(&got, floor), above)
	})
}

func TestFloodsFindDistances(t *testing.T) {
	var floods Floods
	onEachPath(t, func(t *rapid.T, p Path, rng *rand.Rand) {
		floods.Reset(p)
		want := []uint8{}
		for range rng.IntN(30) {
			size := maze.Size{Width: uint8(9 - rng.IntN(1+rng.IntN(8))), Height: uint8(9 - rng.IntN(1+rng.IntN(7)))}
			someWalls := func() maze.Walls { return size.Inside().And(maze.Walls{H: sparse(rng, 3), V: sparse(rng, 3)}) }
			m, more := maze.Maze{Size: size, Walls: someWalls()}, someWalls()
			from, goal := maze.CellAt(rng.IntN(int(size.Width)), rng.IntN(int(size.Height))), maze.Goal(rng.IntN(4))
			floods.Add(new(m.Passages()), new(more.Closed()), from, size.Side(goal))

			m.Walls = m.Or(more)
			steps, ok := m.Distance(from, goal)
			if !ok {
				steps = maze.Unreachable
			}
			want = append(want, uint8(steps))
		}
		gametest.Equal(t, "the steps", floods.Run(), want)
	})
}

func someFloats(rng *rand.Rand, blocks int) []Floats {
	all := make([]Floats, blocks)
	for i := range blocks * BlockUnits {
		all[i/BlockUnits][i%BlockUnits] = rng.Float32()
	}
	return all
}

func TestTheTrainersPathsAgree(t *testing.T) {
	if Fastest() == Plain {
		t.Skip("there is only one path here")
	}
	// work runs every kernel on the results of the last.
	work := func(p Path, seed uint64) []Floats {
		rng := gametest.Rand(seed)
		all, index := someFloats(rng, 18), []int32{3, 0, 3, 1}[:rng.IntN(5)]
		v, scales, blocks := &all[16], all[17][:], all[4:8]
		p.Gather(v, blocks, index, scales)
		p.Scatter(v, blocks, index, scales)
		p.Dots(v, blocks, index, scales)
		step := &AdamStep{MeanRate: 0.1, SquareRate: 0.01, Keep: 0.9, Stride: 0.2, Epsilon: 0.3, Tiny: 0.05}
		p.Adam(all[:4], blocks, all[8:12], all[12:16], step)
		return all
	}
	gametest.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		got, want := work(AVX2, seed), work(Plain, seed)
		for b := range want {
			for i, x := range want[b] {
				if math.Abs(float64(got[b][i]-x)) > 1e-5*(1+math.Abs(float64(x))) {
					t.Fatalf("number %d of block %d is %v, want %v", i, b, got[b][i], x)
				}
			}
		}
	})
}
