package rooms_test

import (
	"strings"
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/examples/arcade/internal/rooms"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
)

func TestEveryVariantOpens(t *testing.T) {
	a := start(t, options(t))
	for _, variant := range parlor.Games().Variants() {
		me := gametest.Must(a.Create(rooms.Plan{Variant: variant.String()}))
		gametest.Equal(t, "the variant", a.snapshot(me).Variant, variant.String())
	}
	me := gametest.Must(a.Create(rooms.Plan{Variant: "accordion", Deal: "617"}))
	gametest.Equal(t, "the deal", a.snapshot(me).Deal, "617")
}

func TestSettingsAndClocksUpToTheCaps(t *testing.T) {
	a := start(t, options(t))
	for plan, mention := range map[string]string{
		`"quinto", "settings": {"players": 3, "Hand Size": " 6 "}`: "",
		`"quinto", "settings": {"HandSize": 7}`:                    "hand-size is a number up to 6",
		`"quinto", "settings": {"hand-size": "+7"}`:                "hand-size is a number up to 6",
		`"quinto", "settings": {"players": 9}`:                     "9",
		`"quinto", "settings": {"colour": "red"}`:                  "no setting",
		`"quoridor", "settings": {"size": "7x5", "walls": 64}`:     "",
		`"linksix", "settings": {"size": "9x9"}`:                   "9",
		`"accordion", "settings": {"size": "9x9", "deletes": 99}`:  "",
		`"turtle", "settings": {"die": 20, "tokens-to-win": 9}`:    "",

		`"turtle", "settings": {"board": "` + strings.Repeat("x", 4097) + `"}`: "4096 bytes",

		`"linksix", "clock": "10s"`:     "",
		`"linksix", "clock": "3h+3m"`:   "",
		`"linksix", "clock": "9s+1s"`:   "from 10 seconds",
		`"linksix", "clock": "3h1s"`:    "to 3 hours",
		`"linksix", "clock": "5m+181s"`: "up to 3 minutes",
		`"linksix", "clock": "all day"`: "clock",
		`"linksix", "key": "too short"`: "16 to 128",
	} {
		err := a.Send("POST", "", "", []byte(`{"variant": `+plan+`}`), new(rooms.Ticket))
		if mention != "" {
			refused(t, err, 400, mention)
		} else if err != nil {
			t.Errorf("%s: %v", plan, err)
		}
	}
}

func TestAnAddedGameTakesOnlySettingsWithARange(t *testing.T) {
	o := options(t)
	o.Games = game.Set{game.Define(game.Spec[linksix.State, linksix.Move]{
		Name:     "added",
		Settings: []game.Setting{{Name: "ranged", Max: 5}, {Name: "endless"}},
		Start:    func(game.Settings) (linksix.State, error) { return linksix.Start(), nil },
	})}
	a := start(t, o)
	gametest.Must(a.Create(rooms.Plan{Variant: "added", Settings: game.Settings{"ranged": "5"}}))
	endless := rooms.Plan{Variant: "added", Settings: game.Settings{"endless": "5"}}
	refused(t, failure(a.Create(endless)), 400, "no stated range")
}
