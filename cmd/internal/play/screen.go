package play

import (
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/cli"
)

// wipe clears a terminal and what has scrolled off it.
const wipe = "\x1b[H\x1b[2J\x1b[3J"

func (t *table) greet() {
	var seats []string
	for seat, s := range t.sitters {
		seats = append(seats, fmt.Sprintf("seat %d is %s", seat, s.name))
	}
	fmt.Fprintf(t.out, "%s: %s.\n", t.game.Title(), strings.Join(seats, ", "))
	if len(t.humans()) > 0 {
		fmt.Fprint(t.out, cli.Wrap(t.game.Notation()+" Type help for the rules and the commands."))
	}
}

// audience is the seat whose secrets the running commentary may tell: the
// human's if there is just one, and otherwise none.
func (t *table) audience() board.Seat {
	if humans := t.humans(); len(humans) == 1 {
		return humans[0]
	}
	return board.Nobody
}

// view is the position as the human at the prompt may see it.
func (t *table) view() game.State {
	s := t.record.State()
	if t.isHuman(s.Turn()) {
		return s.View(s.Turn())
	}
	return s.View(t.audience())
}

// show draws the position if it has changed. People who share a screen first
// get the chance to change places.
func (t *table) show() error {
	s, view := t.record.State(), t.view()
	if s == t.shown {
		return nil
	}
	if t.onScreen && len(t.humans()) > 1 && view != s.View(board.Nobody) && t.holder != s.Turn() {
		t.coverHand()
		t.input.dropLine()
		if _, err := t.input.readLine(fmt.Sprintf("Seat %d: press Enter when only you can see the screen. ", s.Turn())); err != nil {
			return err
		}
		t.holder = s.Turn()
	}
	t.shown = s
	fmt.Fprint(t.out, "\n", view.Diagram())
	return nil
}

func (t *table) coverHand() {
	if t.holder != board.Nobody {
		fmt.Fprint(t.out, wipe)
		t.holder = board.Nobody
	}
}

// tell reports a move that was just made from a position.
func (t *table) tell(before game.State, m game.Move) {
	t.coverHand()
	seat, effect := before.Turn(), before.Explain(m).String()
	if seat == board.Chance && effect == "" {
		t.draws = append(t.draws, seen(before, m, t.audience()))
		return
	}
	t.tellDraws()
	switch {
	case seat == board.Chance:
		fmt.Fprintln(t.out, effect)
	case effect == "":
		fmt.Fprintf(t.out, "seat %d plays %v\n", seat, m)
	default:
		fmt.Fprintf(t.out, "seat %d plays %v: %s\n", seat, m, effect)
	}
}

func (t *table) tellDraws() {
	if len(t.draws) > 0 {
		fmt.Fprint(t.out, cli.Wrap(strings.Join(t.draws, " ")))
		t.draws = nil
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
