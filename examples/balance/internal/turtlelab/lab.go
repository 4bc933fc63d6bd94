package turtlelab

import (
	"context"
	"io"

	"github.com/go-parlor/parlor/examples/balance/internal/stats"
	"github.com/go-parlor/parlor/search/arena"
	"github.com/go-parlor/parlor/turtle"
)

// lab sets up experiments on boards. Each method queues its work, and returns
// where the result will be once the queue has run.
type lab struct {
	Options
	queue
}

func newLab(o Options, stderr io.Writer) *lab {
	return &lab{Options: o, queue: newQueue(o.Workers, stderr)}
}

// rangePlayer plays some of the games on a board, and returns how many were unfinished.
type rangePlayer func(ctx context.Context, start turtle.State, o arena.Options, p player) (unfinished int, err error)

func (l *lab) play(b *turtle.Board, games int, seed uint64, playRange rangePlayer) {
	start, err := l.start(b)
	policy, _ := NewPolicy(l.Policy) // the options are valid
	l.addGames(games, func(ctx context.Context, first, games int) (int, error) {
		if err != nil {
			return 0, err
		}
		return playRange(ctx, start, arena.Options{Seed: seed, First: first, Games: games, MaxMoves: l.MaxMoves},
			policy)
	})
}

// observe has everyone follow the policy, and looks into each game.
func (l *lab) observe(b *turtle.Board, games int) *sample {
	total := new(sample)
	l.play(b, games, l.Seed, func(ctx context.Context, start turtle.State, o arena.Options, p player) (int, error) {
		var part sample
		for played, err := range arena.Games(ctx, start, o, p) {
			if err != nil {
				return 0, err
			}
			part.add(played.Record)
		}
		l.alone(func() { total.merge(&part) })
		return part.unfinished, nil
	})
	return total
}

// race has everyone follow the policy, and only counts the wins by seat, which
// is several times quicker.
func (l *lab) race(b *turtle.Board, games int, seed uint64) *stats.Histogram {
	wins := new(stats.Histogram)
	l.play(b, games, seed, func(ctx context.Context, start turtle.State, o arena.Options, p player) (int, error) {
		totals, err := arena.Run(ctx, start, o, p)
		return l.keep(wins, totals.BySeat), err
	})
	return wins
}

// dare counts the wins by player, when player 0 always takes the shortcut and
// the others never do. The seats rotate.
func (l *lab) dare(b *turtle.Board, games int) *stats.Histogram {
	wins := new(stats.Histogram)
	l.play(b, games, l.Seed, func(ctx context.Context, start turtle.State, o arena.Options, p player) (int, error) {
		players := []player{atFork(turtle.Shortcut(), p)}
		for len(players) < l.Players {
			players = append(players, atFork(turtle.Long(), p))
		}
		totals, err := arena.Run(ctx, start, o, players...)
		return l.keep(wins, totals.ByPlayer), err
	})
	return wins
}

func (l *lab) keep(wins *stats.Histogram, tallies []arena.Tally) (unfinished int) {
	l.alone(func() {
		for i, tally := range tallies {
			wins.Add(i, tally.Wins)
			unfinished = tally.Unfinished
		}
	})
	return unfinished
}

// solve gives the exact figures, if the study has them.
func (l *lab) solve(b *turtle.Board) *exact {
	e := unsolved
	if l.solves() {
		l.addSolving(func(ctx context.Context) (err error) {
			e, err = solve(ctx, b)
			return err
		})
	}
	return &e
}
