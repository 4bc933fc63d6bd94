package nnue

import (
	"github.com/go-parlor/parlor/quoridor/internal/kernel"
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

// Unit is log odds of 1, in a value or a prior.
const Unit = kernel.PolicyOne

// Evaluator runs a net. It serves one goroutine.
type Evaluator struct {
	Reader
	net  *Net
	view *view

	before features
	hidden kernel.Hidden
	policy kernel.Policy
	priors kernel.WallPriors
	traits Traits
}

// Evaluation is what the net has worked out about one node.
type Evaluation struct {
	sums     kernel.Accumulator
	features features
	active   kernel.Active
	threats  threats
	standing Standing // the mover's
}

// Start sets n to a valid position, and evaluates it afresh. The net must be for
// as many players.
func (e *Evaluator) Start(net *Net, v *Evaluation, n *position.Node, p position.Position) {
	e.net, e.view = net, viewOf(&p)
	e.Router.Start(n, p)
	v.sums, v.features = kernel.Accumulator{}, features{}
	e.Evaluate(v, v, n)
}

// Evaluate sets v to the evaluation of a node of the game last started. The basis
// is that of any other, and may be v itself; the more alike they are, the faster.
func (e *Evaluator) Evaluate(v, basis *Evaluation, n *position.Node) {
	path, before := e.net.path, &basis.features
	if v == basis {
		e.before = v.features
		before = &e.before
	}
	e.findThreats(&v.threats, n, path)
	v.features.read(n, &v.threats, before)
	path.Update(&v.sums, &basis.sums, &e.net.rows, e.view.rows[:], v.features.words(n.Players), before.words(n.Players))
	v.standing = standingOf(n, n.Seat(0))
	path.Activate(&v.active, &v.sums, uint16(firstUnit(&n.Position)))
}

// firstUnit returns the first unit of the mover's part of the accumulator.
func firstUnit(p *position.Position) int {
	return int(p.Goal(p.Turn)) * kernel.Units / position.MaxPlayers
}

// Value returns the log odds, in Units, that the mover of an evaluated node wins a game for two.
func (e *Evaluator) Value(v *Evaluation) int {
	e.findHidden(v)
	return e.output(v, 0, v.standing)
}

// Chances returns each seat's chance of winning from an evaluated node.
func (e *Evaluator) Chances(v *Evaluation, n *position.Node) (chances [position.MaxPlayers]float32) {
	e.findHidden(v)
	var values [position.MaxPlayers]int
	for turns := range Values(n.Players) {
		values[turns] = e.output(v, turns, standingOf(n, n.Seat(turns)))
	}
	highest, total := values[0], float32(0)
	for _, value := range values[:n.Players] {
		highest = max(highest, value)
	}
	for turns := range n.Players {
		chances[n.Seat(turns)] = Odds(highest - values[turns])
		total += chances[n.Seat(turns)]
	}
	for seat := range chances {
		chances[seat] /= total
	}
	return chances
}

// Values returns how many seats, from the mover, the net gives log odds. Those of any other are 0.
func Values(players uint8) uint8 {
	if players == 2 {
		return 1
	}
	return players
}

func (e *Evaluator) findHidden(v *Evaluation) {
	e.net.path.Hidden(&e.hidden, &e.net.hiddenBias[v.standing.Bucket], &e.net.hidden, &v.sums, &v.active)
}

func (e *Evaluator) output(v *Evaluation, turns uint8, s Standing) int {
	sum := e.net.path.Output(&e.hidden, &e.net.outputs[v.standing.Bucket][turns])
	return (int(sum)/kernel.One + int(e.net.races[s.Bucket][turns][s.Lead])) / (kernel.One / Unit)
}
