// Package draw is the command that draws a position as SVG.
package draw

import (
	"context"
	"fmt"
	"io"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/files"
	"github.com/go-parlor/parlor/internal/text"
)

const usage = `Usage: {name} GAME [key=value ...] [FILE | POSITION] [MOVE ...]

Draws the position after the moves as SVG, with the last move marked. It shows
every hand, unless -seat says whose view to draw.
`

// Run is the command.
func Run(_ context.Context, args []string, env cli.Env) error {
	command := cli.NewCommand("draw", usage, env)
	move := command.Int("move", 0, "draw the position after this many moves, dice and draws included (default all)")
	seat := command.String("seat", "", "draw only what this `seat` sees: its number, or nobody for a spectator")
	path := command.String("o", "", "write to a `file`, and not to standard output; an old one is kept as FILE.~1~")
	var marks []string
	command.Func("mark", "mark this `move` in place of the last, or none; it may be repeated", func(move string) error {
		marks = append(marks, move)
		return nil
	})
	words, err := command.Parse(args)
	if err != nil {
		return err
	}
	start, moves, err := command.Question(words)
	if err != nil {
		return err
	}
	record, err := start.RecordWith(moves)
	if err != nil {
		return err
	}
	if command.Given("move") {
		if err := cli.Cut(record, *move); err != nil {
			return err
		}
	}
	shown, marked := record.State(), lastMove(record)
	if command.Given("seat") {
		viewer, err := parseViewer(*seat, shown.Players())
		if err != nil {
			return err
		}
		shown = shown.View(viewer)
		if lastIsSecret(record, viewer) {
			marked = nil
		}
	}
	if marks != nil {
		if marked, err = parseMarks(shown, marks); err != nil {
			return err
		}
	}
	return write(shown.SVG(marked...), *path, env.Streams)
}

func parseViewer(seat string, players int) (board.Seat, error) {
	if seat == "nobody" {
		return board.Nobody, nil
	}
	n, ok := text.Natural(seat)
	if !ok || n >= players {
		return 0, cli.Usage("-seat is %s, and must be 0..%d or nobody", text.Quote(seat), players-1)
	}
	return board.Seat(n), nil
}

// lastIsSecret reports whether the last decision is hidden from a seat, as a sealed bid is.
func lastIsSecret(record *game.Record, viewer board.Seat) (secret bool) {
	var moves []string
	for _, m := range record.All() {
		moves = append(moves, m.String())
	}
	for view, seen := range record.Seen(viewer) {
		if view.Turn() != board.Chance {
			secret = seen != moves[0]
		}
		moves = moves[1:]
	}
	return secret
}

// lastMove returns the last move that everyone saw. It leaves out one that could
// be played again, such as a roll, since its mark would show what it does next.
func lastMove(record *game.Record) (last []game.Move) {
	for s, m := range record.All() {
		if s.Turn() != board.Chance || len(s.Explain(m)) > 0 {
			last = append(last[:0], m)
		}
	}
	if len(last) > 0 && record.State().Check(last[0]) == nil {
		return nil
	}
	return last
}

func parseMarks(s game.State, marks []string) (marked []game.Move, err error) {
	for _, mark := range marks {
		m, err := s.ParseMove(mark)
		if err == nil {
			marked = append(marked, m)
		} else if mark != "none" {
			return nil, cli.Usage("-mark: %w", err)
		}
	}
	return marked, nil
}

func write(picture, path string, std cli.Streams) error {
	if path == "" || path == "-" {
		_, err := io.WriteString(std.Out, picture)
		return err
	}
	var saver files.Saver
	if err := saver.Save(path, picture); err != nil {
		return err
	}
	_, err := fmt.Fprint(std.Err, saver.Report())
	return err
}
