package main

import (
	"math/rand/v2"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/files"
)

// app is the Bubble Tea model: a menu, a game, and a prompt for a file's name.
type app struct {
	games         game.Set
	mini, forever bool
	pace          time.Duration
	rng           *rand.Rand // nil is unseeded
	toured        int        // the games that the tour has started

	menu    *ui.Menu
	game    *ui.Local // nil before the first
	scene   ui.Scene  // the game's, as of the last event
	inMenu  bool
	prompt  *prompt
	path    string // the file that the game was last saved to or loaded from
	saved   int    // the Version that is in that file
	leaving bool   // whether q has been pressed once

	saver      files.Saver
	savedMoves int // the length of the move list in the file at path

	library library
	shelf   *shelf // nil unless the menu lists the library
	clock   string // as in a Setup, for a game that the command line names

	work work

	width, height int
	profile       colorprofile.Profile
	firstLine     int    // of the move list, on the screen
	pointer       string // the target under the mouse
	frame         canvas
	content       string
}

func newApp(games game.Set) *app { return &app{games: games, menu: ui.NewMenu(games), inMenu: true} }

// sitDown makes a game the one in progress.
func (a *app) sitDown(host *ui.Host) {
	a.stopWork()
	a.game, a.inMenu, a.path, a.saved = ui.NewLocal(host), false, "", host.Version()
	a.saver, a.savedMoves = files.Saver{}, 0
	a.library.follow("", "")
	a.scene = a.game.Scene()
}

// Init implements tea.Model.
func (a *app) Init() tea.Cmd { return nil }

// Update implements tea.Model.
func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.width, a.height = msg.Width, msg.Height
	case tea.ColorProfileMsg:
		a.profile = msg.Profile
	case tea.KeyPressMsg:
		cmd = a.press(msg)
	case tea.PasteMsg:
		a.paste(msg.Content)
	case tea.MouseMotionMsg:
		if !a.point(a.frame.targetAt(msg.X, msg.Y)) {
			return a, nil
		}
	case tea.MouseClickMsg:
		if msg.Button == tea.MouseLeft {
			cmd = a.click(a.frame.targetAt(msg.X, msg.Y))
		}
	case tea.MouseWheelMsg:
		a.wheel(msg.Button)
	case answered:
		a.game.Finish(msg.answer)
		cmd = msg.next
	case intervalOver:
		a.playOn(msg)
	case spin:
		a.work.spinning = false
		a.work.turns++
		a.game.Tick()
	default:
		return a, nil
	}
	if a.game != nil {
		a.scene = a.game.Scene()
		a.keep()
	}
	if len(a.scene.Log) < a.savedMoves { // after undo or a rematch, only the file has those moves
		a.saver, a.savedMoves = files.Saver{}, 0
	}
	cmd = tea.Batch(cmd, a.schedule())
	a.draw()
	return a, cmd
}

// keep puts the game in the library, unless bots are playing for ever.
func (a *app) keep() {
	if a.forever {
		return
	}
	if err := a.library.keep(a.game, &a.scene); err != nil {
		a.complain(err)
		a.scene = a.game.Scene()
	}
}

// View implements tea.Model.
func (a *app) View() tea.View {
	return tea.View{Content: a.content, AltScreen: true, MouseMode: tea.MouseModeAllMotion}
}

func (a *app) press(msg tea.KeyPressMsg) tea.Cmd {
	switch key := strings.ToLower(msg.String()); {
	case key == "ctrl+c":
		return tea.Quit
	case key == "ctrl+z":
		return tea.Suspend
	case a.prompt != nil:
		a.promptKey(key, msg.Text)
		return nil
	default:
		return a.key(key)
	}
}

func (a *app) key(key string) tea.Cmd {
	warned := a.leaving
	a.leaving = false
	switch {
	case key == "q" && !a.inMenu && (a.scene.Help != nil || a.scene.Typing):
		a.game.Key(key)
	case key == "q" && !warned && a.hasUnsavedMoves():
		a.leaving, a.inMenu, a.shelf = true, false, nil
		a.game.Say(ui.Plain, "This game is not saved. Press q again to quit, or s to save it.")
	case key == "q":
		return tea.Quit
	case a.shelf != nil:
		a.shelfKey(key)
	case a.inMenu && key == shelfKey.Key:
		a.openShelf()
	case a.inMenu:
		a.do(a.menu.Key(key))
	default:
		a.do(a.game.Key(key))
	}
	return nil
}

func (a *app) hasUnsavedMoves() bool {
	if a.game == nil || a.forever || a.library.has() {
		return false
	}
	return !a.scene.Over && len(a.scene.Log) > 0 && a.scene.Version != a.saved
}

func (a *app) paste(pasted string) {
	if a.prompt != nil {
		a.prompt.insert(pasted)
	} else if a.inMenu {
		a.menu.SetDeal(pasted)
	} else {
		a.game.Type(pasted)
	}
}

func (a *app) playing() bool { return !a.inMenu && a.prompt == nil }

// point moves the mouse to a target, and reports whether that is news.
func (a *app) point(target string) bool {
	if target == a.pointer || !a.playing() {
		return false
	}
	a.pointer = target
	a.game.Point(target)
	return true
}

func (a *app) click(target string) tea.Cmd {
	switch key, isKey := strings.CutPrefix(target, "key:"); {
	case a.prompt != nil:
		a.promptKey(key, "")
	case isKey && (a.inMenu || !a.scene.Typing):
		return a.key(key)
	case a.shelf != nil:
		a.shelfClick(target)
	case a.inMenu:
		a.do(a.menu.Click(target))
	default:
		a.leaving = false
		a.do(a.game.Click(target))
	}
	return nil
}

// wheel moves through the move list.
func (a *app) wheel(button tea.MouseButton) {
	switch {
	case !a.playing() || a.scene.Typing:
	case button == tea.MouseWheelUp:
		a.game.Key(",")
	case button == tea.MouseWheelDown:
		a.game.Key(".")
	}
}

func (a *app) do(request ui.Request) {
	switch request.Do {
	case ui.DoStart:
		host, err := ui.NewHost(a.games, a.menu.Setup(), a.rng)
		if err != nil {
			a.complain(err)
			return
		}
		a.forever = false
		a.sitDown(host)
	case ui.DoLeave:
		a.inMenu = !a.inMenu || a.game == nil
		if a.game != nil {
			a.game.Pause()
		}
	case ui.DoSave, ui.DoLoad:
		a.openPrompt(request.Do)
	}
}

func (a *app) complain(err error) {
	message := strings.ToUpper(err.Error()[:1]) + err.Error()[1:] + "."
	if a.inMenu {
		a.menu.Say(ui.Bad, message)
	} else {
		a.game.Say(ui.Bad, message)
	}
}
