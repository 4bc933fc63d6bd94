package play

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/notation"
)

// wipe clears a terminal and what has scrolled off it.
const wipe = "\x1b[H\x1b[2J\x1b[3J"

func (c *console) greet() {
	var seats []string
	for seat, who := range c.session.Seats() {
		phrase := fmt.Sprintf("seat %d is %s", seat, human)
		if who.Player != "" {
			phrase = fmt.Sprintf("seat %d is %s", seat, who.Player)
		}
		if who.Name != "" {
			phrase += fmt.Sprintf(" (%.60q)", who.Name)
		}
		seats = append(seats, phrase)
	}
	fmt.Fprintf(c.out, "%s: %s.\n", c.game().Title(), strings.Join(seats, ", "))
	c.tellMatch()
	if len(c.humans()) > 0 {
		fmt.Fprint(c.out, cli.Wrap(c.game().Notation()+" Type help for the rules and the commands."))
	}
}

func (c *console) tellMatch() {
	if m := c.session.Match(); m.Game > 1 {
		fmt.Fprintf(c.out, "Game %d of the match. Wins by seat: %s.\n", m.Game, strings.Trim(fmt.Sprint(m.Wins), "[]"))
	}
}

// audience is the seat whose secrets the running commentary may tell: the
// human's if there is just one, and otherwise none.
func (c *console) audience() board.Seat {
	if humans := c.humans(); len(humans) == 1 {
		return humans[0]
	}
	return board.Nobody
}

// viewer is the seat whose secrets the human at the prompt may see.
func (c *console) viewer() board.Seat {
	if turn := c.session.Turn(); c.isHuman(turn) {
		return turn
	}
	return c.audience()
}

func (c *console) view() game.State { return c.session.State().View(c.viewer()) }

// show draws the position if it has changed. People who share a screen first
// get the chance to change places, off the clock.
func (c *console) show() error {
	s, view, seat := c.session.State(), c.view(), c.session.Turn()
	if s == c.shown {
		return nil
	}
	if c.onScreen && len(c.humans()) > 1 && view != s.View(board.Nobody) && c.holder != seat {
		c.coverHand()
		c.input.dropLine()
		c.session.Pause()
		prompt := fmt.Sprintf("Seat %d: press Enter when only you can see the screen. ", seat)
		if _, err := c.input.readLine(prompt, time.Time{}); err != nil {
			return err
		}
		c.session.Resume()
		c.holder = seat
	}
	c.shown = s
	fmt.Fprint(c.out, "\n", view.Diagram())
	return nil
}

func (c *console) coverHand() {
	if c.holder != board.Nobody {
		fmt.Fprint(c.out, wipe)
		c.holder = board.Nobody
	}
}

// promptText names the seat to move, and in a timed game gives each seat's time.
func (c *console) promptText() string {
	u := c.session.Update(board.Nobody, c.session.Version())
	if u.Turn == board.Nobody {
		return "game over> "
	}
	var clocks []string
	for _, left := range u.Clocks {
		seconds := int((left + time.Second - 1) / time.Second)
		clocks = append(clocks, fmt.Sprintf("%d:%02d", seconds/60, seconds%60))
	}
	if clocks == nil {
		return fmt.Sprintf("seat %d> ", u.Turn)
	}
	return fmt.Sprintf("%v seat %d> ", clocks, u.Turn)
}

// tell reports the steps since the last one told, and then any result.
func (c *console) tell() {
	var steps []*session.Step
	for step := c.session.Current(); step != c.told; step = step.Previous() {
		steps = append(steps, step)
	}
	if steps == nil {
		return
	}
	c.coverHand()
	for _, step := range slices.Backward(steps) {
		c.tellStep(step)
	}
	c.told = steps[0]
	if result := c.session.Result(); result.Over() {
		c.tellDraws()
		fmt.Fprintf(c.out, "Game over: %s.\n", notation.Status(board.Nobody, result, c.session.State().Players()))
		c.tellMatch()
	}
}

func (c *console) tellStep(step *session.Step) {
	if step.Event() != "" {
		c.tellDraws()
		fmt.Fprintln(c.out, eventInWords(step))
		return
	}
	before, m := step.Previous().State(), step.Move()
	seat, move, effect := before.Turn(), seen(before, m, c.audience()), before.Explain(m).String()
	if seat == board.Chance && effect == "" {
		c.draws = append(c.draws, move)
		return
	}
	c.tellDraws()
	switch {
	case seat == board.Chance:
		fmt.Fprintln(c.out, effect)
	case effect == "":
		fmt.Fprintf(c.out, "seat %d plays %s\n", seat, move)
	default:
		fmt.Fprintf(c.out, "seat %d plays %s: %s\n", seat, move, effect)
	}
}

func eventInWords(step *session.Step) string {
	switch event := step.Event(); event {
	case session.Resignation:
		return fmt.Sprintf("seat %d resigns", step.Seat())
	case session.Timeout:
		return fmt.Sprintf("seat %d has run out of time", step.Seat())
	case session.Abandonment:
		return fmt.Sprintf("seat %d has left", step.Seat())
	default:
		return fmt.Sprintf("the game ends by %s", event)
	}
}

func (c *console) tellDraws() {
	if len(c.draws) > 0 {
		fmt.Fprint(c.out, cli.Wrap(strings.Join(c.draws, " ")))
		c.draws = nil
	}
}

// seen returns a legal move as a seat sees it.
func seen(before game.State, m game.Move, seat board.Seat) (move string) {
	step := board.NewRecord(before)
	_ = step.Play(m) // it has been played once already
	for _, move = range step.Seen(seat) {
		break
	}
	return move
}
