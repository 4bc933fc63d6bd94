package beam

import (
	"cmp"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/gametest"
)

// drawCards draws distinct cards: as often a few, which fall into groups, as many.
func drawCards(t *rapid.T) (cards []Card) {
	rng := gametest.Rand(rapid.Uint64().Draw(t, "seed"))
	for _, i := range rng.Perm(52)[:[]int{2 + rng.IntN(10), 2 + rng.IntN(51), 52}[rng.IntN(3)]] {
		cards = append(cards, CardOf(i%ranks, i/ranks))
	}
	return cards
}

var matchings = []Rules{{ByRank: true, BySuit: true}, {ByRank: true}, {BySuit: true}}

func match(r Rules, a, b Card) bool {
	return r.ByRank && a.rank() == b.rank() || r.BySuit && a>>4 == b>>4
}

func TestPlanesEqualASlice(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		cards, rules := drawCards(t), rapid.SampledFrom(matchings).Draw(t, "rules")
		l, distance := lineOf(cards), rapid.IntRange(1, len(cards)-1).Draw(t, "distance")
		var g game
		g.set(rules)
		for place, c := range cards {
			matches := place >= distance && match(rules, c, cards[place-distance])
			if l.at(uint8(place)) != c || g.matches(&l, uint8(distance))>>place&1 != 0 != matches || l.ofRank(uint64(c.rank()))>>place&1 == 0 {
				t.Fatalf("place %d of %v is misread", place, cards)
			}
			if place >= distance {
				want := slices.Delete(slices.Clone(cards), place, place+1)
				removed, stacked := l, line{}
				removed.remove(uint8(place))
				stacked.stack(&l, uint8(place), uint8(place-distance))
				without := lineOf(want)
				if want[place-distance] = c; removed != without || stacked != lineOf(want) {
					t.Fatalf("place %d of %v is moved wrongly", place, cards)
				}
			}
		}
	})
}

func TestGroupsEqualAFloodFill(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		cards := drawCards(t)
		for _, rules := range matchings {
			var seen cardSet
			var flood func(Card)
			flood = func(c Card) {
				seen |= c.bit()
				for _, other := range cards {
					if seen&other.bit() == 0 && match(rules, c, other) {
						flood(other)
					}
				}
			}
			groups := 0
			for _, c := range cards {
				if seen&c.bit() == 0 {
					groups++
					flood(c)
				}
			}
			gametest.Equal(t, "the groups", seen.groups(rules.ByRank, rules.BySuit), groups)
		}
	})
}

func TestKeepBestEqualsSorting(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		worths := rapid.SliceOfN(rapid.Int32Range(-3, 3), 2, 40).Draw(t, "worths")
		count := rapid.IntRange(1, len(worths)-1).Draw(t, "count")
		var l level
		l.resize(len(worths))
		for _, worth := range worths {
			l.nodes = append(l.nodes, node{worth: worth})
		}
		l.keepBest(count)
		slices.SortFunc(l.nodes, func(a, b node) int { return cmp.Compare(a.worth, b.worth) })
		slices.Sort(worths)
		var kept []int32
		for _, n := range l.nodes {
			kept = append(kept, n.worth)
		}
		gametest.Equal(t, "the worths kept", kept, worths[len(worths)-count:])
	})
}

func TestLevelMergesOnlyEqualNodes(t *testing.T) {
	nodes := []node{{}, {line: line{5: 1}}, {counts: counts{piles: 1}}, {counts: counts{combo: 1}}, {counts: counts{deletes: 1}}, {counts: counts{clears: 1}}}
	var l level
	l.resize(len(nodes) + 1)
	l.reset()
	for _, n := range slices.Concat(nodes, nodes) {
		*l.spare() = n
		l.add(l.spare())
	}
	gametest.Equal(t, "the nodes", l.nodes, nodes)
}

func TestMemoryIsNotUndercounted(t *testing.T) {
	if reflect.TypeFor[node]().Size() > nodeBytes || reflect.TypeFor[link]().Size() > linkBytes {
		t.Error("nodeBytes or linkBytes is out of date")
	}
}
