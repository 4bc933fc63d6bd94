package remote

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/text"
)

// titaniumServer is the engine's end of Titanium's protocol. As Titanium does,
// it reads no command during a search, unless that is pondering.
type titaniumServer struct {
	*conversation
	predicted *game.Record // the game that is pondered on, or nil

	// The outcome of the last search, once that has finished.
	best    analysis
	err     error
	elapsed time.Duration
}

func (t *titaniumServer) complain(err error) { t.say("error %s", oneLine(err.Error())) }

func (t *titaniumServer) obey(ctx context.Context, command string, args []string) error {
	t.stopSearch()
	predicted := t.predicted
	t.predicted = nil
	switch command {
	case "reset":
		t.newGame()
		t.say("ready")
		return nil
	case "position":
		return t.setPosition(strings.Join(args, " "))
	case "stop":
		if predicted != nil {
			return t.answer()
		}
		t.say("bestmove %s", noMove)
		return nil
	case "makemove", "legalmoves", "scorechildren", "go", "ponderhit", "movemiss":
		if t.record == nil {
			return errNoPosition
		}
	default:
		return fmt.Errorf("%s is not reset, position, makemove, legalmoves, scorechildren, go, stop, ponderhit, movemiss or quit",
			text.Quote(command))
	}
	switch command {
	case "makemove":
		return t.makeMove(args)
	case "legalmoves":
		t.say("moves %s", strings.Join(wordsOf(t.record.State().Moves()), " "))
		return nil
	case "scorechildren":
		return t.scoreChildren(args)
	case "ponderhit":
		if predicted == nil {
			predicted = t.record
		}
		return t.goSearch(ctx, predicted, args)
	case "movemiss":
		return t.moveMiss(ctx, args)
	}
	if strings.EqualFold(first(args), "infinite") {
		return t.ponder(ctx, args[1:])
	}
	return t.goSearch(ctx, t.record, args)
}

func (t *titaniumServer) setPosition(moves string) (err error) {
	if t.record, err = t.Start.Game().ParseRecord(moves, ""); err != nil {
		return err
	}
	if seats := t.record.State().Players(); seats != 2 {
		t.record = nil
		return unsupported("the position seats %d, and the protocol two", seats)
	}
	t.say("ready %d", t.record.Len())
	return nil
}

func (t *titaniumServer) makeMove(args []string) error {
	if len(args) != 1 {
		return errors.New("makemove takes one move")
	}
	record, err := extend(t.record, args[0])
	if err != nil {
		return err
	}
	t.record = record
	t.say("ready")
	return nil
}

// scoreChildren evaluates the position after each move, for the seat that is then to move.
func (t *titaniumServer) scoreChildren(words []string) error {
	if len(words) == 0 {
		return errors.New("scorechildren takes one move or more")
	}
	s := t.record.State()
	var scores strings.Builder
	for _, word := range words {
		m, err := readMove(s, word)
		if err != nil {
			return err
		}
		child, rival := s.Next(m), 1-s.Turn()
		value := child.Evaluate(rival)
		if child.Over() {
			value = child.Result().Payoff(rival)
		}
		fmt.Fprintf(&scores, "{\"eval\":%d}\n", scoreOf(value))
	}
	t.say("%sendscores", &scores)
	return nil
}

func (t *titaniumServer) moveMiss(ctx context.Context, args []string) error {
	if len(args) == 0 {
		return errors.New("movemiss takes a move and seconds, as in movemiss e8 0.1")
	}
	record, err := extend(t.record, args[0])
	if err != nil {
		return err
	}
	return t.goSearch(ctx, record, args[1:])
}

// ponder thinks until the next command, after the predicted move if there is one.
func (t *titaniumServer) ponder(ctx context.Context, prediction []string) error {
	record, err := extend(t.record, prediction...)
	if err != nil {
		return err
	}
	if record.State().Over() {
		return board.ErrOver
	}
	t.predicted = record
	t.begin(ctx, record, request{}, true)
	return nil
}

// goSearch makes a game the current one, and answers with a move in it.
func (t *titaniumServer) goSearch(ctx context.Context, record *game.Record, args []string) error {
	r, err := readTitaniumGo(args)
	if err != nil {
		return fmt.Errorf("go takes seconds, as in go 0.1, or time, rem or nodes and a number: %w", err)
	}
	t.record = record
	t.begin(ctx, record, r, false)
	t.finishSearch()
	return t.answer()
}

func (t *titaniumServer) begin(ctx context.Context, record *game.Record, r request, endless bool) {
	began := time.Now()
	t.startSearch(ctx, record, r, endless, func(analysis) {}, func(best analysis, err error) {
		t.best, t.err, t.elapsed = best, err, time.Since(began)
	})
}

func (t *titaniumServer) answer() error {
	if t.err != nil {
		return t.err
	}
	best := t.best.Lines[0]
	if !t.Quiet && hasValue(t.best) {
		info, err := json.Marshal(titaniumInfo{
			Depth:   t.best.Depth,
			Nodes:   t.best.Nodes,
			Score:   scoreOf(best.Value),
			Elapsed: t.elapsed.Milliseconds(),
		})
		if err != nil {
			return err
		}
		t.say("info json %s", info)
	}
	t.say("bestmove %s", wordOf(best.Move))
	return nil
}

// readTitaniumGo reads limits in any order. A bare number is a time.
func readTitaniumGo(args []string) (r request, err error) {
	for len(args) > 0 && err == nil {
		key, value, used := strings.ToLower(args[0]), first(args[1:]), 2
		switch key {
		case "nodes":
			r.Limits.Nodes, err = readCount(value)
		case "depth":
			r.Limits.Depth, err = readCount(value)
		case "rem":
			var left float64
			left, err = readNumber(value)
			r.Clock.Left = durationOf(left, time.Second)
		case "time":
			r.Limits.Time, err = readSeconds(value)
		default:
			r.Limits.Time, err = readSeconds(key)
			used = 1
		}
		args = args[min(used, len(args)):]
	}
	return r, err
}

// readSeconds also reads a time with a unit, such as 100ms.
func readSeconds(word string) (time.Duration, error) {
	n, err := readNumber(word)
	if d, noUnit := time.ParseDuration(word); noUnit == nil {
		n, err = d.Seconds(), nil
	}
	if n < 0 {
		return 0, fmt.Errorf("the time %s is negative", text.Quote(word))
	}
	return durationOf(n, time.Second), err
}
