package turtle

import (
	"unique"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/hashing"
	"github.com/go-parlor/parlor/internal/notation"
)

// State is a position: an immutable value that can be compared with == and
// shared between goroutines. The zero State is no position: it lists no moves,
// and Validate and Play give [board.ErrInvalid]. A method that takes a seat
// panics unless it is 0..Players()-1.
type State struct {
	// Four fields and no arrays, so that the compiler keeps a State in registers.
	tokens uint64 // 16 bits a seat
	tiles  uint32 // 8 bits a seat
	status uint32 // see below
	rules  unique.Handle[string]
}

// The bits of State.status:
//
//	14             13..10           9..5  4..2   1..0
//	faces repeat   jailed, by seat  loot  phase  active seat
const (
	activeMask  = 3
	phaseShift  = 2
	lootShift   = 5
	jailedShift = 10
	jailedMask  = 0xf << jailedShift
	// facesRepeat follows from the rules, and is here to spare Weight a look at them.
	facesRepeat = 1 << 14
)

// Record is a game of Turtle Burglars: a start and its moves.
type Record = board.Record[State, Move]

// Phase is what the active seat's turn is waiting for.
type Phase int

// The phases. That of the zero State is 0, which is none of them.
const (
	PhaseRoll     Phase = iota + 1 // the roll that moves the pawn
	PhaseShortcut                  // the same, with the shortcut paid for
	PhaseSteal                     // the roll that says how many tokens to steal
	PhaseChoose                    // the seat's decision: shortcut or long
	PhaseRob                       // the seat's decision: whom to rob
	PhaseWon                       // nothing: the seat has won
)

var phaseNames = [...]string{"none", "roll", "shortcut", "steal", "choose", "rob", "won"}

// String returns roll, shortcut, steal, choose, rob or won.
func (p Phase) String() string { return notation.NameOf(phaseNames[:], "Phase", int(p)) }

func (p Phase) isRoll() bool { return uint(p-PhaseRoll) <= uint(PhaseSteal-PhaseRoll) }

func (s State) isZero() bool { return s.rules == unique.Handle[string]{} }

// Masking a seat spares each shift a range check.
func (s State) tokensOf(seat uint) int { return int(uint16(s.tokens >> (seat & 3 * 16))) }
func (s State) tileOf(seat uint) int   { return int(uint8(s.tiles >> (seat & 3 * 8))) }
func (s State) inJail(seat uint) bool  { return s.status&jailBit(seat) != 0 }
func (s State) active() uint           { return uint(s.status & activeMask) }
func (s State) loot() int              { return int(s.status >> lootShift & 31) }

func jailBit(seat uint) uint32 { return 1 << jailedShift << (seat & 3) }

func (s State) withTokens(seat uint, tokens int) State {
	shift := seat & 3 * 16
	s.tokens = s.tokens&^(0xffff<<shift) | uint64(tokens)<<shift
	return s
}

func (s State) withTile(seat uint, tile int) State {
	shift := seat & 3 * 8
	s.tiles = s.tiles&^(0xff<<shift) | uint32(tile)<<shift
	return s
}

// withTurn clears the loot.
func (s State) withTurn(seat uint, p Phase) State {
	s.status = s.status&(jailedMask|facesRepeat) | uint32(p)<<phaseShift | uint32(seat)
	return s
}

func (s State) withLoot(loot int) State {
	s.status |= uint32(loot) << lootShift
	return s
}

// Players returns the number of seats, which is 0 for the zero State.
func (s State) Players() int {
	if s.isZero() {
		return 0
	}
	return int(s.settings().players())
}

// Phase returns what the turn is waiting for.
func (s State) Phase() Phase { return Phase(s.status >> phaseShift & 7) }

// Turn returns [board.Chance] when the die is next, the active seat when it
// has a decision, and [board.Nobody] once the game is won.
func (s State) Turn() board.Seat {
	switch p := s.Phase(); {
	case p.isRoll():
		return board.Chance
	case p == PhaseChoose, p == PhaseRob:
		return board.Seat(s.active())
	}
	return board.Nobody
}

// Active returns the seat whose turn it is, also while Turn is [board.Chance].
// In a finished game it is the winner.
func (s State) Active() board.Seat {
	if s.isZero() {
		return board.Nobody
	}
	return board.Seat(s.active())
}

// Over reports whether the game has ended.
func (s State) Over() bool { return s.Phase() == PhaseWon }

// Result returns the outcome. There are no draws.
func (s State) Result() board.Result {
	if !s.Over() {
		return board.Result{}
	}
	return board.Win(board.Seat(s.active()))
}

func (s State) index(seat board.Seat) uint {
	notation.CheckSeat(seat, s.Players())
	return uint(seat)
}

// Tokens returns how many tokens the seat holds.
func (s State) Tokens(seat board.Seat) int { return s.tokensOf(s.index(seat)) }

// Tile returns where the seat's pawn stands, counted from 1.
func (s State) Tile(seat board.Seat) int { return s.tileOf(s.index(seat)) }

// Jailed reports whether the seat will lose its next turn.
func (s State) Jailed(seat board.Seat) bool { return s.inJail(s.index(seat)) }

// Distance returns the steps from the seat's pawn to the finish: the long way,
// unless it has just paid for the shortcut. From tile 1 that is a whole lap.
func (s State) Distance(seat board.Seat) int {
	index := s.index(seat)
	if s.isZero() {
		return 0
	}
	return s.ahead(s.settings(), index).distance()
}

// Loot returns the roll that a thief has made, while it decides whom to rob.
func (s State) Loot() (roll int, ok bool) { return s.loot(), s.Phase() == PhaseRob }

// Hash implements [board.Hasher].
func (s State) Hash() uint64 {
	if s.isZero() {
		return 0
	}
	return hashing.Add(hashing.Add(s.settings().hash(), s.tokens), uint64(s.tiles)<<32|uint64(s.status))
}
