package main

import (
	"testing"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
)

func TestTheModelLearns(t *testing.T) {
	m, start := newModel(), gametest.Must(linksix.New(linksix.Config{Width: side, Height: side}))
	before := gametest.Must(measure(t.Context(), m, start))
	gametest.NoError(t, train(t.Context(), m, start, gamesPerRound, 0))
	if after := gametest.Must(measure(t.Context(), m, start)); before > 0.1 || after < 0.4 {
		t.Errorf("its score goes from %v to %v", before, after)
	}
}
