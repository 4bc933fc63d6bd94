package search

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/go-parlor/parlor/board"
)

// Searcher is a [Player] that shows its thinking. Every engine is one, and so
// is every game's bot.
type Searcher[S board.State[S, M], M comparable] interface {
	Player[S, M]
	// Search yields its best lines as they deepen. Each Analysis starts with a
	// move to play, holds at most r.Lines lines, and is the caller's to keep.
	// Breaking out of the loop stops the work.
	//
	// A done ctx ends the search and is no error: there is always one Analysis,
	// unless the request is refused. See [Request.Validate].
	Search(ctx context.Context, r Request[S, M]) iter.Seq2[Analysis[M], error]
}

// Best returns the last Analysis of a [Searcher].
//
// Any other Player is asked to Choose, and knows only r.State and r.Rand. Its
// move is a single line with no Visits, or [errors.ErrUnsupported] if r.Only
// rules it out.
func Best[S board.State[S, M], M comparable](ctx context.Context, p Player[S, M], r Request[S, M]) (Analysis[M], error) {
	if p == nil {
		return Analysis[M]{}, fmt.Errorf("%w player: it is nil", board.ErrInvalid)
	}
	searcher, ok := p.(Searcher[S, M])
	if !ok {
		return choiceOf(ctx, p, r)
	}
	var last Analysis[M]
	for analysis, err := range searcher.Search(ctx, r) {
		if err != nil {
			return Analysis[M]{}, err
		}
		last = analysis
	}
	if len(last.Lines) == 0 {
		return Analysis[M]{}, fmt.Errorf("%w player: its Search gave no move", board.ErrInvalid)
	}
	return last, nil
}

func choiceOf[S board.State[S, M], M comparable](ctx context.Context, p Player[S, M], r Request[S, M]) (Analysis[M], error) {
	if err := r.Validate(); err != nil {
		return Analysis[M]{}, err
	}
	m, err := p.Choose(ctx, r.State, r.Rand)
	if err != nil {
		return Analysis[M]{}, err
	}
	if r.Only != nil && !slices.Contains(r.Only, m) {
		return Analysis[M]{}, fmt.Errorf("%w: the player is no Searcher, and chose %v, which is not in Only",
			errors.ErrUnsupported, m)
	}
	return Analysis[M]{Lines: []Line[M]{{Move: m}}}, nil
}
