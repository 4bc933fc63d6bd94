package rooms

import (
	"net/http"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Limits bound what clients can make a server do. Each is meant literally.
type Limits struct {
	RequestBytes int64         // in a request's body
	Rate, Burst  int           // requests from one address: in a second, and at once
	Rooms        int           // open at once
	RoomsEach    int           // of those, opened by one address
	Connections  int           // to one room by watchers, and by each of its seats
	Moves        int           // in one game, rolls included
	Games        int           // finished ones that a room keeps, besides the one in hand
	Thinkers     int           // bots of one level that think at once; the others queue
	Think        time.Duration // for one move, after which a bot plays its best so far
	Absence      time.Duration // with no connection, before a person who is awaited is overdue
	Stall        time.Duration // on one move with no clock running, before the same
	Idle         time.Duration // with no move and nobody sitting down, before a room expires
}

// DefaultLimits returns the limits that docs/rooms.md states.
func DefaultLimits() Limits {
	return Limits{
		RequestBytes: 16 << 10,
		Rate:         20,
		Burst:        60,
		Rooms:        1000,
		RoomsEach:    100,
		Connections:  32,
		Moves:        2000,
		Games:        100,
		Thinkers:     2,
		Think:        2 * time.Second,
		Absence:      time.Minute,
		Stall:        10 * time.Minute,
		Idle:         24 * time.Hour,
	}
}

// throttle limits the rate of each address's requests.
type throttle struct {
	limits Limits

	mu      sync.Mutex
	buckets map[netip.Addr]*rate.Limiter
}

func (t *throttle) allow(from netip.Addr) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	bucket := t.buckets[from]
	if bucket == nil {
		bucket = rate.NewLimiter(rate.Limit(t.limits.Rate), t.limits.Burst)
		t.buckets[from] = bucket
	}
	return bucket.Allow()
}

// sweep forgets the buckets that have refilled, which are as good as new.
func (t *throttle) sweep() {
	t.mu.Lock()
	defer t.mu.Unlock()
	for from, bucket := range t.buckets {
		if bucket.Tokens() >= float64(t.limits.Burst) {
			delete(t.buckets, from)
		}
	}
}

// address returns whom a request counts against. One IPv6 client has a whole /64.
func address(r *http.Request) netip.Addr {
	from, _ := netip.ParseAddrPort(r.RemoteAddr) // any without an address count as one
	addr := from.Addr().Unmap()
	if addr.Is6() {
		return netip.PrefixFrom(addr, 64).Masked().Addr()
	}
	return addr
}
