package session

import (
	"slices"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

// Step is a point in a game or in one of its variations: the start, a move, or
// an event such as a resignation. Looking at one does not change the game.
type Step struct {
	parent, child, sibling *Step // the first child goes on with the line; the others are variations

	move   game.Move
	clock  time.Duration // the seat's after the move, if timed
	notes  *notes
	joined int // the version at which it last became part of the game

	depth, draws, decisions int32 // the steps, chance moves and decisions up to here
	seat                    int8
	timed                   bool
}

// notes are what most steps do without.
type notes struct {
	// These are kept now and then, so that no step is far from them.
	state game.State
	root  *Step

	comment, preface string // the preface is written before a variation's first move
	mark             string

	ending  Ending
	verdict board.Result // of an Adjudication
	gone    seatSet      // all who have left up to here
}

// keepEvery is the distance between the steps that keep their position.
const keepEvery = 32

var noNotes notes

func (p *Step) read() *notes {
	if p.notes == nil {
		return &noNotes
	}
	return p.notes
}

func (p *Step) write() *notes {
	if p.notes == nil {
		p.notes = new(notes)
	}
	return p.notes
}

// Move returns the step's move. It is the zero Move at the start and at an event.
func (p *Step) Move() game.Move { return p.move }

// Seat returns who moved, threw the die or left: [board.Chance] for a move that
// the session made, and otherwise [board.Nobody].
func (p *Step) Seat() board.Seat { return board.Seat(p.seat) }

// Event returns what happened in place of a move, such as [Resignation], or "".
func (p *Step) Event() Ending { return p.read().ending }

// Comment returns what was said of the step. The start's is on the whole game.
func (p *Step) Comment() string {
	n := p.read()
	return joinComments(n.preface, n.comment)
}

// Mark returns a move's mark, such as "!?", or "".
func (p *Step) Mark() string { return p.read().mark }

// Clock returns the time that the mover had left after the move, if that is known.
func (p *Step) Clock() (left time.Duration, ok bool) { return p.clock, p.timed }

// Previous returns the step before, or nil at the start.
func (p *Step) Previous() *Step { return p.parent }

// Next returns the steps that follow: that of the line itself, and then its variations.
func (p *Step) Next() (steps []*Step) {
	for next := p.child; next != nil; next = next.sibling {
		steps = append(steps, next)
	}
	return steps
}

// State returns the position after the step, with all its secrets.
func (p *Step) State() game.State {
	if kept := p.read().state; kept.Game() != nil {
		return kept
	}
	return p.after(p.parent.State())
}

func (p *Step) start() *Step {
	for p.read().root == nil {
		p = p.parent
	}
	return p.notes.root
}

func (p *Step) isMove() bool { return p.move != game.Move{} }

func (p *Step) after(before game.State) game.State {
	if !p.isMove() {
		return before
	}
	return before.Next(p.move)
}

func (p *Step) gone() seatSet { return p.read().gone }

// Record returns the moves up to the step, in a new record.
func (p *Step) Record() *game.Record {
	line := p.line(0)
	record := board.NewRecord(line[0].State())
	for _, step := range line {
		if step.isMove() {
			_ = record.Play(step.move) // it was checked when the step was made
		}
	}
	return record
}

// line returns the steps from a depth down to p.
func (p *Step) line(depth int32) []*Step {
	steps := make([]*Step, p.depth+1-depth)
	for i := range slices.Backward(steps) {
		steps[i], p = p, p.parent
	}
	return steps
}

// moveStep returns a step that could follow p, by a legal move between two positions.
func (p *Step) moveStep(seat board.Seat, before game.State, m game.Move, after game.State) *Step {
	next := p.follower(seat, after)
	next.move = m
	if before.Turn() == board.Chance {
		next.draws++
	} else {
		next.decisions++
	}
	return next
}

// eventStep returns an event that could follow p. The seat is who leaves, or Nobody.
func (p *Step) eventStep(seat board.Seat, ending Ending, state game.State) *Step {
	next := p.follower(seat, state)
	next.write().ending = ending
	if seat != board.Nobody {
		next.notes.gone = p.gone().with(seat)
	}
	return next
}

func (p *Step) follower(seat board.Seat, state game.State) *Step {
	next := &Step{parent: p, seat: int8(seat), depth: p.depth + 1, draws: p.draws, decisions: p.decisions}
	if gone := p.gone(); gone != 0 {
		next.write().gone = gone
	}
	if next.depth%keepEvery == 0 {
		next.write().state, next.notes.root = state, p.start()
	}
	return next
}

// twin returns the step after the same parent that does what p does, if there is one.
func (p *Step) twin() *Step {
	for other := p.parent.child; other != nil; other = other.sibling {
		if other.move == p.move && other.Event() == p.Event() && (p.isMove() || other.seat == p.seat) {
			return other
		}
	}
	return nil
}

// attach makes p the last of its parent's variations.
func (p *Step) attach() {
	link := &p.parent.child
	for *link != nil {
		link = &(*link).sibling
	}
	*link = p
}

// detach takes p from among its parent's steps, if it is there.
func (p *Step) detach() {
	for link := &p.parent.child; *link != nil; link = &(*link).sibling {
		if *link == p {
			*link, p.sibling = p.sibling, nil
			return
		}
	}
}

// promote makes p the first of its parent's steps.
func (p *Step) promote() {
	p.detach()
	p.sibling, p.parent.child = p.parent.child, p
}

func joinComments(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + " " + second
}
