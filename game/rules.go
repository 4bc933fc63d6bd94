package game

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
)

// rules is a [typedRules] without its type parameters. Each State that it is
// given is of its own game.
type rules interface {
	start(Settings) (State, error)
	parse(position string) (State, error)
	adopt(value any) (State, error)
	restart(State) State
	thrower(State) board.Seat

	appendMoves(dst []Move, s State) []Move
	next(State, Move) State
	check(State, Move) error
	parseMove(s State, move string) (Move, error)
	explain(State, Move) Effect
	solve(context.Context, State, Bounds) (Solution[Move], error)
	probes() Probes[State, Move]
	perft(s State, depth int) uint64
	svg(s State, marked []Move) (picture string, ok bool)

	has(State, board.Capability) bool
	priority(State, Move) int
	weight(State, Move) int
	action(State, Move) int
	view(State, board.Seat) State
	redeal(State, *rand.Rand) State

	parseRecord(start State, record, dialect string) (*Record, error)
	format(r *Record, dialect string) (string, error)
}

// typedRules is all that needs a game's own types, apart from its players.
type typedRules[S board.State[S, M], M comparable] struct {
	spec    Spec[S, M]
	game    *Game
	buffers sync.Pool // of *[]M
}

func (r *typedRules[S, M]) wrap(s S) State { return State{game: r.game, value: s} }

func (r *typedRules[S, M]) wrapOr(s S, err error) (State, error) {
	if err != nil {
		return State{}, err
	}
	return r.wrap(s), nil
}

func (r *typedRules[S, M]) start(s Settings) (State, error) { return r.wrapOr(r.spec.Start(s)) }

func (r *typedRules[S, M]) parse(position string) (State, error) {
	return r.wrapOr(r.parseOwn(position))
}

func (r *typedRules[S, M]) parseOwn(position string) (s S, err error) {
	if r.spec.Parse == nil {
		return s, r.game.errNoParse()
	}
	return r.spec.Parse(position)
}

func (r *typedRules[S, M]) adopt(value any) (State, error) {
	own, ok := value.(S)
	if !ok {
		return State{}, r.game.errForeign()
	}
	return r.wrap(own), nil
}

func (g *Game) errForeign() error {
	return fmt.Errorf("%w position: it is not one of %s", board.ErrInvalid, g.name)
}

func (r *typedRules[S, M]) restart(s State) State {
	if r.spec.Restart == nil {
		return State{}
	}
	start, _ := r.wrapOr(r.spec.Restart(s.value.(S))) // the zero State says that there is none
	return start
}

func (r *typedRules[S, M]) thrower(s State) board.Seat {
	if r.spec.Thrower == nil {
		return board.Chance
	}
	return r.spec.Thrower(s.value.(S))
}

func (r *typedRules[S, M]) appendMoves(dst []Move, s State) []Move {
	buffer, ok := r.buffers.Get().(*[]M)
	if !ok {
		buffer = new([]M)
	}
	defer r.buffers.Put(buffer)
	*buffer = s.value.(S).AppendMoves((*buffer)[:0])
	for _, m := range *buffer {
		dst = append(dst, MoveOf(m))
	}
	return dst
}

func (r *typedRules[S, M]) next(s State, m Move) State { return r.wrap(s.value.(S).Next(m.value.(M))) }

func (r *typedRules[S, M]) check(s State, m Move) error {
	own, err := ownMove[M](r.game, m)
	if err != nil {
		return err
	}
	if checker, ok := s.value.(board.Checker[M]); ok && s.Turn() != board.Nobody {
		return checker.Check(own)
	}
	_, err = board.Play(s.value.(S), own)
	return err
}

func ownMove[M comparable](g *Game, m Move) (M, error) {
	own, ok := m.value.(M)
	if !ok {
		return own, fmt.Errorf("%w move: %v is not a move of %s", board.ErrInvalid, m, g.name)
	}
	return own, nil
}

func (r *typedRules[S, M]) parseMove(s State, move string) (Move, error) {
	own, err := r.parseOwnMove(s.value.(S), move)
	if err != nil {
		return Move{}, err
	}
	return MoveOf(own), nil
}

// parseOwnMove forgives letter case, unless two legal moves differ by it alone.
func (r *typedRules[S, M]) parseOwnMove(s S, move string) (m M, err error) {
	if r.spec.ParseMove != nil {
		return r.spec.ParseMove(move)
	}
	clean, err := text.Clean(move)
	if err != nil {
		return m, err
	}
	clean = strings.TrimSpace(clean)
	var alike []M
	for _, legal := range s.AppendMoves(nil) {
		switch written := text.Of(legal); {
		case written == clean:
			return legal, nil
		case strings.EqualFold(written, clean):
			alike = append(alike, legal)
		}
	}
	switch {
	case len(alike) == 1:
		return alike[0], nil
	case len(alike) > 1:
		return m, syntax("%s could be %s", text.Quote(clean), choices(alike, text.Of))
	case s.Turn() == board.Nobody:
		return m, &board.MoveError{Move: text.Quote(clean), Err: board.ErrOver}
	}
	return m, &board.MoveError{Move: text.Quote(clean), Err: board.ErrUnlisted, Detail: "it is not one of the legal moves"}
}

func (r *typedRules[S, M]) perft(s State, depth int) uint64 { return board.Perft(s.value.(S), depth) }

func (r *typedRules[S, M]) svg(s State, marked []Move) (picture string, ok bool) {
	drawer, ok := s.value.(interface{ SVG(...M) string })
	if !ok {
		return "", false
	}
	var moves []M
	for _, m := range marked {
		if own, ok := m.value.(M); ok {
			moves = append(moves, own)
		}
	}
	return drawer.SVG(moves...), true
}

func (r *typedRules[S, M]) has(s State, c board.Capability) (ok bool) {
	switch c {
	case board.Evaluates:
		_, ok = board.Find[board.Evaluator](s.value, c)
	case board.Orders:
		_, ok = board.Find[board.Orderer[M]](s.value, c)
	case board.Weights:
		_, ok = board.Find[board.Weighter[M]](s.value, c)
	case board.Hashes:
		_, ok = board.Find[board.Hasher](s.value, c)
	case board.Hides:
		_, ok = board.Find[board.Hider[S]](s.value, c)
	case board.Encodes:
		_, ok = board.Find[board.Encoder[M]](s.value, c)
	case board.Parses: // that is for a Set
	}
	return ok
}

func (r *typedRules[S, M]) priority(s State, m Move) int {
	if orderer, ok := s.value.(board.Orderer[M]); ok {
		return orderer.Priority(m.value.(M))
	}
	return 0
}

func (r *typedRules[S, M]) weight(s State, m Move) int {
	if weighter, ok := s.value.(board.Weighter[M]); ok {
		return weighter.Weight(m.value.(M))
	}
	return 1
}

func (r *typedRules[S, M]) action(s State, m Move) int {
	return s.value.(board.Encoder[M]).Action(m.value.(M))
}

func (r *typedRules[S, M]) view(s State, seat board.Seat) State {
	return r.wrap(s.value.(board.Hider[S]).View(seat))
}

func (r *typedRules[S, M]) redeal(s State, rng *rand.Rand) State {
	return r.wrap(s.value.(board.Hider[S]).Redeal(rng))
}
