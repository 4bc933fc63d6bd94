package game

import "math/rand/v2"

// Probes help the referee to test someone's port of a game, by leading it to
// what random play would miss. Each is optional.
type Probes[S, M any] struct {
	// Strays returns moves that can be written, legal or not: all of them where
	// they are few, and otherwise near misses.
	Strays func(S, *rand.Rand) []M
	// Gain is what a legal move gains for its mover. Nil means the points that it scores.
	Gain func(S, M) int
	// Rare lists positions that random play would hardly reach.
	Rare []Rarity
}

// Rarity is a position given by how it differs from a start.
type Rarity struct {
	Fields string // that replace the start's, as in "pawns=e8/e9"
	Moves  string // that are then played
}

// Probes returns the game's probes, with a stand-in for each function that it lacks.
func (g *Game) Probes() Probes[State, Move] { return g.rules.probes() }

func (r *typedRules[S, M]) probes() Probes[State, Move] {
	own := r.spec.Probes
	probes := Probes[State, Move]{
		Strays: func(State, *rand.Rand) []Move { return nil },
		Gain:   pointsScored,
		Rare:   append([]Rarity(nil), own.Rare...),
	}
	if own.Strays != nil {
		probes.Strays = func(s State, rng *rand.Rand) []Move { return movesOf(own.Strays(s.value.(S), rng)) }
	}
	if own.Gain != nil {
		probes.Gain = func(s State, m Move) int { return own.Gain(s.value.(S), m.value.(M)) }
	}
	return probes
}

func pointsScored(s State, m Move) int {
	seat, before := s.Turn(), s.Scores()
	if before == nil || seat < 0 {
		return 0
	}
	return s.Next(m).Scores()[seat] - before[seat]
}

func movesOf[M comparable](own []M) (moves []Move) {
	for _, m := range own {
		moves = append(moves, MoveOf(m))
	}
	return moves
}
