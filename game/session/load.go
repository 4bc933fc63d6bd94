package session

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

// Load reads a save, a record, a position or a record's JSON of a game. The
// dialect is that of a record's moves, as for [game.Game.ParseRecord]. See
// [Loader.Load].
func Load(g *game.Game, saved, dialect string) (*Session, error) {
	if g == nil {
		return nil, invalid("game: it is nil")
	}
	return Loader{Variant: g.Variants()[0], Dialect: dialect}.Load(saved)
}

// Loader reads saves and records. It needs Games or a Variant.
type Loader struct {
	// Games are those that a text may name.
	Games game.Set
	// Variant, if set, is the only game that is read. Moves with no position
	// above them are played from its start, as by [game.Variant.Load].
	Variant  game.Variant
	Settings game.Settings // laid over the Variant's
	Dialect  string        // of a record's moves; a save has only the game's own

	// Options supply what a record does not say, such as its Seats. A save says
	// it all, and takes from them only Now, and Throw if that is set.
	Options Options
}

// Load reads a save, a record, a position or a record's JSON. It keeps every
// tag, comment, mark and variation, and makes the chance moves that are due.
//
// The clock is stopped until [Session.Resume] or the next move. A game that
// starts from a view stays one until [Session.Redeal].
//
// Text of more than 4 MiB is refused, and so are variations nested more than
// 256 deep. A fault in a move is a [*board.ParseError].
func (l Loader) Load(saved string) (*Session, error) {
	buffer := tokenBuffers.Get().(*[]notation.Token)
	defer tokenBuffers.Put(buffer)
	// A failed scan may be of JSON, or may need the game's keywords. It is reported below.
	tokens, scanErr := notation.Scanner{}.Scan(*buffer, saved)
	if scanErr == nil && cap(tokens) <= maxPooledTokens {
		*buffer = tokens
		defer clear(tokens)
	}
	r := reader{loader: l, tokens: tokens}
	_, r.isSave = r.find(keyFormat)
	if r.isSave {
		return r.readSave()
	}
	if errors.Is(scanErr, notation.ErrTooDeep) || scanErr != nil && strings.Contains(saved, "["+keyFormat+" ") {
		return nil, scanErr
	}
	return r.readRecord(saved)
}

const maxPooledTokens = 4096

var tokenBuffers = sync.Pool{New: func() any { return new([]notation.Token) }}

// All reads a file of many games, one at a time. A faulty game yields an error,
// and the loop may go on to the next.
func (l Loader) All(file io.Reader) iter.Seq2[*Session, error] {
	return func(yield func(*Session, error) bool) {
		for part, err := range notation.Split(file) {
			if err != nil {
				yield(nil, err)
				return
			}
			s, err := l.Load(part.Text)
			if !yield(s, inFile(err, part.Line)) {
				return
			}
		}
	}
}

// inFile counts an error's line from the top of the file.
func inFile(err error, first int) error {
	if err == nil {
		return nil
	}
	place, ok := errors.AsType[*board.ParseError](err)
	if !ok || place.Line == 0 {
		return notation.AtLine(first, err)
	}
	moved := *place
	moved.Line += first - 1
	return &moved
}

// readSave reads what String wrote, and takes the moves from its own scan.
func (r *reader) readSave() (*Session, error) {
	version, _ := r.find(keyFormat)
	if n, ok := text.Natural(version); !ok || n != format {
		return nil, notation.Syntax("this save has the format %s, and this release reads format %d", text.Quote(version), format)
	}
	start, setup, err := r.savedStart()
	if err != nil {
		return nil, err
	}
	given := r.loader.Options
	return r.read(start, setup, Options{Now: given.Now, Throw: given.Throw, Seed: given.Seed})
}

