package survey

import (
	"math"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

const turnMeaning = "A turn is all that one seat does, its dice included, until another seat acts, " +
	"so a turn that is skipped does not count. In a game for one it is a move."

// timeline is one game, divided into turns.
type timeline struct {
	turns     []game.State // the position at the start of each
	end       game.State
	moves     int
	choices   []int // the legal moves at each decision
	hasChance bool
}

func newTimeline(record *game.Record) timeline {
	t := timeline{end: record.State(), moves: record.Len()}
	var legal []game.Move
	last := board.Nobody
	for s := range record.All() {
		if s.Turn() == board.Chance {
			t.hasChance = true
		} else {
			legal = s.AppendMoves(legal[:0])
			t.choices = append(t.choices, len(legal))
		}
		actor := s.Actor()
		if actor >= 0 && (actor != last || s.Players() == 1) {
			t.turns, last = append(t.turns, s), actor
		}
	}
	return t
}

// turnAt returns how many turns make a part of the game. They are whole rounds,
// since a seat that has had a turn more would seem to lead.
func (t timeline) turnAt(part float64) int {
	seats := t.end.Players()
	rounds := int(math.Round(part * float64(len(t.turns)) / float64(seats)))
	lastRound := max(0, len(t.turns)-1) / seats
	return min(rounds, lastRound) * seats
}

// after returns the position after so many turns.
func (t timeline) after(turns int) game.State {
	if turns >= len(t.turns) {
		return t.end
	}
	return t.turns[turns]
}
