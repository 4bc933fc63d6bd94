package game

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

// Record is a game of any kind.
type Record = board.Record[State, Move]

// ParseRecord reads a record, as text or JSON. Moves with no position above them
// are played from the standard start. The dialect is one of [Game.Dialects], or
// empty for the game's own notation.
func (g *Game) ParseRecord(record, dialect string) (*Record, error) {
	start, err := g.Start()
	if err != nil {
		return nil, err
	}
	return g.rules.parseRecord(start, record, dialect)
}

// Format writes a record as [Game.ParseRecord] reads it, with a final newline.
func (g *Game) Format(r *Record, dialect string) (string, error) {
	if r == nil || r.State().game != g {
		return "", g.errForeign()
	}
	written, err := g.rules.format(r, dialect)
	if err != nil {
		return "", err
	}
	return written + "\n", nil
}

// Load reads a record of the variant, with more settings as for [Variant.Start].
// Moves with no position above them are played from that start. A position must
// agree with the variant and the settings, which would otherwise be ignored.
func (v Variant) Load(record, dialect string, more Settings) (*Record, error) {
	start, err := v.Start(more)
	if err != nil {
		return nil, err
	}
	standard, err := v.Game.Start()
	if err != nil {
		return nil, err
	}
	loaded, err := v.Game.rules.parseRecord(start, record, dialect)
	if err != nil || loaded.At(0) == start {
		return loaded, err
	}
	restart := loaded.At(0).Restart()
	if restart == (State{}) {
		return loaded, nil
	}
	usual, found := strings.Fields(standard.String()), strings.Fields(restart.String())
	for field := range strings.FieldsSeq(start.String()) {
		if !slices.Contains(usual, field) && !slices.Contains(found, field) {
			return nil, fmt.Errorf("%w record: it has a position of its own, which disagrees with %s; name only the game",
				board.ErrInvalid, text.Quote(field))
		}
	}
	return loaded, nil
}

// Continue returns a copy of a record with more moves, written as in a record.
func Continue(r *Record, moves, dialect string) (*Record, error) {
	if r == nil || r.State().game == nil {
		return nil, notation.ErrZeroState
	}
	more, err := r.State().game.rules.parseRecord(r.State(), moves, dialect)
	if err != nil {
		return nil, err
	}
	if more.At(0) != r.State() {
		return nil, syntax("these moves have a position of their own, and do not follow the game so far")
	}
	longer := r.Clone()
	for _, m := range more.All() {
		if err := longer.Play(m); err != nil {
			return nil, err
		}
	}
	return longer, nil
}

func (r *typedRules[S, M]) dialect(name string) (Dialect[S, M], error) {
	for _, d := range r.spec.Dialects {
		if fold(d.Name) == fold(name) {
			return d, nil
		}
	}
	if len(r.spec.Dialects) == 0 {
		return Dialect[S, M]{}, syntax("%s has one notation, and no dialect %s", r.game.name, text.Quote(name))
	}
	return Dialect[S, M]{}, syntax("%s is not a dialect of %s: choose %s",
		text.Quote(name), r.game.name, choices(r.game.dialects, strings.Clone))
}

func (r *typedRules[S, M]) parseRecord(start State, record, dialect string) (*Record, error) {
	parse := r.spec.ParseRecord
	if dialect != "" {
		d, err := r.dialect(dialect)
		if err != nil {
			return nil, err
		}
		parse = d.Parse
	}
	if parse == nil {
		parse = r.parseWords
	}
	own, err := parse(start.value.(S), record)
	if err != nil {
		return nil, err
	}
	wrapped := board.NewRecord(r.wrap(own.At(0)))
	for _, m := range own.All() {
		if err := wrapped.Play(MoveOf(m)); err != nil {
			return nil, err
		}
	}
	return wrapped, nil
}

func (r *typedRules[S, M]) parseWords(start S, record string) (*board.Record[S, M], error) {
	start, err := r.taggedStart(start, record)
	if err != nil {
		return nil, err
	}
	return notation.Reader[S, M]{
		Start: start, Parse: r.parseOwn, MoveIn: r.parseWord,
		Game: r.game.name, Keywords: r.spec.Keywords,
	}.Read(record)
}

func (r *typedRules[S, M]) parseWord(s S, word string) (M, error) {
	m, err := r.parseOwnMove(s, word)
	if plain := notation.UnescapeWord(word); err != nil && plain != word {
		return r.parseOwnMove(s, plain)
	}
	return m, err
}

// taggedStart returns the start of a save whose position has no line of its own.
// Its tags then name the game, and hold the position or else the settings.
func (r *typedRules[S, M]) taggedStart(usual S, record string) (S, error) {
	heading, _ := notation.Heading(record) // the reader reports any fault
	var name, position string
	var settings []string
	for _, t := range heading {
		switch {
		case t.Kind != notation.Tag:
		case t.Key == notation.KeyGame:
			name = t.Text
		case t.Key == notation.KeyPosition:
			position = t.Text
		case strings.HasPrefix(t.Key, notation.KeySetting):
			settings = append(settings, t.Text)
		}
	}
	if name == "" {
		return usual, nil
	}
	variant, err := Set{r.game}.Find(name)
	switch {
	case err != nil:
		return usual, err
	case position != "":
		return r.parseOwn(position)
	}
	start, err := r.game.Start(append(settings, variant.Name)...)
	if err != nil {
		return usual, err
	}
	return start.value.(S), nil
}

func (r *typedRules[S, M]) format(record *Record, dialect string) (string, error) {
	if dialect == "" {
		data, err := record.MarshalText()
		return string(data), err
	}
	d, err := r.dialect(dialect)
	if err != nil {
		return "", err
	}
	own, err := ownRecord[S, M](record)
	if err != nil {
		return "", err
	}
	formatted, err := d.Format(own)
	if err != nil {
		return "", err
	}
	return formatted, text.CheckSize(len(formatted))
}

// ownRecord returns a record of a game whose types are S and M, in those types.
func ownRecord[S board.State[S, M], M comparable](record *Record) (*board.Record[S, M], error) {
	own := board.NewRecord(record.At(0).value.(S))
	for _, m := range record.All() {
		if err := own.Play(m.value.(M)); err != nil {
			return nil, err
		}
	}
	return own, nil
}
