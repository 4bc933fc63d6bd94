package main

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/deepen"
	"github.com/go-parlor/parlor/quoridor/internal/engine"
	"github.com/go-parlor/parlor/quoridor/internal/nnue"
	"github.com/go-parlor/parlor/quoridor/internal/position"
	"github.com/go-parlor/parlor/quoridor/internal/puct"
	"github.com/go-parlor/parlor/search/arena"
)

var promotionTest = arena.SPRT{Elo0: 0, Elo1: 20, Logistic: true}

// match plays pairs of games on the standard board until the test decides
// whether the challenger is better. If the pairs run out first, the score decides.
// With four players, each net has two seats.
func match(challenger, holder *nnue.Net, most, nodes int, rng *rand.Rand) (pairs arena.Pentanomial, better bool) {
	r := &referee{nodes: nodes}
	for played := map[position.Position]bool{}; len(played) < most; {
		r.tree.Begin(holder, standard(holder.Players()), math.MaxInt)
		open(&r.tree, rng)
		start := r.tree.Root().Position
		if played[start] {
			continue // its games would repeat, and count as new evidence
		}
		played[start] = true
		pairs[1+r.play(start, challenger, holder)+1-r.play(start, holder, challenger)]++
		if decision := promotionTest.Decide(pairs); decision != arena.Undecided {
			return pairs, decision == arena.AcceptH1
		}
	}
	return pairs, pairs.Elo().Value > 0
}

// referee plays games between nets, with the search that each would have in the library.
type referee struct {
	nodes     int
	router    position.Router
	tree      puct.Tree
	alphaBeta engine.Searcher
}

// play returns 1 if one of the even seats wins, -1 if an odd one does, and 0 if
// a position comes again, as it then would for ever.
func (r *referee) play(p position.Position, even, odd *nnue.Net) int {
	var n position.Node
	for seen := map[position.Position]bool{}; !seen[p] && len(seen) < maxPlies; {
		seen[p] = true
		r.router.Start(&n, p)
		if winner, ok := n.Winner(); ok {
			return 1 - 2*int(winner%2)
		}
		p.Play(r.choose(p, [...]*nnue.Net{even, odd}[p.Turn%2]))
	}
	return 0
}

func (r *referee) choose(p position.Position, net *nnue.Net) position.Move {
	if p.Players == position.MaxPlayers {
		r.tree.Begin(net, p, math.MaxInt)
		return think(&r.tree, r.nodes).Move
	}
	b := budget.New(context.Background(), r.nodes, 0)
	options := engine.Options{Net: net, Table: engine.TableFor(r.nodes)}
	r.alphaBeta.Run(&b, p, options, deepen.Plan{Lines: 1, Threads: 1}, nil)
	return r.alphaBeta.Best().Move
}
