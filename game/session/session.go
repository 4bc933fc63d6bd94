package session

import (
	"errors"
	"fmt"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/search"
)

// What a session refuses, besides the moves that the rules do. Whatever is
// refused changes nothing.
var (
	// ErrStale is a move that was chosen at another [Session.Version].
	ErrStale = errors.New("the game has moved on")
	// ErrOutOfTurn is a move by a seat that is not to move.
	ErrOutOfTurn = errors.New("it is not your turn")
	// ErrNoUndo is what [Options].NoUndo forbids.
	ErrNoUndo = errors.New("this game allows no moves to be taken back or tried out")
	// ErrFull is a change after which the save might be too long to load.
	ErrFull = errors.New("the game is too long to save")
)

// Options are how a game is played. The zero value is an untimed game between people.
type Options struct {
	// Seats says who plays, in order. Any that it leaves out are unnamed people.
	Seats []Seat
	// Clock is each seat's at the start; zero is untimed.
	Clock search.Clock
	// Seed decides the dice and the draws; nil is unpredictable. It tells nothing
	// of a rematch's, and no bot sees it.
	Seed *uint64
	// DiceByMove makes a new throw depend on the Seed and its move's number, as in
	// the command play. Otherwise it depends on the Seed and how many throws came
	// before it. Either way, a throw that was taken back comes again.
	DiceByMove bool
	// Now tells the time; nil is [time.Now].
	Now func() time.Time

	// Throw makes each seat throw its own die, by playing [Roll].
	Throw bool
	// NoUndo forbids taking moves back, and trying variations before the end.
	NoUndo bool
	// Repetitions draws the game when a position stands that often; 0 is never.
	Repetitions int
	// MaxMoves draws the game after that many decisions in all; 0 is never.
	MaxMoves int
}

// Session is a game being played. Get one from [New] or [Load].
type Session struct {
	options Options // Seats has every seat, and Seed is nil
	version int
	tags    []tag // those that the session does not write by itself
	setup   []string
	match   Match // before this game
	dice    dice
	clock   stopwatch
	opening []time.Duration // each seat's time at the start, where that is not the Clock's: see Export
	offers  seatSet
	size    int // no less than the length of the save

	root, tip *Step
	state     game.State // at the tip
	loaded    *Step      // the tip on loading, of which a Termination among the tags speaks

	// These follow the tip from when they are first needed, until it jumps.
	history *game.Record
	visits  map[game.State]int
}

// New starts a session at a position, and makes any chance moves that come
// first. The clock of the seat to move is running.
//
// A game without Parse is saved by its variant and settings, so there the
// position must come from Start.
func New(start game.State, o Options) (*Session, error) {
	s, err := newSession(start, nil, o)
	if err != nil {
		return nil, err
	}
	if err := s.settle(); err != nil {
		return nil, err
	}
	s.Resume()
	return s, nil
}

// newSession returns a paused session with no moves. The setup is that of the start, if known.
func newSession(start game.State, setup []string, o Options) (*Session, error) {
	if start.Game() == nil {
		return nil, notation.ErrZeroState
	}
	if err := o.validate(start.Players()); err != nil {
		return nil, err
	}
	s := &Session{options: o, version: 1, state: start, dice: newDice(o.Seed), match: newMatch(start)}
	s.options.Seed, s.options.Seats = nil, make([]Seat, start.Players())
	if o.Now == nil {
		s.options.Now = time.Now
	}
	s.root = &Step{seat: int8(board.Nobody), joined: s.version, notes: &notes{state: start}}
	s.tip, s.root.notes.root = s.root, s.root
	if err := s.nameStart(start, setup); err != nil {
		return nil, err
	}
	for i, seat := range o.Seats {
		if err := s.seat(board.Seat(i), seat); err != nil {
			return nil, fmt.Errorf("seat %d: %w", i, err)
		}
	}
	return s, nil
}

func (o Options) validate(players int) error {
	switch {
	case players > maxSeats:
		return invalid("game: it has %d seats, and a session takes up to %d", players, maxSeats)
	case len(o.Seats) > players:
		return invalid("options: there are %d Seats, and the game has %d", len(o.Seats), players)
	case o.Clock.Left < 0 || o.Clock.Increment < 0 || max(o.Clock.Left, o.Clock.Increment) > maxTime:
		return invalid("options: the Clock's times must be from 0 to %v", maxTime)
	case o.Clock.Left == 0 && o.Clock.Increment > 0:
		return invalid("options: the Clock has an Increment, and no time Left")
	case o.Repetitions < 0 || o.Repetitions == 1:
		return invalid("options: Repetitions is %d, and must be 0, or 2 or more", o.Repetitions)
	case o.MaxMoves < 0:
		return invalid("options: MaxMoves is %d, and must be 0 or more", o.MaxMoves)
	}
	return nil
}

func invalid(format string, args ...any) error {
	return fmt.Errorf("%w %s", board.ErrInvalid, fmt.Sprintf(format, args...))
}

// Options returns how the game is played, with its present seats. Its Seed is nil.
func (s *Session) Options() Options {
	o := s.options
	o.Seats = s.Seats()
	return o
}

// State returns the position, with all its secrets. A seat may see its View.
func (s *Session) State() game.State { return s.state }

// Version counts the changes to the game, from 1: each move, undo, ending and
// change of player. It is saved, and goes on rising through a rematch.
func (s *Session) Version() int {
	s.checkClock()
	return s.version
}

// Record returns the moves that led to the position, in a new record.
func (s *Session) Record() *game.Record {
	if s.history == nil {
		s.history = s.tip.Record()
	}
	return s.history.Clone()
}
