package ui

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
)

// listScreen plays any game, from its picture and a list of its moves.
var listScreen = gameScreen{
	newInput:    func(s *Screen) input { return &listInput{Screen: s} },
	sampleMoves: 2,
}

// Listing stands for the position, in a game that has no screen of its own. It
// needs no rules to show, so the game need not be able to read its positions.
type Listing struct {
	Picture string   `json:"picture"` // an SVG document
	Diagram string   `json:"diagram"`
	Moves   []string `json:"moves,omitempty"` // on the viewer's turn
	Source  Source   `json:"source,omitzero"` // for a hint
}

// listing returns what stands for a viewer's view of the position after a step.
func (h *Host) listing(step *session.Step, view game.State, viewer, turn board.Seat) *Listing {
	l := &Listing{Picture: view.SVG(), Diagram: view.Diagram()}
	if viewer == board.Nobody || viewer != turn {
		return l
	}
	l.Source = h.sourceAt(step, viewer)
	if view.Turn() == board.Chance {
		l.Moves = []string{session.Roll}
		return l
	}
	for _, m := range view.Moves() {
		l.Moves = append(l.Moves, m.String())
	}
	return l
}

// ListPage is the most moves that a [ListScene] shows at once.
const ListPage = 16

// maxTyped is the length of the longest move that can be typed, in bytes.
const maxTyped = 1000

// ListScene is the board of a game that has no screen of its own.
type ListScene struct {
	Picture string `json:"picture"` // an SVG document
	Diagram string `json:"diagram"`

	// The matches are the legal moves that hold what is Typed. Page is those from First on.
	Typed   string   `json:"typed"`
	Matches int      `json:"matches"`
	First   int      `json:"first"`
	Page    []string `json:"page,omitempty"`
	Chosen  int      `json:"chosen"`  // an index of the matches
	Caption string   `json:"caption"` // which they are, as in "17–32 of 200"
}

func (*ListScene) isBoard() {}

type listInput struct {
	*Screen
	typed   string
	matches []string
	chosen  int
}

func (l *listInput) reset() { l.setText("") }

func (*listInput) staysUpright() {}

// setText lists the moves that hold some text: itself first, then those that start with it.
func (l *listInput) setText(typed string) {
	if len(typed) > maxTyped {
		return
	}
	wanted := strings.ToLower(strings.TrimSpace(typed))
	var same, starting, holding []string
	for _, move := range l.shot.Listing.Moves {
		switch lower := strings.ToLower(move); {
		case lower == wanted:
			same = append(same, move)
		case strings.HasPrefix(lower, wanted):
			starting = append(starting, move)
		case strings.Contains(lower, wanted):
			holding = append(holding, move)
		}
	}
	l.typed, l.matches = typed, slices.Concat(same, starting, holding)
	l.chosen = max(slices.Index(same, strings.TrimSpace(typed)), 0) // two moves may differ only by case
}

func (l *listInput) key(key string) {
	isCharacter := utf8.RuneCountInString(key) == 1
	switch {
	case l.typing && isCharacter:
		l.setText(l.typed + key)
	case l.typing && key == "space":
		l.setText(l.typed + " ")
	case key == "backspace":
		_, size := utf8.DecodeLastRuneInString(l.typed)
		l.setText(l.typed[:len(l.typed)-size])
	case key == "esc":
		l.typing = false
		l.setText("")
	case key == "/":
		l.typing = l.mayAct()
	case confirms(key):
		l.confirm()
	case isCharacter:
		l.Say(Plain, "To type a move, press / first.")
	default:
		steps := map[string]int{"up": -1, "down": 1, "tab": 1, "left": -ListPage, "right": ListPage, "home": -l.chosen, "end": len(l.matches)}
		l.chosen = max(min(l.chosen+steps[key], len(l.matches)-1), 0)
	}
}

func (l *listInput) confirm() {
	switch {
	case !l.mayAct():
	case len(l.matches) > 0:
		l.send(l.matches[l.chosen])
	default:
		l.send(l.typed) // the game may read another spelling, or else says what is wrong
	}
}

func (l *listInput) click(g gesture, t target) {
	if i, ok := t.index("move", len(l.matches)); ok && g == press {
		l.chosen = i
		l.confirm()
	}
}

func (l *listInput) suggest(move string) string {
	l.typing = false
	l.setText("")
	l.chosen = max(slices.Index(l.matches, move), 0)
	return move
}

func (l *listInput) draw(scene *Scene) {
	first := l.chosen - l.chosen%ListPage
	b := &ListScene{
		Picture: l.shot.Listing.Picture,
		Diagram: l.shot.Listing.Diagram,
		Typed:   l.typed,
		Matches: len(l.matches),
		First:   first,
		Page:    l.matches[first:min(first+ListPage, len(l.matches))],
		Chosen:  l.chosen,
	}
	switch {
	case !scene.MyTurn:
		b.Page, b.Matches = nil, 0
	case b.Matches > ListPage:
		b.Caption = fmt.Sprintf("%d–%d of %d", first+1, first+len(b.Page), b.Matches)
	case b.Matches == 0:
		b.Caption = "no move matches"
	default:
		b.Caption = count(b.Matches, "move")
	}
	scene.Board = b
	l.prompt(scene)
}

func (l *listInput) prompt(scene *Scene) {
	scene.Help.Controls = sentences(l.tellControls(controls{
		pointer: "{Click} a move to play it, or the field above them to type one.",
		keys:    "Choose a move with ↑ ↓ and Enter; ← and → turn the pages. Or press / and type it, which narrows the list.",
	}), l.rules.Notation())
	scene.Status = "choose a move"
	typing := key("/", "type a move").onlyIf(scene.MyTurn)
	if l.typing {
		scene.Status, typing = "type a move", key("esc", "cancel")
	}
	paged := scene.MyTurn && len(l.matches) > ListPage
	scene.Keys = []Key{
		legend("↑↓", "choose"),
		key("left", "previous").onlyIf(paged),
		key("right", "more").onlyIf(paged),
		typing,
		key("enter", "play").onlyIf(scene.MyTurn),
	}
	if scene.MyTurn && len(l.matches) > 0 {
		scene.Status += " (" + l.matches[l.chosen] + ")"
	}
	if scene.Over {
		scene.Status = l.ending()
	}
}
