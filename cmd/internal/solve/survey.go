package solve

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
)

const (
	maxWorkers  = 1024
	listedDeals = 20
)

// survey solves a range of numbered deals.
type survey struct {
	start       *cli.Start
	limits      game.Bounds
	first, last int

	mu             sync.Mutex
	next, done     int
	won, undecided int
	lostBy         map[int]int // how many deals are lost with each Measure
	unit           string
	lost, unknown  []int // the first few deals of each kind
	progress       *cli.Progress
}

func surveyDeals(ctx context.Context, start *cli.Start, rest []string, deals string, workers int, limits game.Bounds, std cli.Streams) error {
	// A game has numbered deals if it takes a number for something other than a move.
	if _, moves, err := start.Pose(start.More, []string{"1"}); err != nil || len(moves) > 0 || len(rest) > 0 {
		return cli.Usage("-deals is for a game with numbered deals, and no cards, deal or moves of its own")
	}
	first, last, err := parseRange(deals)
	if err != nil {
		return err
	}
	s := &survey{
		start: start, limits: limits,
		first: first, last: last, next: first, lostBy: map[int]int{}, progress: cli.NewProgress(std.Err, last-first+1),
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var group sync.WaitGroup
	for range workers {
		group.Go(func() {
			if err := s.work(ctx); err != nil {
				fail(err)
			}
		})
	}
	group.Wait()
	s.progress.Clear()
	if s.done > 0 {
		fmt.Fprint(std.Out, s)
	}
	if s.done > last-first {
		return nil
	}
	return context.Cause(ctx)
}

func parseRange(deals string) (first, last int, err error) {
	word, _ := text.Word(deals)
	before, after, _ := strings.Cut(strings.Replace(word, "..", "-", 1), "-")
	first, firstOK := text.Natural(strings.TrimSpace(before))
	last, lastOK := text.Natural(strings.TrimSpace(after))
	if !firstOK || !lastOK || first > last {
		return 0, 0, cli.Usage("-deals is %s, and must be a range such as 1-1000, of up to nine digits", text.Quote(deals))
	}
	return first, last, nil
}

func (s *survey) work(ctx context.Context) error {
	for ctx.Err() == nil {
		deal, ok := s.take()
		if !ok {
			break
		}
		settings, _, err := s.start.Pose(s.start.More, []string{strconv.Itoa(deal)})
		if err != nil {
			return err
		}
		state, err := s.start.Start(settings)
		if err != nil {
			return err
		}
		// An interrupted deal counts too: leaving it out would favour the easy ones.
		solution, err := state.Solve(ctx, s.limits)
		if err != nil && !errors.Is(err, search.ErrLimit) && !stopped(ctx, err) {
			return err
		}
		s.count(deal, solution)
	}
	return nil
}

func (s *survey) take() (deal int, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.next++
	return s.next - 1, s.next-1 <= s.last
}

func (s *survey) count(deal int, solution game.Solution[game.Move]) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.done++
	switch solution.Result {
	case board.Result{}:
		s.undecided++
		s.unknown = keepFirst(s.unknown, deal)
	case board.Win(0):
		s.won++
	default:
		s.lostBy[solution.Measure]++
		s.lost, s.unit = keepFirst(s.lost, deal), solution.Unit
	}
	s.progress.Show(s.done, func() string { return fmt.Sprintf("%d won, %d unknown", s.won, s.undecided) })
}

// keepFirst keeps the lowest numbers, so that the list does not depend on the workers.
func keepFirst(deals []int, deal int) []int {
	i, _ := slices.BinarySearch(deals, deal)
	deals = slices.Insert(deals, i, deal)
	return deals[:min(len(deals), listedDeals)]
}

// String reports the deals so far. The interval allows for every unknown deal going either way.
func (s *survey) String() string {
	won, unknown := s.won, s.undecided
	lost := s.done - won - unknown
	least := arena.Tally{Wins: won, Losses: lost + unknown}.WinRate()
	most := arena.Tally{Wins: won + unknown, Losses: lost}.WinRate()
	var out strings.Builder
	fmt.Fprintf(&out, "deals %d to %d: %d won, %d lost, %d unknown\n", s.first, s.first+s.done-1, won, lost, unknown)
	fmt.Fprintf(&out, "won: %.4f%% (95%% interval %.4f to %.4f)\n", 100*least.Value, 100*least.Low, 100*most.High)
	for _, measure := range slices.Sorted(maps.Keys(s.lostBy)) {
		if s.unit != "" {
			fmt.Fprintf(&out, "lost with %d %s at best: %d\n", measure, s.unit, s.lostBy[measure])
		}
	}
	return out.String() + list("lost", s.lost, lost) + list("unknown", s.unknown, unknown)
}

func list(kind string, deals []int, total int) string {
	if total == 0 {
		return ""
	}
	line := kind + " deals: " + strings.Trim(fmt.Sprint(deals), "[]")
	if total > len(deals) {
		line += " ..."
	}
	return cli.Wrap(line)
}
