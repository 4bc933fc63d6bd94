package searching

import (
	"context"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/clock"
)

// Meter shares a limit on nodes between the stages of a search.
type Meter struct {
	Limit int // 0 is none
	Spent int // each stage adds its own
}

// Budget returns the budget of a stage that would like so many nodes; 0 is any
// number. If none are left, it is already stopped.
func (m *Meter) Budget(ctx context.Context, nodes int) budget.Budget {
	if m.Limit == 0 {
		return budget.New(ctx, nodes, 0)
	}
	left := max(m.Limit-m.Spent, 0)
	work := budget.New(ctx, clock.Sooner(nodes, left), 0)
	if left == 0 {
		work.Stop()
	}
	return work
}
