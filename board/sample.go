package board

import (
	"math/rand/v2"

	"github.com/go-parlor/parlor/internal/random"
)

// Sample returns a random legal move: by its weight when Turn is [Chance], and
// uniformly otherwise. A nil rng is unseeded. It panics if s lists no moves.
func Sample[S State[S, M], M comparable](s S, rng *rand.Rand) M {
	return new(Sampler[S, M]).Sample(s, rng)
}

// Sampler draws moves as [Sample] does, without allocating once it is warm.
// Its zero value is ready. It serves one goroutine at a time.
type Sampler[S State[S, M], M comparable] struct {
	moves  []M
	totals []int // the running sum of the moves' weights

	// The capability is asserted once, on a pointer that each state is copied to.
	state    *S
	weighter Weighter[M]
}

// Sample returns the move that [Sample] would. It panics if s lists no moves.
func (p *Sampler[S, M]) Sample(s S, rng *rand.Rand) M {
	m, ok := p.sample(s, rng)
	if !ok {
		panic("board: Sample from a state that lists no moves")
	}
	return m
}

func (p *Sampler[S, M]) sample(s S, rng *rand.Rand) (m M, ok bool) {
	if p.state == nil {
		p.state = new(S)
		p.weighter, _ = any(p.state).(Weighter[M])
	}
	p.moves = s.AppendMoves(p.moves[:0])
	if len(p.moves) == 0 {
		return m, false
	}
	if p.weighter == nil || s.Turn() != Chance {
		return p.moves[random.IntN(rng, len(p.moves))], true
	}
	*p.state, p.totals = s, p.totals[:0]
	total := 0
	for _, m := range p.moves {
		total += p.weighter.Weight(m)
		p.totals = append(p.totals, total)
	}
	ticket, i := random.IntN(rng, total), 0
	for p.totals[i] <= ticket {
		i++
	}
	return p.moves[i], true
}
