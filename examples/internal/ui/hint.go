package ui

import "github.com/go-parlor/parlor/game"

// hint is a suggested move. It stays on show, whatever is pressed, until a move is made.
type hint struct {
	move, text string

	position game.State // that it is for
	lines    int        // of the log, there
}

// giveHint sets a legal move up to be confirmed.
func (s *Screen) giveHint(move string) {
	s.notice, s.hover = Notice{}, ""
	s.hint = hint{
		move:     move,
		text:     "Hint: " + s.input.suggest(move) + ".",
		position: s.shot.Position,
		lines:    len(s.shot.Log),
	}
}

// hinted reports whether there is a hint for the position on the board.
func (s *Screen) hinted() bool {
	return s.hint.move != "" && s.hint.position == s.shot.Position && s.hint.lines == len(s.shot.Log) && s.myTurn()
}

// withHint adds the hint to a notice.
func (s *Screen) withHint(n Notice) Notice {
	if !s.hinted() {
		return n
	}
	if n.Text == "" {
		n.Tone = Good
	}
	n.Text = sentences(n.Text, s.hint.text)
	return n
}
