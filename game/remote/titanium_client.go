package remote

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/child"
	"github.com/go-parlor/parlor/internal/clock"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/search"
)

// titaniumInfo is what follows "info json".
type titaniumInfo struct {
	Depth   int   `json:"searchDepth"`
	Nodes   int   `json:"nodes"`
	Score   int   `json:"rootScore"`
	Elapsed int64 `json:"elapsedMs"`
}

// titaniumClient keeps to position, go and quit, which are all that some programs know.
type titaniumClient struct{}

func (c titaniumClient) greet(ctx context.Context, p *child.Process, _ map[string]string) error {
	if err := p.Send(ctx, "position"); err != nil {
		return err
	}
	return c.await(ctx, p, 0)
}

func (titaniumClient) position(record *game.Record) (string, error) {
	return strings.Join(append([]string{"position"}, wordsOf(movesOf(record))...), " "), nil
}

func (titaniumClient) await(ctx context.Context, p *child.Process, moves int) error {
	ready, err := expect(ctx, p, "ready")
	if err == nil && ready != strconv.Itoa(moves) {
		return fmt.Errorf("it is ready after %s moves, and was told %d", text.Quote(ready), moves)
	}
	return err
}

func (titaniumClient) goCommand(limits search.Limits, c search.Clock) (string, error) {
	command := "go"
	switch {
	case limits.Depth > 0:
		return "", unsupported("the protocol %s has limits of time and nodes, and none of depth", Titanium)
	case limits.Time > 0: // a time after rem would be ignored
		command += " " + seconds(clock.Sooner(limits.Time, clock.Allot(c.Left, c.Increment).Limit))
	case c.Left > 0:
		command += " rem " + seconds(c.Left)
	}
	if limits.Nodes > 0 {
		command += fmt.Sprint(" nodes ", limits.Nodes)
	}
	return command, nil
}

func seconds(d time.Duration) string { return strconv.FormatFloat(d.Seconds(), 'f', -1, 64) }

// interrupt does nothing: the protocol's stop ends only pondering.
func (titaniumClient) interrupt(context.Context, *child.Process) error { return nil }

func (titaniumClient) readInfo(_ game.State, words []string) (analysis, bool) {
	var info titaniumInfo
	if first(words) != "json" || json.Unmarshal([]byte(strings.Join(words[1:], " ")), &info) != nil {
		return analysis{}, false
	}
	best := line{Value: valueOf(float64(info.Score))}
	return analysis{Depth: max(info.Depth, 0), Nodes: max(info.Nodes, 0), Lines: []line{best}}, true
}
