package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/search"
)

// ugiServer is the engine's end of UGI.
type ugiServer struct {
	*conversation
	threads, lines int // 0 is 1, as in a Request
}

// spin is an option that is a whole number from 1.
type spin struct {
	name       string
	usual, max int
	set        func(u *ugiServer, n int)
}

var spins = []spin{
	{name: "hash", usual: defaultHash, max: 1024, set: func(u *ugiServer, n int) { u.hash, u.caches = n, [2]*search.Cache{} }},
	{name: "threads", usual: 1, max: 256, set: func(u *ugiServer, n int) { u.threads = n }},
	{name: "multipv", usual: 1, max: 256, set: func(u *ugiServer, n int) { u.lines = n }},
}

func (u *ugiServer) complain(err error) { u.say("info string error: %s", oneLine(err.Error())) }

func (u *ugiServer) obey(ctx context.Context, command string, args []string) (err error) {
	switch command {
	case "ugi":
		u.introduce()
	case "isready":
		u.say("readyok")
	case "setoption":
		err = u.setOption(args)
	case "uginewgame":
		u.newGame()
	case "position":
		u.record, err = u.readPosition(args)
	case "query":
		err = u.query(strings.ToLower(strings.Join(args, " ")))
	case "go":
		u.goSearch(ctx, args)
	case "stop":
		u.stopSearch()
	default:
		err = fmt.Errorf("%s is not ugi, isready, setoption, uginewgame, position, query, go, stop or quit", text.Quote(command))
	}
	return err
}

func (u *ugiServer) introduce() {
	u.say("id name %s", oneLine(cmp.Or(u.Name, "Parlor")))
	u.say("id author Parlor")
	for _, option := range spins {
		u.say("option name %s type spin default %d min 1 max %d", option.name, option.usual, option.max)
	}
	u.say("ugiok")
}

// cutWord parts words at the first that is a keyword.
func cutWord(words []string, keyword string) (before, after []string) {
	i := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, keyword) })
	if i < 0 {
		return words, nil
	}
	return words[:i], words[i+1:]
}

func (u *ugiServer) setOption(args []string) error {
	_, args = cutWord(args, "name")
	nameWords, value := cutWord(args, "value")
	name := strings.Join(nameWords, " ")
	i := slices.IndexFunc(spins, func(option spin) bool { return strings.EqualFold(option.name, name) })
	if i < 0 {
		return fmt.Errorf("there is no option %s; setoption takes a name and a value, as in setoption name hash value 128",
			text.Quote(name))
	}
	n, ok := text.Natural(strings.Join(value, " "))
	if !ok || n < 1 || n > spins[i].max {
		return fmt.Errorf("the option %s takes 1..%d, and not %s",
			spins[i].name, spins[i].max, text.Quote(strings.Join(value, " ")))
	}
	spins[i].set(u, n)
	return nil
}

func (u *ugiServer) readPosition(args []string) (*game.Record, error) {
	from, moves := cutWord(args, "moves")
	switch kind := strings.ToLower(first(from)); {
	case kind == "startpos" && len(from) == 1:
		return extend(board.NewRecord(u.Start), moves...)
	case kind != "fen":
		return nil, errors.New("position takes startpos, or fen and a position, and then perhaps the word moves and the moves")
	}
	start, err := u.Start.Game().Parse(strings.Join(from[1:], " "))
	if err != nil {
		return nil, err
	}
	if err := UGI.Check(start); err != nil {
		return nil, err
	}
	return extend(board.NewRecord(start), moves...)
}

// query always responds to a known question, since the asker waits. A game whose
// position was refused is over, with no result.
func (u *ugiServer) query(question string) error {
	var s game.State
	if u.record != nil {
		s = u.record.State()
	}
	switch question {
	case "p1turn":
		u.say("response %t", s.Turn() == 0)
	case "gameover":
		u.say("response %t", u.record == nil || s.Over())
	case "result":
		u.say("response %s", resultWord(s.Result()))
	default:
		return fmt.Errorf("query takes p1turn, gameover or result, and not %s", text.Quote(question))
	}
	return nil
}

