package remote

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/child"
	"github.com/go-parlor/parlor/search"
)

type ugiClient struct{}

func (ugiClient) greet(ctx context.Context, p *child.Process, options map[string]string) error {
	if err := exchange(ctx, p, "ugi", "ugiok"); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(options)) {
		if err := p.Send(ctx, oneLine("setoption name "+name+" value "+options[name])); err != nil {
			return err
		}
	}
	if err := exchange(ctx, p, "isready", "readyok"); err != nil {
		return err
	}
	return exchange(ctx, p, "uginewgame\nisready", "readyok")
}

func (ugiClient) position(record *game.Record) (string, error) {
	command, start := "position startpos", record.At(0)
	if !isStandard(start) {
		fen, err := start.MarshalText()
		_, isSetup := start.Setup()
		switch {
		case err == nil:
			command = oneLine("position fen " + string(fen))
		case !isSetup: // a start that cannot be written is left to the program's arguments
			return "", err
		}
	}
	if record.Len() > 0 {
		command += " moves " + strings.Join(wordsOf(movesOf(record)), " ")
	}
	return command, nil
}

func (ugiClient) await(ctx context.Context, p *child.Process, _ int) error {
	return exchange(ctx, p, "isready", "readyok")
}

func (ugiClient) goCommand(limits search.Limits, clock search.Clock) (string, error) {
	command := "go"
	if clock.Left > 0 {
		// A Request has only the mover's clock.
		command += fmt.Sprintf(" p1time %[1]d p2time %[1]d p1inc %[2]d p2inc %[2]d",
			milliseconds(clock.Left), clock.Increment.Milliseconds())
	}
	if limits.Time > 0 {
		command += fmt.Sprint(" movetime ", milliseconds(limits.Time))
	}
	if limits.Depth > 0 {
		command += fmt.Sprint(" depth ", limits.Depth)
	}
	if limits.Nodes > 0 {
		command += fmt.Sprint(" nodes ", limits.Nodes)
	}
	return command, nil
}

// milliseconds never returns 0, which many engines take for no limit.
func milliseconds(d time.Duration) int64 { return max(d.Milliseconds(), 1) }

func (ugiClient) interrupt(ctx context.Context, p *child.Process) error { return p.Send(ctx, "stop") }

func (ugiClient) readInfo(s game.State, words []string) (a analysis, ok bool) {
	var best line
	for i := 0; i+1 < len(words) && words[i] != "string"; i++ {
		n, _ := strconv.Atoi(words[i+1])
		switch words[i] {
		case "multipv":
			if n > 1 {
				return a, false
			}
		case "depth":
			a.Depth = max(n, 0)
		case "nodes":
			a.Nodes = max(n, 0)
		case "cp":
			best.Value, ok = valueOf(float64(n)), true
		case "mate":
			best.Value, best.Exact, ok = -1, true, true
			if n > 0 {
				best.Value = 1
			}
		case "pv":
			if moves := readLine(s, words[i+1:]); len(moves) > 0 {
				best.Move, best.Then, ok = moves[0], moves[1:], true
				i += len(moves)
			}
		}
	}
	a.Lines = []line{best}
	return a, ok
}

// readLine returns as many of the words as are legal moves in turn.
func readLine(s game.State, words []string) (moves []game.Move) {
	const longest = 256
	for _, word := range words[:min(len(words), longest)] {
		m, err := readMove(s, word)
		if err != nil {
			break
		}
		moves, s = append(moves, m), s.Next(m)
	}
	return moves
}
