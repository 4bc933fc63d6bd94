package remote

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"sync"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/search"
)

// defaultHash is the MiB of each seat's cache.
const defaultHash = 64

var errNoPosition = errors.New("the last position was refused")

// responder is the answering end of a line protocol.
type responder interface {
	obey(ctx context.Context, command string, args []string) error
	complain(error)
}

// conversation is what the line protocols' servers share: the game, the search
// under way, and the output.
type conversation struct {
	Server
	record *game.Record // never changed, since a search may hold it; nil after a refusal
	rng    *rand.Rand   // for the one search that runs at a time
	hash   int
	caches [2]*search.Cache
	job    *job // the latest

	mu       sync.Mutex
	out      io.Writer
	writeErr error
}

// job is a search, which runs while commands are read.
type job struct {
	stop    context.CancelFunc
	done    chan struct{}
	endless bool // only stop ends it
}

func newConversation(s Server, out io.Writer) *conversation {
	return &conversation{
		Server: s,
		out:    out,
		record: board.NewRecord(s.Start),
		rng:    rand.New(rand.NewPCG(s.Seed, 0)),
		hash:   defaultHash,
	}
}

// run obeys the lines of the input.
func (c *conversation) run(ctx context.Context, in io.Reader, r responder) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	err := c.listen(ctx, in, r)
	c.stopSearch()
	c.mu.Lock()
	defer c.mu.Unlock()
	return errors.Join(err, c.writeErr)
}

func (c *conversation) listen(ctx context.Context, in io.Reader, r responder) error {
	lines := make(chan string)
	var readErr error
	go func() {
		defer close(lines)
		readErr = readLines(ctx, in, lines)
	}()
	for !c.unheard() {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case line, open := <-lines:
			if !open {
				c.finishSearch()
				return readErr
			}
			words := strings.Fields(line)
			command := strings.ToLower(first(words))
			if command == "quit" {
				return nil
			}
			if command == "" {
				continue
			}
			if err := r.obey(ctx, command, words[1:]); err != nil {
				r.complain(err)
			}
		}
	}
	return nil
}

// readLines sends the lines of the input, cleaned.
func readLines(ctx context.Context, in io.Reader, lines chan<- string) error {
	scanner := bufio.NewScanner(notation.FromUTF16(bufio.NewReader(in)))
	scanner.Buffer(nil, text.MaxBytes)
	for scanner.Scan() {
		clean, err := text.Clean(scanner.Text())
		if err != nil {
			return err
		}
		for line := range strings.Lines(clean) {
			select {
			case lines <- line:
			case <-ctx.Done():
				return ctx.Err()
			}
		}
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("%w: a line of the input is too long: the limit is %d MiB", board.ErrSyntax, text.MaxBytes>>20)
	}
	return scanner.Err()
}

// say writes a line.
func (c *conversation) say(format string, args ...any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.writeErr == nil {
		_, c.writeErr = fmt.Fprintf(c.out, format+"\n", args...)
	}
}

// unheard reports whether the output has failed.
func (c *conversation) unheard() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.writeErr != nil
}

// newGame forgets what earlier searches have learned.
func (c *conversation) newGame() {
	c.record, c.caches = board.NewRecord(c.Start), [2]*search.Cache{}
}

// startSearch thinks about a game in the background, after any earlier search.
// An endless one holds its answer until it is stopped.
func (c *conversation) startSearch(
	ctx context.Context, record *game.Record, r request, endless bool,
	report func(analysis), answer func(analysis, error),
) {
	c.finishSearch()
	if seat := record.State().Turn(); seat >= 0 {
		if c.caches[seat] == nil {
			c.caches[seat] = search.NewCache(c.hash << 20)
		}
		r.Cache = c.caches[seat]
	}
	r.Rand = c.rng
	if endless && r.Limits.Time == 0 {
		r.Limits.Time = forever
	}
	ctx, stop := context.WithCancel(ctx)
	j := &job{stop: stop, done: make(chan struct{}), endless: endless}
	c.job = j
	go func() {
		defer close(j.done)
		defer stop()
		thinking := ctx
		if _, searches := c.Player.(game.Player); !searches {
			thinking = context.WithoutCancel(ctx) // it would have no move to give
		}
		best, err := c.think(thinking, record, r, report)
		if endless {
			<-ctx.Done()
		}
		answer(best, err)
	}()
}

// finishSearch waits for the search under way. An endless one is stopped.
func (c *conversation) finishSearch() {
	if c.job == nil {
		return
	}
	if c.job.endless {
		c.job.stop()
	}
	<-c.job.done
	c.job = nil
}

// stopSearch ends the search under way, and waits for its answer.
func (c *conversation) stopSearch() {
	if c.job != nil {
		c.job.stop()
	}
	c.finishSearch()
}
