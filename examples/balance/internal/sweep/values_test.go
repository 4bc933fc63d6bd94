package sweep

import (
	"strings"
	"testing"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/gametest"
)

func TestValues(t *testing.T) {
	for _, c := range []struct {
		kind game.Kind
		list string
		want []string
	}{
		{kind: game.KindNumber, list: "2..4", want: []string{"2", "3", "4"}},
		{kind: game.KindNumber, list: " 9, -2 .. 2 : 2, 0 ", want: []string{"-2", "0", "2", "9"}},
		{kind: game.KindNumber, list: "２..３", want: []string{"2", "3"}},
		{kind: game.KindTruth, list: "", want: []string{"false", "true"}},
		{kind: game.KindSize, list: "5x5..9x9:2", want: []string{"5x5", "7x7", "9x9"}},
		{kind: game.KindSize, list: "4x4..4x5,3x3", want: []string{"4x4", "4x5", "3x3"}},
		{kind: game.KindNumbers, list: "1,2/1,3", want: []string{"1,2", "1,3"}},
		{kind: game.KindText, list: "open,classic,open", want: []string{"open", "classic"}},
		{kind: game.KindFile, list: "../a.txt,b/c.txt", want: []string{"../a.txt", "b/c.txt"}},
	} {
		got, err := Values(game.Setting{Kind: c.kind}, c.list)
		gametest.NoError(t, err)
		gametest.Equal(t, c.list, got, c.want)
	}
}

func TestBadValues(t *testing.T) {
	for _, c := range []struct {
		kind          game.Kind
		list, mention string
	}{
		{kind: game.KindNumber, list: "", mention: "give its values"},
		{kind: game.KindNumber, list: "7..2", mention: "rising range"},
		{kind: game.KindNumber, list: "2-7", mention: "4..8"},
		{kind: game.KindNumber, list: "1 2", mention: "not a number"},
		{kind: game.KindNumber, list: "0..8000000", mention: "at most 200"},
		{kind: game.KindSize, list: "5x5..6x9", mention: "range of sizes"},
		{kind: game.KindSize, list: "1x1..900x900", mention: "at most 200"},
		{kind: game.KindNumbers, list: "1,2,3", mention: "put a /"},
		{kind: game.KindText, list: "a,,b", mention: "empty"},
	} {
		_, err := Values(game.Setting{Kind: c.kind}, c.list)
		if err == nil || !strings.Contains(err.Error(), c.mention) {
			t.Errorf("%q gives %v, want a mention of %q", c.list, err, c.mention)
		}
	}
}
