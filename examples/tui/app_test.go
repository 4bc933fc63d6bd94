package main

import (
	"image/color"
	"io"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/go-parlor/parlor/examples/internal/ui/uitest"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/gametest"
)

var noStreams = cli.Streams{In: strings.NewReader(""), Out: io.Discard, Err: io.Discard}

// open returns the model for a command line, in a window. Nothing runs its commands.
func open(args string, width, height int) *app {
	a := gametest.Must(configure(uitest.Games(), strings.Fields("-seed 1 -games= "+args), noStreams))
	a.Update(tea.WindowSizeMsg{Width: width, Height: height})
	return a
}

func (a *app) typed(keys string) string {
	for _, key := range keys {
		a.Update(tea.KeyPressMsg{Code: key, Text: string(key)})
	}
	return ansi.Strip(a.content)
}

func TestMiniFitsEveryVariant(t *testing.T) {
	for _, v := range uitest.Games().Variants() {
		a := open("-mini "+v.String(), 100, 40)
		for keys, want := range map[string]string{"0": "q quit", "0?": "Any key returns.", "0n": "Variant"} {
			screen := a.typed(keys)
			if !strings.Contains(screen, want) || strings.Contains(screen, "…") {
				t.Errorf("%v after %s lacks %q, or is cut short:\n%s", v, keys, want, screen)
			}
			for y, line := range strings.Split(screen, "\n") {
				if width := ansi.StringWidth(strings.TrimRight(line, " ")); width > pick(y < miniHeight, miniWidth, 0) {
					t.Errorf("%v after %s has %d columns on line %d", v, keys, width, y)
				}
			}
			a.inMenu = false
		}
	}
}

func TestAnyWindowIsSurvived(t *testing.T) {
	for _, args := range []string{"", "quoridor size=2x3", "quinto size=1x18", "accordion:open", "gridthuselah size=9x9", "linksix size=3x8", "turtle"} {
		for _, size := range [][2]int{{1, 1}, {20, 3}, {56, 14}, {62, 19}, {79, 23}, {150, 45}} {
			if screen := open(args, size[0], size[1]).typed("?"); strings.TrimSpace(screen) == "" {
				t.Errorf("%q shows nothing in %v", args, size)
			}
		}
	}
}

func TestEveryQuoridorMoveCanBeClicked(t *testing.T) {
	for _, height := range []int{24, 40} {
		a, found := open("quoridor", 100, height), map[string]bool{}
		for _, at := range cellsOf(100, height) {
			if target := a.frame.targetAt(at.Col, at.Row); strings.HasPrefix(target, "wall:") || strings.HasPrefix(target, "cell:") {
				found[target] = true
			}
		}
		gametest.Equal(t, "the cells and walls", len(found), 81+128)
	}
}

func TestTheScreenAnswersWhileABotThinks(t *testing.T) {
	a := open("quoridor expert human", 80, 24)
	if screen := a.typed("?"); a.work.job.Player != "expert" || !strings.Contains(screen, "How to play") {
		t.Errorf("with the job %+v, the screen is\n%s", a.work.job, screen)
	}
	a.typed("?n")
	gametest.Equal(t, "the job behind the menu", a.work.job.Player, "")
}

func TestTheTourGoesRound(t *testing.T) {
	a := open("-forever", 80, 24)
	for range a.games {
		game := a.game
		a.startInterval()
		a.Update(a.work.interval)
		if a.game == game || !a.scene.Thinking {
			t.Fatalf("no bot is playing a new game after stop %d", a.toured)
		}
	}
	gametest.Equal(t, "the game after a whole tour", a.scene.Game, "quoridor")
}

func TestControlCharactersStayText(t *testing.T) {
	a := open("linksix", 80, 24)
	a.typed("l")
	a.prompt.name = "a\x1b]0;title\ab"
	a.Update(tea.KeyPressMsg{Code: tea.KeyEnter})
	if !strings.Contains(a.typed(""), "a�]0;title�b") {
		t.Errorf("the name is not shown as text:\n%q", a.content)
	}
}

func TestCoarseColoursKeepTheirHues(t *testing.T) {
	got := []color.Color{coarsen(night), coarsen(squareWood), coarsen(goodDim), coarsen(badDim)}
	grey, brown, green, red := lipgloss.ANSIColor(234), lipgloss.ANSIColor(94), lipgloss.ANSIColor(29), lipgloss.ANSIColor(88)
	gametest.Equal(t, "the colours", got, []color.Color{grey, brown, green, red})
}

func TestBadCommandLines(t *testing.T) {
	for args, mention := range map[string]string{
		"chess":                  "not a game",
		"linksix easy easy easy": "seats 2",
		"linksix mcts":           "not human",
		"quoridor size=1x1":      "Width",
		"-forever linksix human": "no human",
		"-dialect flipped":       "name a game",
		"-pace -1s":              "-pace",
		"linksix":                "needs a terminal",
	} {
		if err := run(t.Context(), strings.Fields(args), noStreams); err == nil || !strings.Contains(err.Error(), mention) {
			t.Errorf("%s gives %v, want %q", args, err, mention)
		}
	}
}
