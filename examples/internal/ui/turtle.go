package ui

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/turtle"
)

var turtleScreen = gameScreen{
	label:       labelTurtle,
	newInput:    func(s *Screen) input { return &turtleInput{Screen: s} },
	describe:    describeTurtle,
	sampleMoves: 14,
}

// TurtleScene is a track of Turtle Burglars. A Seat's Score is its tokens.
type TurtleScene struct {
	Width  int     `json:"width"` // of the grid that the track lies on
	Height int     `json:"height"`
	Track  []Space `json:"track"` // Track[0] is tile 1, the start and the finish
	Pawns  []int   `json:"pawns"` // each seat's tile, from 1
	Jailed []bool  `json:"jailed"`
	Die    int     `json:"die"` // the last roll, or 0

	TokensToWin  int `json:"tokensToWin"`
	ShortcutFrom int `json:"shortcutFrom"` // 0 if there is no shortcut
	ShortcutTo   int `json:"shortcutTo"`
	ShortcutCost int `json:"shortcutCost"`

	// Choices are to roll, or those of a decision, on the viewer's turn or if any is marked.
	Choices  []string     `json:"choices,omitempty"`
	Deciding bool         `json:"deciding"`        // whether they are those of a decision
	Chosen   int          `json:"chosen"`          // -1 until a key or a hint has chosen one
	Marks    []MarkedKind `json:"marks,omitempty"` // by choice; empty for one that is not marked
	Signs    []TrackSign  `json:"signs,omitempty"`
}

// TrackSign is a marked choice on the track: an arrow from the fork, or else a ring round a victim's tile.
type TrackSign struct {
	Kind MarkedKind `json:"kind"`
	From int        `json:"from,omitempty"`
	At   int        `json:"at"`
}

func (*TurtleScene) isBoard() {}

// Space is a tile of the track.
type Space struct {
	Col    int    `json:"col"`
	Row    int    `json:"row"` // 0 is at the bottom
	Label  string `json:"label"`
	Kind   string `json:"kind"` // plain, jail, steal or stop
	Tokens int    `json:"tokens"`
	Next   int    `json:"next"` // the tile that follows, the long way
}

type turtleInput struct {
	*Screen
	state  turtle.State
	moves  []turtle.Move // those of a decision; none when the die is next
	chosen int
}

func (t *turtleInput) reset() {
	t.state, t.moves, t.chosen = stateAs[turtle.State](t.shot.Position), nil, 0
	if t.state.Turn() != board.Chance {
		// Nothing is chosen, so that one roll too many pays nobody's tokens and picks no victim.
		t.moves, t.chosen = t.state.Moves(), none
	}
}

func (t *turtleInput) choices() int { return max(len(t.moves), 1) }

func (t *turtleInput) key(key string) {
	if t.flipped { // the list of choices is not
		key = cmp.Or(opposites[key], key)
	}
	switch i, isChoice := digit(key, t.choices()); {
	case isChoice:
		t.choose(i)
	case confirms(key) && t.chosen == none:
		if t.mayAct() {
			t.Say(Plain, "Choose first, with the arrows or a number.")
		}
	case confirms(key), key == "r" && t.moves == nil:
		t.choose(t.chosen)
	case key == "right", key == "down", key == "tab":
		t.chosen = (t.chosen + 1) % t.choices()
	case key == "left", key == "up":
		t.chosen = (max(t.chosen, 0) + t.choices() - 1) % t.choices()
	}
}

func (t *turtleInput) choose(i int) {
	if t.moves != nil {
		t.submit(game.MoveOf(t.moves[i]))
	} else if t.mayAct() {
		t.send(session.Roll)
	}
}

func (t *turtleInput) click(g gesture, at target) {
	if i, ok := at.index("choice", t.choices()); ok && g == press {
		t.choose(i)
	}
}

