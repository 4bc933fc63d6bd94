// Package page is the Go half of the arcade's page. The JavaScript sends it
// keys and clicks, and draws what comes back. It is plain Go, so that it can be
// tested without a browser.
package page

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/go-parlor/parlor/examples/internal/table"
)

// Page is the menu, and the game that is being played, if any.
type Page struct {
	menu   *table.Menu
	local  *table.Local  // a game on this machine
	online *table.Screen // or one in a room
	shown  int           // games of bots against bots, so far
}

// New returns a page at its menu.
func New() *Page { return &Page{menu: table.NewMenu()} }

// Reply is the outcome of a command, and all that is to be drawn after it.
type Reply struct {
	Error   string        `json:"error,omitempty"`
	Request table.Request `json:"request"`

	Menu  *table.MenuScene `json:"menu,omitempty"`
	Setup *table.Setup     `json:"setup,omitempty"` // what the Menu has chosen

	Scene *table.Scene `json:"scene,omitempty"`
	Job   *table.Job   `json:"job,omitempty"`
	Save  string       `json:"save,omitempty"` // of a local game
}

// game is what a local game and an online one both offer.
type game interface {
	Key(key string) table.Request
	Click(target string) table.Request
	Say(tone table.Tone, message string)
	Point(target string)
	Job() (table.Job, bool)
	Finish(a table.Answer)
	Scene() table.Scene
}

func (p *Page) game() game {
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
		err = p.sit(table.NewReferee(p.menu.Setup(), nil))
	case "load":
		err = p.sit(table.Load(argument, nil))
	case "exhibit":
		err = p.sit(exhibition(p.shown, nil))
		p.shown++
	case "show":
		err = p.show(argument)
	default:
		if g := p.game(); g != nil {
			reply.Request, err = atTable(g, command, argument)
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

func (p *Page) sit(r *table.Referee, err error) error {
	if err == nil {
		p.local, p.online = table.NewLocal(r), nil
	}
	return err
}

func (p *Page) show(snapshot string) error {
	var shot table.Snapshot
	if err := json.Unmarshal([]byte(snapshot), &shot); err != nil {
		return err
	}
	if shot.Position.Game() == nil {
		return errors.New("the snapshot has no position")
	}
	if p.local = nil; p.online == nil {
		p.online = table.NewScreen(shot)
	}
	p.online.Show(shot)
	return nil
}

func atTable(g game, command, argument string) (request table.Request, err error) {
	switch command {
	case "key":
		request = g.Key(argument)
	case "click":
		request = g.Click(argument)
	case "point":
		g.Point(argument)
	case "say":
		g.Say(table.Plain, argument)
	case "warn":
		g.Say(table.Bad, argument)
	case "finish":
		var a table.Answer
		if err = json.Unmarshal([]byte(argument), &a); err == nil {
			g.Finish(a)
		}
	default:
		err = fmt.Errorf("a game has no command %q", command)
	}
	return request, err
}

func atMenu(m *table.Menu, command, argument string) (request table.Request, err error) {
	switch command {
	case "key":
		request = m.Key(argument)
	case "click":
		request = m.Click(argument)
	case "deal":
		m.SetDeal(argument)
	case "warn":
		m.Say(table.Bad, argument)
	default:
		err = fmt.Errorf("the menu has no command %q", command)
	}
	return request, err
}

func (p *Page) draw(reply *Reply) {
	g := p.game()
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
func Work(job string) table.Answer {
	var j table.Job
	if err := json.Unmarshal([]byte(job), &j); err != nil {
		return table.Answer{Error: err.Error()}
	}
	return j.Run(context.Background())
}
