// Package search plays any game that is a [board.State], and finds shortest
// paths in small graphs.
//
// A [Player] chooses moves. These five work on the five methods of a State
// alone, and get better with each optional capability:
//
//   - [Random] plays any legal move.
//   - [Greedy] looks one move ahead.
//   - [Minimax] is for games without chance.
//   - [Expectimax] is for games with dice or draws.
//   - [MCTS] is for wide games, hidden information, or games with no evaluator.
//
// Each is a [Searcher], as is every game's bot: given a [Request], it yields its
// best lines as they deepen, and can use a clock, several threads and a [Cache].
// [Best] returns just the last of them. [Review] judges the moves of a game, and
// [Solve] proves the result of a position.
//
// [PUCT] searches with a policy and value [Model] of your own, and its self-play
// yields the data to train one.
//
// An engine keeps nothing between calls, so one serves many goroutines, and its
// Choose does not allocate once warm. None peeks: each sees only the view of
// the seat to move. Running out of [Limits] is success and yields a legal move.
// Which move an engine picks may change between releases.
package search
