package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/text"
)

const commands = `Type a move, several on a line, or a command:
  moves       list the legal moves
  hint        ask for a good move
  undo        take back the last move by a human
  redo        play it again
  resign      give up the game
  offer       offer a draw to the other people, or accept theirs
  rematch     play another game with the same players, once this one is over
  note TEXT   comment on the last move, in the save
  board       draw the position again
  position    print the position as one line
  history     list the moves so far
  save FILE   save the game, secrets included; only its moves if FILE ends in .json
  load FILE   go on with another game
  quit        stop; so does the end of the input
`

// prompt reads and obeys one move or command. A mistake is told, and is no error.
func (c *console) prompt(ctx context.Context) error {
	version := c.session.Version()
	deadline, _ := c.session.Deadline()
	line, err := c.input.next(c.promptText(), deadline)
	if err != nil && !errors.Is(err, errLate) {
		return err
	}
	if err != nil || c.session.Version() != version { // the time ran out, before a line came or as it did
		c.input.dropLine()
		return nil
	}
	if err := c.obey(ctx, line); errors.Is(err, errQuit) || ctx.Err() != nil {
		return cmp.Or(ctx.Err(), err)
	} else if err != nil {
		fmt.Fprintln(c.out, err)
		c.input.dropLine()
	}
	return nil
}

func (c *console) obey(ctx context.Context, line string) error {
	verb, path, _ := strings.Cut(line, " ")
	switch path = strings.Trim(path, ` "'`); strings.ToLower(verb) {
	case "save":
		return c.save(path)
	case "note":
		return c.note(strings.TrimSpace(line[len(verb):]))
	case "load":
		return c.load(path)
	}
	line, _, _ = strings.Cut(line, "#")
	switch line = strings.TrimSpace(line); strings.ToLower(line) {
	case "":
	case "help", "?", "rules":
		fmt.Fprint(c.out, cli.Rules(c.game()), "\n", commands)
	case "moves":
		c.listMoves()
	case "hint":
		return c.hint(ctx)
	case "undo":
		return c.undo()
	case "redo":
		return c.redo()
	case "resign":
		return c.resign()
	case "offer":
		return c.offerDraw()
	case "rematch":
		return c.rematch()
	case "board":
		c.shown = game.State{}
	case "position":
		fmt.Fprintln(c.out, c.view())
	case "history":
		c.listHistory()
	case "quit", "exit", "q":
		return errQuit
	default:
		return c.playTyped(line)
	}
	return nil
}

// playTyped plays a move, or the first of several. A line with a word that is
// no move plays nothing.
func (c *console) playTyped(line string) error {
	if c.session.Result().Over() {
		return fmt.Errorf("%w; type help for the commands", board.ErrOver)
	}
	view, moves := c.view(), []string{line}
	if _, err := view.ParseMove(line); err != nil {
		moves = splitMoves(view, line)
		if len(moves) == 0 {
			return fmt.Errorf("%w; type help for the commands", err)
		}
	}
	for i, move := range moves {
		// A game with no ParseMove knows a move only when it is legal, and so only in its turn.
		if _, err := view.ParseMove(move); err != nil && (i == 0 || errors.Is(err, board.ErrSyntax)) {
			return fmt.Errorf("%w; type help for the commands", err)
		}
	}
	c.input.pending = append(c.input.pending, moves[1:]...)
	return c.session.Play(c.session.Turn(), moves[0])
}

// splitMoves parts a line's moves, and drops numbers such as 1. and 1).
func splitMoves(s game.State, line string) (moves []string) {
	isSeparator := func(r rune) bool { return strings.ContainsRune(" ,;", r) }
	for word := range strings.FieldsFuncSeq(text.Tighten(line, "=>"), isSeparator) {
		if i := strings.IndexAny(word, ".)"); i >= 0 {
			if _, numbered := text.Natural(word[:i]); numbered {
				word = word[i+1:]
			}
		}
		if word == "" {
			continue
		}
		// Several tiles may make one move, whether commas or spaces part them.
		if last := len(moves) - 1; last >= 0 && isMove(s, moves[last]+","+word) {
			moves[last] += "," + word
		} else {
			moves = append(moves, word)
		}
	}
	return moves
}

func isMove(s game.State, word string) bool {
	_, err := s.ParseMove(word)
	return err == nil
}

func (c *console) listMoves() {
	var words []string
	for _, m := range c.view().Moves() {
		words = append(words, m.String())
	}
	fmt.Fprint(c.out, cli.Wrap(cmp.Or(strings.Join(words, " "), board.ErrOver.Error())))
}

func (c *console) listHistory() {
	var words []string
	for _, move := range c.session.Record().Seen(c.viewer()) {
		words = append(words, move)
	}
	fmt.Fprint(c.out, cli.Wrap(cmp.Or(strings.Join(words, " "), "no moves yet")))
}

func (c *console) hint(ctx context.Context) error {
	if c.session.Result().Over() {
		return board.ErrOver
	}
	view := c.view()
	m, err := c.adviser.Choose(ctx, view, c.rng())
	if err != nil {
		return err
	}
	// From the view, so that a hint to deal does not name the card.
	fmt.Fprintln(c.out, strings.TrimSuffix(fmt.Sprintf("try %v: %s", m, view.Explain(m)), ": "))
	return nil
}
