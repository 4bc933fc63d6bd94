package analyze

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/files"
	"github.com/go-parlor/parlor/search"
)

// variationMoves is enough of the better line to show its idea.
const variationMoves = 6

var markNames = map[search.Mark]string{
	search.Inaccuracy: "An inaccuracy",
	search.Mistake:    "A mistake",
	search.Blunder:    "A blunder",
}

// saveReview shows the review of a game, and saves the game with the review in it.
func (a *analyst) saveReview(ctx context.Context, out io.Writer, start *cli.Start, path string) error {
	s, err := start.Session(session.Options{})
	if err != nil {
		return err
	}
	var saver files.Saver
	saver.Supersede(s.String()) // a review only adds
	if err := a.showReview(ctx, out, s.Record(), func(v verdict) error { return annotate(s, v) }); err != nil {
		return err
	}
	if err := saver.Save(path, s.String()); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "\nsaved %s\n%s", path, saver.Report())
	return err
}

// annotate adds a verdict to what is already said of a bad move.
func annotate(s *session.Session, v verdict) error {
	if v.Mark == search.Unmarked {
		return nil
	}
	step := s.At(v.Index + 1)
	if step.Mark() == "" {
		if err := s.SetMark(step, v.Mark.String()); err != nil {
			return err
		}
	}
	comment := fmt.Sprintf("%s (%s); %v is better (%s).", markNames[v.Mark], worth(v.Played), v.Best.Move, worth(v.Best))
	if !strings.Contains(step.Comment(), comment) {
		if err := s.SetComment(step, step.Comment()+" "+comment); err != nil {
			return err
		}
	}
	return vary(s, step.Previous(), append([]game.Move{v.Best.Move}, v.Best.Then...))
}

// vary adds a line as far as its first chance move, where the game's own dice would part from it.
func vary(s *session.Session, step *session.Step, line []game.Move) (err error) {
	expected := step.State()
	for _, m := range line[:min(len(line), variationMoves)] {
		if expected.Turn() == board.Chance {
			break
		}
		if step, err = s.Vary(step, m.String()); err != nil {
			return err
		}
		expected = expected.Next(m)
		if step.Event() != "" {
			break
		}
	}
	return nil
}
