// Package quoridor is Quoridor, a game by Mirko Marchesi.
//
// Two or four pawns race across a 9×9 board. On its turn a seat steps its
// pawn, jumping any pawn in the way, or places a wall two cells long. A wall
// may not leave any pawn without a path. The first pawn to reach the far side
// wins. There are no draws, so a game can go on for ever.
//
// A pawn's move is its destination, such as e2. A wall is the cell to the lower
// left of its middle and then h or v: e3h lies between ranks 3 and 4 along
// files e and f. A seat that can do neither plays pass. A position reads
//
//	quoridor/1 size=9x9 players=2 walls=10 pawns=e2/e8 left=9/10 placed=e3h turn=1
//
// A [Dialect] reads and writes the records of other programs.
package quoridor
