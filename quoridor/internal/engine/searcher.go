package engine

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/deepen"
	"github.com/go-parlor/parlor/quoridor/internal/nnue"
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

// Searcher is the memory of a search. Its zero value is ready, and unless
// Options.Keep is set, nothing that one search leaves in it affects the next.
// It serves one goroutine at a time.
type Searcher struct {
	evaluator nnue.Evaluator
	net       *nnue.Net
	budget    *budget.Budget
	frames    [maxPly + 1]frame
	table     table
	history   history

	driver  deepen.Driver[Move]
	roots   [256]rootMove // by Move
	several bool          // lines are wanted
	helpers []*Searcher
	busy    *busy // shared with the helpers
	best    Choice
}

// Options say how to search.
type Options struct {
	Net   *nnue.Net  // for two players
	Table int        // its bytes; see TableFor
	Keep  bool       // go on with the last search's table, if that was of the same game
	Vary  *rand.Rand // if set, moves that are all but equal are decided by their bias
	Noise float64    // with Vary, the most log odds by which it misjudges a move

	Only    []Move // the moves to consider; nil means all
	Repeats []Move // those that lead to a position that the game has seen
}

// Choice is a move at the root.
type Choice struct {
	Move  Move
	Score int
	Then  []Move // the play expected after it
}

const maxDepth = 48

// Run searches a game that is not over, as [deepen.Driver.Run] does.
func (s *Searcher) Run(b *budget.Budget, p position.Position, o Options, plan deepen.Plan, report func() bool) {
	plan.InStep = true
	plan.Depth = min(cmp.Or(plan.Depth, maxDepth), maxDepth)
	lastNet, lastSize := s.net, s.frames[0].Maze.Size
	s.several = plan.Lines > 1
	s.prepare(b, p, o)
	s.table.begin(o.Table, o.Keep && s.net == lastNet && p.Maze.Size == lastSize)
	s.table.shared = plan.Threads > 1

	var helpers []deepen.Engine[Move]
	for i := range plan.Threads - 1 {
		if i == len(s.helpers) {
			s.helpers = append(s.helpers, &Searcher{budget: new(budget.Budget)})
		}
		if s.busy == nil {
			s.busy = new(busy)
		}
		helper := s.helpers[i]
		helper.prepare(helper.budget, p, Options{Net: o.Net})
		helper.table, helper.busy, helper.roots, helper.several = s.table, s.busy, s.roots, s.several
		helpers = append(helpers, helper)
	}
	s.driver.Run(s, helpers, plan, report)
	for _, helper := range s.helpers {
		helper.table = table{}
	}
}

// prepare sets up the root, and lists its moves by their priors.
func (s *Searcher) prepare(b *budget.Budget, p position.Position, o Options) {
	s.budget, s.net, s.history = b, o.Net, history{}
	for i := range s.frames {
		s.frames[i].killer = position.NoMove
	}
	root, child := &s.frames[0], &s.frames[1]
	s.evaluator.Start(o.Net, &root.evaluation, &root.Node, p)
	root.key = p.Hash()
	static, candidates, moves := s.staticScore(root), s.driver.Candidates[:0], s.candidates(root, nnue.AllMoves)
	nnue.Sort(moves)
	for _, c := range moves {
		if o.Only != nil && !slices.Contains(o.Only, c.Move) {
			continue
		}
		s.evaluator.Play(&child.Node, &root.Node, c.Move)
		s.roots[c.Move] = rootMove{behind: int(c.Behind), shallow: infinity, bias: newBias(&root.Node, &child.Node, o)}
		repeats := slices.Contains(o.Repeats, c.Move)
		candidates = append(candidates, deepen.Candidate[Move]{Move: c.Move, Repeats: repeats, Score: -infinity})
	}
	if !s.several {
		candidates[0].Score = float64(static)
	}
	s.driver.Candidates = candidates
}

// Best returns the best move so far of a search for one line. It is valid until
// the search goes on.
func (s *Searcher) Best() *Choice {
	c := &s.driver.Candidates[0]
	s.best = Choice{Move: c.Move, Score: int(c.Score), Then: c.Then}
	return &s.best
}

// Lines returns the best lines so far, in fresh memory. Their scores are chances of winning.
func (s *Searcher) Lines() []deepen.Candidate[Move] {
	lines := s.driver.Lines()
	for i := range lines {
		lines[i].Score = chance(int(lines[i].Score))
	}
	return lines
}

// Progress returns the depth that has been finished, and the nodes of all threads.
func (s *Searcher) Progress() (depth, nodes int) {
	return s.driver.Depth, s.budget.Nodes() + s.driver.HelperNodes()
}

// Instead returns what the search knows of a legal move that is not its best, as a line.
func (s *Searcher) Instead(m Move) deepen.Candidate[Move] {
	i := slices.IndexFunc(s.driver.Candidates, func(c deepen.Candidate[Move]) bool { return c.Move == m })
	score := min(s.roots[m].shallow, s.Best().Score)
	return deepen.Candidate[Move]{Move: m, Score: chance(score), Nodes: s.driver.Candidates[i].Nodes}
}
