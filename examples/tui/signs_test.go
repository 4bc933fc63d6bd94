package main

import (
	"image"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/internal/gametest"
)

func TestEveryBoardShowsAHintEitherWayUp(t *testing.T) {
	for _, record := range []string{
		"[Game \"quoridor\"]\ne2 e8 e3 e7 e4 e6",
		"[Game \"quinto\"]\ndraw=1 draw=2 draw=3 draw=4 draw=9 draw=0 draw=0 draw=5 draw=5 draw=5",
		"[Game \"accordion\"]\ndeal draw=7H",
		"[Game \"linksix\"]\na1 c3",
		"turtle/1 players=2 win=9 start=0/0 die=1,2 shortcut=3,6 cost=2 track=0,0,0,0,0,+1 " +
			"tiles=3/1 tokens=5/5 jailed=- turn=0 phase=choose",
	} {
		a := open("", 80, 24)
		a.sitDown(gametest.Must(ui.Load(a.games, record, nil)))
		a.typed("h")
		job, _ := a.game.Job()
		a.game.Finish(job.Run(t.Context(), a.games))
		a.Update(tea.KeyPressMsg{Code: tea.KeyEscape}) // which puts back what the hint has set up
		upright, flipped := ansi.Strip(a.content), a.typed("f")
		if !strings.Contains(upright, "*") || !strings.Contains(flipped, "*") || upright == flipped {
			t.Errorf("the hint is not marked, or the board is not flipped:\n%s\n%s", upright, flipped)
		}
	}
}

func TestAFlippedWallIsDrawnWhereItIsClicked(t *testing.T) {
	for _, wall := range []string{"a1h", "c7v", "h8h"} {
		a := open("quoridor human human", 80, 24)
		a.typed("f")
		at := a.placeOf("wall:" + wall)
		a.Update(tea.MouseClickMsg{X: at.X, Y: at.Y, Button: tea.MouseLeft})
		gametest.Equal(t, "the move", a.scene.Log[0].Move, wall)
		if glyph := a.frame.glyphAt(at.X, at.Y); !strings.Contains("━┃", glyph) {
			t.Errorf("%s is %q where it was clicked:\n%s", wall, glyph, a.typed(""))
		}
	}
}

func TestTheLongestLineOfKeysFits(t *testing.T) {
	if screen := open("accordion:powerups", 80, 24).typed("d"); !strings.Contains(screen, "d deal") {
		t.Errorf("the last key is missing:\n%s", screen)
	}
}

// placeOf returns the last point of a target.
func (a *app) placeOf(target string) (last image.Point) {
	for _, at := range cellsOf(a.width, a.height) {
		if a.frame.targetAt(at.Col, at.Row) == target {
			last = image.Pt(at.Col, at.Row)
		}
	}
	return last
}
