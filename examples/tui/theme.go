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

// styleOf returns a seat's shape and colour, which come round again in a game for many.
func styleOf(seat int) (mark string, colour color.Color) {
	return seatMarks[seat%len(seatMarks)], seatColours[seat%len(seatColours)]
}

// coarsen picks among the 256 colours. They have no dark hues, and the nearest
// would turn brown to olive, so a dark colour becomes a grey or is lightened.
func coarsen(c color.Color) color.Color {
	if _, done := c.(lipgloss.ANSIColor); done || c == nil {
		return c
	}
	const firstHue, firstGrey, greys = 16, 232, 24
	rgb := color.RGBAModel.Convert(c).(color.RGBA)
	r, g, b := int(rgb.R), int(rgb.G), int(rgb.B)
	top := max(r, g, b)
	if top-min(r, g, b) <= 40 {
		return lipgloss.ANSIColor(firstGrey + min((r+g+b)/30, greys-1))
	}
	// The six levels are 0, and then 95 to 255 in steps of 40.
	level := func(value int) int {
		value = value * max(top, 135) / top
		return pick(value < 64, 0, max((value-35)/40, 1))
	}
	return lipgloss.ANSIColor(firstHue + 36*level(r) + 6*level(g) + level(b))
}

// mix returns a colour that is some percent of the way from one to another.
func mix(from, to color.Color, percent uint32) color.Color {
	r1, g1, b1, _ := from.RGBA()
	r2, g2, b2, _ := to.RGBA()
	between := func(a, b uint32) uint8 { return uint8((a*(100-percent) + b*percent) / 100 >> 8) }
	return color.RGBA{between(r1, r2), between(g1, g2), between(b1, b2), 0xff}
}
