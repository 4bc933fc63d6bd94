package turtle

import (
	"context"
	"slices"
	"sync"
	"unique"

	"github.com/go-parlor/parlor/internal/budget"
)

// expertSolver gives up after about a second's work.
var expertSolver = Solver{Nodes: 40_000_000, Memory: 80 << 20}

const cachedBoards = 4

// solutionCache remembers the boards that were last solved, or found unsolvable.
type solutionCache struct {
	solving chan struct{} // held while solving: a lock that a context can give up on
	mutex   sync.RWMutex
	entries []cachedSolution // oldest first
}

type cachedSolution struct {
	rules    unique.Handle[string]
	solution *Solution
}

func newSolutionCache() *solutionCache { return &solutionCache{solving: make(chan struct{}, 1)} }

// get returns the solution of the game that s is from, or nil if it has none
// within Expert's bounds. The only errors are those of ctx.
func (c *solutionCache) get(ctx context.Context, s State) (*Solution, error) {
	if solution, known := c.lookUp(s); known {
		return solution, nil
	}
	select {
	case c.solving <- struct{}{}:
		defer func() { <-c.solving }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if solution, known := c.lookUp(s); known {
		return solution, nil
	}
	solution, err := expertSolver.Solve(ctx, s.Config())
	if done := budget.Check(ctx); err != nil && done != nil {
		return nil, done
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if len(c.entries) == cachedBoards {
		c.entries = slices.Delete(c.entries, 0, 1)
	}
	c.entries = append(c.entries, cachedSolution{s.rules, solution})
	return solution, nil
}

func (c *solutionCache) lookUp(s State) (solution *Solution, known bool) {
	c.mutex.RLock()
	defer c.mutex.RUnlock()
	for _, entry := range c.entries {
		if entry.rules == s.rules {
			return entry.solution, true
		}
	}
	return nil, false
}
