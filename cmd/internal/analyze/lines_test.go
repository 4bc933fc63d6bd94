package analyze

import (
	"testing"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

func TestAValueThatRoundsToZeroHasNoSign(t *testing.T) {
	for value, want := range map[float64]string{-0.004: "0.00", 0: "0.00", 0.006: "+0.01", -0.25: "-0.25"} {
		gametest.Equal(t, "the value", worth(search.Line[game.Move]{Value: value}), want)
	}
}
