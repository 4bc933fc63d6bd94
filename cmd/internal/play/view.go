package play

import (
	"fmt"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

// maxDeals is far more than standard hands need: at worst one deal in 15,504
// leaves the last five tiles of a game for four in the bag.
const maxDeals = 1_000_000

// dealHidden returns a record that starts from a view as one that can be played
// on, with the same moves. Any other record is returned as it is.
func dealHidden(record *game.Record, rng *rand.Rand) (*game.Record, error) {
	start := record.At(0)
	// A solitaire's view can be played, since chance draws each hidden card.
	// A dealt stock would have no place for the draws that are on record.
	if start.Players() == 1 && record.Len() > 0 {
		return record, nil
	}
	for range maxDeals {
		full := start.Redeal(rng)
		if full == start {
			return record, nil
		}
		// A deal fails if it puts a tile in a hand that is later drawn from the bag.
		if dealt, ok := replay(record, full); ok {
			return dealt, nil
		}
	}
	if end := record.State(); end.Redeal(rng) == end {
		return record, nil // the moves have revealed it all
	}
	return nil, fmt.Errorf("%w: this record starts from a view, and no deal was found that fits its moves", board.ErrHidden)
}

// replay plays a record's moves from another start, and reports whether all are legal there.
func replay(record *game.Record, start game.State) (*game.Record, bool) {
	replayed := board.NewRecord(start)
	for _, m := range record.All() {
		if replayed.Play(m) != nil {
			return nil, false
		}
	}
	return replayed, true
}
