package main

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/catalog"
)

// table is a game in progress, and those who play it.
type table struct {
	game    *catalog.Game
	record  *catalog.Record
	sitters []sitter
	adviser catalog.Player

	seed     uint64
	maxMoves int
	dialect  string
	autosave string

	input    *input
	out      io.Writer
	onScreen bool
	shown    catalog.State // the position last drawn
	holder   board.Seat    // whose hand is on a shared screen, or Nobody
	draws    []string      // chance moves not yet told
}

// errQuit ends the game without a fault.
var errQuit = errors.New("quit")

// adopt makes a record the game in progress.
func (t *table) adopt(record *catalog.Record) {
	t.record, t.holder = record, board.Nobody
	if full := record.State().Redeal(t.rng(forChance)); full != record.State() {
		fmt.Fprintln(t.out, "What the position hides has been dealt at random.")
		t.record = catalog.NewRecord(full)
	}
}

// The uses of random numbers, which are kept apart.
const (
	forChance = iota
	forMachines
)

// rng depends on the move's number and not on what went before, so undo cannot
// change the dice, and nor can a hint.
func (t *table) rng(use byte) *rand.Rand {
	key := [32]byte{16: use}
	binary.LittleEndian.PutUint64(key[0:], t.seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(t.record.Len()))
	return rand.New(rand.NewChaCha8(key))
}

func (t *table) isHuman(seat board.Seat) bool { return seat >= 0 && t.sitters[seat].machine == nil }

func (t *table) humans() (seats []board.Seat) {
	for seat := range board.Seat(len(t.sitters)) {
		if t.isHuman(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// play runs the game until the input ends, or the game does if nobody is typing.
func (t *table) play(ctx context.Context) error {
	for {
		if err := errors.Join(t.playMachines(ctx), t.keep()); err != nil {
			return err
		}
		err := t.show()
		if err == nil && len(t.humans()) > 0 {
			err = t.prompt(ctx)
		}
		if errors.Is(err, errQuit) {
			return nil
		}
		if err != nil || len(t.humans()) == 0 {
			return err
		}
	}
}

// playMachines plays until it is a human's turn or the game is over.
func (t *table) playMachines(ctx context.Context) error {
	defer t.tellDraws()
	for played := 0; ; played++ {
		s := t.record.State()
		if s.Over() || t.isHuman(s.Turn()) {
			return nil
		}
		if played == t.maxMoves {
			return fmt.Errorf("the game is unfinished after %d moves; see -max-moves", played)
		}
		m, err := t.choose(ctx, s)
		if err == nil {
			err = t.move(m)
		}
		if err != nil {
			return err
		}
	}
}

func (t *table) choose(ctx context.Context, s catalog.State) (catalog.Move, error) {
	if s.Turn() == board.Chance {
		return board.Sample(s, t.rng(forChance)), nil
	}
	return t.sitters[s.Turn()].machine.Choose(ctx, s.View(s.Turn()), t.rng(forMachines))
}

func (t *table) move(m catalog.Move) error {
	before := t.record.State()
	if err := t.record.Play(m); err != nil {
		return err
	}
	t.tell(before, m)
	return nil
}

func (t *table) keep() error {
	if t.autosave == "" {
		return nil
	}
	return t.write(t.autosave)
}
