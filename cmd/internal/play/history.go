package play

import (
	"errors"
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game/session"
)

// undo goes back to the last decision of a person, past any dice that were thrown for them.
func (c *console) undo() error {
	if c.session.Options().NoUndo {
		return session.ErrNoUndo
	}
	from := c.session.Current()
	for c.session.TakeBack() {
		if c.waitsForHuman() {
			c.told = c.session.Current()
			c.keepUndone()
			return nil
		}
	}
	if c.session.Current() != from {
		if err := c.session.GoTo(from); err != nil {
			return err
		}
	}
	return errors.New("there is no move to take back")
}

// redo plays a person's move again, with the answers that it had.
func (c *console) redo() error {
	if !c.session.Redo() {
		return errors.New("there is no move to play again")
	}
	for !c.waitsForHuman() {
		if !c.session.Redo() {
			break
		}
	}
	return nil
}

func (c *console) note(comment string) error {
	if comment == "" {
		return errors.New("say what to note: note a wall would have won")
	}
	step := c.session.Current()
	for step.Seat() == board.Chance {
		step = step.Previous()
	}
	return c.session.SetComment(step, strings.TrimSpace(step.Comment()+" "+comment))
}

func (c *console) resign() error {
	if c.session.Result().Over() {
		return board.ErrOver
	}
	return c.session.Resign(c.session.Turn())
}

func (c *console) offerDraw() error {
	seat := c.session.Turn()
	switch {
	case seat == board.Nobody:
		return board.ErrOver
	case len(c.humans()) < max(c.session.State().Players(), 2):
		return errors.New("only people agree to a draw: a machine plays on")
	}
	if err := c.session.OfferDraw(seat); err != nil || c.session.Result().Over() {
		return err
	}
	fmt.Fprintf(c.out, "seat %d offers a draw; after its move, type offer to accept\n", seat)
	return nil
}

func (c *console) rematch() error {
	if !c.session.Result().Over() {
		return errors.New("this game is not over; to give it up, type resign")
	}
	next, err := c.session.Rematch(session.RematchOptions{Seed: new(c.rng().Uint64())})
	if err != nil {
		return err
	}
	if err := c.adopt(next, ""); err != nil {
		return err
	}
	c.told = next.At(0)
	return nil
}
