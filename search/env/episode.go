package env

import (
	"fmt"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/hashing"
)

// episode is the game that an environment is playing.
type episode[S any] struct {
	state   S
	turn    board.Seat
	learner board.Seat // against an opponent
	number  int        // of games started, this one included

	moves, decisions int
	// The opponent has a generator of its own, which tells it nothing of the dice.
	dice, whims rand.PCG

	ending ending[S] // of the game before, if the last step ended it
}

type ending[S any] struct {
	happened bool
	state    S
	actor    board.Seat
}

// maxRestarts is how many games in a row may end before the learner decides anything.
const maxRestarts = 1000

// play works out the next episode of environment i.
func (w *worker[S, M]) play(i int) error {
	e := &w.next[i]
	*e, w.episode = w.now[i], e
	e.ending.happened = false
	if w.task.phase == stepping {
		actor := e.turn
		w.move(w.choices[i].chosen)
		if due, err := w.playOthers(); due || err != nil {
			return err
		}
		e.ending = ending[S]{happened: true, state: e.state, actor: actor}
	}
	for range maxRestarts {
		w.restart(i)
		if due, err := w.playOthers(); due || err != nil {
			return err
		}
	}
	return invalid("start: %d games in a row ended before the learner had a move; check Opening and MaxMoves",
		maxRestarts)
}

func (w *worker[S, M]) restart(i int) {
	e := w.episode
	seed := hashing.Add(hashing.Add(hashing.Add(0, w.options.Seed), uint64(i)), uint64(e.number))
	e.dice.Seed(hashing.Add(seed, 0), hashing.Add(seed, 1))
	e.whims.Seed(hashing.Add(seed, 2), hashing.Add(seed, 3))
	e.learner = board.Seat((i + e.number) % w.seats)
	if w.options.Seat != nil {
		e.learner = *w.options.Seat
	}
	e.state = w.start
	if w.hider != nil {
		w.slot = w.start
		e.state = w.hider.Redeal(w.dice)
	}
	e.turn, e.moves, e.decisions = e.state.Turn(), 0, 0
	e.number++
}

func (w *worker[S, M]) move(m M) {
	e := w.episode
	if e.turn != board.Chance {
		e.decisions++
	}
	e.state = e.state.Next(m)
	e.turn = e.state.Turn()
	e.moves++
}

// playOthers plays until the learner is to move, and reports false if the game ends first.
func (w *worker[S, M]) playOthers() (due bool, err error) {
	for e := w.episode; e.turn != board.Nobody && e.moves < w.options.MaxMoves; {
		switch {
		case e.turn == board.Chance, e.decisions < w.options.Opening:
			w.move(w.sampler.Sample(e.state, w.dice))
		case w.opponent == nil, e.turn == e.learner:
			return true, nil
		default:
			m, err := w.askOpponent()
			if err != nil {
				return false, fmt.Errorf("the opponent in seat %d: %w", e.turn, err)
			}
			w.move(m)
		}
	}
	return false, nil
}

func (w *worker[S, M]) askOpponent() (m M, err error) {
	w.slot = w.episode.state
	view := w.slot
	if w.hider != nil {
		view = w.hider.View(w.episode.turn)
	}
	if m, err = w.opponent.Choose(w.task.ctx, view, w.whims); err != nil {
		return m, err
	}
	if w.checker != nil {
		return m, w.checker.Check(m)
	}
	_, err = board.Play(w.slot, m)
	return m, err
}
