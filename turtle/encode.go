package turtle

import (
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
)

// The action indices. A victim is counted from the thief, so that an index
// means the same to every seat.
const (
	actionShortcut = 0
	actionLong     = 1
	actionRob      = 2 // the next seat; then the one after, and the one after that
	actionRoll     = actionRob + maxPlayers - 1
)

// The columns of an observation's row, before those of the tiles.
const (
	columnTokens = iota
	columnJailed
	columnLoot
	columnPhase
	columnTile = columnPhase + int(PhaseWon)
)

// Actions implements [board.Encoder]: 5 decisions, and the rolls up to the
// die's highest.
func (s State) Actions() int {
	if s.isZero() {
		return 0
	}
	return actionRoll + s.settings().highestRoll()
}

func (r settings) highestRoll() int { return int(r.rolls()[len(r.rolls())-1]) }

// Action implements [board.Encoder]: shortcut is 0, long is 1, robbing the
// first, second or third seat after the thief is 2, 3 or 4, and roll=N is 4+N.
// The zero Move gets -1.
func (s State) Action(m Move) int {
	if s.isZero() {
		return -1
	}
	switch m.Kind() {
	case KindShortcut:
		return actionShortcut
	case KindLong:
		return actionLong
	case KindRoll:
		return actionRoll + m.number() - 1
	case KindRob:
		return actionRob + (m.number()+s.Players()-int(s.active())-1)%s.Players()
	}
	return -1
}

// Shape implements [board.Encoder]: Players() rows of 9 columns and one for
// each tile.
func (s State) Shape() []int {
	if s.isZero() {
		return nil
	}
	return []int{s.Players(), columnTile + s.settings().tiles()}
}

// AppendObservation implements [board.Encoder]. There is a row for the seat,
// and then one for each other seat in order of play. Its columns are:
//
//	0     tokens divided by TokensToWin (by 1 if that is 0), which may exceed 1
//	1     1 if jailed
//	2     the active seat's loot divided by the die's highest face
//	3..8  1 for the active seat's phase: roll, shortcut, steal, choose, rob, won
//	9..   1 for the pawn's tile
//
// A spectator, [board.Nobody], sees what seat 0 does.
func (s State) AppendObservation(dst []float32, seat board.Seat) []float32 {
	if s.isZero() {
		return dst
	}
	r, shown := s.settings(), uint(notation.Observer(seat, s.Players()))
	for range r.players() {
		start := len(dst)
		for range columnTile + r.tiles() {
			dst = append(dst, 0)
		}
		s.observe(dst[start:], r, shown)
		shown = r.seatAfter(shown)
	}
	return dst
}

func (s State) observe(columns []float32, r settings, seat uint) {
	columns[columnTokens] = float32(s.tokensOf(seat)) / float32(max(1, r.tokensToWin()))
	columns[columnTile+s.tileOf(seat)-1] = 1
	if s.inJail(seat) {
		columns[columnJailed] = 1
	}
	if seat == s.active() {
		columns[columnLoot] = float32(s.loot()) / float32(r.highestRoll())
		columns[columnPhase+int(s.Phase()-PhaseRoll)] = 1
	}
}
