// Package env runs batches of games for reinforcement learning. It takes any
// game that is a [board.Encoder].
//
// A [Batch] is stepped by action numbers, and writes to [Buffers] that the
// caller owns. It plays the chance moves itself, and starts a new game as soon
// as one ends, so every environment always waits for a decision. With [New] the
// learner plays every seat, and with [Against] it plays one.
//
// A step does not allocate once the lists of moves have grown, unless the game
// or the opponent does. A game.State does, so give it the game's own state.
package env
