package svg

import (
	"fmt"
	"math"
)

// A mark is green on a dark halo, so that it shows on any ground.
const halo = "#14301f"

// Highlight outlines a rectangle as part of a marked move.
func (c *Canvas) Highlight(centre Point, width, height int) {
	c.Rect(centre, width, height, 12, Hollow+Stroke(halo, 12))
	c.Rect(centre, width, height, 12, Hollow+Stroke(Green, 7))
}

// Arrow draws the way that a marked move goes. It curves to one side, clear of
// what lies straight between its ends.
func (c *Canvas) Arrow(from, to Point) {
	dx, dy := float64(to.X-from.X), float64(to.Y-from.Y)
	bendX, bendY := dx/2-dy/5, dy/2+dx/5
	heading := math.Atan2(dy-bendY, dx-bendX)
	data := fmt.Sprintf("M0 0Q%.0f %.0f %.0f %.0f", bendX, bendY, dx, dy)
	for _, barb := range []float64{heading - 0.55, heading + 0.55} {
		data += fmt.Sprintf("M%.0f %.0fl%.0f %.0f", dx, dy, -24*math.Cos(barb), -24*math.Sin(barb))
	}
	c.Path(from, 1, data, Hollow+Stroke(halo, 13))
	c.Path(from, 1, data, Hollow+Stroke(Green, 7))
}
