package rooms

import (
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/search"
)

// The caps on what a [Plan] may ask for, besides each game's own limits. docs/rooms.md states them.
const (
	maxSettingBytes = 4 << 10 // a board is in every view and every save

	minClock     = 10 * time.Second
	maxClock     = 3 * time.Hour
	maxIncrement = 3 * time.Minute
)

// caps has the games whose cost is known at all of their settings, and the numbers that must stay lower in a room.
var caps = map[string]map[string]int{
	"accordion": {},
	"linksix":   {},
	"quinto":    {"hand-size": 6}, // each move is set beside the best, which takes every order of the hand
	"quoridor":  {},
	"turtle":    {},
}

// checkSettings refuses those that could make a room costly. A faulty value is left for the game to explain.
func checkSettings(games game.Set, plan Plan) error {
	variant, err := games.Find(plan.Variant)
	if err != nil {
		return err
	}
	settings, err := variant.Game.Canonical(plan.Settings)
	if err != nil {
		return err
	}
	own, known := caps[variant.Game.Name()]
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		setting, _ := variant.Game.Setting(name)
		switch {
		case len(settings[name]) > maxSettingBytes:
			return overCap("%s may have %d bytes", name, maxSettingBytes)
		case !known && !isBounded(setting):
			return overCap("%s cannot be changed, since it has no stated range", name)
		}
	}
	for name, most := range own {
		if settings.Has(name) && !isNumberUpTo(settings[name], most) {
			return overCap("%s is a number up to %d", name, most)
		}
	}
	return nil
}

func isBounded(s game.Setting) bool {
	return s.Kind == game.KindTruth || s.Kind == game.KindNumber && s.Max > 0
}

func isNumberUpTo(value string, most int) bool {
	word, _ := text.Word(value)
	n, ok := text.Natural(word)
	return word == "" || ok && n <= most
}

func overCap(format string, args ...any) error {
	return refuse(http.StatusBadRequest, "a room's settings are capped: "+format, args...)
}

func checkClock(c search.Clock) error {
	if c.Left > 0 && (c.Left < minClock || c.Left > maxClock || c.Increment > maxIncrement) {
		return refuse(http.StatusBadRequest,
			"a room's clock has from %v seconds to %v hours, and gains up to %v minutes a move",
			minClock.Seconds(), maxClock.Hours(), maxIncrement.Minutes())
	}
	return nil
}
