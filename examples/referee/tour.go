package main

import (
	"encoding/binary"
	"fmt"
	"iter"
	"math/bits"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/catalog"
)

// candidates is how many games are tried for each one that is chosen for its rarity.
const candidates = 8

// tour is a seeded series of games that covers as much of the rules as it can.
// It relies on the rules alone, and on no bot, so it changes only when they do.
type tour struct {
	from     *catalog.Record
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
func (t tour) all() iter.Seq[*catalog.Record] {
	return func(yield func(*catalog.Record) bool) {
		const afterRare = 6
		rng, seen := seeded(t.seed), map[string]int{}
		visit := func(game *catalog.Record) bool {
			for feature := range features(game) {
				seen[feature]++
			}
			return yield(game)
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
			game := playOn(t.from, t.maxMoves, uniform(rng))
			if i%2 == 0 {
				game = t.rarest(rng, seen)
			}
			if !visit(game) {
				return
			}
		}
	}
}

func playOn(from *catalog.Record, moves int, choose style) *catalog.Record {
	game := from.Clone()
	var last catalog.Move
	for ; moves > 0 && !game.State().Over(); moves-- {
		last = choose(game.State(), last)
		if err := game.Play(last); err != nil {
			panic(err) // a style picks from the legal moves
		}
	}
	return game
}

// rarest returns the candidate with the most that earlier games had least of.
func (t tour) rarest(rng *rand.Rand, seen map[string]int) (best *catalog.Record) {
	most := -1
	for range candidates {
		game, rarity := playOn(t.from, t.maxMoves, mixed(rng)), 0
		for feature := range features(game) {
			rarity += 1 << 12 >> min(2*seen[feature], 12)
		}
		if rarity > most {
			best, most = game, rarity
		}
	}
	return best
}

// features returns what happens in a game, coarsely: its result, and for each
// move its action and its points, and about how many others there were.
func features(game *catalog.Record) map[string]bool {
	const fewActions = 1000
	found := map[string]bool{game.State().Result().String(): true}
	for s, m := range game.All() {
		act := kindOf(m)
		if s.Turn() != board.Chance && s.Actions() <= fewActions {
			act = fmt.Sprint(s.Action(m))
		}
		found[fmt.Sprint("move ", act, gain(s, m))] = true
		found[fmt.Sprint("choices ", bits.Len(uint(len(s.Moves()))))] = true
	}
	return found
}
