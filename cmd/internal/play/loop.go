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
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/files"
)

// console is a session at a prompt.
type console struct {
	session *session.Session
	options session.Options // for a game that does not say its own
	players []string        // as on the command line, if it names any
	adviser game.Player

	seed     uint64
	maxMoves int
	dialect  string

	autosave  string
	saver     files.Saver
	loaded    int           // the steps that came from a file which cannot hold undone moves
	unsaved   error         // why the last autosave failed
	lastSaved *session.Step // where the game stood at the last save command

	input    *input
	out      io.Writer
	onScreen bool
	shown    game.State    // the position last drawn
	told     *session.Step // the step last told
	holder   board.Seat    // whose hand is on a shared screen, or Nobody
	draws    []string      // chance moves not yet told
}

// errQuit ends the game without a fault.
var errQuit = errors.New("quit")

func (c *console) game() *game.Game { return c.session.State().Game() }

// adopt makes a session the game in progress. The path is that of its file, if any.
func (c *console) adopt(s *session.Session, path string) error {
	previous := *c
	c.session, c.holder, c.shown = s, board.Nobody, game.State{}
	c.continueFrom(path)
	dealt, err := s.Redeal()
	if err == nil {
		err = seat(s, c.players)
	}
	if err != nil {
		*c = previous
		return err
	}
	c.greet()
	if dealt {
		fmt.Fprintln(c.out, "What the position hides has been dealt at random.")
	}
	c.told = s.Current()
	s.Resume()
	return nil
}

// rng depends on the move's number and not on what went before, so that neither
// an undo nor a hint changes what a machine does.
func (c *console) rng() *rand.Rand {
	const notTheDice = 1
	key := [32]byte{16: notTheDice}
	binary.LittleEndian.PutUint64(key[0:], c.seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(len(c.session.Steps())-1))
	return rand.New(rand.NewChaCha8(key))
}

func (c *console) isHuman(seat board.Seat) bool {
	return seat >= 0 && c.session.Seats()[seat].Player == ""
}

func (c *console) humans() (seats []board.Seat) {
	for seat := range board.Seat(c.session.State().Players()) {
		if c.isHuman(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// waitsForHuman reports whether a person has a decision to make. If a save has
// people throw their own dice, the program does it for them.
func (c *console) waitsForHuman() bool {
	return c.isHuman(c.session.Turn()) && c.session.State().Turn() != board.Chance
}

// play runs the game until the input ends, or the game does if nobody is typing.
func (c *console) play(ctx context.Context) error {
	for {
		err := c.playMachines(ctx)
		c.keep()
		if err != nil {
			return err
		}
		err = c.show()
		if err == nil && len(c.humans()) > 0 {
			err = c.prompt(ctx)
		} else if err == nil {
			return nil
		}
		if errors.Is(err, errQuit) {
			c.keep() // with the time that was spent at the prompt
			return nil
		}
		if err != nil {
			return err
		}
	}
}

// playMachines plays until a person has to decide or the game is over.
func (c *console) playMachines(ctx context.Context) error {
	defer c.tellDraws()
	for limit := len(c.session.Steps()) + c.maxMoves; ; {
		c.tell()
		seat := c.session.Turn()
		switch {
		case seat == board.Nobody || c.waitsForHuman():
			return nil
		case seat == board.Chance:
			return fmt.Errorf("%w: this view does not show what can be drawn", board.ErrHidden)
		case len(c.session.Steps()) >= limit:
			return fmt.Errorf("the game is unfinished after %d moves; see -max-moves", c.maxMoves)
		}
		if err := c.moveFor(ctx, seat); err != nil {
			return err
		}
	}
}

// moveFor makes a machine's move, or throws a person's die.
func (c *console) moveFor(ctx context.Context, seat board.Seat) (err error) {
	version, move := c.session.Version(), session.Roll
	if job, ok := c.session.Job(); ok {
		job.Request.Rand = c.rng()
		move, err = job.Think(ctx)
	}
	if err = errors.Join(err, ctx.Err()); err != nil {
		return err
	}
	// A move is stale if its seat has run out of time, which is told next.
	if err := c.session.PlayAt(version, seat, move); !errors.Is(err, session.ErrStale) {
		return err
	}
	return nil
}
