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
  board       draw the position again
  position    print the position as one line
  history     list the moves so far
  save FILE   save the record, hidden tiles included; as JSON if FILE ends in .json
  load FILE   go on with another game
  quit        stop; so does the end of the input
`

// prompt reads and obeys one move or command. A mistake is told, and is no error.
func (t *table) prompt(ctx context.Context) error {
	prompt := "game over> "
	if s := t.record.State(); !s.Over() {
		prompt = fmt.Sprintf("seat %d> ", s.Turn())
	}
	line, err := t.input.next(prompt)
	if err != nil {
		return err
	}
	if err := t.obey(ctx, line); errors.Is(err, errQuit) || ctx.Err() != nil {
		return cmp.Or(ctx.Err(), err)
	} else if err != nil {
		fmt.Fprintln(t.out, err)
		t.input.dropLine()
	}
	return nil
}

func (t *table) obey(ctx context.Context, line string) error {
	verb, path, _ := strings.Cut(line, " ")
	switch path = strings.Trim(path, ` "'`); strings.ToLower(verb) {
	case "save":
		return t.save(path)
	case "load":
		return t.load(path)
	}
	line, _, _ = strings.Cut(line, "#")
	switch line = strings.TrimSpace(line); strings.ToLower(line) {
	case "":
	case "help", "?", "rules":
		fmt.Fprint(t.out, cli.Rules(t.game), "\n", commands)
	case "moves":
		t.listMoves()
	case "hint":
		return t.hint(ctx)
	case "undo":
		return t.undo()
	case "board":
		t.shown = game.State{}
	case "position":
		fmt.Fprintln(t.out, t.view())
	case "history":
		t.listHistory()
	case "quit", "exit", "q":
		return errQuit
	default:
		return t.playTyped(line)
	}
	return nil
}

// playTyped plays a move, or the first of several. A line with a word that is
// no move plays nothing.
func (t *table) playTyped(line string) error {
	moves := []string{line}
	if _, err := t.game.ParseMove(line); err != nil {
		if moves = splitMoves(t.game, line); len(moves) == 0 {
			return fmt.Errorf("%w; type help for the commands", err)
		}
	}
	for _, move := range moves {
		if _, err := t.game.ParseMove(move); err != nil {
			return fmt.Errorf("%w; type help for the commands", err)
		}
	}
	m, _ := t.game.ParseMove(moves[0])
	t.input.pending = append(t.input.pending, moves[1:]...)
	return t.move(m)
}

// splitMoves parts a line's moves, and drops numbers such as 1. and 1).
func splitMoves(rules *game.Game, line string) (moves []string) {
	for word := range strings.FieldsFuncSeq(text.Tighten(line, "=>"), func(r rune) bool { return strings.ContainsRune(" ,;", r) }) {
		if i := strings.IndexAny(word, ".)"); i >= 0 {
			if _, numbered := text.Natural(word[:i]); numbered {
				word = word[i+1:]
			}
		}
		if word == "" {
			continue
		}
		// Quinto's tiles make one move, whether commas or spaces part them.
		if last := len(moves) - 1; last >= 0 && isMove(rules, moves[last]+","+word) {
			moves[last] += "," + word
		} else {
			moves = append(moves, word)
		}
	}
	return moves
}

func isMove(rules *game.Game, word string) bool {
	_, err := rules.ParseMove(word)
	return err == nil
}

func (t *table) listMoves() {
	var words []string
	for _, m := range t.view().Moves() {
		words = append(words, m.String())
	}
	fmt.Fprint(t.out, cli.Wrap(cmp.Or(strings.Join(words, " "), board.ErrOver.Error())))
}

func (t *table) listHistory() {
	viewer := t.audience()
	if turn := t.record.State().Turn(); t.isHuman(turn) {
		viewer = turn
	}
	var words []string
	for _, move := range t.record.Seen(viewer) {
		words = append(words, move)
	}
	fmt.Fprint(t.out, cli.Wrap(cmp.Or(strings.Join(words, " "), "no moves yet")))
}

func (t *table) hint(ctx context.Context) error {
	view := t.view()
	if view.Over() {
		return board.ErrOver
	}
	m, err := t.adviser.Choose(ctx, view, t.rng(forMachines))
	if err != nil {
		return err
	}
	// From the view, so that a hint to deal does not name the card.
	fmt.Fprintln(t.out, strings.TrimSuffix(fmt.Sprintf("try %v: %s", m, view.Explain(m).String()), ": "))
	return nil
}

func (t *table) undo() error {
	last, index := -1, 0
	for s := range t.record.All() {
		if t.isHuman(s.Turn()) {
			last = index
		}
		index++
	}
	if last < 0 {
		return errors.New("there is no move to take back")
	}
	t.truncate(last)
	return nil
}
