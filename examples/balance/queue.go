package main

import (
	"context"
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/sync/errgroup"
	"golang.org/x/term"
)

const (
	// A series ends after its pilot games if most of them are unfinished, since
	// the rest would take long and say nothing more.
	pilotGames = 40
	// rangeGames is how many games a worker takes at once.
	rangeGames = 1000
	// maxSolving bounds the memory in use, at up to 256 MiB a board.
	maxSolving = 4
)

// queue gathers work, and then does it on all cores under a progress bar.
type queue struct {
	cores    int
	terminal io.Writer // where progress goes, if anywhere
	series   []*series
	solving  []func(context.Context) error
	totals   *sync.Mutex
}

// series is games that can be played in ranges, in any order.
type series struct {
	games int
	play  func(ctx context.Context, first, games int) (unfinished int, err error)
}

func newQueue(cores int, stderr io.Writer) queue {
	q := queue{cores: cores, totals: new(sync.Mutex)}
	if file, ok := stderr.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		q.terminal = stderr
	}
	return q
}

func (q *queue) addGames(games int, play func(ctx context.Context, first, games int) (int, error)) {
	q.series = append(q.series, &series{games, play})
}

func (q *queue) addSolving(solve func(context.Context) error) { q.solving = append(q.solving, solve) }

// alone runs f while no other worker is adding to the totals.
func (q *queue) alone(f func()) {
	q.totals.Lock()
	defer q.totals.Unlock()
	f()
}

// run does all that is queued.
func (q *queue) run(ctx context.Context, title string) error {
	defer func() { q.series, q.solving = nil, nil }()
	if err := q.playAll(ctx, title); err != nil || len(q.solving) == 0 {
		return err
	}
	bar := q.newBar("Solving", int64(len(q.solving)))
	defer bar.close()
	return inParallel(ctx, min(q.cores, maxSolving), func(ctx context.Context, group *errgroup.Group) {
		for _, solve := range q.solving {
			group.Go(func() error {
				defer bar.add(1)
				return solve(ctx)
			})
		}
	})
}

func (q *queue) playAll(ctx context.Context, title string) error {
	var games int64
	for _, s := range q.series {
		games += int64(s.games)
	}
	bar := q.newBar(title, games)
	defer bar.close()
	err := inParallel(ctx, q.cores, func(ctx context.Context, group *errgroup.Group) {
		for _, s := range q.series {
			group.Go(func() error { return s.pilot(ctx, bar) })
		}
	})
	if err != nil {
		return err
	}
	return inParallel(ctx, q.cores, func(ctx context.Context, group *errgroup.Group) {
		for _, s := range q.series {
			for first := pilotGames; first < s.games && ctx.Err() == nil; first += rangeGames {
				group.Go(func() error {
					games := min(rangeGames, s.games-first)
					defer bar.add(games)
					_, err := s.play(ctx, first, games)
					return err
				})
			}
		}
	})
}

func (s *series) pilot(ctx context.Context, bar progress) error {
	games := min(pilotGames, s.games)
	unfinished, err := s.play(ctx, 0, games)
	if 2*unfinished > games {
		games, s.games = s.games, games
	}
	bar.add(games)
	return err
}

func inParallel(ctx context.Context, cores int, start func(context.Context, *errgroup.Group)) error {
	group, working := errgroup.WithContext(ctx)
	group.SetLimit(cores)
	start(working, group)
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}

// progress is a bar, or nothing. Failing to draw it is no reason to stop.
type progress struct{ bar *progressbar.ProgressBar }

func (q *queue) newBar(title string, total int64) progress {
	if q.terminal == nil || total == 0 {
		return progress{}
	}
	return progress{progressbar.NewOptions64(total, progressbar.OptionSetWriter(q.terminal), progressbar.OptionSetDescription(title),
		progressbar.OptionSetWidth(20), progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish())}
}

func (p progress) add(n int) {
	if p.bar != nil {
		_ = p.bar.Add(n)
	}
}

func (p progress) close() {
	if p.bar != nil {
		_ = p.bar.Finish()
	}
}
