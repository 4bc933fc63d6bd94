package engine

// span is a range of values, both ends included.
type span struct{ low, high int32 }

func (a span) union(b span) span { return span{min(a.low, b.low), max(a.high, b.high)} }

// swing is half the difference that owning an empty cell makes to the final
// margin, in Units: its mean, which is the cell's gain, and its range, over
// all the ways to fill the other cells.
type swing struct {
	gain int32
	span
}

// analyse fills in each state's swings and its rest. The rest is the range of
// what remains of the final margin after taking away the expected margin and
// each empty cell's gain, counted for whoever gets the cell.
func (t *Tables) analyse() {
	t.swings, t.rests = make([][maxSide]swing, len(t.expected)), make([]span, len(t.expected))
	for length := minRun; t.offsets[length] != 0; length++ {
		for state := pow3(length) - 1; state >= 0; state-- {
			index, empty := t.offsets[length]+state, emptyPlaces(state, length)
			for places := empty; places != 0; places &= places - 1 {
				t.swings[index][first(places)] = t.swingAt(index, first(places), empty)
			}
			t.rests[index] = t.rest(&t.swings[index], index, empty, t.expected[index])
		}
	}
}

// swingAt needs the swings of all higher states.
func (t *Tables) swingAt(state, place int, empty uint64) swing {
	gain := t.expected[state+pow3(place)] - t.expected[state]
	others := empty &^ (1 << place)
	if others == 0 {
		return swing{gain, span{gain, gain}}
	}
	digit := pow3(first(others))
	return swing{gain, t.swings[state+digit][place].union(t.swings[state+2*digit][place].span)}
}

// rest tries every way to fill the empty places.
func (t *Tables) rest(swings *[maxSide]swing, state int, empty uint64, explained int32) span {
	if empty == 0 {
		rest := t.expected[state] - explained
		return span{rest, rest}
	}
	digit, gain, others := pow3(first(empty)), swings[first(empty)].gain, empty&(empty-1)
	return t.rest(swings, state+digit, others, explained+gain).union(t.rest(swings, state+2*digit, others, explained-gain))
}