func (r *reader) savedStart() (start game.State, setup []string, err error) {
	name, named := r.find(keyGame)
	i := slices.IndexFunc(r.tokens, func(t notation.Token) bool { return t.Kind == notation.Position })
	switch {
	case i >= 0:
		start, err = r.loader.position(r.tokens[i].Text)
		if err != nil {
			err = notation.AtLine(r.tokens[i].Line, err)
		}
		return start, nil, err
	case !named:
		return start, nil, notation.Syntax("this save has lost the position that its game starts from")
	}
	variant, err := r.loader.games().Find(name)
	if err != nil {
		return start, nil, err
	}
	if position, found := r.find(keyPosition); found {
		start, err = variant.Game.Parse(position)
		return start, nil, err
	}
	setup = []string{variant.Name}
	for _, t := range r.tokens {
		if t.Kind == notation.Tag && strings.HasPrefix(t.Key, keySetting) {
			setup = append(setup, t.Text)
		}
	}
	start, err = variant.Game.Start(setup...)
	return start, setup, err
}

func (l Loader) games() game.Set {
	if l.Variant.Game != nil {
		return game.Set{l.Variant.Game}
	}
	return l.Games
}

// position reads a save's position, which must agree with the variant.
func (l Loader) position(line string) (game.State, error) {
	v := l.Variant
	switch {
	case v.Game == nil:
		return l.Games.Parse(line)
	case len(v.Settings)+len(l.Settings) == 0:
		return v.Game.Parse(line)
	}
	record, err := v.Load(line, "", l.Settings)
	if err != nil {
		return game.State{}, err
	}
	return record.State(), nil
}

// readRecord reads any other text. The game's own reader gives the main line,
// since only it knows the dialects and the ways in which people type the moves.
func (r *reader) readRecord(saved string) (*Session, error) {
	variant, err := r.variant(saved)
	if err != nil {
		return nil, err
	}
	record, err := variant.Load(saved, r.loader.Dialect, r.loader.Settings)
	if err != nil {
		return nil, err
	}
	start := record.At(0)
	for _, m := range record.All() {
		r.mainLine = append(r.mainLine, m)
	}
	scanner := notation.Scanner{Keywords: start.Game().Keywords(), IsMove: func(_, word string) bool {
		_, err := start.ParseMove(word)
		return err == nil
	}}
	r.tokens = nil
	if _, isJSON := scanner.JSON(saved); !isJSON {
		r.tokens, _ = scanner.Scan(nil, saved) // a dialect's text need not scan
	}
	o := r.loader.Options
	o.Seats = o.Seats[:min(len(o.Seats), start.Players())]
	return r.read(start, nil, o)
}

// variant finds a record's game: by its position, or else by a tag.
func (r *reader) variant(saved string) (game.Variant, error) {
	l := r.loader
	if l.Variant.Game != nil {
		return l.Variant, nil
	}
	i := slices.IndexFunc(r.tokens, func(t notation.Token) bool { return t.Kind == notation.Position })
	if i >= 0 {
		saved = r.tokens[i].Text
	}
	name, _ := r.find("Game")
	kind, _ := r.find("Variant")
	for _, candidate := range []string{name + ":" + kind, cmp.Or(name, kind), kind} {
		if v, err := l.Games.Find(candidate); err == nil && i < 0 {
			return v, nil
		}
	}
	g, err := l.Games.Detect(saved)
	if err != nil {
		return game.Variant{}, err
	}
	return g.Variants()[0], nil
}

// read makes the session, once its start is known.
func (r *reader) read(start game.State, setup []string, o Options) (s *Session, err error) {
	if s, err = newSession(start, setup, o); err != nil {
		return nil, err
	}
	r.s = s
	if err := r.readTags(); err != nil {
		return nil, err
	}
	s.root.joined = s.version
	if err := r.readMoves(); err != nil {
		return nil, err
	}
	if err := r.readResult(); err != nil {
		return nil, err
	}
	r.keepComments()
	if s.size > maxUndoSize+eventSize*(maxSeats+1) {
		return nil, fmt.Errorf("it could not be saved again: %w", errFull)
	}
	if r.hasChance {
		s.learnDice()
	}
	loaded := s.tip
	s.version++
	err = s.settle()
	if s.tip == loaded {
		s.version--
	}
	if err != nil {
		return nil, err
	}
	s.loaded = s.tip
	return s, nil
}

// learnDice keeps the chance moves of every line, the main one first.
func (s *Session) learnDice() {
	var known int32
	s.root.walk(s.root.State(), func(step *Step, before game.State) bool {
		if step.draws > known {
			s.learn(before, step)
			known++
		}
		return true
	})
}
