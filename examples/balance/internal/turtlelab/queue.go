package turtlelab

import (
	"context"
	"io"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/go-parlor/parlor/examples/balance/internal/progress"
)

const (
	// rangeGames is how many games a worker takes at once.
	rangeGames = 1000
	// A series ends after its pilot games if most of them are unfinished.
	pilotGames = 40
	// maxSolving bounds the memory in use, at up to 256 MiB a board.
	maxSolving = 4
)

// queue gathers work, and then does it on all cores under a progress bar.
type queue struct {
	cores   int
	stderr  io.Writer
	series  []*series
	solving []func(context.Context) error
	totals  *sync.Mutex
}

// series is games that can be played in ranges, in any order.
type series struct {
	games int
	play  func(ctx context.Context, first, games int) (unfinished int, err error)
}

func newQueue(cores int, stderr io.Writer) queue {
	return queue{cores: cores, stderr: stderr, totals: new(sync.Mutex)}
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
	bar := progress.New(q.stderr, "Solving", int64(len(q.solving)))
	defer bar.Close()
	return inParallel(ctx, min(q.cores, maxSolving), func(ctx context.Context, group *errgroup.Group) {
		for _, solve := range q.solving {
			group.Go(func() error {
				defer bar.Add(1)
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
	bar := progress.New(q.stderr, title, games)
	defer bar.Close()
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
					defer bar.Add(games)
					_, err := s.play(ctx, first, games)
					return err
				})
			}
		}
	})
}

func (s *series) pilot(ctx context.Context, bar progress.Bar) error {
	games := min(pilotGames, s.games)
	unfinished, err := s.play(ctx, 0, games)
	if 2*unfinished > games {
		games, s.games = s.games, games
	}
	bar.Add(games)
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
