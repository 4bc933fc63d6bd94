// Package page is the Go half of the arcade's page. The JavaScript sends it
// keys and clicks, and draws what comes back. It is plain Go, so that it can be
// tested without a browser.
package page

import (
	"context"
	"encoding/json"
	"fmt"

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

	onlineGame *game.Game
}

// New returns a page at its menu of some games.
func New(games game.Set) *Page { return &Page{games: games, menu: ui.NewMenu(games)} }

// Reply is the outcome of a command, and all that is to be drawn after it.
type Reply struct {
	Error   string     `json:"error,omitempty"`
	Request ui.Request `json:"request"`

	Menu  *ui.MenuScene `json:"menu,omitempty"`
	Setup *ui.Setup     `json:"setup,omitempty"` // what the Menu has chosen

	Scene *ui.Scene `json:"scene,omitempty"`
	Job   *ui.Job   `json:"job,omitempty"`
	Save  string    `json:"save,omitempty"` // of a local game
}

// screen is what a local game and an online one both offer.
type screen interface {
	Key(key string) ui.Request
	Click(target string) ui.Request
	Say(tone ui.Tone, message string)
	Point(target string)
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
	var err error
	switch command {
	case "menu":
		p.local, p.online = nil, nil
	case "start":
		err = p.sit(ui.NewHost(p.games, p.menu.Setup(), nil))
	case "load":
		err = p.sit(ui.Load(p.games, argument, nil))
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

func (p *Page) sit(h *ui.Host, err error) error {
	if err == nil {
		p.local, p.online = ui.NewLocal(h), nil
	}
	return err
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
	case "warn":
		m.Say(ui.Bad, argument)
	default:
		err = fmt.Errorf("the menu has no command %q", command)
	}
	return request, err
}

func (p *Page) draw(reply *Reply) {
	g := p.screen()
	if g == nil {
		reply.Menu, reply.Setup = new(p.menu.Scene()), new(p.menu.Setup())
		return
	}
	reply.Scene = new(g.Scene())
	if job, ok := g.Job(); ok {
		reply.Job = &job
	}
	if p.local != nil {
		reply.Save = p.local.Save()
	}
}

// Work runs a job that is given as JSON. It is for the worker, since it may take seconds.
func (p *Page) Work(job string) ui.Answer {
	var j ui.Job
	if err := json.Unmarshal([]byte(job), &j); err != nil {
		return ui.Answer{Error: err.Error()}
	}
	return j.Run(context.Background(), p.games)
}
