package turtle

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/hashing"
)

const (
	// horizon is how many moves a playout lasts before Evaluate ends it.
	horizon = 600
	// roundsPerLook is how many rounds pass between looks at the evidence.
	roundsPerLook = 128
	// A lead of so many standard errors is enough to switch, or to stop looking.
	leadToSwitch = 1.0
	leadToSettle = 4.0
)

// tally is the results of a move's playouts.
type tally struct {
	total         float64
	rounds, nodes int
}

// rival is a move that might be better than Medium's, and its results less
// those of Medium's move, round by round.
type rival struct {
	move         Move
	sum, squares float64
	tally
}

// lead is the rival's advantage in standard errors.
func (r rival) lead() float64 { return r.sum / math.Sqrt(max(r.squares, 1)) }

// playOutMoves plays every move out in rounds, with all seats as Medium
// afterwards. The playouts of a round share their dice, so that most of the
// luck cancels out.
func playOutMoves(ctx context.Context, s State, rng *rand.Rand, nodes int) (Move, error) {
	p := newPlayouts(s, seedFrom(rng), budget.New(ctx, nodes, 0))
	usual := s.sensibleMove()
	best := p.compare(s, usual, appendRivals(make([]rival, 0, maxPlayers), s.Moves(), usual))
	if err := p.budget.ContextErr(); err != nil {
		return Move{}, err
	}
	return best, nil
}

func seedFrom(rng *rand.Rand) uint64 {
	if rng == nil {
		return rand.Uint64()
	}
	return rng.Uint64()
}

func appendRivals(rivals []rival, moves []Move, usual Move) []rival {
	for _, m := range moves {
		if m != usual {
			rivals = append(rivals, rival{move: m})
		}
	}
	return rivals
}

// compare returns the usual move, unless a rival does clearly better.
func (p *playouts) compare(s State, usual Move, rivals []rival) Move {
	for round := 1; !p.budget.Stopped() && (round%roundsPerLook != 0 || !settled(rivals)); round++ {
		p.playRound(s, usual, rivals)
	}
	best := rival{move: usual}
	for _, r := range rivals {
		if r.lead() > leadToSwitch && r.sum > best.sum {
			best = r
		}
	}
	return best.move
}

// settled reports whether every rival is clearly worse, or all but one that is
// clearly better.
func settled(rivals []rival) bool {
	better := 0
	for _, r := range rivals {
		if math.Abs(r.lead()) < leadToSettle {
			return false
		}
		if r.sum > 0 {
			better++
		}
	}
	return better <= 1
}

type playouts struct {
	me      board.Seat
	die     []int
	seed    uint64 // of the round
	horizon int
	budget  budget.Budget
	usual   tally
}

func newPlayouts(s State, seed uint64, work budget.Budget) playouts {
	return playouts{me: s.Turn(), die: s.Config().Board.Die, seed: seed, horizon: horizon, budget: work}
}

func (p *playouts) playRound(s State, usual Move, rivals []rival) {
	p.seed = hashing.Add(p.seed, 0)
	baseline := p.record(&p.usual, s.Next(usual))
	for i := range rivals {
		gain := p.record(&rivals[i].tally, s.Next(rivals[i].move)) - baseline
		if p.budget.Stopped() {
			return
		}
		rivals[i].sum += gain
		rivals[i].squares += gain * gain
	}
}

// record plays one game out, and adds it to a tally unless it was cut short.
func (p *playouts) record(t *tally, s State) float64 {
	before := p.budget.Nodes()
	value := p.value(s)
	if !p.budget.Stopped() {
		t.total += value
		t.rounds++
		t.nodes += p.budget.Nodes() - before
	}
	return value
}

// value plays one game out. Each seat has its own run of dice, which stays in
// step between playouts even when another seat gets an extra roll.
func (p *playouts) value(s State) float64 {
	var rolled [maxPlayers]uint64
	for moves := 0; moves < p.horizon && !s.Over() && p.budget.Spend(); moves++ {
		if !s.Phase().isRoll() {
			s = s.Next(s.sensibleMove())
			continue
		}
		seat := s.active()
		rolled[seat] += maxPlayers
		face, _ := bits.Mul64(hashing.Add(p.seed, rolled[seat]+uint64(seat)), uint64(len(p.die)))
		s = s.Next(makeMove(KindRoll, p.die[face]))
	}
	return s.Evaluate(p.me)
}
