package boardtest

import (
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/go-parlor/parlor/board"
)

type validator interface{ Validate() error }

// checkMethods finds capabilities that were meant, but that nothing would see.
func checkMethods[S, M any]() error {
	state := reflect.TypeFor[S]()
	errs := []error{checkTextMethods(state), checkTextMethods(reflect.TypeFor[M]())}
	for _, capability := range []reflect.Type{
		reflect.TypeFor[board.Evaluator](),
		reflect.TypeFor[board.Orderer[M]](),
		reflect.TypeFor[board.Weighter[M]](),
		reflect.TypeFor[board.Checker[M]](),
		reflect.TypeFor[board.Hasher](),
		reflect.TypeFor[board.Hider[S]](),
		reflect.TypeFor[board.Encoder[M]](),
		reflect.TypeFor[validator](),
	} {
		errs = append(errs, checkCapability(state, capability))
	}
	_, writes := any(new(S)).(encoding.TextMarshaler)
	_, reads := any(new(S)).(encoding.TextUnmarshaler)
	disowner, asks := any(new(S)).(board.Disowner)
	if excused := asks && disowner.Lacks(board.Parses); reads != writes && !excused {
		errs = append(errs, fmt.Errorf("%v needs both MarshalText and UnmarshalText, or neither", state))
	}
	return errors.Join(errs...)
}

func checkCapability(typ, capability reflect.Type) error {
	var present, missing []string
	for want := range capability.Methods() {
		_, onValue := typ.MethodByName(want.Name)
		_, onPointer := reflect.PointerTo(typ).MethodByName(want.Name)
		switch {
		case !onValue && !onPointer:
			missing = append(missing, want.Name)
		case onValue != onPointer:
			return fmt.Errorf("%v has %s on a pointer; it must be a value's method", typ, want.Name)
		default:
			if err := checkSignature(typ, want); err != nil {
				return err
			}
			present = append(present, want.Name)
		}
	}
	if len(present) > 0 && len(missing) > 0 {
		return fmt.Errorf("%v has %s but lacks %s", typ, strings.Join(present, ", "), strings.Join(missing, ", "))
	}
	return nil
}

// checkSignature accepts a method that is absent.
func checkSignature(typ reflect.Type, want reflect.Method) error {
	if got := reflect.New(typ).MethodByName(want.Name); got.IsValid() && got.Type() != want.Type {
		return fmt.Errorf("%v has %s with the signature %v, want %v", typ, want.Name, got.Type(), want.Type)
	}
	return nil
}

func checkTextMethods(typ reflect.Type) error {
	return errors.Join(
		checkCapability(typ, reflect.TypeFor[encoding.TextMarshaler]()),
		checkSignature(typ, reflect.TypeFor[encoding.TextUnmarshaler]().Method(0)),
	)
}
