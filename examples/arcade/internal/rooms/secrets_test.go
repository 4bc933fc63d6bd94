package rooms_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/arcade/internal/rooms"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

// twins returns two timed games of Quinto for three that differ only in tiles which seat 1 has drawn and not played.
func twins(t *testing.T, seed uint64) (saves [2]string) {
	rng := gametest.Rand(seed)
	played := gametest.Must(session.New(gametest.Must(parlor.Start("quinto players=3")), session.Options{Seed: &seed}))
	for moves := 0; moves < 6 || played.Turn() != 1; moves++ {
		gametest.NoError(t, played.Play(played.Turn(), board.Sample(played.State(), rng).String()))
	}
	load := func(record string) (*session.Session, error) {
		stopped := func() time.Time { return time.Time{} }
		o := session.Options{Clock: search.Clock{Left: time.Minute}, Seed: new(rng.Uint64()), Now: stopped}
		return session.Loader{Games: parlor.Games(), Options: o}.Load(record)
	}
	record := played.Record().String()
	other, draws := record, regexp.MustCompile(`draw=\d`).FindAllStringIndex(record, -1)
	for _, draw := range draws {
		changed := other[:draw[1]-1] + fmt.Sprint(rng.IntN(10)) + other[draw[1]:]
		twin, err := load(changed)
		if err == nil && looksAlike(twin.Record(), played.Record(), 0) && looksAlike(twin.Record(), played.Record(), 2) {
			other = changed
		}
	}
	return [2]string{gametest.Must(load(record)).String(), gametest.Must(load(other)).String()}
}

func looksAlike(a, b *game.Record, viewer board.Seat) bool {
	for i := range a.Len() + 1 {
		if a.At(i).View(viewer) != b.At(i).View(viewer) {
			return false
		}
	}
	return true
}

// transcripts returns all that seats 0, 1 and 2 and a watcher are sent, while they ask for everything in a room.
func transcripts(t *testing.T, save string) (sent [4]string) {
	simulate(t, func(t *testing.T, start func(rooms.Options) arcade) {
		tickets := []rooms.Ticket{{Token: "ann"}, {Token: "bob"}, {Token: "cy"}, {}}
		var hashes []string
		for _, seat := range tickets[:3] {
			hashes = append(hashes, fmt.Sprintf("%x", sha256.Sum256([]byte(seat.Token))))
		}
		stored := gametest.Must(json.Marshal(map[string]any{"save": save, "locks": hashes, "touched": time.Now()}))
		o := withContents(t, buckets{"rooms": {"room": string(stored)}})
		o.Pace = time.Hour // the bot that comes in does not get to move
		a := start(o)
		var windows []*window
		for i := range tickets {
			tickets[i].Room = "room"
			windows = append(windows, a.visit(t, tickets[i]))
		}
		askAll := func() {
			for i, ticket := range tickets {
				for _, path := range []string{"", "/record", "/record?game=1", "/record?game=0"} {
					sent[i] += fmt.Sprintln(a.Get(ticket, path))
				}
				for lines := range 10 {
					sent[i] += fmt.Sprintln(a.Get(ticket, fmt.Sprint("/past?lines=", lines)))
				}
				for tile := range 10 {
					sent[i] += fmt.Sprintln(a.play(ticket, fmt.Sprint("m13=0,a1=", tile)))
				}
			}
		}
		for _, happen := range []func(){
			func() { pass(7 * time.Second) },
			func() { a.must(tickets[1], rooms.DoDraw) },
			windows[1].close,
			func() { pass(time.Minute) }, // seat 1 runs out of time, and the game goes on
		} {
			happen()
			askAll()
		}
		gametest.Equal(t, "who has left", a.snapshot(tickets[0]).Gone, []board.Seat{1})
		for i, w := range windows {
			sent[i] += strings.Join(slices.Compact(w.heard()), "") // how often a view comes is a matter of timing
		}
	})
	return sent
}

func TestNoByteDependsOnAnothersHand(t *testing.T) {
	for seed := range uint64(3) {
		saves := twins(t, seed)
		one, other := transcripts(t, saves[0]), transcripts(t, saves[1])
		gametest.Equal(t, "the hand's holder sees a difference", one[1] != other[1], true)
		for _, viewer := range []int{0, 2, 3} {
			gametest.Equal(t, fmt.Sprint("all that is sent to viewer ", viewer), one[viewer], other[viewer])
		}
	}
}
