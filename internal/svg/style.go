package svg

import "fmt"

// Style is a list of SVG attributes. Styles are joined with +, and must not set
// an attribute twice. They are not escaped, so they never hold a user's text.
type Style string

// The arcade's colours and materials.
const (
	Ink   = "#24302c"
	Soft  = "#636a62"
	Paper = "#fffdf6"
	Cream = "#f4ecd9"
	Brass = "#e6bd62"
	Green = "#63e08a" // kept for marked moves

	Cherry = "url(#parlor-cherry)"
	Maple  = "url(#parlor-maple)"
	Ivory  = "url(#parlor-ivory)"
)

// Common styles.
const (
	Hollow Style = ` fill="none"`
	Shadow Style = ` fill="#0d0803" opacity=".3"`
	Gloss  Style = ` fill="url(#parlor-gloss)"`
	Serif  Style = ` font-family="'Iowan Old Style', 'Palatino Linotype', Palatino, P052, Georgia, serif"`
	Bold   Style = ` font-weight="bold"`
	Left   Style = ` text-anchor="start"`
	Right  Style = ` text-anchor="end"`
)

// Fill paints the inside of a shape.
func Fill(paint string) Style { return Style(` fill="` + paint + `"`) }

// Stroke paints the outline of a shape.
func Stroke(paint string, width int) Style {
	return Style(fmt.Sprintf(` stroke="%s" stroke-width="%d"`, paint, width))
}

// Dots breaks a stroke into dots a distance apart.
func Dots(distance int) Style { return Style(fmt.Sprintf(` stroke-dasharray="0.1 %d"`, distance)) }

// materials has the same ids in every document, so several can share a page.
const materials = `<defs>
<radialGradient id="parlor-baize" cy=".4" r=".8"><stop stop-color="#2d6355"/><stop offset="1" stop-color="#1b4239"/></radialGradient>
<linearGradient id="parlor-walnut" x2=".35" y2="1"><stop stop-color="#6d4529"/>
<stop offset=".5" stop-color="#553320"/><stop offset="1" stop-color="#63402a"/></linearGradient>
<linearGradient id="parlor-cherry" x2=".35" y2="1"><stop stop-color="#b27a4b"/><stop offset="1" stop-color="#9c653a"/></linearGradient>
<linearGradient id="parlor-maple" x2=".35" y2="1"><stop stop-color="#f3dfb4"/><stop offset="1" stop-color="#e3c58e"/></linearGradient>
<linearGradient id="parlor-ivory" x2=".35" y2="1"><stop stop-color="#fffdf6"/><stop offset="1" stop-color="#efe6d0"/></linearGradient>
<radialGradient id="parlor-gloss" cx=".36" cy=".3" r=".8"><stop stop-color="#fff" stop-opacity=".55"/>
<stop offset=".5" stop-color="#fff" stop-opacity="0"/><stop offset="1" stop-opacity=".32"/></radialGradient>
</defs>`
