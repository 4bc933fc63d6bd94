package arena

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/clock"
	"github.com/go-parlor/parlor/internal/hashing"
	"github.com/go-parlor/parlor/search"
)

const (
	startTime = time.Minute
	closeTime = 10 * time.Second
)

var errRepetition = errors.New("the position has repeated")

// sitter is a player in one seat of a supervised game.
type sitter[S board.State[S, M], M comparable] struct {
	player   search.Player[S, M]
	started  bool
	rng      *rand.Rand    // not the referee's, since a call that overruns may keep it
	left     time.Duration // on its clock; below 0 it has drawn on the margin
	moveTime time.Duration
}

// supervise is playOut, with the players started, timed and held to their faults.
func (r *referee[S, M]) supervise(ctx context.Context, from *opening[S, M], out *outcome[S, M]) error {
	r.played, r.sitters, out.times = 0, r.sitters[:0], make([]Times, r.size)
	defer r.dismiss(ctx)
	if r.Repetitions > 0 {
		r.seen = map[S]int{}
		for s := range from.record.All() {
			r.note(s)
		}
	}
	s, err := from.end, r.summon(ctx, out)
	if err == nil {
		s, err = r.playOut(ctx, from, out)
	}
	if err == nil || budget.Check(ctx) != nil {
		return err
	}
	f, faulted := errors.AsType[*fault](err)
	switch {
	case errors.Is(err, errRepetition):
		out.result, out.ending = r.stalemate(), ByRepetition
	case faulted && (f.late || r.Forfeit && !errors.Is(f, errors.ErrUnsupported)):
		seating := r.seating(out.index)
		out.result, out.ending = forfeited(r.turn, seating), f.ending
		out.forfeit = &Forfeit{Game: out.index, Player: seating[r.turn], Seat: r.turn, Ending: f.ending, Cause: f.Error()}
		out.hash = hashing.Add(^uint64(0), uint64(out.index)) // a game cut short repeats no other
	default:
		return err
	}
	r.measure(s, from, out)
	return nil
}

// summon seats the players, and starts those that need it.
func (r *referee[S, M]) summon(ctx context.Context, out *outcome[S, M]) error {
	for seat, index := range r.playersOf(out) {
		r.turn = board.Seat(seat)
		player := r.players[index]
		p := sitter[S, M]{player: player, rng: rand.New(new(r.seats[seat].source)), left: r.Clock.Left}
		if starter, ok := player.(Starter[S, M]); ok {
			started, err := start(ctx, starter, max(startTime, r.Timeout))
			if err != nil {
				return faultOf(fmt.Errorf("it did not start: %w", err))
			}
			p.player, p.started = started, true
		}
		p.moveTime = cmp.Or(moveTime(p.player), moveTime(player))
		r.sitters = append(r.sitters, p)
	}
	return nil
}

func start[S board.State[S, M], M comparable](
	ctx context.Context, starter Starter[S, M], limit time.Duration,
) (search.Player[S, M], error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	a := callWithin(ctx, limit, func(ctx context.Context) (search.Player[S, M], error) {
		player, err := starter.Start(ctx)
		switch {
		case err != nil:
			return nil, err
		case player == nil:
			return nil, invalid("player: Start returned nil")
		case ctx.Err() != nil: // the referee may have stopped waiting
			closePlayer(ctx, player)
			return nil, ctx.Err()
		}
		return player, nil
	})
	return a.value, a.err
}

// dismiss closes the players that were started for the game.
func (r *referee[S, M]) dismiss(ctx context.Context) {
	for _, p := range r.sitters {
		if p.started {
			closePlayer(ctx, p.player)
		}
	}
}

func closePlayer[S board.State[S, M], M comparable](ctx context.Context, p search.Player[S, M]) {
	if closer, ok := p.(io.Closer); ok {
		callWithin(context.WithoutCancel(ctx), closeTime, func(context.Context) (struct{}, error) {
			return struct{}{}, closer.Close()
		})
	}
}

// note counts a position, and reports whether it has stood often enough for a draw.
func (r *referee[S, M]) note(s S) bool {
	if r.Repetitions == 0 {
		return false
	}
	r.seen[s]++
	return r.seen[s] >= r.Repetitions
}

// request is ask, for a supervised game. The player's failure is a *fault.
func (r *referee[S, M]) request(ctx context.Context, s S, moves []M, out *outcome[S, M]) (int, error) {
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	if r.note(s) {
		return 0, errRepetition
	}
	p := &r.sitters[r.turn]
	allowed, timed := p.moveTime, p.moveTime > 0
	if r.Clock.Left > 0 && (!timed || p.left < allowed) {
		allowed, timed = p.left, true
	}
	var flagFall time.Duration
	if timed {
		flagFall = max(allowed+r.Margin, 1)
	}
	limit := clock.Sooner(flagFall, r.Timeout)

	a := r.question(p, s, out.record).askWithin(ctx, limit)
	if err := ctx.Err(); err != nil {
		return 0, err // a search that was cut short still answers
	}
	spent := Times{Moves: 1, Total: a.took, Longest: a.took}
	if timed {
		spent.Overrun = max(0, a.took-max(allowed, 0))
	}
	out.times[r.turn].add(spent)
	p.left = min(p.left-a.took+r.Clock.Increment, maxTime)

	switch late := limit > 0 && a.took >= limit; {
	case late && limit == flagFall:
		cause := fmt.Errorf("no move in its %v and the margin of %v", max(allowed, 0).Round(time.Millisecond), r.Margin)
		return 0, &fault{ending: ByTime, cause: cause, late: true}
	case late:
		return 0, &fault{ending: BySilence, cause: fmt.Errorf("no move in %v", limit), late: true}
	case a.err != nil:
		return 0, faultOf(a.err)
	}
	if i := slices.Index(moves, a.value); i >= 0 {
		return i, nil
	}
	return 0, &fault{ending: ByIllegalMove, cause: refusal(s, a.value)}
}

// question is a call for a move. It shares no memory with the referee.
type question[S board.State[S, M], M comparable] struct {
	player   search.Player[S, M]
	request  search.Request[S, M]
	searches bool // the player needs more of the request than Choose takes
}

func (r *referee[S, M]) question(p *sitter[S, M], s S, record *board.Record[S, M]) question[S, M] {
	q := question[S, M]{player: p.player, request: search.Request[S, M]{State: s, Rand: p.rng}}
	if r.hider != nil {
		r.slot = s
		q.request.State = r.hider.View(r.turn)
	}
	if p.started || r.tellsHistory() {
		_, q.searches = p.player.(search.Searcher[S, M])
	}
	if !q.searches {
		return q
	}
	if r.hider == nil {
		q.request.History = record.Clone()
	}
	if r.Clock.Left > 0 {
		// A Left of 0 would mean no clock, and protocols count in milliseconds.
		q.request.Clock = search.Clock{Left: max(p.left, time.Millisecond), Increment: r.Clock.Increment}
	}
	return q
}

// askWithin times the answer, and gives up on it at the limit, of which 0 is none.
func (q question[S, M]) askWithin(ctx context.Context, limit time.Duration) answer[M] {
	if limit == 0 {
		return call(ctx, time.Now(), q.ask) // which keeps the question off the heap
	}
	return callWithin(ctx, limit, q.ask)
}

func (q question[S, M]) ask(ctx context.Context) (m M, err error) {
	if !q.searches {
		return q.player.Choose(ctx, q.request.State, q.request.Rand)
	}
	analysis, err := search.Best(ctx, q.player, q.request)
	if err != nil {
		return m, err
	}
	return analysis.Lines[0].Move, nil
}
