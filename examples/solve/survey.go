package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/cli"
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
	solver      accordion.Solver
	first, last int

	mu            sync.Mutex
	next, done    int
	byPiles       map[int]int
	lost, unknown []int // the first few deals of each kind
	progress      *cli.Progress
}

// unknownPiles is the key in byPiles of the deals that were not decided.
const unknownPiles = 0

func surveyDeals(ctx context.Context, start *cli.Start, rest []string, deals string, workers int, limits bounds, std cli.Streams) error {
	if start.Game.Name() != "accordion" || len(rest) > 0 || dealt(start) {
		return cli.Usage("-deals is for Accordion, with no cards, deal or moves of its own")
	}
	first, last, err := parseRange(deals)
	if err != nil {
		return err
	}
	preferSolvable(start)
	s := &survey{
		start: start, solver: accordion.Solver{Nodes: limits.nodes, Memory: limits.memory},
		first: first, last: last, next: first, byPiles: map[int]int{}, progress: cli.NewProgress(std.Err, last-first+1),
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
	settings := maps.Clone(s.start.More)
	for ctx.Err() == nil {
		deal, ok := s.take()
		if !ok {
			break
		}
		settings["deal"] = strconv.Itoa(deal)
		state, err := s.start.Start(settings)
		if err != nil {
			return err
		}
		switch solution, err := s.solver.Solve(ctx, state.Value().(accordion.State)); {
		case err == nil || errors.Is(err, board.ErrOver):
			s.count(deal, solution.Piles)
		case errors.Is(err, search.ErrLimit) || stopped(ctx, err):
			// An interrupted deal counts too: leaving it out would favour the easy ones.
			s.count(deal, unknownPiles)
		default:
			return err
		}
	}
	return nil
}

func (s *survey) take() (deal int, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.next++
	return s.next - 1, s.next-1 <= s.last
}

func (s *survey) count(deal, piles int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.done++
	s.byPiles[piles]++
	if piles == unknownPiles {
		s.unknown = keepFirst(s.unknown, deal)
	} else if piles > 1 {
		s.lost = keepFirst(s.lost, deal)
	}
	s.progress.Show(s.done, func() string { return fmt.Sprintf("%d won, %d unknown", s.byPiles[1], s.byPiles[unknownPiles]) })
}

// keepFirst keeps the lowest numbers, so that the list does not depend on the workers.
func keepFirst(deals []int, deal int) []int {
	i, _ := slices.BinarySearch(deals, deal)
	deals = slices.Insert(deals, i, deal)
	return deals[:min(len(deals), listedDeals)]
}

// String reports the deals so far. The interval allows for every unknown deal going either way.
func (s *survey) String() string {
	won, unknown := s.byPiles[1], s.byPiles[unknownPiles]
	lost := s.done - won - unknown
	least := arena.Tally{Wins: won, Losses: lost + unknown}.WinRate()
	most := arena.Tally{Wins: won + unknown, Losses: lost}.WinRate()
	var out strings.Builder
	fmt.Fprintf(&out, "deals %d to %d: %d won, %d lost, %d unknown\n", s.first, s.first+s.done-1, won, lost, unknown)
	fmt.Fprintf(&out, "won: %.4f%% (95%% interval %.4f to %.4f)\n", 100*least.Value, 100*least.Low, 100*most.High)
	for _, piles := range slices.Sorted(maps.Keys(s.byPiles)) {
		if piles > 1 {
			fmt.Fprintf(&out, "lost with %d piles at best: %d\n", piles, s.byPiles[piles])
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
