// Package linksix is Link ThreeSix, a game by Kevin Hamilton Smith.
//
// Two players take turns marking any empty cell of a 6×6 board until it is
// full. Each unbroken run of a player's marks along a rank, a file or a
// diagonal scores once: 1, 3, 10 or 20 points for a run of 3, 4, 5 or 6. The
// higher score wins.
//
// A move is its cell, such as c3. A position reads
//
//	linksix/1 size=6x6 points=1,3,10,20 marks=c3,d3/c4
//
// with the marks of seat 0 before the slash. Their numbers give the turn.
package linksix
