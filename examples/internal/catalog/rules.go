package catalog

import (
	"fmt"
	"sync"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/search"
)

// rules is a [typedRules] without its type parameters.
type rules interface {
	start(canonical Settings) (State, error)
	position(text string) (State, error)
	move(text string) (Move, error)
	record(text, dialect string) (*Record, error)
	format(r *Record, dialect string) (string, error)
	playerNames() []string
	bot(level search.Level) Player
}

// dialect is a notation for records.
type dialect[S board.State[S, M], M comparable] interface {
	ParseRecord(string) (*board.Record[S, M], error)
	Format(*board.Record[S, M]) (string, error)
}

// typedRules is the functions of one game's package.
type typedRules[S state[S, M, C], M move, C any] struct {
	newState    func(C) (S, error)
	parse       func(string) (S, error)
	parseMove   func(string) (M, error)
	parseRecord func(string) (*board.Record[S, M], error)
	describe    func(S, M) string
	newBot      func(search.Level) search.Player[S, M]
	settings    []setting[C] // in the order in which they are applied

	// These are nil in a game that has no such thing.
	weight       func(S, M) int
	score        func(S, board.Seat) int
	parseDialect func(string) (dialect[S, M], error)
	newEngine    func(search.Limits) search.Player[S, M]

	game    *Game
	buffers sync.Pool // of *[]M
}

func (r *typedRules[S, M, C]) wrap(s S) State { return State{position[S, M, C]{r, s}} }

func (r *typedRules[S, M, C]) unwrap(s State) (S, error) {
	p, ok := s.Position.(position[S, M, C])
	if !ok {
		return p.state, fmt.Errorf("%w position: it is not one of %s", board.ErrInvalid, r.game.Name)
	}
	return p.state, nil
}

func (r *typedRules[S, M, C]) wrapOr(s S, err error) (State, error) {
	if err != nil {
		return State{}, err
	}
	return r.wrap(s), nil
}

func (r *typedRules[S, M, C]) start(canonical Settings) (State, error) {
	var config C
	for _, s := range r.settings {
		if value, given := canonical[s.Name]; given {
			if err := s.apply(&config, value); err != nil {
				return State{}, fmt.Errorf("setting %s: %w", s.Name, err)
			}
		}
	}
	return r.wrapOr(r.newState(config))
}

func (r *typedRules[S, M, C]) position(text string) (State, error) { return r.wrapOr(r.parse(text)) }

func (r *typedRules[S, M, C]) move(text string) (Move, error) {
	m, err := r.parseMove(text)
	if err != nil {
		return nil, err
	}
	return m, nil
}

func (r *typedRules[S, M, C]) dialect(name string) (dialect[S, M], error) {
	if r.parseDialect == nil {
		return nil, syntax("%s has one notation, and no dialect %s", r.game.Name, text.Quote(name))
	}
	return r.parseDialect(name)
}

func (r *typedRules[S, M, C]) record(text, dialectName string) (*Record, error) {
	parse := r.parseRecord
	if dialectName != "" {
		d, err := r.dialect(dialectName)
		if err != nil {
			return nil, err
		}
		parse = d.ParseRecord
	}
	own, err := parse(text)
	if err != nil {
		return nil, err
	}
	record := NewRecord(r.wrap(own.At(0)))
	for _, m := range own.All() {
		if err := record.Play(m); err != nil {
			return nil, err
		}
	}
	return record, nil
}

func (r *typedRules[S, M, C]) format(record *Record, dialectName string) (string, error) {
	start, err := r.unwrap(record.At(0))
	if err != nil {
		return "", err
	}
	if dialectName == "" {
		data, err := record.MarshalText()
		return string(data), err
	}
	d, err := r.dialect(dialectName)
	if err != nil {
		return "", err
	}
	own := board.NewRecord(start)
	for _, m := range record.All() {
		if err := own.Play(m.(M)); err != nil {
			return "", err
		}
	}
	formatted, err := d.Format(own)
	if err != nil {
		return "", err
	}
	return formatted, text.CheckSize(len(formatted))
}
