package ui

import (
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

	Choices []string `json:"choices,omitempty"` // on the viewer's turn: to roll, or those of a decision
	Chosen  int      `json:"chosen"`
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
		t.moves = t.state.Moves()
	}
}

func (t *turtleInput) choices() int { return max(len(t.moves), 1) }

func (t *turtleInput) key(key string) {
	switch i, isChoice := digit(key, t.choices()); {
	case isChoice:
		t.choose(i)
	case confirms(key), key == "r" && t.moves == nil:
		t.choose(t.chosen)
	case key == "right", key == "down", key == "tab":
		t.chosen = (t.chosen + 1) % t.choices()
	case key == "left", key == "up":
		t.chosen = (t.chosen + t.choices() - 1) % t.choices()
	}
}

func (t *turtleInput) choose(i int) {
	if t.moves != nil {
		t.submit(game.MoveOf(t.moves[i]))
	} else if t.mayAct() {
		t.send(session.Roll)
	}
}

func (t *turtleInput) point(at target) {
	if i, ok := at.index("choice", t.choices()); ok {
		t.chosen = i
	}
}

func (t *turtleInput) click(at target) {
	if i, ok := at.index("choice", t.choices()); ok {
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
	if scene.MyTurn {
		for _, m := range t.moves {
			b.Choices = append(b.Choices, capital(t.label(m)))
		}
		if t.moves == nil {
			b.Choices = []string{"Roll the die"}
		}
	}
	t.prompt(scene)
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

func (t *turtleInput) prompt(scene *Scene) {
	scene.Help.Controls = "Space rolls the die. At the fork, and when there are several to rob, choose with the arrows and Enter, a number or a click."
	scene.Status, scene.Keys = turtlePrompts[t.state.Phase()], []Key{key("space", "roll")}
	if t.moves != nil {
		scene.Keys = []Key{legend("↑↓", "choose"), key("enter", "confirm")}
	}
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
