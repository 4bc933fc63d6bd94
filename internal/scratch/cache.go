package scratch

import (
	"fmt"
	"sync/atomic"

	"github.com/go-parlor/parlor/board"
)

// Cache is search.Cache: scratch that the caller keeps.
type Cache struct {
	bytes int
	busy  atomic.Bool
	kept  any // the scratch of whichever engine used it last
}

var errBusy = fmt.Errorf("%w request: Cache is in use by another search", board.ErrInvalid)

// NewCache returns an empty cache.
func NewCache(bytes int) *Cache { return &Cache{bytes: bytes} }

// Size returns the bytes that the cache was made with.
func Size(c *Cache) int { return c.bytes }

// open lends the scratch that a cache keeps, which is new if it kept another kind.
func open[T any](c *Cache) (Lease[T], error) {
	if !c.busy.CompareAndSwap(false, true) {
		return Lease[T]{}, errBusy
	}
	kept, ok := c.kept.(*T)
	if !ok {
		kept = new(T)
		c.kept = kept
	}
	return Lease[T]{Value: kept, Bytes: c.bytes, cache: c}, nil
}
