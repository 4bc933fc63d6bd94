package main

import "github.com/go-parlor/parlor/examples/internal/ui"

// screens draw the games that have a screen of their own, by name.
var screens = map[string]func(*ui.Scene) []picture{
	"accordion": accordionPictures,
	"linksix":   linksixPictures,
	"quinto":    quintoPictures,
	"quoridor":  quoridorPictures,
	"turtle":    turtlePictures,
}

// picturesOf returns the ways to draw a scene's board, the largest first.
func picturesOf(s *ui.Scene) []picture {
	if _, listed := s.Board.(*ui.ListScene); listed {
		return listPictures(s)
	}
	return screens[s.Game](s)
}
