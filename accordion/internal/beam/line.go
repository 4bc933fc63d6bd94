package beam

import "math/bits"

// line is the piles and then the stock, as six planes: bit i of plane k is bit
// k of the card in place i. One shift and one xor then compare a bit of every
// card with the card a given distance before it.
type line [6]uint64

// below returns the places before n.
func below(n uint8) uint64 { return 1<<(n&63) - 1 }

func lineOf(cards []Card) (l line) {
	for place, c := range cards {
		for k := range l {
			l[k] |= uint64(c>>k&1) << place
		}
	}
	return l
}

func (l *line) at(place uint8) Card {
	p := place & 63
	return Card(l[0]>>p&1 | l[1]>>p&1<<1 | l[2]>>p&1<<2 | l[3]>>p&1<<3 | l[4]>>p&1<<4 | l[5]>>p&1<<5)
}

// differences returns the places whose rank, and whose suit, is not that of
// the card so many places before.
func (l *line) differences(distance uint8) (rank, suit uint64) {
	d := distance & 63
	return l[0] ^ l[0]<<d | (l[1] ^ l[1]<<d) | (l[2] ^ l[2]<<d) | (l[3] ^ l[3]<<d), l[4] ^ l[4]<<d | (l[5] ^ l[5]<<d)
}

// ofRank returns the places that hold a rank. For the aces it includes those
// past the end of the line.
func (l *line) ofRank(rank uint64) uint64 {
	return ^(l[0] ^ -(rank & 1) | (l[1] ^ -(rank >> 1 & 1)) | (l[2] ^ -(rank >> 2 & 1)) | (l[3] ^ -(rank >> 3 & 1)))
}

// stack sets l to the line after a pile move.
func (l *line) stack(before *line, from, to uint8) {
	kept, target, distance := below(from), uint64(1)<<(to&63), (from-to)&63
	move := func(plane uint64) uint64 {
		plane ^= (plane ^ plane>>distance) & target
		return plane&kept | plane>>1&^kept
	}
	l[0], l[1], l[2] = move(before[0]), move(before[1]), move(before[2])
	l[3], l[4], l[5] = move(before[3]), move(before[4]), move(before[5])
}

func (l *line) remove(place uint8) {
	kept := below(place)
	for k, plane := range l {
		l[k] = plane&kept | plane>>1&^kept
	}
}

func (l *line) hash() uint64 {
	high, low := bits.Mul64(l[0]*0x9e3779b97f4a7c15+l[1]*0xd6e8feb86659fd93+l[2]*0xbf58476d1ce4e5b9+
		l[3]*0x94d049bb133111eb+l[4]*0xff51afd7ed558ccd+l[5]*0xc4ceb9fe1a85ec53, 0xa0761d6478bd642f)
	return high ^ low
}

// cardSet has a bit for each Card, so each suit is 16 bits of ranks.
type cardSet uint64

func (c Card) bit() cardSet { return 1 << (c & 63) }

func (set cardSet) ranks() int { return bits.OnesCount16(uint16(set | set>>16 | set>>32 | set>>48)) }

// groups counts the sets of cards that are connected by matches. A pile move
// covers a card with another of its group, so it never lowers the count, and
// each group needs a pile of its own to the end.
func (set cardSet) groups(byRank, bySuit bool) int {
	a, b, c, d := uint16(set), uint16(set>>16), uint16(set>>32), uint16(set>>48)
	switch {
	case !bySuit:
		return set.ranks()
	case byRank:
		// Each suit in turn joins the first later one that shares a rank with it.
		if a&b != 0 {
			a, b = 0, a|b
		} else if a&c != 0 {
			a, c = 0, a|c
		} else if a&d != 0 {
			a, d = 0, a|d
		}
		if b&c != 0 {
			b, c = 0, b|c
		} else if b&d != 0 {
			b, d = 0, b|d
		}
		if c&d != 0 {
			c, d = 0, c|d
		}
	}
	return int(min(a, 1) + min(b, 1) + min(c, 1) + min(d, 1))
}
