// Package board is the contract that every Parlor game keeps, and what can be
// built on that contract alone: checked play, random moves, move counts and
// records.
//
// A game is a [State]: a small comparable value with five methods. Playing a
// move returns a new state and leaves the old one as it was, so undo, map keys
// and sharing between goroutines need no care.
//
// No state holds a random generator. A die or a draw is a move made by
// [Chance], so a [Record] replays anywhere. Hidden information is a masked
// state: see [Hider].
//
// A game may also have capabilities, such as [Evaluator] and [Checker], which
// the engines in package search use when they are there. Package boardtest
// checks that a game obeys the laws.
package board
