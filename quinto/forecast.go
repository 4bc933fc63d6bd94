package quinto

import (
	"math"

	"github.com/go-parlor/parlor/search"
)

// These are fitted to games between bots.
const (
	turnPerTile  = 1.45 // a usual turn's points, over the sum of a longest move's tiles
	luckPerTile  = 0.11 // the spread in turns, with one tile to play
	keptWithCare = 0.1  // the turns by which a rival's hand beats one drawn afresh
	fullBoard    = 0.65 // the share of the cells that a game can fill
)

// forecast turns what a move gains into a final margin, and that into a chance
// of winning.
type forecast struct {
	known  *State
	turn   float64 // the points of a usual turn
	spread float64 // a final margin this large is odds of e to 1
	lead   float64 // the mover's, over all the others together
	rivals float64 // what the others' hands and their being next will take from an equity
}

// newForecast is for moves whose equity is their points.
func newForecast(known *State) forecast {
	r, me := known.settings(), int(known.active)
	var tiles pool
	for value := range tiles {
		tiles[value] = uint8(r.copies(value))
	}
	laid := tiles.size() - known.toPlay()
	toPlay := min(float64(known.toPlay()), fullBoard*float64(r.width()*r.height())-float64(laid))
	f := forecast{known: known, turn: max(1, turnPerTile*tiles.mean()*float64(r.longestMove()))}
	f.spread = luckPerTile * f.turn * math.Sqrt(max(1, toPlay))

	// Each rival adds its own odds of overtaking the mover.
	lead, odds, held := known.lead(me), 0.0, 0
	for seat := range known.players() {
		if seat != me {
			odds += math.Exp(float64(lead-known.score(me)+known.score(seat)) / f.spread)
			held = max(held, int(known.held[seat]))
		}
	}
	f.lead = float64(lead) - f.spread*math.Log(odds)
	f.rivals = f.turn / 2 * float64(held) / float64(r.handSize())
	return f
}

// forecast is for moves whose equity counts their leaves.
func (t *thinker) forecast(known *State) forecast {
	f := newForecast(known)
	if known.bag() > 0 {
		f.rivals += float64(t.drawing[0]) + keptWithCare*f.turn
		return f
	}
	f.rivals = 0
	for seat := range known.players() {
		if seat != int(known.active) {
			f.rivals = max(f.rivals, t.endingWorth(known, seat))
		}
	}
	return f
}

// endingWorth returns what a seat's hand will yet score once the bag is empty.
func (t *thinker) endingWorth(known *State, seat int) float64 {
	if !known.hides(seat) {
		return float64(t.values.ending[t.values.index.number(known.hands[seat])])
	}
	var sum float64
	for value, count := range known.unseen {
		sum += float64(count) * float64(t.values.ending[t.values.index.number(oneOf(value))])
	}
	return sum * float64(known.held[seat]) / float64(known.unseen.size())
}

// margin returns the final margin that a move's equity promises.
func (f *forecast) margin(c candidate) float64 { return f.lead + float64(c.equity) - f.rivals }

// marginAfterReplies is margin for the mean worth of a move's roll-outs. Being
// next to move is worth half a turn, and a follow-up hands that to the others.
func (f *forecast) marginAfterReplies(worth float64, followUp bool) float64 {
	if followUp {
		return f.lead + worth - f.turn/2
	}
	return f.lead + worth + f.turn/2
}

func (f *forecast) value(margin float64) float64 { return valueOf(margin, f.spread) }

// line judges a move by its equity alone.
func (f *forecast) line(c candidate) search.Line[Move] {
	return search.Line[Move]{Move: c.Move, Value: f.value(f.margin(c)), Visits: 1}
}

// valueOf returns twice the logistic chance of winning, less 1.
func valueOf(margin, spread float64) float64 { return math.Tanh(margin / spread / 2) }
