package table

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/turtle"
)

// Roll is the move by which a seat in Turtle Burglars asks for the die.
const Roll = "roll"

// What a [Referee] refuses, besides the moves that the rules do.
var (
	ErrStale     = errors.New("the game has moved on")
	ErrOutOfTurn = errors.New("it is not your turn")
	ErrNotOver   = errors.New("the game is not over")
)

// Referee owns a game's record, and so knows every secret.
type Referee struct {
	variant string // empty for a game that is none of its game's variants
	deal    string
	seats   []Player
	record  *game.Record
	log     []logged
	version int

	match  linksix.Match // as it stood before this game's first move
	totals [2]int        // the games won in earlier matches

	rng  *rand.Rand
	seed uint32 // of the bot that is to move
}

// NewReferee starts a game. A nil rng is unseeded.
func NewReferee(setup Setup, rng *rand.Rand) (*Referee, error) {
	variant, err := parlor.Games().Find(setup.Variant)
	if err != nil {
		return nil, err
	}
	settings, err := variant.Game.Canonical(setup.Settings)
	if err != nil {
		return nil, err
	}
	r := newReferee(rng)
	if _, dealt := settings["deal"]; len(settings) == 0 || dealt && len(settings) == 1 {
		r.variant = variant.String()
	}
	if setup.Deal != "" {
		settings["deal"] = setup.Deal
	} else if numbered(variant.Game) && !slices.ContainsFunc(slices.Collect(maps.Keys(settings)), choosesCards) {
		settings["deal"] = r.pickDeal()
	}
	start, err := variant.Start(settings)
	if err != nil {
		return nil, err
	}
	if _, short := settings["take"]; !short {
		r.deal, _ = text.Word(settings["deal"]) // Start has read it
	}
	if r.seats, err = fillSeats(setup.Seats, start.Players()); err != nil {
		return nil, err
	}
	r.match = newMatch(start)
	return r, r.begin(board.NewRecord(start))
}

func newReferee(rng *rand.Rand) *Referee {
	if rng == nil {
		rng = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}
	return &Referee{rng: rng}
}

// numbered reports whether a game has numbered deals.
func numbered(g *game.Game) bool {
	_, ok := g.Setting("deal")
	return ok
}

func choosesCards(setting string) bool { return setting == "deal" || setting == "cards" }

func (r *Referee) pickDeal() string { return strconv.Itoa(1 + r.rng.IntN(999_999)) }

// begin takes up a record, at its end.
func (r *Referee) begin(record *game.Record) error {
	if err := r.settle(record); err != nil {
		return err
	}
	r.record, r.log = record, logOf(record)
	r.advance()
	return nil
}

// settle plays the chance moves that no seat asks for.
func (r *Referee) settle(record *game.Record) error {
	if actor(record.State()) != board.Chance {
		return nil
	}
	return record.Settle(r.rng)
}

// actor returns the seat that play waits for: the Turn, or who is to roll.
func actor(s game.State) board.Seat {
	if race, ok := game.As[turtle.State](s); ok && !race.Over() {
		return race.Active()
	}
	return s.Turn()
}

func (r *Referee) advance() {
	r.version++
	r.seed = r.rng.Uint32()
}

// Version counts the changes so far. An undo and a new game raise it too.
func (r *Referee) Version() int { return r.version }

// Actor returns the seat that is to move or to roll, or board.Nobody once the game is over.
func (r *Referee) Actor() board.Seat { return actor(r.record.State()) }

// Seats returns who plays.
func (r *Referee) Seats() []Player { return slices.Clone(r.seats) }

// Sit gives a seat to another player, or a new name. It panics if the game has no such seat.
func (r *Referee) Sit(seat board.Seat, p Player) error {
	seated, err := p.seated(int(seat))
	if err == nil {
		r.seats[seat] = seated
	}
	return err
}

// Play makes a seat's move, or [Roll], which was chosen at a [Referee.Version].
// A move that is refused changes nothing.
func (r *Referee) Play(seat board.Seat, version int, move string) error {
	before := r.record.State()
	switch {
	case version != r.version:
		return ErrStale
	case before.Over():
		return board.ErrOver
	case seat != r.Actor():
		return ErrOutOfTurn
	}
	m, err := r.read(move)
	if err != nil {
		return err
	}
	index := r.record.Len()
	if err := r.record.Play(m); err != nil {
		return err
	}
	if err := r.settle(r.record); err != nil {
		r.record.Truncate(index)
		return err
	}
	r.log = append(r.log, logMove(index, before, m, r.record.State()))
	r.advance()
	return nil
}

// read returns the move that a seat means. No seat may choose what chance does.
func (r *Referee) read(move string) (game.Move, error) {
	s := r.record.State()
	if s.Turn() != board.Chance {
		return s.ParseMove(move)
	}
	if move != Roll {
		return game.Move{}, fmt.Errorf("%w %s: the die is next, and the move for that is %s", board.ErrIllegal, text.Quote(move), Roll)
	}
	return board.Sample(s, r.rng), nil
}

// Undo takes back the last move or roll that a person made, with all that
// followed it, and reports whether there was one.
func (r *Referee) Undo() bool {
	for i, line := range slices.Backward(r.log) {
		if r.seats[line.Seat].Bot == "" {
			r.record.Truncate(line.index)
			r.log = r.log[:i]
			r.advance()
			return true
		}
	}
	return false
}

// Again follows a finished game with another for the same players: the next of
// a match, a new deal, or a rematch.
func (r *Referee) Again() error {
	if !r.record.State().Over() {
		return ErrNotOver
	}
	return r.restart()
}

func (r *Referee) restart() error {
	start := r.record.At(0).Restart()
	if patience, ok := game.As[accordion.State](start); ok && r.deal != "" {
		deal := r.pickDeal()
		dealt, err := redeal(patience.Config(), deal)
		if err != nil {
			return err
		}
		start, r.deal = dealt, deal
	}
	r.nextInMatch(start)
	return r.begin(board.NewRecord(start))
}

func redeal(c accordion.Config, deal string) (start game.State, err error) {
	if c.Deck, err = accordion.NumberedDeck(deal); err != nil {
		return start, err
	}
	patience, err := accordion.New(c)
	if err != nil {
		return start, err
	}
	return parlor.Parse(patience.String())
}

// Job returns the work of the bot that is to move, if one is. It holds that bot's view.
func (r *Referee) Job() (Job, bool) {
	seat := r.Actor()
	if seat == board.Nobody || r.seats[seat].Bot == "" {
		return Job{}, false
	}
	view := r.record.State().View(seat)
	return Job{Task: TaskMove, Version: r.version, Position: view.String(), Level: r.seats[seat].Bot, Seed: r.seed}, true
}

// Finish plays a bot's move. An answer to any but the present Job is [ErrStale].
func (r *Referee) Finish(a Answer) error {
	if job, ok := r.Job(); !ok || job != a.Job {
		return ErrStale
	}
	if a.Error != "" {
		return errors.New(a.Error)
	}
	return r.Play(r.Actor(), r.version, a.Move)
}