func resultWord(r board.Result) string {
	switch {
	case !r.Over():
		return "none"
	case r.Payoff(0) > r.Payoff(1):
		return "p1win"
	case r.Payoff(1) > r.Payoff(0):
		return "p2win"
	}
	return "draw"
}

// goSearch always ends in a bestmove, since the asker waits.
func (u *ugiServer) goSearch(ctx context.Context, args []string) {
	u.finishSearch()
	answer := func(best analysis, err error) {
		if err != nil {
			u.complain(err)
			u.say("bestmove %s", noMove)
			return
		}
		u.say("bestmove %s", wordOf(best.Lines[0].Move))
	}
	if u.record == nil {
		answer(analysis{}, errNoPosition)
		return
	}
	s, began := u.record.State(), time.Now()
	r, infinite, err := readGo(args, s.Turn())
	if err != nil {
		answer(analysis{}, err)
		return
	}
	r.Threads, r.Lines = u.threads, u.lines
	u.startSearch(ctx, u.record, r, infinite, func(a analysis) { u.inform(s, a, time.Since(began)) }, answer)
}

// readGo returns the limits of a go command, and the mover's clock.
func readGo(args []string, mover board.Seat) (r request, infinite bool, err error) {
	own := fmt.Sprint("p", int(mover)+1)
	var timed bool
	for len(args) > 0 {
		key := strings.ToLower(args[0])
		if key == "infinite" {
			infinite, args = true, args[1:]
			continue
		}
		var n float64
		switch value := first(args[1:]); key {
		case "depth":
			r.Limits.Depth, err = readCount(value)
		case "nodes":
			r.Limits.Nodes, err = readCount(value)
		case "movetime", "p1time", "p2time", "p1inc", "p2inc", "movestogo":
			n, err = readNumber(value)
		default:
			return r, false, fmt.Errorf("go takes p1time, p2time, p1inc, p2inc, movetime, depth, nodes or infinite, and not %s",
				text.Quote(key))
		}
		if err != nil {
			return r, false, fmt.Errorf("go %s: %w", key, err)
		}
		switch d := durationOf(n, time.Millisecond); {
		case key == "movetime":
			r.Limits.Time = d
		case key == own+"time":
			r.Clock.Left, timed = d, true
		case key == own+"inc" && n > 0:
			r.Clock.Increment = d
		}
		args = args[2:]
	}
	if !timed {
		r.Clock = search.Clock{}
	}
	return r, infinite, nil
}

// inform writes an info line for each line of an analysis.
func (u *ugiServer) inform(s game.State, a analysis, elapsed time.Duration) {
	if u.Quiet || !hasValue(a) {
		return
	}
	for rank, l := range a.Lines {
		var multipv string
		if len(a.Lines) > 1 {
			multipv = fmt.Sprint(" multipv ", rank+1)
		}
		moves := append([]game.Move{l.Move}, l.Then...)
		u.say("info depth %d%s score %s time %d nodes %d nps %.0f pv %s", a.Depth, multipv, scoreWords(s, l, moves),
			elapsed.Milliseconds(), a.Nodes, float64(a.Nodes)/max(elapsed, time.Millisecond).Seconds(),
			strings.Join(wordsOf(moves), " "))
	}
}

// scoreWords calls a proved line a mate if it shows how many moves that takes.
func scoreWords(s game.State, l line, moves []game.Move) string {
	mover, own := s.Turn(), 0
	for _, m := range moves {
		if s.Turn() == mover {
			own++
		}
		s = s.Next(m)
	}
	if l.Exact && s.Over() && (l.Value == 1 || l.Value == -1) {
		return fmt.Sprint("mate ", int(l.Value)*own)
	}
	return fmt.Sprint("cp ", scoreOf(l.Value))
}
