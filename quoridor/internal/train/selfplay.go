package main

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-parlor/parlor/quoridor/internal/nnue"
	"github.com/go-parlor/parlor/quoridor/internal/position"
	"github.com/go-parlor/parlor/quoridor/internal/puct"
)

const (
	// maxPlies ends a game in which the pawns shuffle.
	maxPlies = 160

	// At the root, so many moves are guessed at a high temperature and tried
	// once, so that the policy can learn of moves that it overlooks.
	noiseMoves       = 6
	noiseTemperature = 2

	// How often a move is guessed, or drawn by its visits, in place of the best.
	// So the net also learns the poor positions that a search must judge.
	guessShare = 0.07
	drawShare  = 0.3

	// A game whose leader has this chance is soon cut short.
	decidedChance = 0.975

	// The policy learns its own priors, flattened, plus so many nats for each 1
	// in a move's log odds of winning. So a prior tells how much a move loses.
	priorMemory = 0.7
	valueWeight = 4
	// marginInLogOdds converts the margin's part of a utility, as at a fair share of the chances.
	marginInLogOdds = 16.0 / 3
)

// Each of four seats draws one of these for a game, so that the net learns to
// meet rivals who play to win and rivals who only chase the leader.
var marginWeights = [...]float32{0.01, 0.04, 0.1, 0.2}

// lambda is the weight of what follows a position in its target, by the number of players.
var lambda = map[uint8]float32{2: 0.77, 4: 0.82}

// selfPlayer plays a net against itself.
type selfPlayer struct {
	net         *nnue.Net
	simulations int // for each move, counting those kept from the last
	tree        puct.Tree
	turns       []turn
	tried       []triedMove
}

// turn is a sample without its chances, and what they are made from.
type turn struct {
	sample
	best, played puct.Chances // by the search
	followed     bool         // the search looked well at the move that was played
}

type triedMove struct {
	move    position.Move
	logOdds float64
}

// appendGame plays a game, and appends its samples to a file.
func (p *selfPlayer) appendGame(file []byte, rng *rand.Rand) []byte {
	t := &p.tree
	t.Begin(p.net, drawVariant(p.net.Players(), rng), math.MaxInt)
	for seat := range t.MarginWeights {
		t.MarginWeights[seat] = marginWeights[rng.IntN(len(marginWeights))]
	}
	open(t, rng)
	p.turns = p.turns[:0]
	for range maxPlies {
		best := p.search(rng)
		played := p.choose(best, rng)
		p.turns = append(p.turns, turn{
			sample:   p.describe(),
			best:     t.Chances(best),
			played:   t.Chances(played),
			followed: t.Visits(played) >= min(8, t.Visits(best)),
		})
		next, chances := t.Root().Position, t.Chances(played)
		next.Play(played.Move)
		// Among four, any wall in hand may yet be thrown at the leader.
		safe := next.Players == 2 || next.Left == [position.MaxPlayers]uint8{}
		if next.Over() || safe && slices.Max(chances[:]) > decidedChance && rng.IntN(4) == 0 {
			break
		}
		t.Advance(played.Move)
		if _, decided := t.Root().Winner(); decided {
			break
		}
	}
	p.lookBack()
	for _, turn := range p.turns {
		if turn.moves[0] != position.Pass {
			file = turn.appendTo(file)
		}
	}
	return file
}

// search returns the most visited move.
func (p *selfPlayer) search(rng *rand.Rand) *puct.Branch {
	t := &p.tree
	var noise lottery
	noise.byPolicy(t, noiseTemperature)
	for range noiseMoves {
		if b := &t.Branches()[noise.draw(rng)]; t.Visits(b) == 0 {
			t.Simulate(b)
		}
	}
	return think(t, p.simulations)
}

// think searches until the root has so many visits, at least a third of them new.
func think(t *puct.Tree, simulations int) *puct.Branch {
	return t.Search(simulations, simulations/3, func(*puct.Branch) bool { return true }, func() bool { return true })
}

func (p *selfPlayer) choose(best *puct.Branch, rng *rand.Rand) *puct.Branch {
	t, branches := &p.tree, p.tree.Branches()
	repeats := slices.ContainsFunc(p.turns, func(earlier turn) bool { return earlier.Position == t.Root().Position })
	switch chance := rng.Float64(); {
	case repeats || chance < guessShare:
		return guess(t, noiseTemperature, rng)
	case chance < guessShare+drawShare:
		var byVisits lottery
		for i := range branches {
			byVisits.add(float32(t.Visits(&branches[i])))
		}
		return &branches[byVisits.draw(rng)]
	}
	return best
}

// describe returns the root's sample, with the policy's target.
func (p *selfPlayer) describe() sample {
	t := &p.tree
	p.tried = p.tried[:0]
	for _, b := range t.Branches() {
		if t.Visits(&b) > 0 {
			const margin = 0.01 // keeps the log odds finite
			chance := float64(t.Chances(&b)[t.Root().Turn])
			value := math.Log((chance + margin) / (1 - chance + margin))
			value += marginInLogOdds * float64(t.MarginWeights[t.Root().Turn]*t.Margin(&b))
			prior := -float64(b.Behind) / nnue.Unit
			p.tried = append(p.tried, triedMove{move: b.Move, logOdds: valueWeight*value + priorMemory*prior})
		}
	}
	slices.SortFunc(p.tried, func(a, b triedMove) int { return cmp.Compare(b.logOdds, a.logOdds) })
	s := sample{Position: t.Root().Position}
	for i, tried := range p.tried[:min(len(p.tried), keptMoves)] {
		odds := nnue.Odds(int((p.tried[0].logOdds - tried.logOdds) * nnue.Unit))
		s.moves[i], s.shares[i] = tried.move, uint8(math.MaxUint8*odds+0.5)
	}
	return s
}

// lookBack gives each turn its chances: the search's, corrected by how the
// move that was played turned out (TD(λ)).
func (p *selfPlayer) lookBack() {
	var later puct.Chances
	weight := lambda[p.net.Players()]
	for i := range slices.Backward(p.turns) {
		turn := &p.turns[i]
		chances, total := turn.best, float32(0)
		for seat := range chances {
			if i < len(p.turns)-1 && turn.followed {
				chances[seat] = max(chances[seat]+weight*(later[seat]-turn.played[seat]), 0)
			}
			total += chances[seat]
		}
		for seat, chance := range chances {
			later[seat] = chance / total
			turn.chances[seat] = uint16(later[seat] * math.MaxUint16)
		}
	}
}
