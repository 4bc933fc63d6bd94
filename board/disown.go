package board

// Capability names one of a state's optional interfaces.
type Capability int

// The capabilities that a [Disowner] can lack.
const (
	Evaluates Capability = iota // [Evaluator]
	Orders                      // [Orderer]
	Weights                     // [Weighter]
	Hashes                      // [Hasher]
	Hides                       // [Hider]
	Encodes                     // [Encoder]
	Parses                      // UnmarshalText, which a state of any game lacks: text alone does not tell it the rules
)

// Disowner is a state that has a capability's methods without always having the
// capability, as does one that stands for any game. Such methods must still be
// safe to call. The answers are the same for every position of a game.
type Disowner interface {
	// Lacks reports whether the capability's methods know nothing.
	Lacks(c Capability) bool
}

// Find returns the interface I of a state, or of a pointer to one, unless the
// state has no such methods or disowns them as c.
func Find[I any](state any, c Capability) (found I, ok bool) {
	if disowner, asks := state.(Disowner); asks && disowner.Lacks(c) {
		return found, false
	}
	found, ok = state.(I)
	return found, ok
}
