package engine

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/go-parlor/parlor/internal/budget"
)

// Searcher is the memory of a search. Its zero value is ready, and nothing that
// one search leaves in it affects the next. It serves one goroutine at a time.
type Searcher struct {
	router
	net     *Net
	budget  *budget.Budget
	frames  [maxPly + 1]frame
	table   table
	history history
	policy  policy
	on, off [Features]Feature

	choices [maxMoves]Choice
	ranked  [maxMoves]*Choice
	legal   int // how many are ranked
}

// Options say how to search.
type Options struct {
	Net   *Net       // nil, or a position that it does not know, means the tuned terms
	Depth int        // the most plies; 0 means as many as the budget allows
	Nodes int        // about how many the budget allows, which sizes the table
	Vary  *rand.Rand // if set, moves that are all but equal are decided by their bias
}

// Choice is a move at the root.
type Choice struct {
	Move  Move
	Score int // of the last search that gave it a line
	Nodes int

	promise int
	glance  int // its score at one ply, or a lower one found since
	bias    bias
	then    [maxPly]Move
	thenLen int
}

// Then returns the play expected after the move.
func (c *Choice) Then() []Move { return c.then[:c.thenLen] }

func (c *Choice) record(score int, child *frame) {
	c.Score, c.thenLen = score, copy(c.then[:], child.line[:child.lineLen])
}

const (
	minTableBits = 10
	maxTableBits = 20
	maxDepth     = 48
)

// Best finds a move in a game that is not over, deepening until the budget
// ends. The choice is valid until the next search.
func (s *Searcher) Best(b *budget.Budget, p Position, o Options) *Choice {
	choices := s.prepare(b, p, o)
	for depth := 1; depth <= o.deepest() && !b.Stopped(); depth++ {
		s.aspire(choices, depth*onePly)
		if choices[0].Score >= wonScore-depth {
			break // no deeper search can find a faster win
		}
	}
	return choices[0]
}

// Rank scores every legal move, which is much more work than finding the best.
// It returns them best first, with the depth that all have reached. A move that
// the budget never reached has no Nodes, and comes last.
func (s *Searcher) Rank(b *budget.Budget, p Position, o Options) (choices []*Choice, depth int) {
	choices = s.prepare(b, p, o)
	for _, c := range choices {
		c.Score = -infinity
	}
	for depth < o.deepest() && s.scoreAll(choices, (depth+1)*onePly) {
		depth++
	}
	slices.SortStableFunc(choices, func(a, b *Choice) int { return cmp.Compare(b.Score, a.Score) })
	return choices, depth
}

func (o Options) deepest() int { return min(cmp.Or(o.Depth, maxDepth), maxDepth) }

// prepare starts a search, and returns every legal move, most promising first.
func (s *Searcher) prepare(b *budget.Budget, p Position, o Options) []*Choice {
	s.budget, s.history = b, history{}
	s.table.begin(max(minTableBits, min(bits.Len(uint(o.Nodes)), maxTableBits)))
	for i := range s.frames {
		s.frames[i].killer = NoMove
	}
	if s.net = o.Net; !Knows(p) {
		s.net = nil
	}
	root := &s.frames[0]
	s.start(&root.node, p)
	estimate, choices := s.evaluate(0), s.ranked[:0]
	for i, c := range s.candidates(root, 1<<16) {
		if s.play(&s.frames[1].node, &root.node, c.move) {
			choice := &s.choices[i]
			*choice = Choice{Move: c.move, Score: estimate, glance: infinity, promise: int(c.promise)}
			choice.bias = newBias(&root.node, &s.frames[1].node, o.Vary)
			choices = append(choices, choice)
		}
	}
	s.legal = len(choices)
	return choices
}

// aspire searches in a window round the last score, and widens it until the
// new one falls inside.
func (s *Searcher) aspire(choices []*Choice, depth int) {
	guess, width := choices[0].Score, aspiration
	if !Decided(guess) {
		guess = clampEstimate(guess + choices[0].bias.bonus(guess))
	}
	alpha, beta := guess-width, guess+width
	if depth <= 2*onePly || Decided(guess) {
		alpha, beta = -infinity, infinity
	}
	for ; !s.budget.Stopped(); width *= 3 {
		switch score := s.searchRoot(choices, depth, alpha, beta); {
		case score <= alpha:
			alpha = max(score-width, -infinity)
		case score >= beta:
			beta = min(score+width, infinity)
		default:
			return
		}
	}
}

// searchRoot tries every move, and brings each that beats alpha to the front.
// So what an unfinished iteration has found is not lost.
func (s *Searcher) searchRoot(choices []*Choice, depth, alpha, beta int) (best int) {
	root, child := &s.frames[0], &s.frames[1]
	top := slices.MaxFunc(choices, func(a, b *Choice) int { return cmp.Compare(a.promise, b.promise) }).promise
	best = -infinity
	expected := choices[0].Score
	for i, c := range choices {
		// No bonus may outweigh a faster win.
		bonus := c.bias.bonus(expected)
		if Decided(alpha) {
			bonus = 0
		}
		reduction := (top - c.promise) * rootReductionRate / Unit
		if i > 0 && reduction >= depth-onePly && c.glance+bonus <= alpha {
			continue // reduced to nothing, it would get the same score again
		}
		s.play(&child.node, &root.node, c.Move)
		score := s.searchChild(1, depth-onePly, reduction, alpha-bonus, beta-bonus, i == 0)
		if s.budget.Stopped() {
			break
		}
		if depth == onePly {
			c.glance = score
		} else if score+bonus <= alpha {
			c.glance = min(c.glance, score)
		}
		biased := score
		if !Decided(score) {
			biased = clampEstimate(score + c.bias.bonus(expected))
		}
		if best = max(best, biased); biased > alpha {
			c.record(score, child)
			alpha, c.promise = biased, top
			copy(choices[1:], choices[:i])
			choices[0] = c
		}
		if biased >= beta {
			break
		}
	}
	return best
}

// scoreAll searches each move with no window, and reports whether it finished.
// Scores of different depths do not compare, so an unfinished pass is dropped,
// unless it is the first.
func (s *Searcher) scoreAll(choices []*Choice, depth int) bool {
	root, child := &s.frames[0], &s.frames[1]
	var pass [maxMoves]Choice
	done := 0
	for _, c := range choices {
		before := s.budget.Nodes()
		s.play(&child.node, &root.node, c.Move)
		score := -s.search(1, depth-onePly, -infinity, infinity)
		if c.Nodes += s.budget.Nodes() - before; s.budget.Stopped() {
			break
		}
		pass[done] = *c
		pass[done].record(score, child)
		done++
	}
	if done == len(choices) || depth == onePly {
		for i := range done {
			*choices[i] = pass[i]
		}
	}
	return done == len(choices)
}
