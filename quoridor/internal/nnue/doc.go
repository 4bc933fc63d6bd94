// Package nnue is Quoridor's efficiently updatable neural nets: one for two
// players and one for four, of one design, each for every board and wall count.
//
// The first layer, the accumulator, sums a row of weights for each feature that
// is on, once as each seat sees the board. A move changes few features, so it is
// updated rather than summed again. Its positive units, the mover's first, feed
// the policy, which gives each move its prior, and a small hidden layer, which
// gives the value.
package nnue
