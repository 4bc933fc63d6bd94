package svg

import "github.com/go-parlor/parlor/board"

// Each seat has a shape as well as a colour, for readers who cannot tell the
// colours apart. The emblems have a radius of about 1.
var seats = [...]struct{ colour, emblem string }{
	{colour: "#3f78c4", emblem: "M0-.9a.9 .9 0 0 0 0 1.8a.9 .9 0 0 0 0-1.8"}, // circle
	{colour: "#dfa21c", emblem: "M0-1.15L1.1 .8H-1.1z"},                      // triangle
	{colour: "#d0567a", emblem: "M-.85-.85h1.7v1.7h-1.7z"},                   // square
	{colour: "#2ba383", emblem: "M0-1.2L1.1 0 0 1.2-1.1 0z"},                 // diamond
}

// Colour returns the colour of a seat from 0 to 3.
func Colour(seat board.Seat) string { return seats[seat].colour }

// Emblem draws the shape of a seat from 0 to 3, in white.
func (c *Canvas) Emblem(centre Point, radius int, seat board.Seat) {
	c.Path(centre, float64(radius), seats[seat].emblem, Fill(Paper))
}

// Disc draws a playing piece in the seat's colour, with its emblem.
func (c *Canvas) Disc(centre Point, radius int, seat board.Seat) {
	c.Circle(centre.Add(radius/12, radius/7), radius, Shadow)
	c.Circle(centre, radius, Fill(Colour(seat)))
	c.Circle(centre, radius, Gloss)
	c.Emblem(centre, radius/2, seat)
}
