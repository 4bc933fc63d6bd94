package puct

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/deepen"
	"github.com/go-parlor/parlor/quoridor/internal/nnue"
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

// Candidate is a move at the root, whose Score is the mover's chance of winning.
type Candidate = deepen.Candidate[position.Move]

// Searcher runs a tree as a [deepen.Engine], in which each depth has twice the
// simulations of the last. Its zero value is ready, and it serves one goroutine.
type Searcher struct {
	tree   Tree
	budget *budget.Budget
	driver deepen.Driver[position.Move]
	wins   [256]bool // by Move: it ends the game
	lines  [256][]position.Move
	shared bool // the driver may keep a line, which must then be fresh memory
}

// Options say how to search.
type Options struct {
	Net   *nnue.Net
	Bytes int        // that the tree may fill
	Vary  *rand.Rand // if set, moves that are all but equal are decided by their purpose, and then by chance

	Only    []position.Move // the moves to consider; nil means all
	Repeats []position.Move // those that lead to a position that the game has seen
}

// The weights of the margins. The mover plays to win, and expects its rivals to chase the leader a little.
const ownMargin, rivalsMargin = 0.003, 0.015

const (
	maxDepth = 29 // so that no count of visits overflows
	maxBytes = 64 << 20
)

// BytesFor returns the memory that suits a search of about so many simulations.
func BytesFor(simulations int) int {
	const usual = nodeBytes + maxWalls*edgeBytes
	return usual * min(simulations, maxBytes/usual)
}

// What a move is taken to cost, in chances of winning, when moves vary. In a
// lopsided game these outweigh all else, so the pawn heads for its goal.
var purposeCosts = [...]float32{
	position.Advances:  0,
	position.Delays:    0.003,
	position.QuietWall: 0.01,
	position.IdleStep:  0.03,
}

const (
	maxTieBreak = 0.002
	repeatCost  = 0.25
)

// Run searches a game that is not over on one thread, as [deepen.Driver.Run] does.
func (s *Searcher) Run(b *budget.Budget, p position.Position, o Options, plan deepen.Plan, report func() bool) {
	s.budget, s.shared = b, plan.Lines > 1
	s.tree.Begin(o.Net, p, o.Bytes)
	s.tree.MarginWeights = margins{rivalsMargin, rivalsMargin, rivalsMargin, rivalsMargin}
	s.tree.MarginWeights[p.Turn] = ownMargin
	moves, candidates := s.tree.candidates[:len(s.tree.branches)], s.driver.Candidates[:0]
	nnue.Sort(moves)
	for _, m := range moves {
		branch := s.tree.Branch(m.Move)
		if o.Only != nil && !slices.Contains(o.Only, branch.Move) {
			continue
		}
		c := Candidate{Move: branch.Move, Repeats: slices.Contains(o.Repeats, branch.Move)}
		s.tree.evaluator.Play(&s.tree.leaf, &s.tree.root, c.Move)
		s.wins[c.Move] = s.tree.leaf.Over()
		if o.Vary != nil {
			purpose := position.PurposeOf(&s.tree.root, &s.tree.leaf)
			branch.Cost = purposeCosts[purpose] + float32(maxTieBreak*o.Vary.Float32())
		}
		if c.Repeats {
			branch.Cost += repeatCost
		}
		candidates = append(candidates, c)
	}
	s.driver.Candidates = candidates
	plan.Depth = min(cmp.Or(plan.Depth, maxDepth), maxDepth)
	s.driver.Run(s, nil, plan, report)
}

// Budget implements [deepen.Engine].
func (s *Searcher) Budget() *budget.Budget { return s.budget }

// Settled implements [deepen.Engine]: only a move that wins at once is certain.
func (s *Searcher) Settled(candidates []Candidate, lines, _ int) bool {
	return !slices.ContainsFunc(candidates[:lines], func(c Candidate) bool { return !s.wins[c.Move] })
}

// Select implements [deepen.Engine]. The best move is the most visited.
func (s *Searcher) Select(candidates []Candidate, depth int) {
	if i := slices.IndexFunc(candidates, func(c Candidate) bool { return s.wins[c.Move] }); i >= 0 {
		deepen.Promote(candidates, i)
		s.ScoreAll(candidates[:1], 1)
		return
	}
	var allowed [256]bool
	for _, c := range candidates {
		allowed[c.Move] = true
	}
	best := s.tree.Search(2<<depth, 0, func(b *Branch) bool { return allowed[b.Move] }, s.budget.Spend)
	deepen.Promote(candidates, slices.IndexFunc(candidates, func(c Candidate) bool { return c.Move == best.Move }))
	s.record(&candidates[0], best)
}

// ScoreAll implements [deepen.Engine].
func (s *Searcher) ScoreAll(candidates []Candidate, depth int) {
	for i := range candidates {
		b := s.tree.Branch(candidates[i].Move)
		for s.tree.Visits(b) < 1<<(depth-1) && s.budget.Spend() {
			s.tree.Simulate(b)
		}
		s.record(&candidates[i], b)
	}
}

func (s *Searcher) record(c *Candidate, b *Branch) {
	c.Nodes = s.tree.Visits(b)
	if c.Nodes == 0 {
		return
	}
	c.Score = float64(s.tree.Chances(b)[s.tree.root.Turn])
	if c.Repeats {
		c.Score = math.Min(c.Score, 0.5)
	}
	s.lines[c.Move] = s.tree.AppendLine(s.lines[c.Move][:0], b)
	c.Then = s.lines[c.Move]
	if s.shared {
		c.Then = slices.Clone(c.Then)
	}
}

// Best returns the best move so far of a search for one line. It is valid until
// the search goes on.
func (s *Searcher) Best() *Candidate { return &s.driver.Candidates[0] }

// Lines returns the best lines so far, in fresh memory.
func (s *Searcher) Lines() []Candidate { return s.driver.Lines() }

// Instead returns what the search knows of a legal move that is not its best.
func (s *Searcher) Instead(m position.Move) Candidate {
	c := Candidate{Move: m}
	s.record(&c, s.tree.Branch(m))
	c.Then = slices.Clone(c.Then)
	return c
}

// Progress returns the depth that has been finished, and the simulations so far.
func (s *Searcher) Progress() (depth, nodes int) { return s.driver.Depth, s.budget.Nodes() }
