package accordion

import (
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/random"
)

// hidden reports whether s has a Deck, and does not know the order of the rest of it.
func (s *State) hidden() bool { return s.rules.deckSize > 0 && s.stock != 0 && s.top() == 0 }

// View returns what the player, or the spectator [board.Nobody], can see: all
// but the order of the Deck's undealt cards. In a view, a deal is followed by a
// draw. A finished game hides nothing, and nor does a game with no Deck.
func (s State) View(seat board.Seat) State {
	notation.Observer(seat, players)
	if s.top() != 0 && !s.over() {
		clear(s.deck[s.dealt():])
	}
	return s
}

// Redeal shuffles the stock of a view into an order, and returns any other
// state, and a finished game, as it is. A nil rng is unseeded. A view that was
// waiting for a draw still is, with only its new top card to draw.
func (s State) Redeal(rng *rand.Rand) State {
	if !s.hidden() || s.over() {
		return s
	}
	rest := s.deck[s.dealt():]
	for i, left := 0, s.stock; left != 0; i, left = i+1, left&(left-1) {
		j := random.IntN(rng, i+1)
		rest[i], rest[j] = rest[j], left.first()
	}
	return s
}