func (t *turtleInput) suggest(hint string) string {
	m, _ := turtle.ParseMove(hint) // a bot wrote it
	t.chosen = max(slices.Index(t.moves, m), 0)
	return t.label(m)
}

func (t *turtleInput) label(m turtle.Move) string {
	switch effect := t.state.Explain(m); m.Kind() {
	case turtle.KindShortcut:
		return fmt.Sprintf("pay %d for the shortcut", -effect.Tokens)
	case turtle.KindRob:
		return fmt.Sprintf("rob %s of %d", t.name(effect.Victim), effect.Stolen)
	}
	return "go the long way"
}

func (t *turtleInput) draw(scene *Scene) {
	track := t.state.Config().Board
	layout := track.Layout()
	b := &TurtleScene{
		Width: layout.Width, Height: layout.Height, Die: t.lastRoll(), Chosen: t.chosen, TokensToWin: track.TokensToWin,
		ShortcutFrom: track.ShortcutFrom, ShortcutTo: track.ShortcutTo, ShortcutCost: track.ShortcutCost,
	}
	scene.Board = b
	for i, tile := range track.Tiles {
		at := layout.Cells[i]
		b.Track = append(b.Track, Space{
			Col: at.Col, Row: at.Row, Label: track.Label(i + 1),
			Kind: tile.Kind.String(), Tokens: tile.Tokens, Next: track.After(i + 1),
		})
	}
	for i := range scene.Seats {
		seat, line := board.Seat(i), &scene.Seats[i]
		b.Pawns, b.Jailed = append(b.Pawns, t.state.Tile(seat)), append(b.Jailed, t.state.Jailed(seat))
		line.Score, line.Unit, line.Detail = t.state.Tokens(seat), "tokens", fmt.Sprint("tile ", t.state.Tile(seat))
		if t.state.Jailed(seat) {
			line.Detail = "in jail"
		}
	}
	if scene.MyTurn || len(scene.Marked) > 0 {
		t.drawChoices(scene, b)
	}
	t.prompt(scene, b)
}

func (t *turtleInput) drawChoices(scene *Scene, b *TurtleScene) {
	if t.moves == nil {
		b.Choices = []string{"Roll the die"}
		return
	}
	b.Deciding, b.Marks = true, make([]MarkedKind, len(t.moves))
	for _, m := range t.moves {
		b.Choices = append(b.Choices, capital(t.label(m)))
	}
	for _, marked := range bestLast(scene) {
		m, _ := turtle.ParseMove(marked.Move)
		i := slices.Index(t.moves, m)
		if i < 0 {
			continue
		}
		sign := TrackSign{Kind: marked.Kind, From: b.ShortcutFrom, At: b.ShortcutTo}
		if victim, robs := m.Victim(); robs {
			sign.From, sign.At = 0, t.state.Tile(victim)
		} else if m == turtle.Long() {
			sign.At = b.Track[b.ShortcutFrom-1].Next
		}
		b.Marks[i], b.Signs = marked.Kind, append(b.Signs, sign)
	}
}

func (t *turtleInput) lastRoll() int {
	for _, e := range slices.Backward(t.shot.Log) {
		m, _ := turtle.ParseMove(e.Move)
		if face, ok := m.Face(); ok {
			return face
		}
	}
	return 0
}

var turtlePrompts = map[turtle.Phase]string{
	turtle.PhaseRoll:     "roll to move",
	turtle.PhaseShortcut: "roll to move along the shortcut",
	turtle.PhaseSteal:    "roll to see how many tokens you steal",
	turtle.PhaseChoose:   "take the shortcut, or the long way",
	turtle.PhaseRob:      "choose whom to rob",
}

