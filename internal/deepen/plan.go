package deepen

import (
	"context"
	"runtime"
	"time"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/clock"
)

// DefaultNodes limits a search that nothing else does.
const DefaultNodes = 100_000

// Limits is search.Limits.
type Limits struct {
	Depth, Nodes int
	Time         time.Duration
}

// Order is the part of a search.Request that says how much to think.
type Order struct {
	Own, Asked      Limits // the engine's, and the request's
	Left, Increment time.Duration
	Lines, Threads  int
}

// Plan is an Order with its defaults filled in, and its clock started.
type Plan struct {
	Limits                       // hard ones; 0 is none
	Target         time.Duration // for the time manager; 0 if it has no say
	Lines, Threads int           // at least 1
	// InStep has every thread take the same moves at the same depth, for an engine
	// that shares out the work by itself.
	InStep bool

	start time.Time
}

// Plan settles an order that is valid.
func (o Order) Plan() Plan {
	p := Plan{Limits: o.Asked, Lines: max(o.Lines, 1), Threads: 1}
	allowed := clock.Allot(o.Left, o.Increment)
	if o.Asked == (Limits{}) {
		p.Limits, p.Target = o.Own, allowed.Target
		if o.Own == (Limits{}) && p.Target == 0 {
			p.Nodes = DefaultNodes
		}
	}
	p.Time = clock.Sooner(p.Time, allowed.Limit)
	if p.Time != 0 {
		p.start = time.Now()
	}
	if o.Threads > 1 {
		p.Threads = clock.Sooner(min(o.Threads, runtime.GOMAXPROCS(0)), p.Nodes)
	}
	return p
}

// Elapsed is the time since a plan with a Time was made, any wait for memory included.
func (p Plan) Elapsed() time.Duration { return time.Since(p.start) }

// Budget returns one thread's share of the plan.
func (p Plan) Budget(ctx context.Context) budget.Budget {
	left := p.Time
	if left != 0 {
		left = max(left-p.Elapsed(), 1)
	}
	return budget.New(ctx, p.Nodes/p.Threads, left)
}
