// Package game is a game chosen at run time. It puts any game behind one type,
// [State], so that a program is written once for all of them.
//
// [Define] makes a [Game] of a [Spec], which needs only a name and a start.
// Each of Parlor's five has a function Game, and package parlor lists them as a
// [Set].
//
// A State allocates for each move that it lists or plays. A [Player] does not
// pay for that, since it thinks on the game's own types, which [As] returns.
package game
