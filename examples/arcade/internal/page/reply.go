package page

import "github.com/go-parlor/parlor/examples/internal/ui"

// Reply is the outcome of a command, and all that is to be drawn after it.
type Reply struct {
	Error   string     `json:"error,omitempty"`
	Request ui.Request `json:"request"`

	Menu  *ui.MenuScene `json:"menu,omitempty"`
	Setup *ui.Setup     `json:"setup,omitempty"` // what the Menu has chosen

	Scene   *ui.Scene   `json:"scene,omitempty"`
	Job     *ui.Job     `json:"job,omitempty"`
	Save    string      `json:"save,omitempty"` // of a local game
	Summary *ui.Summary `json:"summary,omitempty"`
	// Wanted asks a room for the position after so many lines of the log, for the command "past".
	Wanted *int `json:"wanted,omitempty"`

	// What grows with the game is left out while it is as in the last reply, so
	// that a hover costs no more late in a game than early. SameGame stands for the
	// Save, the Summary, and the Scene's Log and Review.
	SameGame bool `json:"sameGame,omitempty"`
	SameJob  bool `json:"sameJob,omitempty"`
}

// sent is what the last reply had.
type sent struct {
	screen   screen
	revision int
	job      ui.Job
}

func (p *Page) draw(reply *Reply) {
	g, before := p.screen(), p.sent
	if g == nil {
		p.sent = sent{}
		reply.Menu, reply.Setup = new(p.menu.Scene()), new(p.menu.Setup())
		return
	}
	g.Use(p.device)
	job, working := g.Job()
	reply.Scene = new(g.Scene())
	p.sent = sent{screen: g, revision: reply.Scene.Revision, job: job}

	reply.SameJob = working && g == before.screen && job == before.job
	if working && !reply.SameJob {
		reply.Job = &job
	}
	reply.SameGame = g == before.screen && reply.Scene.Revision == before.revision
	switch {
	case reply.SameGame:
		reply.Scene.Log, reply.Scene.Review = nil, nil
	case p.local != nil:
		reply.Save, reply.Summary = p.local.Save(), new(p.local.Summary())
	}
	if p.online != nil {
		if lines, ok := p.online.Wanted(); ok {
			reply.Wanted = &lines
		}
	}
}
