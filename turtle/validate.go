package turtle

import (
	"errors"
	"fmt"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
)

// The reasons for refusing a move, in the order that [State.Check] tests them.
const (
	ErrEmpty      = board.Reason("empty")        // the zero Move
	ErrWrongPhase = board.Reason("wrong-phase")  // the turn is waiting for another kind of move
	ErrNoSuchFace = board.Reason("no-such-face") // the die cannot show that roll
	ErrNoSuchSeat = board.Reason("no-such-seat") // the victim is not in the game
	ErrRobSelf    = board.Reason("rob-self")     // the victim is the thief
)

// Check returns nil if m is legal, and otherwise a [*board.MoveError] with
// [board.ErrOver] or one of the reasons that start at [ErrEmpty].
func (s State) Check(m Move) error {
	switch phase, kind := s.Phase(), m.Kind(); {
	case phase.isRoll() && kind == KindRoll:
		if s.settings().weight(m.number()) == 0 {
			return notation.Refuse(m, ErrNoSuchFace, nil, "the die has no %d", m.number())
		}
		return nil
	case phase == PhaseChoose && (kind == KindShortcut || kind == KindLong):
		return nil
	case phase == PhaseRob && kind == KindRob:
		return s.checkVictim(m)
	case s.isZero():
		return notation.ErrZeroState
	case phase == PhaseWon:
		return notation.Over(m)
	case kind == KindNone:
		return notation.Refuse(m, ErrEmpty, nil, "it is neither a roll nor a decision")
	}
	return notation.Refuse(m, ErrWrongPhase, nil, "%s", s.whyNotNow(m))
}

func (s State) checkVictim(m Move) error {
	switch victim, players := uint(m.number()), s.settings().players(); {
	case victim >= players:
		return notation.Refuse(m, ErrNoSuchSeat, nil, "the seats are 0 to %d", players-1)
	case victim == s.active():
		return notation.Refuse(m, ErrRobSelf, nil, "a thief must rob another seat")
	}
	return nil
}

func (s State) whyNotNow(m Move) string {
	r, me := s.settings(), s.active()
	if m == Shortcut() && s.Phase() == PhaseRoll && s.tileOf(me) == r.fork() && s.tokensOf(me) < r.cost() {
		return fmt.Sprintf("the shortcut costs %d, and seat %d has %d", r.cost(), me, s.tokensOf(me))
	}
	return s.Prompt()
}

// Validate returns a [board.ErrInvalid] that names every invariant s breaks:
// pawns are on the board, holdings are within 0..9999, a jailed seat is on a
// jail tile and not active, and the phase fits the active seat's tile and
// tokens. Whatever [New], [Parse] and [State.Play] return is valid.
func (s State) Validate() error {
	if s.isZero() {
		return notation.ErrZeroState
	}
	r := s.settings()
	var errs []error
	for seat := range r.players() {
		if err := r.checkPawn(seat, s.tileOf(seat), s.tokensOf(seat)); err != nil {
			return err
		}
		if s.inJail(seat) && r.row(s.tileOf(seat)).kind() != TileJail {
			errs = append(errs, notation.Impossible("seat %d is jailed on tile %d, which is no jail", seat, s.tileOf(seat)))
		}
	}
	if s.inJail(s.active()) {
		errs = append(errs, notation.Impossible("seat %d has the turn, but is jailed", s.active()))
	}
	if need := s.unmetNeed(r); need != "" {
		errs = append(errs, notation.Impossible("in the phase %v, %s", s.Phase(), need))
	}
	return errors.Join(errs...)
}

func (r settings) checkPawn(seat uint, tile, tokens int) error {
	switch {
	case tile < 1 || tile > r.tiles():
		return notation.Impossible("seat %d is on tile %d, and the tiles are 1..%d", seat, tile, r.tiles())
	case tokens < 0 || tokens > MaxTokens:
		return notation.Impossible("seat %d has %d tokens, and must have 0..%d", seat, tokens, MaxTokens)
	}
	return nil
}

// unmetNeed says what the phase asks of the position and does not get.
func (s State) unmetNeed(r settings) string {
	me := s.active()
	switch phase, tile, tokens := s.Phase(), s.tileOf(me), s.tokensOf(me); {
	case (phase == PhaseChoose || phase == PhaseShortcut) && tile != r.fork():
		return fmt.Sprintf("seat %d must be on the fork, and is on tile %d", me, tile)
	case phase == PhaseChoose && tokens < r.cost():
		return fmt.Sprintf("seat %d must be able to pay %d, and has %d", me, r.cost(), tokens)
	case phase == PhaseShortcut && tokens > MaxTokens-r.cost():
		return fmt.Sprintf("seat %d has paid %d, and cannot have %d left", me, r.cost(), tokens)
	case (phase == PhaseSteal || phase == PhaseRob) && r.row(tile).kind() != TileSteal:
		return fmt.Sprintf("seat %d must be on a steal tile, and is on tile %d", me, tile)
	case phase == PhaseRob && r.players() == 2:
		return "there must be more than one opponent to choose from"
	case phase == PhaseRob && r.weight(s.loot()) == 0:
		return fmt.Sprintf("the loot must be a face of the die, and is %d", s.loot())
	case phase == PhaseWon && (tile != finish || tokens < r.tokensToWin()):
		return fmt.Sprintf("seat %d must be on tile 1 with %d tokens, and is on tile %d with %d", me, r.tokensToWin(), tile, tokens)
	}
	return ""
}
