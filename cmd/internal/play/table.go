package play

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/files"
)

// table is a game in progress, and those who play it.
type table struct {
	game    *game.Game
	record  *game.Record
	sitters []sitter
	adviser game.Player

	seed     uint64
	maxMoves int
	dialect  string

	autosave    string
	saver       files.Saver
	loadedMoves int    // how many of the record's moves it came with
	unsaved     error  // why the last autosave failed
	lastSaved   string // the record at the last save command

	input    *input
	out      io.Writer
	onScreen bool
	shown    game.State // the position last drawn
	holder   board.Seat // whose hand is on a shared screen, or Nobody
	draws    []string   // chance moves not yet told
}

// errQuit ends the game without a fault.
var errQuit = errors.New("quit")

// adopt makes a record the game in progress. The path is that of its file, if any.
func (t *table) adopt(record *game.Record, path string) error {
	dealt, err := dealHidden(record, t.rngAt(record.Len(), forChance))
	if err != nil {
		return err
	}
	if dealt != record {
		fmt.Fprintln(t.out, "What the position hides has been dealt at random.")
	}
	t.record, t.holder = dealt, board.Nobody
	t.continueFrom(path)
	return nil
}

// The uses of random numbers, which are kept apart.
const (
	forChance = iota
	forMachines
)

// rng depends on the move's number and not on what went before, so undo cannot
// change the dice, and nor can a hint.
func (t *table) rng(use byte) *rand.Rand { return t.rngAt(t.record.Len(), use) }

func (t *table) rngAt(move int, use byte) *rand.Rand {
	key := [32]byte{16: use}
	binary.LittleEndian.PutUint64(key[0:], t.seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(move))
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
		err := t.playMachines(ctx)
		t.keep()
		if err != nil {
			return err
		}
		err = t.show()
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

func (t *table) choose(ctx context.Context, s game.State) (game.Move, error) {
	if s.Turn() == board.Chance {
		return board.Sample(s, t.rng(forChance)), nil
	}
	return t.sitters[s.Turn()].machine.Choose(ctx, s.View(s.Turn()), t.rng(forMachines))
}

func (t *table) move(m game.Move) error {
	before := t.record.State()
	if err := t.record.Play(m); err != nil {
		return err
	}
	t.tell(before, m)
	return nil
}
