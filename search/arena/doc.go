// Package arena plays many games between players and says who is stronger, and
// how sure that is. With one player it is a simulator for game designers.
//
// [Run] gives the totals and [Games] gives each game. A [Tournament] adds round
// robins and gauntlets with ratings, openings from a book, an [SPRT], and
// resuming. Read the results of players who swap seats as a [Standing], whose
// intervals allow for pairs of games.
//
// Every game follows from the seed and its own index, so the results do not
// depend on the number of workers, and ranges of a run can be played apart and
// joined by [Merge]. That holds for players that take all their randomness from
// the rng they are given and are not limited by the clock.
//
// A player is handed only its seat's view of the game, and is asked to Choose.
// A [search.Searcher] gets a Request, with the Clock and the History, if the run
// has a Clock or Repetitions, or if a [Starter] started it.
package arena
