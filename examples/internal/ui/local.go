package ui

import (
	"errors"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game/session"
)

// Local is a game on one machine: a [Host], and the [Screen] that its people share.
type Local struct {
	host   *Host
	screen *Screen
	holder board.Seat // who has the screen, or board.Nobody
	games  int        // how many have followed the first

	trial  *trial  // nil outside the analysis mode
	review *review // nil until one is asked for
}

// NewLocal sits down at a host's game. From then on only the Local may change it.
func NewLocal(h *Host) *Local {
	l := &Local{host: h, screen: &Screen{rules: h.State().Game(), local: true}, holder: board.Nobody}
	for seat, p := range h.Players() {
		switch {
		case p.Bot != "":
		case l.holder == board.Nobody:
			l.holder = board.Seat(seat)
		default:
			l.screen.shared = true
		}
	}
	if l.keepsSecrets() {
		l.holder = board.Nobody
	}
	l.refresh()
	return l
}

// keepsSecrets reports whether the people here must not see what the others do.
func (l *Local) keepsSecrets() bool {
	return !l.host.State().Lacks(board.Hides) && l.screen.shared
}

// passScreen gives the screen to the person who is to act, or draws the curtain for them.
func (l *Local) passScreen() {
	l.screen.curtain = board.Nobody
	switch seat := l.host.Turn(); {
	case seat < 0, seat == l.holder, l.host.Seats()[seat].Player != "":
	case l.keepsSecrets():
		l.holder, l.screen.curtain = board.Nobody, seat
	default:
		l.holder = seat
	}
}

// refresh shows the game as it now stands.
func (l *Local) refresh() {
	l.passScreen()
	steps, lines := l.line()
	shot := l.host.snapshot(l.holder, steps, lines)
	if listing := shot.Listing; listing != nil && listing.Moves != nil && listing.Source == (Source{}) {
		listing.Source = l.host.ownSource(l.holder)
	}
	shot.redo = l.trial == nil && len(l.host.Current().Next()) > 0
	if l.review != nil && l.review.job.Version != l.host.Version() {
		l.review = nil
	}
	l.screen.review = nil
	if l.review != nil {
		l.screen.review = l.review.annotate(shot.Log, lines, len(shot.Seats))
	}
	if shot.Viewer != l.screen.present.Viewer && l.keepsSecrets() {
		l.screen.history = history{} // it shows a hand of whoever had the screen
	}
	l.screen.history.loaded = false // a verdict may change which position goes with a line
	l.screen.Show(shot)
	l.showPast()
}

// showPast gives the screen the position that it wants, if any, as the seat to move saw it
// where that gives nothing away.
func (l *Local) showPast() {
	count, ok := l.screen.Wanted()
	if !ok {
		return
	}
	steps, lines := l.line()
	step, viewer := stepAfter(steps, lines[:count]), l.holder
	nothingToHide := l.host.State().Lacks(board.Hides) || l.host.Result().Over()
	if mover := step.State().Actor(); mover >= 0 && nothingToHide {
		viewer = mover
	}
	shot := l.host.snapshot(viewer, steps, lines[:count])
	if l.trial != nil {
		l.screen.analysis.branches = branches(step, shot)
	}
	l.screen.ShowPast(shot)
}

// Key is [Screen.Key]. The Request is to save, load or leave, if anything.
func (l *Local) Key(key string) Request {
	// Not Enter, which has just confirmed a move and may be pressed twice.
	if s := l.screen; key == "space" && s.curtain != board.Nobody && !s.help && !s.history.open {
		l.holder = s.curtain
		l.refresh()
		return Request{}
	}
	return l.do(l.screen.Key(key))
}

// Point is [Screen.Point].
func (l *Local) Point(name string) { l.screen.Point(name) }

// Type is [Screen.Type].
func (l *Local) Type(move string) { l.screen.Type(move) }

// Click is [Screen.Click]. The Request is to save, load or leave, if anything.
func (l *Local) Click(name string) Request {
	if key, ok := target(name).of("key"); ok && !l.screen.typing {
		return l.Key(key)
	}
	return l.do(l.screen.Click(name))
}

func (l *Local) do(request Request) Request {
	defer l.showPast()
	switch request.Do {
	case DoPlay:
		l.after(l.play(request))
	case DoAgain:
		l.Again()
	case doReplay:
		l.follow(l.host.replay())
	case DoResign:
		l.after(l.host.Resign(l.holder))
	case DoDraw:
		l.after(l.agreeDraw())
	case doUndo:
		l.undo()
	case doRedo:
		l.redo()
	case doAnalyse:
		l.toggleAnalysis()
	case doReview:
		l.startReview()
	default:
		return request
	}
	return Request{}
}

