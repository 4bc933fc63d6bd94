package match

import (
	"errors"
	"fmt"
	"hash/fnv"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/text"
)

// readOpenings reads a file with a record on each line. If a start was loaded,
// which is before, they are moves that follow it.
func readOpenings(command *cli.Command, path string, start *cli.Start, before *game.Record) (openings []*game.Record, err error) {
	data, err := command.Read(path)
	if err != nil {
		return nil, err
	}
	clean, err := text.Clean(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for number, line := range text.Lines(clean) {
		var opening *game.Record
		if start.Text == "" {
			opening, err = start.Load(line, command.Dialect, start.More)
		} else {
			opening, err = game.Continue(before, line, command.Dialect)
		}
		switch {
		case len(openings) == 0 && text.IsTitle(line) && (err != nil || opening.State() == before.State()):
			continue
		case err != nil:
		case opening.State().Over():
			err = board.ErrOver
		case opening.State().Players() != before.State().Players():
			err = fmt.Errorf("it has %d seats, and the game that was named has %d",
				opening.State().Players(), before.State().Players())
		case opening.Len() == before.Len() && opening.State() == before.State() && !isPosition(start.Game, line):
			err = errors.New("it has no moves: " + text.TitleHint)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: the opening on line %d: %w", path, number, err)
		}
		openings = append(openings, opening)
	}
	if len(openings) == 0 {
		return nil, fmt.Errorf("%s: it has no openings", path)
	}
	return openings, nil
}

func isPosition(rules *game.Game, line string) bool {
	_, err := game.Set{rules}.Detect(line)
	return err == nil
}

// bookDigest identifies a book, however its file was written.
type bookDigest struct {
	Count int    `json:"count"`
	Hash  string `json:"hash"`
}

func digest(openings []*game.Record) bookDigest {
	hash := fnv.New64a()
	for _, opening := range openings {
		fmt.Fprintln(hash, opening.At(0), opening.Len())
		for _, m := range opening.All() {
			fmt.Fprintln(hash, m)
		}
	}
	return bookDigest{Count: len(openings), Hash: fmt.Sprintf("%016x", hash.Sum64())}
}
