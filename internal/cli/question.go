package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/game"
)

// Question is [Command.Start] for a command that asks about a position. After
// GAME, or in place of it, the words may name a file or give a position. It
// returns the words that follow.
func (c *Command) Question(words []string) (start *Start, rest []string, err error) {
	if len(words) > 0 && c.load == "" && c.position == "" && isFile(words[0]) {
		if _, err := c.env.Games.Find(words[0]); err != nil {
			c.load, words = words[0], words[1:]
		}
	}
	if start, rest, err = c.Start(words); err != nil || start.Text != "" || len(rest) == 0 {
		return start, rest, err
	}
	if _, err := start.Game.ParseMove(rest[0]); err == nil {
		return start, rest, nil
	}
	if isFile(rest[0]) {
		start.Source = rest[0]
		start.Text, err = c.Read(rest[0])
		return start, rest[1:], err
	}
	if _, err := c.env.Games.Detect(rest[0]); err == nil {
		start.Text, rest = rest[0], rest[1:]
	}
	return start, rest, nil
}

// isFile reports whether a word names a file, or was surely meant to.
func isFile(word string) bool {
	_, err := os.Stat(word)
	return err == nil || word == "-" || slices.Contains([]string{".txt", ".json", ".pgn"}, filepath.Ext(word))
}

// RecordWith returns the game so far, followed by the moves among the words.
func (s *Start) RecordWith(moves []string) (*game.Record, error) {
	record, err := s.Record()
	if err != nil || len(moves) == 0 {
		return record, err
	}
	return game.Continue(record, strings.Join(moves, " "), s.dialect)
}

// Cut drops the moves of a record that come after the one that a flag numbers.
func Cut(record *game.Record, move int) error {
	if move < 0 || move > record.Len() {
		return Usage("-move is %d, and must be 0..%d, the moves in this game", move, record.Len())
	}
	record.Truncate(move)
	return nil
}

// Join writes moves with a space between them.
func Join(moves []game.Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = m.String()
	}
	return strings.Join(words, " ")
}
