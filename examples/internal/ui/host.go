package ui

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"strconv"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/text"
)

// ErrNotOver refuses a rematch.
var ErrNotOver = errors.New("the game is not over")

// dealTag is the save's tag for the number of the deal.
const dealTag = "Deal"

// Host presents a session to screens and to bots. The session can be changed
// directly, as by Resign or Redo, and the next Snapshot shows it.
type Host struct {
	*session.Session // [Host.Again] replaces it

	variant string // empty for a game that is none of its game's variants
	deal    string
	rng     *rand.Rand // for seeds and the numbers of deals

	log moveLog
	job Job // the last that was given out
}

// NewHost starts one of some games. A nil rng is unseeded.
func NewHost(games game.Set, setup Setup, rng *rand.Rand) (*Host, error) {
	variant, err := games.Find(setup.Variant)
	if err != nil {
		return nil, err
	}
	settings, err := variant.Game.Canonical(setup.Settings)
	if err != nil {
		return nil, err
	}
	h := newHost(rng)
	deal, err := h.chooseDeal(variant.Game, settings, setup.Deal)
	if err != nil {
		return nil, err
	}
	start, err := variant.Start(settings)
	if err != nil {
		return nil, err
	}
	seats, err := fillSeats(setup.Seats, start.Players())
	if err != nil {
		return nil, err
	}
	clock, err := setup.clock()
	if err != nil {
		return nil, err
	}
	s, err := session.New(start, session.Options{Seats: seats, Clock: clock, Seed: h.seed(), Throw: true})
	if err != nil {
		return nil, err
	}
	return h, h.begin(s, deal)
}

func newHost(rng *rand.Rand) *Host {
	if rng == nil {
		rng = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}
	return &Host{rng: rng}
}

func (h *Host) seed() *uint64 { return new(h.rng.Uint64()) }

func (h *Host) pickDeal() string { return strconv.Itoa(1 + h.rng.IntN(999_999)) }

// chooseDeal puts the deal that was asked for, or any, in the settings, and returns its number.
func (h *Host) chooseDeal(g *game.Game, settings game.Settings, asked string) (string, error) {
	deals := screenOf(g).deals
	switch {
	case deals == nil && asked != "":
		return "", invalid("set-up: %s has no numbered deals", g.Title())
	case deals == nil:
		return "", nil
	case asked != "":
		settings[deals.setting] = asked
	case !deals.chosen(settings):
		settings[deals.setting] = h.pickDeal()
	}
	number, _ := text.Word(settings[deals.setting]) // Start reports a faulty one
	return number, nil
}

// begin takes up a new session, and notes the number of its deal in the save.
func (h *Host) begin(s *session.Session, deal string) error {
	if isDeal(s.At(0).State(), deal) {
		if err := s.SetTag(dealTag, deal); err != nil {
			return err
		}
	}
	h.adopt(s)
	return nil
}

func (h *Host) adopt(s *session.Session) {
	start := s.At(0).State()
	h.Session, h.log, h.deal = s, moveLog{}, ""
	if deal := s.Tag(dealTag); isDeal(start, deal) {
		h.deal = deal
	}
	h.variant = variantOf(start, h.deal)
	h.Pause() // a clock starts with the next move
}

// isDeal reports whether a position is of a numbered deal.
func isDeal(s game.State, number string) bool {
	deals := screenOf(s.Game()).deals
	if deals == nil || number == "" {
		return false
	}
	dealt, err := deals.redeal(s, number)
	return err == nil && dealt == s.Restart()
}

// variantOf returns the name of the variant that a position is of, if any.
func variantOf(s game.State, deal string) string {
	settings := game.Settings{}
	if deal != "" {
		settings[screenOf(s.Game()).deals.setting] = deal
	}
	for _, v := range s.Game().Variants() {
		if start, _ := v.Start(settings); start == cmp.Or(s.Restart(), s) {
			return v.String()
		}
	}
	return ""
}

// Players returns who plays, under the names that a screen shows.
func (h *Host) Players() (players []Player) {
	for seat, who := range h.Seats() {
		players = append(players, Player{Name: shownName(who.Name, seat), Bot: who.Player})
	}
	return players
}

// Sit gives a seat to another player, or a new name.
func (h *Host) Sit(seat board.Seat, p Player) error {
	who, err := p.seat()
	if err != nil {
		return err
	}
	return h.SetSeat(seat, who)
}

// Again follows a finished game with another for the same players: the next of
// a match, a new deal, or a rematch.
func (h *Host) Again() error {
	if !h.Result().Over() {
		return ErrNotOver
	}
	return h.restart()
}

func (h *Host) restart() (err error) {
	options, deal := session.RematchOptions{Seed: h.seed()}, ""
	if h.deal != "" {
		deal = h.pickDeal()
		options.Start, err = screenOf(h.State().Game()).deals.redeal(h.State(), deal)
		if err != nil {
			return err
		}
	}
	next, err := h.Rematch(options)
	if err != nil {
		return err
	}
	return h.begin(next, deal)
}

// replay follows a game with one that has the same deal and the same dice.
func (h *Host) replay() error {
	next, err := h.Rematch(session.RematchOptions{SameDeal: true})
	if err != nil {
		return err
	}
	return h.begin(next, h.deal)
}

func (h *Host) botToMove() bool {
	seat := h.Turn()
	return seat >= 0 && h.Seats()[seat].Player != ""
}

// BotJob returns the work of the bot that is to move, if one is.
func (h *Host) BotJob() (Job, bool) {
	if !h.botToMove() {
		return Job{}, false
	}
	if seat, version := h.Turn(), h.Version(); h.job.Version != version && seat >= 0 {
		h.job = Job{
			Task:    TaskMove,
			Version: version,
			Source:  h.ownSource(seat),
			Player:  h.Seats()[seat].Player,
			Seed:    h.rng.Uint32(),
			Clock:   h.Clock(seat),
		}
	}
	return h.job, true
}

// Finish plays a bot's move. An answer to any but the present job is [session.ErrStale].
func (h *Host) Finish(a Answer) error {
	if job, ok := h.BotJob(); !ok || job != a.Job {
		return session.ErrStale
	}
	if err := a.err(); err != nil {
		return err
	}
	return h.PlayAt(a.Job.Version, h.Turn(), a.Move)
}