func (l *Local) play(request Request) error {
	if l.trial != nil {
		return l.try(request.Move)
	}
	return l.host.PlayAt(request.Version, l.holder, request.Move)
}

// agreeDraw speaks for everyone, since they share the screen.
func (l *Local) agreeDraw() error {
	for seat := range board.Seat(len(l.host.Seats())) {
		if !l.screen.stillPlays(seat) {
			continue
		}
		if err := l.host.OfferDraw(seat); err != nil {
			return err
		}
	}
	return nil
}

func (l *Local) undo() {
	if l.trial != nil {
		l.screen.lookAt(l.screen.depth() - 1)
		return
	}
	message := "There is nothing to undo."
	if l.host.TakeBack() {
		message = "Taken back."
	}
	l.screen.history = history{}
	l.refresh()
	l.Say(Plain, message)
}

// redo plays again a move that was taken back, with the bots' answers to it.
func (l *Local) redo() {
	if l.trial != nil {
		l.screen.lookAt(l.screen.depth() + 1)
		return
	}
	if !l.host.Redo() {
		l.Say(Plain, "There is nothing to redo.")
		return
	}
	for l.host.botToMove() && l.host.Redo() {
		continue
	}
	l.screen.history = history{}
	l.refresh()
}

// Again is [Host.Again], but gives up a game that is not over.
func (l *Local) Again() { l.follow(l.host.restart()) }

// follow shows the game that the host has put in place of the last.
func (l *Local) follow(err error) {
	if err == nil {
		l.games++
		l.trial, l.screen.analysis, l.screen.history = nil, nil, history{}
		if l.keepsSecrets() {
			l.holder = board.Nobody
		}
	}
	l.after(err)
}

// after shows what the host made of a request.
func (l *Local) after(err error) {
	l.refresh()
	if err != nil {
		l.screen.refuse(err)
	}
}

// Tick notices a loss on time. Call it now and then while [Scene.Ticking].
func (l *Local) Tick() {
	if l.host.Version() != l.screen.present.Version {
		l.refresh()
	}
}

// Pause stops the clock until the next move, as when the game is left for the menu.
func (l *Local) Pause() {
	l.host.Pause()
	l.refresh()
}

// Job returns the slow work that the game is waiting for, if any.
func (l *Local) Job() (Job, bool) {
	if l.trial != nil { // the game and its review wait
		if job, ok := l.replyJob(); ok {
			return job, true
		}
		return l.screen.Job()
	}
	if job, ok := l.host.BotJob(); ok {
		return job, true
	}
	if l.review != nil && !l.review.done {
		return l.review.job, true
	}
	return l.screen.Job()
}

// Finish takes an answer to the present Job, and ignores any other.
func (l *Local) Finish(a Answer) {
	switch job, _ := l.Job(); {
	case job != a.Job:
		l.Tick()
	case job.Task == TaskReview:
		l.review.take(a, l.host.Players())
		l.after(a.err())
	case job.Task != TaskMove:
		l.screen.Finish(a)
	case l.trial != nil && a.Error == "":
		l.after(l.try(a.Move))
	default:
		if err := l.host.Finish(a); !errors.Is(err, session.ErrStale) {
			l.after(err)
		}
	}
}

// Say is [Screen.Say].
func (l *Local) Say(tone Tone, message string) { l.screen.Say(tone, message) }

// Scene is [Screen.Scene].
func (l *Local) Scene() Scene { return l.screen.Scene() }

// Save returns the session's save, which holds every secret. It can have
// changed only if [Scene.Revision] has, or if a clock is running.
func (l *Local) Save() string { return l.host.String() }

// Summary is a game as a list of games shows it.
type Summary struct {
	Title   string `json:"title"`
	Players string `json:"players"`
	Status  string `json:"status"` // how it ended, or how far it has got
	Over    bool   `json:"over"`
	Moves   int    `json:"moves"`
	// Number rises with each rematch, which is another game of the list.
	Number int `json:"number"`
}

// Summary describes the game, whatever position the screen shows.
func (l *Local) Summary() Summary {
	s := NewScreen(l.screen.rules, l.host.Snapshot(l.holder))
	s.shared = l.screen.shared
	var players []string
	for _, p := range s.present.Seats {
		if p.Bot != "" {
			p.Name = p.Bot + " bot"
		}
		players = append(players, p.Name)
	}
	summary := Summary{
		Title:   s.rules.Title() + " · " + s.subtitle(),
		Players: strings.Join(players, ", "),
		Over:    s.over(),
		Moves:   len(s.present.Log),
		Number:  l.games,
	}
	summary.Status = count(summary.Moves, "move") + " so far"
	if summary.Over {
		summary.Status = s.Scene().Status
	}
	return summary
}