func (t *turtleInput) prompt(scene *Scene, b *TurtleScene) {
	toWin := count(b.TokensToWin, "token")
	scene.Help.Rules += " Here that takes " + toWin + ". Jail makes you miss your next turn."
	if b.ShortcutFrom != 0 {
		scene.Help.Rules += fmt.Sprintf(" Everyone stops at the fork, tile %d. From there the shortcut to tile %d costs %s.",
			b.ShortcutFrom, b.ShortcutTo, count(b.ShortcutCost, "token"))
	}
	scene.Help.Controls = t.tellControls(controls{
		pointer: "{Click} the die to roll it, and a choice to make it. {Click} a line of the move list to read it again.",
		keys:    "Space rolls. At the fork, and when there are several to rob, choose with a number, or the arrows and Enter.",
	})
	scene.Status = turtlePrompts[t.state.Phase()]
	scene.Keys = []Key{key("space", "roll").onlyIf(scene.MyTurn && t.moves == nil)}
	if t.moves != nil {
		scene.Keys = append(scene.Keys, legend("↑↓", "choose"), legend("Enter", "confirm"))
	}
	if !scene.MyTurn {
		return
	}
	seat := t.state.Active()
	tokens := t.state.Tokens(seat)
	switch {
	case scene.Notice.Text != "":
	case t.state.Phase() == turtle.PhaseChoose:
		scene.Notice.Text = fmt.Sprintf("The shortcut leads to tile %d, and leaves %s %d of the %s needed to win.",
			b.ShortcutTo, t.name(seat), tokens-b.ShortcutCost, toWin)
	case t.state.Tile(seat) == b.ShortcutFrom && t.state.Phase() == turtle.PhaseRoll && tokens < b.ShortcutCost:
		scene.Status = "roll to go the long way, since the shortcut costs " + count(b.ShortcutCost, "token")
	}
	t.tip(scene, 1, "To win, reach the finish with "+toWin+". With fewer you go round again.")
}

// tellTurtle tells a move, with the reason for whatever it does that a player did not ask for.
func tellTurtle(p played, mover board.Seat) string {
	s := stateAs[turtle.State](p.before)
	track, events := s.Config().Board, p.before.Explain(p.move)
	for i, event := range events {
		switch phrase := &events[i].Phrase; {
		case event.Kind == "lap":
			*phrase = fmt.Sprintf("has only %d of the %s needed to finish, starts another lap",
				s.Tokens(mover), count(track.TokensToWin, "token"))
		case event.Kind == "stop" && event.Number == track.ShortcutFrom:
			*phrase = "must stop at the fork"
		case event.Kind == "move" && event.Number == track.ShortcutFrom:
			*phrase = "reaches the fork"
		case event.Kind == "jail":
			*phrase = "is jailed for a turn"
		case event.Kind == "skip":
			*phrase = "and {seat} misses a turn in jail"
		}
	}
	return events.Tell(p.name)
}

func labelTurtle(m game.Move, players []Player) string {
	if victim, ok := m.Value().(turtle.Move).Victim(); ok {
		return "rob " + nameOf(players, victim)
	}
	return m.String()
}

func describeTurtle(l *logLine, p played) {
	s, m := stateAs[turtle.State](p.before), p.move.Value().(turtle.Move)
	after := stateAs[turtle.State](p.after)
	effect := s.Explain(m)
	l.change.Die, _ = m.Face()
	l.change.Points = effect.Tokens
	for seat := range board.Seat(s.Players()) {
		l.change.Tokens = append(l.change.Tokens, after.Tokens(seat)-s.Tokens(seat))
	}
	l.Story = tellTurtle(p, l.Seat)
	l.Told = l.Story != ""
	if l.change.Die > 0 {
		l.Label = fmt.Sprint("roll ", l.change.Die)
	}
	switch {
	case len(effect.Path) > 0:
		l.change.Path = append([]int{s.Tile(l.Seat)}, effect.Path...)
		l.Label += fmt.Sprint(" → ", after.Tile(l.Seat))
	case effect.Robbed:
		l.Label = "rob " + p.name(effect.Victim)
	}
	if effect.Jailed {
		l.Label += " jail"
	}
}
