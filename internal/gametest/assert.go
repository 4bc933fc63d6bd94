package gametest

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// opaqueValues compares states, moves and other structs with private fields by ==.
var opaqueValues = cmp.FilterPath(func(path cmp.Path) bool {
	typ := path.Last().Type()
	return typ != nil && typ.Kind() == reflect.Struct && typ.Comparable() &&
		typ.NumField() > 0 && !typ.Field(0).IsExported()
}, cmp.Comparer(func(a, b any) bool { return a == b }))

// NoError ends the test if there is an error.
func NoError(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("unexpected error: %v", err)
	}
}

// Must returns the value, and panics on an error. It is for fixtures.
func Must[V any](value V, err error) V {
	if err != nil {
		panic(err)
	}
	return value
}

// ErrorIs ends the test unless err matches target and its message has every mention.
func ErrorIs(t T, err, target error, mentions ...string) {
	t.Helper()
	if !errors.Is(err, target) {
		t.Fatalf("got the error %v, want %v", err, target)
	}
	for _, mention := range mentions {
		if !strings.Contains(err.Error(), mention) {
			t.Fatalf("the error %q does not mention %q", err, mention)
		}
	}
}

// Panics ends the test unless f panics.
func Panics(t T, label string, f func()) {
	t.Helper()
	defer func() {
		if recover() == nil {
			t.Fatalf("%s did not panic", label)
		}
	}()
	f()
}

// NoAllocs fails the test if f allocates once warm. Under the race detector,
// which allocates by itself and empties pools, it only runs f.
func NoAllocs(t *testing.T, label string, f func()) {
	t.Helper()
	allocs := testing.AllocsPerRun(20, f)
	// A garbage collection empties pools, and filling one again can spoil a count, but not three.
	for tries := 1; tries < 3 && allocs > 0 && !Race; tries++ {
		allocs = testing.AllocsPerRun(20, f)
	}
	if allocs > 0 && !Race {
		t.Errorf("%s makes %v allocations, want 0", label, allocs)
	}
}

// Texts returns how the items print, sorted, for comparing lists as sets.
func Texts[V any](items []V) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprint(item)
	}
	slices.Sort(texts)
	return texts
}

// SameInParallel checks that eight goroutines at once get what one gets alone.
func SameInParallel[V any](t *testing.T, f func() V) {
	t.Helper()
	var (
		results [8]V
		group   sync.WaitGroup
	)
	for i := range results {
		group.Go(func() { results[i] = f() })
	}
	group.Wait()
	want := f()
	for _, got := range results {
		Equal(t, "the result in parallel", got, want)
	}
}

// EveryFieldMatters checks that no option is silently ignored. Each exported
// field of the struct C needs a change to base, whose effect on that field
// alone must alter the outcome.
func EveryFieldMatters[C, V any](t *testing.T, base C, outcome func(C) V, changes map[string]func(*C)) {
	t.Helper()
	before := outcome(base)
	for field := range reflect.TypeFor[C]().Fields() {
		if !field.IsExported() {
			continue
		}
		change, ok := changes[field.Name]
		if !ok {
			t.Errorf("no case shows that %s matters", field.Name)
			continue
		}
		changed := base
		change(&changed)
		alone := base
		reflect.ValueOf(&alone).Elem().FieldByIndex(field.Index).Set(reflect.ValueOf(changed).FieldByIndex(field.Index))
		if cmp.Equal(before, outcome(alone), opaqueValues) {
			t.Errorf("changing %s changes nothing", field.Name)
		}
	}
}
