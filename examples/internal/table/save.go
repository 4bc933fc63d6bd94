package table

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/linksix"
)

// MaxMoves is the length of the longest record that can be loaded.
const MaxMoves = 100_000

// notePrefix starts the comments in which a save keeps what a record does not.
const notePrefix = "# table."

// Save returns the game as a record, which any of Parlor's programs can read,
// with the seats and the match in comments above it. It holds every secret.
func (r *Referee) Save() string {
	var out strings.Builder
	note := func(key, value string) {
		if value != "" {
			fmt.Fprintf(&out, "%s%s: %s\n", notePrefix, key, value)
		}
	}
	note("variant", r.variant)
	note("deal", r.deal)
	for _, p := range r.seats {
		note("seat", cmp.Or(p.Bot, human)+" "+p.Name)
	}
	if r.match != (linksix.Match{}) {
		note("match", r.match.String())
		note("totals", fmt.Sprintf("%d/%d", r.totals[0], r.totals[1]))
	}
	note("version", fmt.Sprint(r.version))
	return out.String() + r.record.String() + "\n"
}

// Load reads what [Referee.Save] wrote, or any record that starts with a
// position. A nil rng is unseeded.
func Load(saved string, rng *rand.Rand) (*Referee, error) {
	clean, err := text.Clean(saved)
	if err != nil {
		return nil, err
	}
	rules, err := parlor.Games().Detect(clean)
	if err != nil {
		return nil, err
	}
	record, err := rules.ParseRecord(clean, "")
	if err != nil {
		return nil, err
	}
	return resume(record, clean, rng)
}

// Resume takes up a record, with a person in the first seat and bots in the others.
func Resume(record *game.Record, rng *rand.Rand) (*Referee, error) {
	return resume(record.Clone(), "", rng)
}

func resume(record *game.Record, notes string, rng *rand.Rand) (r *Referee, err error) {
	if record.Len() > MaxMoves {
		return nil, fmt.Errorf("%w record: it has %d moves, and a table takes up to %d", board.ErrInvalid, record.Len(), MaxMoves)
	}
	r, start := newReferee(rng), record.At(0)
	if start.Redeal(r.rng) != start {
		return nil, fmt.Errorf("%w: this is one seat's view of a game, and not all of it", board.ErrHidden)
	}
	r.variant, r.match = variantOf(start), newMatch(start)
	for line := range strings.Lines(notes) {
		if note, ok := strings.CutPrefix(strings.TrimSpace(line), notePrefix); ok {
			key, value, _ := strings.Cut(note, ":")
			if err := r.readNote(start, key, strings.TrimSpace(value)); err != nil {
				return nil, fmt.Errorf("%s: %w", text.Quote(notePrefix+key), err)
			}
		}
	}
	if r.seats, err = fillSeats(r.seats, start.Players()); err != nil {
		return nil, err
	}
	return r, r.begin(record)
}

// variantOf returns the name of the variant that a position is of, if any.
func variantOf(s game.State) string {
	for _, v := range s.Game().Variants() {
		if start, _ := v.Start(nil); start == s.Restart() {
			return v.String()
		}
	}
	return ""
}

var errDisagrees = fmt.Errorf("%w save: it disagrees with the position", board.ErrInvalid)

func (r *Referee) readNote(start game.State, key, value string) (err error) {
	switch key {
	case "variant":
		v, err := parlor.Games().Find(value)
		if err != nil || v.Game != start.Game() {
			return cmp.Or(err, errDisagrees)
		}
		r.variant = v.String()
	case "deal":
		return r.readDeal(start, value)
	case "seat":
		who, name, _ := strings.Cut(value, " ")
		r.seats = append(r.seats, Player{Name: name, Bot: who})
	case "match":
		if r.match, err = linksix.ParseMatch(value); err == nil && (r.match.State() != start.Value() || r.match.Config().Alternate) {
			return errDisagrees
		}
	case "totals":
		first, second, _ := strings.Cut(value, "/")
		return cmp.Or(readCount(&r.totals[0], first), readCount(&r.totals[1], second))
	case "version":
		err = readCount(&r.version, value)
		r.version-- // taking up the record counts one
	default:
		return fmt.Errorf("%w: a save has no such line", board.ErrSyntax)
	}
	return err
}

func (r *Referee) readDeal(start game.State, deal string) error {
	patience, ok := game.As[accordion.State](start)
	if !ok {
		return errDisagrees
	}
	dealt, err := redeal(patience.Config(), deal)
	if err != nil || dealt != start.Restart() {
		return cmp.Or(err, errDisagrees)
	}
	r.deal = deal
	return nil
}

func readCount(count *int, digits string) error {
	n, ok := text.Natural(strings.TrimSpace(digits))
	if !ok {
		return fmt.Errorf("%w: %s is not a count", board.ErrSyntax, text.Quote(digits))
	}
	*count = n
	return nil
}
