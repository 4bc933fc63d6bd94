// Package turtle is Turtle Burglars, a game by Shawn Anderson and his daughter.
//
// Two to four players race round a ring of tiles by the roll of a die, picking
// up, dropping and stealing tokens. The first to reach the finish with enough
// tokens wins. There are two decisions: whether to pay for the shortcut, and
// whom to rob. The track and all its numbers are a [Board], which a designer
// can edit in Go or load with [ParseBoard].
//
// The moves are roll=4 (a chance move), shortcut, long and rob=2. A position
// is one line that holds the whole board, shown here on two:
//
//	turtle/1 players=2 win=5 start=0/1 die=1,2,3 shortcut=3,6 cost=2 track=0,+2,0,jail,-1,steal
//	tiles=3/4 tokens=2/1 jailed=1 turn=0 phase=choose
//
// [Solve] gives the exact chances and the best decisions for two players.
package turtle
