// Package setting holds the settings that several games have.
package setting

import (
	"cmp"
	"fmt"

	"github.com/go-parlor/parlor/game"
)

// Size returns the setting size, as in size=5x5.
func Size(help string, width, height int) game.Setting {
	return game.Setting{Name: "size", Kind: game.KindSize, Help: help, Default: fmt.Sprintf("%dx%d", width, height)}
}

// Sides reads the setting size. Two more, of the given names, each replace one of its sides.
func Sides(s game.Settings, across, up string) (width, height int) {
	width, height = s.Size("size")
	return cmp.Or(s.Number(across), width), cmp.Or(s.Number(up), height)
}
