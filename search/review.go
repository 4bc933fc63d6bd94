package search

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
)

// Verdict is the judgement of one decision. The move lost Best.Value less
// Played.Value, which is never negative.
type Verdict[M any] struct {
	Index        int // of the move in the record
	Played, Best Line[M]
	Mark         Mark
}

// Mark is how bad a move was. It prints as "", "?!", "?" or "??".
type Mark int

// The marks, by the Value that the move lost. Values run from -1 to 1, so 0.2
// is a tenth of a win.
const (
	Unmarked   Mark = iota
	Inaccuracy      // 0.1 or more
	Mistake         // 0.2 or more
	Blunder         // 0.4 or more
)

// String returns the mark as chess players write it.
func (m Mark) String() string {
	switch m {
	case Inaccuracy:
		return "?!"
	case Mistake:
		return "?"
	case Blunder:
		return "??"
	}
	return ""
}

func markOf(lost float64) Mark {
	switch {
	case lost >= 0.4:
		return Blunder
	case lost >= 0.2:
		return Mistake
	case lost >= 0.1:
		return Inaccuracy
	}
	return Unmarked
}

// Review judges each decision of a game by what its mover could see. The limits
// are those of each search, as in a [Request]. Without a Time limit, a review
// is the same every time.
//
// The player must be a [Searcher], or the error is [errors.ErrUnsupported]. A
// game's Expert bot knows that game's exact answers. Once ctx is done, Review
// yields its error and ends.
func Review[S board.State[S, M], M comparable](
	ctx context.Context, p Player[S, M], game *board.Record[S, M], l Limits,
) iter.Seq2[Verdict[M], error] {
	return func(yield func(Verdict[M], error) bool) {
		if err := checkReview(p, game, l); err != nil {
			yield(Verdict[M]{}, err)
			return
		}
		index := -1
		for s, played := range game.All() {
			index++
			if s.Turn() == board.Chance {
				continue
			}
			r := Request[S, M]{State: board.View(s, s.Turn()), Limits: l, Rand: rand.New(rand.NewPCG(0, uint64(index)))}
			verdict, err := judge(ctx, p, r, played)
			if err != nil {
				yield(Verdict[M]{Index: index}, fmt.Errorf("move %d: %w", index+1, err))
				return
			}
			verdict.Index = index
			if !yield(verdict, nil) {
				return
			}
		}
	}
}

func checkReview[S board.State[S, M], M comparable](p Player[S, M], game *board.Record[S, M], l Limits) error {
	if _, ok := p.(Searcher[S, M]); !ok {
		return fmt.Errorf("%w: a review needs a Searcher, since other players give no values", errors.ErrUnsupported)
	}
	if game == nil {
		return fmt.Errorf("%w review: the record is nil", board.ErrInvalid)
	}
	return l.Validate()
}

// judge finds the best move, and then searches it and the played one together:
// values from two searches differ by more than most mistakes do.
func judge[S board.State[S, M], M comparable](
	ctx context.Context, p Player[S, M], r Request[S, M], played M,
) (Verdict[M], error) {
	analysis, err := Best(ctx, p, r)
	if err == nil && analysis.Lines[0].Move != played {
		r.Only, r.Lines = []M{analysis.Lines[0].Move, played}, 2
		analysis, err = Best(ctx, p, r)
	}
	if err == nil {
		err = budget.Check(ctx)
	}
	if err != nil {
		return Verdict[M]{}, err
	}

	rank := slices.IndexFunc(analysis.Lines, func(line Line[M]) bool { return line.Move == played })
	if rank < 0 {
		return Verdict[M]{}, fmt.Errorf("%w: the player ranks only one move", errors.ErrUnsupported)
	}
	v := Verdict[M]{Played: analysis.Lines[rank], Best: analysis.Lines[0]}
	if v.Played.Visits == 0 || v.Played.Value > v.Best.Value {
		v.Best = v.Played // nothing is known to be better
	}
	v.Mark = markOf(v.Best.Value - v.Played.Value)
	return v, nil
}
