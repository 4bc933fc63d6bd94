package referee

import (
	"encoding/binary"
	"fmt"
	"iter"
	"math/bits"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

// candidates is how many games are tried for each one that is chosen for its rarity.
const candidates = 8

// tour is a seeded series of games that covers as much of the rules as it can.
// It relies on the rules alone, and on no bot, so it changes only when they do.
type tour struct {
	from     *game.Record
	seed     uint64
	games    int
	maxMoves int
}

func seeded(seed uint64) *rand.Rand {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	return rand.New(rand.NewChaCha8(key))
}

// all yields two extreme games, a few moves from each rare position, and then
// games that are by turns plainly random and chosen for what is new in them.
func (t tour) all() iter.Seq[*game.Record] {
	return func(yield func(*game.Record) bool) {
		const afterRare = 6
		rng, seen := seeded(t.seed), map[string]int{}
		visit := func(record *game.Record) bool {
			for feature := range features(record) {
				seen[feature]++
			}
			return yield(record)
		}
		// Stacked decks and loaded dice: one of these wins Accordion.
		if !visit(playOn(t.from, t.maxMoves, firstMove)) || !visit(playOn(t.from, t.maxMoves, lastMove)) {
			return
		}
		for _, rare := range rarePositions(t.from.State()) {
			if !visit(playOn(rare, min(afterRare, t.maxMoves), uniform(rng))) {
				return
			}
		}
		for i := range t.games {
			record := playOn(t.from, t.maxMoves, uniform(rng))
			if i%2 == 0 {
				record = t.rarest(rng, seen)
			}
			if !visit(record) {
				return
			}
		}
	}
}

func playOn(from *game.Record, moves int, choose style) *game.Record {
	record := from.Clone()
	var last game.Move
	for ; moves > 0 && !record.State().Over(); moves-- {
		last = choose(record.State(), last)
		if err := record.Play(last); err != nil {
			panic(err) // a style picks from the legal moves
		}
	}
	return record
}

// rarest returns the candidate with the most that earlier games had least of.
func (t tour) rarest(rng *rand.Rand, seen map[string]int) (best *game.Record) {
	most := -1
	for range candidates {
		record, rarity := playOn(t.from, t.maxMoves, mixed(rng)), 0
		for feature := range features(record) {
			rarity += 1 << 12 >> min(2*seen[feature], 12)
		}
		if rarity > most {
			best, most = record, rarity
		}
	}
	return best
}

// features returns what happens in a game, coarsely: its result, and for each
// move its action and its points, and about how many others there were.
func features(record *game.Record) map[string]bool {
	const fewActions = 1000
	gain := record.State().Game().Probes().Gain
	found := map[string]bool{record.State().Result().String(): true}
	for s, m := range record.All() {
		act := kindOf(m)
		if s.Turn() != board.Chance && s.Actions() <= fewActions {
			act = fmt.Sprint(s.Action(m))
		}
		found[fmt.Sprint("move ", act, gain(s, m))] = true
		found[fmt.Sprint("choices ", bits.Len(uint(len(s.Moves()))))] = true
	}
	return found
}
