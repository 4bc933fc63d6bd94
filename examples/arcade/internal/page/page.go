// Package page is the Go half of the arcade's page. The JavaScript sends it
// keys and clicks, and draws what comes back. It is plain Go, so that it can be
// tested without a browser.
package page

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/search"
)

// Page is the menu, and the game that is being played, if any.
type Page struct {
	games  game.Set
	menu   *ui.Menu
	local  *ui.Local  // a game on this machine
	online *ui.Screen // or one in a room
	shown  int        // games of bots against bots, so far

	device     ui.Device
	onlineGame *game.Game
	sent       sent
}

// New returns a page at its menu of some games.
func New(games game.Set) *Page { return &Page{games: games, menu: ui.NewMenu(games)} }

// screen is what a local game and an online one both offer.
type screen interface {
	Key(key string) ui.Request
	Click(target string) ui.Request
	Say(tone ui.Tone, message string)
	Point(target string)
	Use(d ui.Device)
	Type(move string)
	Job() (ui.Job, bool)
	Finish(a ui.Answer)
	Scene() ui.Scene
}

func (p *Page) screen() screen {
	switch {
	case p.local != nil:
		return p.local
	case p.online != nil:
		return p.online
	}
	return nil
}

// Do carries out a command. One that fails leaves the game in progress as it was.
func (p *Page) Do(command, argument string) (reply Reply) {
	if command == "summarise" {
		return p.summarise(argument)
	}
	var err error
	switch command {
	case "tick":
		if p.local != nil {
			p.local.Tick()
		}
	case "use":
		p.device = ui.Device(argument)
	case "past":
		err = p.showPast(argument)
	case "menu":
		p.local, p.online = nil, nil
	case "start":
		err = p.sit(ui.NewHost(p.games, p.menu.Setup(), nil))
	case "load":
		err = p.load(argument)
	case "exhibit":
		err = p.sit(ui.Exhibition(p.games, p.shown, search.Medium, nil))
		p.shown++
	case "show":
		err = p.show(argument)
	default:
		if g := p.screen(); g != nil {
			reply.Request, err = inGame(g, command, argument)
		} else {
			reply.Request, err = atMenu(p.menu, command, argument)
		}
	}
	if err != nil {
		reply.Error = err.Error()
	}
	p.draw(&reply)
	return reply
}

// summarise describes a save, and draws nothing.
func (p *Page) summarise(saved string) Reply {
	host, err := ui.Load(p.games, saved, nil)
	if err != nil {
		return Reply{Error: ui.WhyNotLoaded(err)}
	}
	return Reply{Summary: new(ui.NewLocal(host).Summary())}
}

func (p *Page) sit(h *ui.Host, err error) error {
	if err == nil {
		p.local, p.online = ui.NewLocal(h), nil
	}
	return err
}

func (p *Page) load(saved string) error {
	if err := p.sit(ui.Load(p.games, saved, nil)); err != nil {
		return errors.New(ui.WhyNotLoaded(err))
	}
	return nil
}

func (p *Page) show(snapshot string) error {
	var shot ui.Snapshot
	if err := json.Unmarshal([]byte(snapshot), &shot); err != nil {
		return err
	}
	variant, err := p.games.Find(shot.Game)
	if err != nil {
		return err
	}
	if p.online == nil || p.onlineGame != variant.Game {
		p.online, p.onlineGame = ui.NewScreen(variant.Game, shot), variant.Game
	}
	p.local = nil
	p.online.Show(shot)
	return nil
}

func (p *Page) showPast(snapshot string) error {
	var shot ui.Snapshot
	err := json.Unmarshal([]byte(snapshot), &shot)
	if err == nil && p.online != nil {
		p.online.ShowPast(shot)
	}
	return err
}

func inGame(g screen, command, argument string) (request ui.Request, err error) {
	switch command {
	case "key":
		request = g.Key(argument)
	case "click":
		request = g.Click(argument)
	case "point":
		g.Point(argument)
	case "type":
		g.Type(argument)
	case "say":
		g.Say(ui.Plain, argument)
	case "warn":
		g.Say(ui.Bad, argument)
	case "finish":
		var a ui.Answer
		if err = json.Unmarshal([]byte(argument), &a); err == nil {
			g.Finish(a)
		}
	default:
		err = fmt.Errorf("a game has no command %q", command)
	}
	return request, err
}

func atMenu(m *ui.Menu, command, argument string) (request ui.Request, err error) {
	switch command {
	case "key":
		request = m.Key(argument)
	case "click":
		request = m.Click(argument)
	case "deal":
		m.SetDeal(argument)
	case "setting":
		name, value, _ := strings.Cut(argument, "=")
		m.SetSetting(name, value)
	case "say":
		m.Say(ui.Plain, argument)
	case "warn":
		m.Say(ui.Bad, argument)
	default:
		err = fmt.Errorf("the menu has no command %q", command)
	}
	return request, err
}

// Work runs a job that is given as JSON. It is for the worker, since it may take seconds.
func (p *Page) Work(job string) iter.Seq[ui.Answer] {
	var j ui.Job
	if err := json.Unmarshal([]byte(job), &j); err != nil {
		return slices.Values([]ui.Answer{{Error: err.Error()}})
	}
	return j.Answers(context.Background(), p.games)
}
