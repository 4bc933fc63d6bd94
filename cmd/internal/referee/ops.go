package referee

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/search"
)

const (
	maxPerftDepth = 100
	maxPerftWork  = 20_000_000 // positions whose moves are listed
)

// call is a request, with its position read.
type call struct {
	request
	*server
	state game.State
}

// ops holds each op's fields, besides op and id, and its answer.
var ops = map[string]struct {
	fields []string
	answer func(call, context.Context) (reply, error)
}{
	"games":   {nil, call.listGames},
	"start":   {[]string{"game", "config", "record", "dialect", "settle", "seed"}, call.start},
	"moves":   {[]string{"position"}, call.moves},
	"play":    {[]string{"position", "move", "action", "settle", "seed"}, call.play},
	"result":  {[]string{"position"}, call.result},
	"view":    {[]string{"position", "seat"}, call.view},
	"diagram": {[]string{"position"}, call.diagram},
	"perft":   {[]string{"position", "depth"}, call.perft},
	"bot":     {[]string{"position", "player", "seed"}, call.bot},
	"analyze": {[]string{"position", "player", "lines", "depth", "nodes", "seed"}, call.analyze},
	"solve":   {[]string{"position", "nodes"}, call.solve},
	"explain": {[]string{"position", "move", "action"}, call.explain},
	"svg":     {[]string{"position", "marked"}, call.svg},
	"observe": {[]string{"position", "seat"}, call.observe},
}

func (c call) listGames(context.Context) (r reply, _ error) {
	for _, g := range c.games {
		settings := map[string]string{}
		for _, s := range g.Settings() {
			settings[s.Name] = s.Usage()
		}
		r.Games = append(r.Games, listing{Name: g.Name(), Title: g.Title(), Variants: texts(g.Variants()), Settings: settings, Players: g.PlayerNames()})
	}
	return r, nil
}

func (c call) start(context.Context) (reply, error) {
	variant, err := c.games.Find(c.Game)
	if rules, undetected := c.games.Detect(c.Record); c.Game == "" && undetected == nil {
		variant, err = rules.Variants()[0], nil
	}
	if err != nil {
		return reply{}, err
	}
	record, err := variant.Load(c.Record, c.Dialect, c.Config)
	if err != nil {
		return reply{}, err
	}
	return c.arrive(record.State())
}

func (c call) moves(context.Context) (reply, error) {
	moves := c.state.Moves()
	r := reply{Moves: texts(moves)}
	if c.state.Turn() == board.Chance {
		r.Weights = make([]int, len(moves))
		for i, m := range moves {
			r.Weights[i] = c.state.Weight(m)
		}
	}
	return r, nil
}

func (c call) play(context.Context) (reply, error) {
	m, err := c.move()
	if err != nil {
		return reply{}, err
	}
	next, err := c.state.Play(m)
	if err != nil {
		return reply{}, err
	}
	return c.arrive(next)
}

// move returns the move that the request gives by its text or by its action.
func (c call) move() (game.Move, error) {
	if (c.Move == "") == (c.Action == nil) {
		return game.Move{}, syntax("%s needs either a move or an action", c.Op)
	}
	if c.Action == nil {
		return c.state.ParseMove(c.Move)
	}
	moves := c.state.Moves()
	for _, m := range moves {
		if c.state.Action(m) == *c.Action {
			return m, nil
		}
	}
	switch {
	case c.state.Over():
		return game.Move{}, board.ErrOver
	case len(moves) == 0:
		return game.Move{}, fmt.Errorf("%w: this view lists no moves", board.ErrHidden)
	}
	return game.Move{}, &board.MoveError{Move: fmt.Sprint("with the action ", *c.Action), Err: board.ErrUnlisted}
}

// arrive hands over a position, after the chance moves that follow it if the request says settle.
func (c call) arrive(s game.State) (reply, error) {
	if !c.Settle {
		if c.Seed != nil {
			return reply{}, syntax("a seed does nothing here without settle")
		}
		return c.summary(s), nil
	}
	record := board.NewRecord(s)
	if err := record.Settle(c.rng()); err != nil {
		return reply{}, err
	}
	r := c.summary(record.State())
	r.Chance = []string{}
	for _, m := range record.All() {
		r.Chance = append(r.Chance, m.String())
	}
	return r, nil
}

func (c call) rng() *rand.Rand {
	if c.Seed == nil {
		return nil
	}
	return seeded(*c.Seed)
}

func (c call) result(context.Context) (reply, error) {
	r := c.summary(c.state)
	for seat := range board.Seat(c.state.Players()) {
		r.Payoffs = append(r.Payoffs, c.state.Result().Payoff(seat))
	}
	return r, nil
}

func (c call) diagram(context.Context) (reply, error) { return reply{Diagram: c.state.Diagram()}, nil }

func (c call) svg(context.Context) (reply, error) {
	marked := make([]game.Move, len(c.Marked))
	for i, move := range c.Marked {
		var err error
		if marked[i], err = c.state.ParseMove(move); err != nil {
			return reply{}, err
		}
	}
	return reply{SVG: c.state.SVG(marked...)}, nil
}

func (c call) explain(context.Context) (reply, error) {
	m, err := c.move()
	if err != nil {
		return reply{}, err
	}
	if err := c.state.Check(m); err != nil {
		return reply{}, err
	}
	effect := append(game.Effect{}, c.state.Explain(m)...)
	return reply{Move: m.String(), Events: effect, Summary: effect.String()}, nil
}

// seat returns the seat or the spectator that the request names, or else the seat to move.
func (c call) seat() (board.Seat, error) {
	seat := c.state.Turn()
	if c.Seat != nil {
		seat = *c.Seat
	}
	if spectator := c.Seat != nil && seat == board.Nobody; !spectator && (seat < 0 || int(seat) >= c.state.Players()) {
		return 0, fmt.Errorf("%w seat: give one from 0 to %d", board.ErrInvalid, c.state.Players()-1)
	}
	return seat, nil
}

func (c call) view(context.Context) (reply, error) {
	seat, err := c.seat()
	if err != nil {
		return reply{}, err
	}
	return c.summary(c.state.View(seat)), nil
}

func (c call) observe(context.Context) (reply, error) {
	seat, err := c.seat()
	if err != nil {
		return reply{}, err
	}
	if c.state.Lacks(board.Encodes) {
		return reply{}, fmt.Errorf("%w: %s has no Encoder", errors.ErrUnsupported, c.state.Game().Name())
	}
	view := c.state.View(seat)
	r := reply{Actions: view.Actions(), Shape: view.Shape(), Observation: view.AppendObservation(nil, seat), Legal: []int{}, Moves: []string{}}
	if view.Turn() == seat {
		for _, m := range view.Moves() {
			r.Legal, r.Moves = append(r.Legal, view.Action(m)), append(r.Moves, m.String())
		}
	}
	return r, nil
}

// perft deepens a step at a time, since each count tells what the next will cost.
func (c call) perft(context.Context) (reply, error) {
	if c.Depth == nil || *c.Depth < 0 || *c.Depth > maxPerftDepth {
		return reply{}, fmt.Errorf("%w depth: give one from 0 to %d", board.ErrInvalid, maxPerftDepth)
	}
	count, inner, work := uint64(1), uint64(0), uint64(0)
	for depth := 1; depth <= *c.Depth && count > 0; depth++ {
		inner += count
		work += inner
		if work > maxPerftWork {
			return reply{}, fmt.Errorf("%w: from this position perft goes to depth %d", search.ErrLimit, depth-1)
		}
		count = c.state.Perft(depth)
	}
	return reply{Count: &count}, nil
}
