// Package parlor is a library of tabletop games. This package lists them, for
// programs that choose one at run time: see [Start]. Otherwise import just the
// game that you want.
//
//   - [github.com/go-parlor/parlor/quoridor]: a race of pawns through a maze of walls.
//   - [github.com/go-parlor/parlor/quinto]: a crossword of digits that add up to fives.
//   - [github.com/go-parlor/parlor/accordion]: a patience, and its grid variant Gridthuselah.
//   - [github.com/go-parlor/parlor/linksix]: Link ThreeSix, in which lines of three to six score.
//   - [github.com/go-parlor/parlor/turtle]: Turtle Burglars, a dice race on a board that you can edit.
//
// Each has the same shape. Start, New and Parse give a State, an immutable value
// that lists its Moves, checks them in Play, and prints as one line. ParseRecord
// reads a game, and NewBot is an opponent.
//
// These packages serve any game, yours included.
//
//   - [github.com/go-parlor/parlor/board]: the contract, results, errors and records.
//   - [github.com/go-parlor/parlor/game]: any game behind one type, with its variants and players by name.
//   - [github.com/go-parlor/parlor/game/session]: a game being played, with its seats, dice, clocks and save.
//   - [github.com/go-parlor/parlor/game/remote]: outside programs as players, and players served to them.
//   - [github.com/go-parlor/parlor/search]: minimax, expectimax, MCTS, PUCT and shortest paths.
//   - [github.com/go-parlor/parlor/search/arena]: matches and tournaments, with confidence intervals.
//   - [github.com/go-parlor/parlor/search/env]: batches of games, for reinforcement learning.
//   - [github.com/go-parlor/parlor/cmd]: the commands of the parlor program.
package parlor
