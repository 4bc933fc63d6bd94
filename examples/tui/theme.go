package main

import (
	"image/color"

	"charm.land/lipgloss/v2"
)

// The whole window is painted, so that these hold on a light terminal too.
var (
	night  = lipgloss.Color("#16191f")
	raised = lipgloss.Color("#2a303b")
	faint  = lipgloss.Color("#4d5665")
	muted  = lipgloss.Color("#8d97a7")
	normal = lipgloss.Color("#ccd2dc")
	bright = lipgloss.Color("#ffffff")
	accent = lipgloss.Color("#f0c674")
	good   = lipgloss.Color("#6fd08c")
	bad    = lipgloss.Color("#ff7a70")

	ivory   = lipgloss.Color("#f3ead6")
	ink     = lipgloss.Color("#1d2026")
	redInk  = lipgloss.Color("#c0272d")
	goodDim = lipgloss.Color("#27603c")
	badDim  = lipgloss.Color("#7a2b2b")
)

// Each seat has a shape as well as a colour.
var (
	seatColours = [...]color.Color{lipgloss.Color("#6cb6ff"), lipgloss.Color("#ffd24d"), lipgloss.Color("#ff9bd0"), lipgloss.Color("#63e2cf")}
	seatMarks   = [...]string{"●", "▲", "■", "◆"}
)

// mix returns a colour that is some percent of the way from one to another.
func mix(from, to color.Color, percent uint32) color.Color {
	r1, g1, b1, _ := from.RGBA()
	r2, g2, b2, _ := to.RGBA()
	between := func(a, b uint32) uint8 { return uint8((a*(100-percent) + b*percent) / 100 >> 8) }
	return color.RGBA{between(r1, r2), between(g1, g2), between(b1, b2), 0xff}
}
