// Package quinto is Quinto, a crossword game with digits that 3M published in
// the 1960s.
//
// Two to four players hold hidden hands of five tiles, numbered 0 to 9. A move
// lays tiles in one rank or file, joined to those on the board, so that no run
// is longer than five and every run sums to a multiple of five. It scores the
// sum of each run that it makes or grows. The game ends when everyone has
// passed or has no tiles, and the highest total wins.
//
// A move is a placement such as g7=5,h7=5, or pass. Tiles are dealt and drawn
// by chance moves such as draw=7, which [board.Record.Settle] plays. A position
// is one line:
//
//	quinto/1 players=2 size=13x13 base=5 maxrun=5 handsize=5 tiles=7,6,6,7,10,6,10,14,12,12 deduct=false board=g7=5,h7=5 hands=?5/0,2,7,7,9 scores=10/0 phase=place turn=1 passes=0
//
// That one is a view: ?5 is a hidden hand of five tiles. A full State and a
// Record hold every hand, so show a player only [State.View].
//
// [FromSetup] enters a position from a real table, [State.Best] finds the
// highest-scoring move, and [Review] compares each move of a game with it.
package quinto
