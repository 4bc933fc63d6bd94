package search

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"
)

const maxNodes = 128

// Set is a set of nodes from 0 to 127: an immutable value that can be compared
// with ==. Its zero value is empty. A node out of range panics.
type Set struct {
	low, high uint64 // nodes 0..63 and 64..127
}

// SetOf returns the set of these nodes.
func SetOf(nodes ...int) Set {
	var s Set
	for _, node := range nodes {
		s = s.With(node)
	}
	return s
}

// nodeError formats late, so that checkNode is inlined.
type nodeError int

func (e nodeError) Error() string { return fmt.Sprintf("search: node %d is not 0..127", int(e)) }

func checkNode(node int) {
	if uint(node) >= maxNodes {
		panic(nodeError(node))
	}
}

func only(node int) Set {
	checkNode(node)
	// One of the two shifts is by 64 or more, which gives 0.
	return Set{1 << uint(node), 1 << uint(node-64)}
}

// Has reports whether the node is in s.
func (s Set) Has(node int) bool { return s.meets(only(node)) }

// With returns s with the node added.
func (s Set) With(node int) Set { return s.or(only(node)) }

// Without returns s with the node removed.
func (s Set) Without(node int) Set { return s.minus(only(node)) }

// Len returns the number of nodes in s.
func (s Set) Len() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// All yields the nodes in rising order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; !rest.empty() && yield(rest.first()); {
			rest = rest.rest()
		}
	}
}

// String lists the nodes as a slice prints, such as [1 4 9].
func (s Set) String() string { return fmt.Sprint(slices.Collect(s.All())) }

func (s Set) empty() bool      { return s.low|s.high == 0 }
func (s Set) meets(t Set) bool { return s.low&t.low|s.high&t.high != 0 }
func (s Set) or(t Set) Set     { return Set{s.low | t.low, s.high | t.high} }
func (s Set) and(t Set) Set    { return Set{s.low & t.low, s.high & t.high} }
func (s Set) xor(t Set) Set    { return Set{s.low ^ t.low, s.high ^ t.high} }
func (s Set) minus(t Set) Set  { return Set{s.low &^ t.low, s.high &^ t.high} }

// raise adds n, from 1 to 63, to every node, and lower takes it away. The masks
// spare each shift a range check.
func (s Set) raise(n uint) Set { return Set{s.low << (n & 63), s.high<<(n&63) | s.low>>(-n&63)} }
func (s Set) lower(n uint) Set { return Set{s.low>>(n&63) | s.high<<(-n&63), s.high >> (n & 63)} }

// first returns the lowest node of a set that is not empty.
func (s Set) first() int {
	if s.low != 0 {
		return bits.TrailingZeros64(s.low)
	}
	return 64 + bits.TrailingZeros64(s.high)&63
}

// rest returns s without its lowest node.
func (s Set) rest() Set {
	if s.low != 0 {
		return Set{s.low & (s.low - 1), s.high}
	}
	return Set{0, s.high & (s.high - 1)}
}
