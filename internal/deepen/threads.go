package deepen

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/go-parlor/parlor/internal/budget"
)

// team is the helper threads of a search. Each searches the same root
// as the main thread, and fills the table with what that will soon need.
type team struct {
	nodes   atomic.Int64
	depth   atomic.Int32 // that the main thread has finished
	cancel  context.CancelFunc
	running sync.WaitGroup
}

func (d *Driver[M]) startHelpers(main *budget.Budget, helpers []Engine[M], p Plan) *team {
	t := new(team)
	var ctx context.Context
	ctx, t.cancel = context.WithCancel(context.Background())
	for i, e := range helpers {
		*e.Budget() = main.Fork(ctx, &t.nodes)
		helper := Driver[M]{Candidates: slices.Clone(d.Candidates), lines: d.lines}
		ahead := 0
		if !p.InStep {
			// Threads that took the moves in one order would repeat each other's work.
			slices.Reverse(helper.Candidates[len(helper.Candidates)*i/len(helpers):])
			ahead = i % 2
		}
		t.running.Go(func() {
			defer e.Budget().Poll() // counts its last nodes
			helper.help(e, t, ahead, p.Depth)
		})
	}
	return t
}

// help keeps level with the main thread, or so many plies ahead of it.
func (d *Driver[M]) help(e Engine[M], t *team, ahead, deepest int) {
	for d.Depth < deepest {
		depth := max(d.Depth+1, int(t.depth.Load())+1+ahead)
		if !d.iterate(e, min(depth, deepest)) {
			return
		}
	}
}

func (t *team) stop() {
	t.cancel()
	t.running.Wait()
}
