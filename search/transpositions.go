package search

import (
	"sync"
	"sync/atomic"

	"github.com/go-parlor/parlor/internal/hashing"
)

const sharedShards = 32

// transpositions is the table of Minimax and Expectimax. One thread has a single
// shard and takes no lock. For several it is split by hash, so they seldom meet.
type transpositions[S comparable, V any] struct {
	shards []shard[S, V]
	peeked atomic.Bool // some seat in the search saw more than its view
}

type shard[S comparable, V any] struct {
	table[S, V]
	mutex sync.Mutex
	_     [64]byte // keeps neighbours off its cache line
}

func (t *transpositions[S, V]) shared() bool { return len(t.shards) > 1 }

func (t *transpositions[S, V]) reset(capacity int, shared bool) {
	count := 1
	if shared {
		count = sharedShards
	}
	if len(t.shards) != count {
		t.shards = make([]shard[S, V], count)
	}
	for i := range t.shards {
		t.shards[i].reset(max(capacity/count, 1))
	}
	t.peeked.Store(false)
}

// open returns the shard that holds a state at every depth. The caller must close it.
func (t *transpositions[S, V]) open(hash uint64) *shard[S, V] {
	if len(t.shards) == 1 {
		return &t.shards[0]
	}
	return t.lock(hash)
}

func (t *transpositions[S, V]) lock(hash uint64) *shard[S, V] {
	s := &t.shards[hashing.Add(hash, 0)>>32%sharedShards]
	s.mutex.Lock()
	return s
}

func (t *transpositions[S, V]) close(s *shard[S, V]) {
	if len(t.shards) > 1 {
		s.mutex.Unlock()
	}
}

func (t *transpositions[S, V]) get(s S, hash uint64, depth int) (value V, found bool) {
	shard := t.open(hash)
	if i := shard.find(s, keyOf(hash, depth)); i >= 0 {
		value, found = shard.entries[i].value, true
	}
	t.close(shard)
	return value, found
}

func (t *transpositions[S, V]) put(s S, hash uint64, k key, value V) {
	shard := t.open(hash)
	shard.put(s, k, value)
	t.close(shard)
}
