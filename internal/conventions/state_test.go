package conventions_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/turtle"
)

func TestZeroValues(t *testing.T)   { eachGame(t, sharedBehaviour.zeroValues) }
func TestSeats(t *testing.T)        { eachGame(t, sharedBehaviour.seats) }
func TestRefusedMoves(t *testing.T) { eachGame(t, sharedBehaviour.refusedMoves) }
func TestEffects(t *testing.T)      { eachGame(t, sharedBehaviour.effects) }
func TestFreshConfigs(t *testing.T) { eachGame(t, sharedBehaviour.freshConfigs) }

// call calls a method whose types differ from game to game, and returns its first result.
func call(receiver any, method string, args ...reflect.Value) reflect.Value {
	return reflect.ValueOf(receiver).MethodByName(method).Call(args)[0]
}

// arguments returns a method's arguments: the given values where their types fit, and otherwise zeros.
func arguments(method reflect.Value, given ...any) (args []reflect.Value) {
	for in := range method.Type().Ins() {
		if method.Type().IsVariadic() && len(args) == method.Type().NumIn()-1 {
			in = in.Elem()
		}
		arg := reflect.Zero(in)
		for _, value := range given {
			if reflect.TypeOf(value) == in {
				arg = reflect.ValueOf(value)
			}
		}
		args = append(args, arg)
	}
	return args
}

func (g game[S, M]) zeroValues(t *testing.T) {
	var (
		s    S
		none M
	)
	deciding, m := g.firstDecision()
	for _, receiver := range []any{s, deciding, none} {
		for declared, method := range reflect.ValueOf(receiver).Methods() {
			method.Call(arguments(method)) // must not panic
			if declared.Name != "Next" {
				method.Call(arguments(method, m))
			}
		}
	}
	for _, err := range []error{
		s.Validate(), s.Check(m), errorOf(s.Play(m)), errorOf(board.Play(s, m)), board.NewRecord(s).Play(m),
		errorOf(s.MarshalText()), errorOf(none.MarshalText()),
	} {
		gametest.ErrorIs(t, err, board.ErrInvalid)
	}
	gametest.Equal(t, "the texts", []string{s.String(), s.Diagram(), none.String()}, []string{"invalid state", "invalid state\n", "none"})
	gametest.Equal(t, "the turn, the end and the value", fmt.Sprint(s.Turn(), s.Over(), s.Result(), s.Evaluate(0)), "-2 false playing 0")
	gametest.Equal(t, "the sizes", [4]int{len(s.Moves()), s.Actions(), len(s.Shape()), len(s.AppendObservation(nil, 0))}, [4]int{})
	gametest.Equal(t, "the actions", [2]int{s.Action(m), deciding.Action(none)}, [2]int{-1, -1})
	gametest.Equal(t, "whether the Config is zero", call(s, "Config").IsZero(), true)
}

func (g game[S, M]) seats(t *testing.T) {
	s, _ := g.firstDecision()
	for declared, method := range reflect.ValueOf(s).Methods() {
		if slices.Contains(slices.Collect(method.Type().Ins()), reflect.TypeFor[board.Seat]()) {
			for _, seat := range []board.Seat{board.Chance, board.Seat(s.Players())} {
				gametest.Panics(t, fmt.Sprint(declared.Name, " of seat ", seat), func() { method.Call(arguments(method, seat)) })
			}
		}
	}
	gametest.Equal(t, "what a spectator observes", s.AppendObservation(nil, board.Nobody), board.View(s, board.Nobody).AppendObservation(nil, 0))

	end := g.played().State()
	for _, seat := range []board.Seat{0, board.Nobody} {
		gametest.Equal(t, "a view of a finished game", board.View(end, seat), end)
	}
}

// refusedMoves offers the moves of a game, and the zero Move, in its other positions.
func (g game[S, M]) refusedMoves(t *testing.T) {
	var none M
	record, offered := g.played(), []M{none}
	for _, m := range record.All() {
		if !slices.Contains(offered, m) {
			offered = append(offered, m)
		}
	}
	for n := record.Len(); n >= 0; n -= 1 + record.Len()/8 {
		s := record.At(n)
		for _, m := range offered {
			next, err := s.Play(m)
			gametest.Equal(t, "whether Play accepts "+m.String(), err == nil, slices.Contains(s.Moves(), m))
			if err == nil {
				continue
			}
			gametest.ErrorIs(t, err, board.ErrIllegal, m.String())
			gametest.Equal(t, "the state after a refusal", next, s)
			gametest.Equal(t, "whether its Effect is zero", call(s, "Explain", reflect.ValueOf(m)).IsZero(), true)
			_, hasReason := errors.AsType[board.Reason](err)
			gametest.Equal(t, "whether it has a Reason, or is ErrOver", [2]bool{hasReason, errors.Is(err, board.ErrOver)}, [2]bool{!s.Over(), s.Over()})
		}
	}
	gametest.ErrorIs(t, g.start.Check(none), board.Reason("empty"))
}

func (g game[S, M]) effects(t *testing.T) {
	for s, m := range g.played().All() {
		effect := call(s, "Explain", reflect.ValueOf(m))
		gametest.Equal(t, "the Effect's Move", effect.FieldByName("Move").Interface().(M), m)
	}
}

func (g game[S, M]) freshConfigs(t *testing.T) {
	before := g.start.String()
	erase(call(g.start, "Config"))
	gametest.Equal(t, "the state, after its Config is overwritten", g.start.String(), before)
}

// erase zeroes all that can be reached through a value's pointers and slices.
func erase(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		erase(v.Elem())
	case reflect.Slice:
		v.Clear()
	case reflect.Struct:
		for _, field := range v.Fields() {
			erase(field)
		}
	}
	if v.CanSet() {
		v.SetZero()
	}
}

// kindNames lists the names of a game's kinds of move, and of one past the last.
func kindNames[K interface {
	~int
	fmt.Stringer
}](none, last K) (names []string) {
	for k := none; k <= last+1; k++ {
		names = append(names, k.String())
	}
	return names
}

func TestKinds(t *testing.T) {
	for want, got := range map[string][]string{
		"none step wall pass Kind(4)":               kindNames(quoridor.KindNone, quoridor.KindPass),
		"none place pass draw Kind(4)":              kindNames(quinto.KindNone, quinto.KindDraw),
		"none stack deal draw delete clear Kind(6)": kindNames(accordion.KindNone, accordion.KindClear),
		"none roll shortcut long rob Kind(5)":       kindNames(turtle.KindNone, turtle.KindRob),
	} {
		gametest.Equal(t, "the names", strings.Join(got, " "), want)
	}
	kinds := fmt.Sprint(quoridor.Move{}.Kind(), quinto.Move{}.Kind(), accordion.Move{}.Kind(), turtle.Move{}.Kind())
	gametest.Equal(t, "the kinds of the zero Moves", kinds, "none none none none")
}
