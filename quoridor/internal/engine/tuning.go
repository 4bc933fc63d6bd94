package engine

// The settings of the search, chosen by matches between versions of the engine.
const (
	// A move is searched less deeply the less promising it is than the best:
	// so many sixteenths of a ply for each Unit of prior.
	reductionRate     = 15
	rootReductionRate = 10

	// Below the root, a move is not tried at all unless its prior is this
	// close to the best, so every move gets its turn as the depth grows.
	spread        = 256
	spreadEachPly = 256

	// An estimate this far above beta is believed without a search.
	safeLead        = 60
	safeLeadEachPly = 80

	// What a wall's prior gains by being the last to refute a move at its
	// ply, and the most that it gains or loses by its history.
	killerPrior  = 256
	historyBest  = 512
	historyWorst = -128

	// aspiration is half the width of an iteration's first window.
	aspiration = 60
)
