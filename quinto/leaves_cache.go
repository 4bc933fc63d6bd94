package quinto

import (
	"slices"
	"sync"

	"github.com/go-parlor/parlor/internal/budget"
)

// cachedConfigs bounds a bot's tables, which take up to 156 kB each.
const cachedConfigs = 16

// valuesCache keeps the hand values of the Configs that a bot has played last.
type valuesCache struct {
	mu     sync.Mutex
	recent []*handValues // the latest first
}

// get returns the values for a position. They are rough if the budget stops
// while they are estimated, and the next call then goes on from there.
func (c *valuesCache) get(s *State, b *budget.Budget) *handValues {
	v := c.find(s.settings())
	// No lock is held meanwhile, since waiting for one could not be cancelled.
	switch {
	case v == nil:
		v = valuesFor(*s, b)
	case v.unfinished != nil:
		v = estimate(*v.unfinished, b)
	}
	c.keep(v)
	return v
}

func (c *valuesCache) find(r settings) *handValues {
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := c.index(r); i >= 0 {
		return c.recent[i]
	}
	return nil
}

func (c *valuesCache) index(r settings) int {
	return slices.IndexFunc(c.recent, func(v *handValues) bool { return v.rules == r })
}

// keep puts v first, unless another goroutine has finished its table already.
func (c *valuesCache) keep(v *handValues) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := c.index(v.rules); i >= 0 {
		if c.recent[i].unfinished == nil {
			v = c.recent[i]
		}
		c.recent = slices.Delete(c.recent, i, i+1)
	}
	c.recent = slices.Insert(c.recent[:min(len(c.recent), cachedConfigs-1)], 0, v)
}
