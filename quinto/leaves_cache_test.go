package quinto

import (
	"context"
	"testing"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

func TestAlternatingConfigsBuildsNoTable(t *testing.T) {
	b, rng := NewBot(search.Medium), gametest.Rand(1)
	states := []State{dealt(Config{}, 1).State(), dealt(Config{Base: 7}, 1).State()}
	gametest.NoAllocs(t, "a move in each", func() {
		for _, s := range states {
			gametest.Must(b.Choose(t.Context(), s, rng))
		}
	})
}

func TestTheTableLeastRecentlyUsedGoes(t *testing.T) {
	var cache valuesCache
	rules := func(i int) settings { return settings(Config{Width: 1 + i, Height: 1}.filled().pack().Value()) }
	for i := range cachedConfigs + 1 {
		cache.keep(&handValues{rules: rules(i)})
		cache.keep(cache.find(rules(0)))
	}
	kept := func(i int) bool { return cache.find(rules(i)) != nil }
	gametest.Equal(t, "which are kept", []bool{kept(0), kept(1), kept(2), kept(cachedConfigs)}, []bool{true, false, true, true})
}

func TestAnInterruptedEstimateEndsTheSame(t *testing.T) {
	var interrupted, whole valuesCache
	s, calls := dealt(Config{Base: 7, HandSize: 3}, 1).State(), 0
	get := func(ctx context.Context, c *valuesCache) *handValues {
		b := budget.New(ctx, 0, 0)
		return c.get(&s, &b)
	}
	for get(&countdown{Context: t.Context(), polls: 105}, &interrupted).unfinished != nil {
		calls++
		if calls > 1000 {
			t.Fatal("the estimate makes no progress")
		}
	}
	if calls == 0 {
		t.Fatal("the estimate was never interrupted")
	}
	gametest.Equal(t, "the worths", get(t.Context(), &interrupted).drawing, get(t.Context(), &whole).drawing)
}
