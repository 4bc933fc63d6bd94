package engine

// The settings of the search, chosen by matches between versions of the engine.
const (
	// A move is searched less deeply the further its prior is behind the highest:
	// so many sixteenths of a ply for each Unit.
	reductionRate     = 15
	rootReductionRate = 14

	// Below the root, a move is not tried at all unless its prior is this close
	// to the highest, so every move gets its turn as the depth grows.
	spread        = 320
	spreadEachPly = 224

	// A static score this far above beta is believed without a search (reverse futility pruning).
	futilityMargin  = 50
	futilityEachPly = 80

	// What a wall's prior gains by being the last to refute a move at its ply,
	// and the most that it gains or loses by its history.
	killerBonus  = 288
	historyBest  = 512
	historyWorst = -128

	// aspiration is half the width of an iteration's first window.
	aspiration = 60
)
