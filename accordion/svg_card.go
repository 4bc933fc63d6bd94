package accordion

import (
	"strings"

	"github.com/go-parlor/parlor/internal/svg"
)

const cardWidth, cardHeight = 100, 140

// Suits are paths, about 20 units tall, since a font may lack them or show emoji.
var suitPaths = [...]string{
	Hearts:   "M0 10C-3 5-9.5 1-9.5-4.5C-9.5-11-1.5-11.5 0-5C1.5-11.5 9.5-11 9.5-4.5C9.5 1 3 5 0 10z",
	Diamonds: "M0-11Q3.5-5 8.5 0Q3.5 5 0 11Q-3.5 5-8.5 0Q-3.5-5 0-11z",
	Clubs:    "M-2.6-1.6A4.8 4.8 0 1 1 2.6-1.6A4.8 4.8 0 1 1 1 4Q1.2 8.5 4 10.5H-4Q-1.2 8.5-1 4A4.8 4.8 0 1 1-2.6-1.6z",
	Spades:   "M0-11C3-6 9-2.5 9 2.5C9 7.5 3 8 1 4.5Q1.2 8.5 4 10.5H-4Q-1.2 8.5-1 4.5C-3 8-9 7.5-9 2.5C-9-2.5-3-6 0-11z",
}

// paintCard draws one large rank and suit, which can be read with 52 cards on
// a small screen.
func paintCard(canvas *svg.Canvas, at svg.Point, c Card) {
	ink := svg.Fill("#22262b")
	if c.Suit().Red() {
		ink = svg.Fill("#bf2a30")
	}
	rank := strings.Replace(c.String()[:1], "T", "10", 1)
	canvas.Rect(at.Add(1, 4), cardWidth+2, cardHeight, 10, svg.Shadow)
	canvas.Rect(at, cardWidth, cardHeight, 9, svg.Fill(svg.Paper)+svg.Stroke("#cfc7b5", 1))
	if c.Rank() > 10 {
		canvas.Rect(at, cardWidth-12, cardHeight-12, 5, svg.Fill("#f8efd6")+svg.Stroke(svg.Brass, 2))
	}
	canvas.Label(at.Add(-40, -37), 48, rank, ink+svg.Serif+svg.Bold+svg.Left)
	canvas.Path(at.Add(10, 26), 2.9, suitPaths[c.Suit()], ink)
}
