package rooms_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/go-parlor/parlor/examples/arcade/internal/rooms"
	"github.com/go-parlor/parlor/examples/arcade/internal/rooms/roomstest"
	"github.com/go-parlor/parlor/internal/gametest"
)

// BenchmarkRooms plays 500 timed rooms at a move a second each for 30 seconds, over
// loopback and onto the disk. A move's time runs from when it was due until it
// is acknowledged and both of its room's connections have it. The clients share
// the server's process. Run it with -benchtime 1x, or 2x for a second wave.
func BenchmarkRooms(b *testing.B) {
	a := startForLoad(b, 5*time.Second)
	var times []time.Duration
	wave(b, a, 5, 2, time.Millisecond) // what is built on first use is no growth
	goroutines, heap := runtime.NumGoroutine(), heapBytes()
	for b.Loop() {
		times = append(times, wave(b, a, 500, 30, time.Second)...)
		settle(b, goroutines)
	}
	slices.Sort(times)
	b.ReportMetric(float64(len(times)), "moves")
	for unit, share := range map[string]float64{"p50-ms": 0.5, "p99-ms": 0.99, "max-ms": 1} {
		b.ReportMetric(times[int(share*float64(len(times)-1))].Seconds()*1000, unit)
	}
	b.ReportMetric(float64(runtime.NumGoroutine()-goroutines), "more-goroutines")
	b.ReportMetric(float64(heapBytes()-heap)/1e3, "more-heap-kB")
}

func TestRoomsLeaveNothingRunning(t *testing.T) {
	o := options(t)
	a := start(t, o)
	goroutines := runtime.NumGoroutine()
	play(t, a, 10, 3, time.Millisecond)
	settle(t, goroutines)
	gametest.Equal(t, "rooms at rest", a.server.Rooms(), 10)
}

// startForLoad lifts the limits on one address, since every client has the same.
func startForLoad(t testing.TB, idle time.Duration) arcade {
	o := options(t)
	o.Limits.Idle, o.Limits.RoomsEach = idle, o.Limits.Rooms
	a := start(t, o)
	a.HTTP.Transport.(*http.Transport).MaxIdleConnsPerHost = 500
	return a
}

// wave plays, and then waits for the rooms to expire.
func wave(t testing.TB, a arcade, count, moves int, every time.Duration) []time.Duration {
	times := play(t, a, count, moves, every)
	eventually(t, "the rooms expire", func() bool { return a.server.Rooms() == 0 })
	return times
}

func settle(t testing.TB, goroutines int) {
	eventually(t, "the goroutines end", func() bool { return runtime.NumGoroutine() <= goroutines })
}

func heapBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // a pool is emptied by the second
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// play runs rooms of all five games, spread evenly in time, and returns how long each move took.
func play(t testing.TB, a arcade, count, moves int, every time.Duration) []time.Duration {
	ctx, cancel := context.WithTimeout(context.Background(), deadline+time.Duration(moves)*every)
	defer cancel()
	var tables sync.WaitGroup
	times := make([][]time.Duration, count)
	for i := range count {
		tables.Go(func() {
			time.Sleep(every * time.Duration(i) / time.Duration(count))
			var err error
			variant := []string{"quoridor", "quinto", "accordion", "linksix", "turtle:two"}[i%5]
			if times[i], err = playRoom(ctx, a, variant, moves, every); err != nil {
				t.Errorf("%s: %v", variant, err)
			}
		})
	}
	tables.Wait()
	a.HTTP.CloseIdleConnections()
	return slices.Concat(times...)
}

// visitor is a live connection, and the last message on it.
type visitor struct {
	ticket rooms.Ticket
	conn   *websocket.Conn
	heard  []byte
}

func playRoom(ctx context.Context, a arcade, variant string, moves int, every time.Duration) (times []time.Duration, err error) {
	due, people := time.Now(), 2
	if variant == "accordion" {
		people = 1
	}
	tickets, err := a.FillPlan(rooms.Plan{Variant: variant, Clock: "5m+3s"}, people)
	if err != nil {
		return nil, err
	}
	visitors := make([]*visitor, 2)
	for i, ticket := range append(tickets, watcher(tickets[0]))[:2] {
		conn, err := a.Live(ctx, ticket)
		if err != nil {
			return nil, err
		}
		defer conn.CloseNow() //nolint:errcheck // as a closed tab does
		visitors[i] = &visitor{ticket: ticket, conn: conn}
	}
	for err = hear(ctx, visitors, 1); err == nil && len(times) < moves; {
		due = due.Add(every)
		var ack rooms.Ack
		if ack, err = moveAt(due, a, visitors); err == nil {
			err = hear(ctx, visitors, ack.Version)
		}
		times = append(times, time.Since(due))
	}
	return times, err
}

// hear waits until every visitor has a version. Views that only tell who is present may come first.
func hear(ctx context.Context, visitors []*visitor, version int) (err error) {
	opening := fmt.Appendf(nil, `{"snapshot":{"version":%d,`, version)
	for _, v := range visitors {
		for !bytes.HasPrefix(v.heard, opening) {
			if _, v.heard, err = v.conn.Read(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

// moveAt chooses a move now, and sends it when it is due.
func moveAt(due time.Time, a arcade, visitors []*visitor) (rooms.Ack, error) {
	for _, v := range visitors {
		var view rooms.View
		if err := json.Unmarshal(v.heard, &view); err != nil {
			return rooms.Ack{}, err
		}
		if request, ok := roomstest.Choose(view.Snapshot); ok {
			time.Sleep(time.Until(due))
			return a.Act(v.ticket, request)
		}
	}
	return rooms.Ack{}, errors.New("nobody is to move")
}
