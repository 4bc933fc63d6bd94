package session_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

// frame is all of a game between two decisions. The model is a stack of them.
type frame struct {
	state  game.State
	clocks []time.Duration
	gone   []board.Seat
	agreed bool
	draws  int
}

func (f frame) stayers() (seats []board.Seat) {
	for seat := range board.Seat(f.state.Players()) {
		if !slices.Contains(f.gone, seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// payoffs is the result, or nil while the game goes on.
func (f frame) payoffs() []float64 {
	stayers, rules := f.stayers(), f.state.Result()
	alone := len(f.gone) > 0 && len(stayers) <= 1
	if !alone && !f.agreed && !rules.Over() {
		return nil
	}
	best := slices.DeleteFunc(f.stayers(), func(seat board.Seat) bool { return rules.Payoff(seat) < 0 })
	payoffs := slices.Repeat([]float64{-1}, f.state.Players())
	for _, seat := range stayers {
		switch {
		case alone:
			payoffs[seat] = 1
		case f.agreed, len(f.gone) > 0 && len(best) == 0:
			payoffs[seat] = 0
		case len(f.gone) > 0 && slices.Equal(best, []board.Seat{seat}):
			payoffs[seat] = 1
		default:
			payoffs[seat] = rules.Payoff(seat)
		}
	}
	return payoffs
}

// model plays beside a session.
type model struct {
	s       *session.Session
	options session.Options
	clock   *fakeClock

	past   []frame // the last is the present
	future []frame // what Redo brings back first is the last
	unsure bool    // whether old lines may lie beyond the future
	spent  time.Duration
	paused bool
	dice   []string // each chance move, by its number

	seen     map[board.Seat][]session.Entry // as each seat has built it from updates
	versions map[board.Seat]int
}

func (m *model) now() frame { return m.past[len(m.past)-1] }

func (m *model) actor() board.Seat {
	if m.options.Throw {
		return m.now().state.Actor()
	}
	return m.now().state.Turn()
}

func (m *model) ticking() bool {
	return m.options.Clock.Left > 0 && m.now().payoffs() == nil && !slices.Contains(m.now().gone, m.actor())
}

func (m *model) fork() frame {
	next := m.now()
	next.clocks, next.gone = slices.Clone(next.clocks), slices.Clone(next.gone)
	return next
}

// follow plays the session's chance moves, each of which must be as it was the first time.
func (m *model) follow(t *rapid.T, f *frame) {
	number := 0
	for before, move := range m.s.Record().All() {
		if before.Turn() != board.Chance {
			continue
		}
		if number == len(m.dice) {
			m.dice = append(m.dice, move.String())
		}
		gametest.Equal(t, "a chance move", move.String(), m.dice[number])
		if number == f.draws {
			f.state = gametest.Must(f.state.Play(move))
			f.draws++
		}
		number++
	}
}

func (m *model) play(t *rapid.T) {
	if m.now().payoffs() != nil {
		gametest.ErrorIs(t, m.s.Play(0, "pass"), board.ErrOver)
		return
	}
	seat, next, word := m.actor(), m.fork(), session.Roll
	if next.state.Turn() != board.Chance {
		moves := next.state.Moves()
		move := moves[rapid.IntRange(0, len(moves)-1).Draw(t, "move")]
		word, next.state = move.String(), next.state.Next(move)
	}
	if m.ticking() {
		next.clocks[seat] += m.options.Clock.Increment - m.spent
	}
	version := m.s.Version()
	gametest.ErrorIs(t, m.s.Play(seat+1, word), session.ErrOutOfTurn)
	gametest.NoError(t, m.s.PlayAt(version, seat, word))
	gametest.ErrorIs(t, m.s.PlayAt(version, seat, word), session.ErrStale)
	m.follow(t, &next)
	m.past, m.future, m.spent, m.paused = append(m.past, next), nil, 0, false
}

func (m *model) resign(t *rapid.T) {
	seat := board.Seat(rapid.IntRange(0, m.now().state.Players()-1).Draw(t, "seat"))
	err := m.s.Resign(seat)
	if m.now().payoffs() != nil || slices.Contains(m.now().gone, seat) {
		gametest.ErrorIs(t, err, board.ErrOver)
		return
	}
	gametest.NoError(t, err)
	m.leave(seat)
}

func (m *model) leave(seat board.Seat) {
	next := m.fork()
	next.gone = append(next.gone, seat)
	m.past, m.future = append(m.past, next), nil
}

func (m *model) agree(t *rapid.T) {
	if m.now().payoffs() != nil || m.now().state.Players() == 1 {
		t.Skip()
	}
	for _, seat := range m.now().stayers() {
		gametest.Equal(t, "over before all agree", m.s.Result().Over(), false)
		gametest.NoError(t, m.s.OfferDraw(seat))
	}
	next := m.fork()
	next.agreed = true
	m.past, m.future = append(m.past, next), nil
}

func (m *model) tick(t *rapid.T) {
	wait := time.Duration(rapid.IntRange(1, 40_000).Draw(t, "ms")) * time.Millisecond
	m.clock.wait(wait)
	if !m.ticking() || m.paused {
		return
	}
	seat := m.actor()
	m.spent += wait
	if m.spent >= m.now().clocks[seat] {
		m.leave(seat)
		m.now().clocks[seat] = 0
	}
}

func (m *model) undo(t *rapid.T) {
	gametest.Equal(t, "Undo", m.s.Undo(), len(m.past) > 1)
	if len(m.past) > 1 {
		m.future = append(m.future, m.now())
		m.past, m.spent, m.unsure = m.past[:len(m.past)-1], 0, true
	}
}

func (m *model) redo(t *rapid.T) {
	if len(m.future) == 0 && m.unsure {
		t.Skip()
	}
	gametest.Equal(t, "Redo", m.s.Redo(), len(m.future) > 0)
	if last := len(m.future) - 1; last >= 0 {
		m.past, m.future, m.spent = append(m.past, m.future[last]), m.future[:last], 0
	}
}

func (m *model) reload(t *rapid.T) {
	saved := m.s.String()
	loaded, err := session.Loader{Games: parlor.Games(), Options: session.Options{Now: m.clock.now}}.Load(saved)
	if err != nil {
		t.Fatalf("%v\n%s", err, saved)
	}
	gametest.Equal(t, "the save, saved again", loaded.String(), saved)
	gametest.Equal(t, "the version", loaded.Version(), m.s.Version())
	record, err := loaded.State().Game().ParseRecord(saved, "")
	if err != nil {
		t.Fatalf("%v\n%s", err, saved)
	}
	gametest.Equal(t, "the main line", record.String(), m.s.Record().String())
	loaded.Resume()
	m.s, m.paused = loaded, false
}

// listen brings a seat up to date, as a front end would.
func (m *model) listen(t *rapid.T) {
	seat := viewer(t, m.now().state)
	update := m.s.Update(seat, m.versions[seat])
	m.seen[seat], m.versions[seat] = append(m.seen[seat][:update.Keep], update.Entries...), update.Version

	var got, want []string
	for _, entry := range m.seen[seat] {
		if entry.Event == "" {
			got = append(got, entry.Move)
		}
	}
	for _, move := range m.s.Record().Seen(seat) {
		want = append(want, move)
	}
	gametest.Equal(t, "the moves from updates", got, want)
	gametest.Equal(t, "the entries", len(m.seen[seat]), len(m.s.Steps())-1)
	gametest.Equal(t, "the view", update.Position, m.now().state.View(seat).String())

	exported, err := m.s.Export(seat)
	gametest.NoError(t, err)
	loaded, err := parlor.Load(exported)
	if err != nil {
		t.Fatalf("%v\n%s", err, exported)
	}
	gametest.Equal(t, "the export's view", loaded.State().View(seat).String(), update.Position)
	gametest.Equal(t, "the export's result", loaded.Result().String(), update.Result.String())
	gametest.Equal(t, "the export's clocks", loaded.Update(seat, 0).Clocks, update.Clocks)
	if job, ok := m.s.Job(); ok && job.Seat == seat {
		sent, _ := loaded.Job()
		gametest.Equal(t, "the export's job", fmt.Sprint(sent), fmt.Sprint(job))
	}
}

// peek changes a secret in the save. If the seat sees the same game, it must be shown the same.
func (m *model) peek(t *rapid.T) {
	seat, saved := viewer(t, m.now().state), m.s.String()
	altered := seedField.ReplaceAllString(saved, "seed=7")
	altered = lastCards.ReplaceAllString(altered, "$2,$1 piles")
	if draws := drawnTile.FindAllStringIndex(altered, -1); len(draws) > 0 {
		end := rapid.SampledFrom(draws).Draw(t, "draw")[1]
		altered = altered[:end-1] + strconv.Itoa(rapid.IntRange(0, 9).Draw(t, "tile")) + altered[end:]
	}
	other, err := parlor.Load(altered)
	if err != nil || witnessed(other, seat) != witnessed(m.s, seat) {
		t.Skip()
	}
	gametest.Equal(t, "what is shown", shown(other, seat), shown(gametest.Must(parlor.Load(saved)), seat))
}

var (
	seedField = regexp.MustCompile(`seed=\d+`)
	lastCards = regexp.MustCompile(`(\w\w),(\w\w) piles`)
	drawnTile = regexp.MustCompile(`draw=\d\b`)
)

// witnessed lists a seat's view of each position.
func witnessed(s *session.Session, seat board.Seat) string {
	var views strings.Builder
	for _, step := range s.Steps() {
		views.WriteString(step.State().View(seat).String())
	}
	return views.String()
}

func viewer(t *rapid.T, state game.State) board.Seat {
	seat := board.Seat(rapid.IntRange(-1, state.Players()-1).Draw(t, "viewer"))
	if seat < 0 {
		return board.Nobody
	}
	return seat
}

func (m *model) check(t *rapid.T) {
	now := m.now()
	m.paused = m.paused || now.payoffs() != nil
	gametest.Equal(t, "the position", m.s.State().String(), now.state.String())
	gametest.Equal(t, "the current step's", m.s.Current().State().String(), now.state.String())
	var payoffs []float64
	for seat := range board.Seat(now.state.Players()) {
		if result := m.s.Result(); result.Over() {
			payoffs = append(payoffs, result.Payoff(seat))
		}
		want := now.clocks[seat]
		if seat == m.actor() && (m.ticking() || now.payoffs() != nil) {
			want = max(want-m.spent, 0)
		}
		if !slices.Contains(now.gone, seat) {
			gametest.Equal(t, "a clock", m.s.Clock(seat).Left, want)
		}
	}
	gametest.Equal(t, "the payoffs", payoffs, now.payoffs())
	job, isBot := m.s.Job()
	gametest.Equal(t, "whether a bot is to move", isBot, payoffs == nil && slices.Contains(now.gone, m.actor()))
	if isBot && job.Request.State != now.state.View(job.Seat) {
		t.Fatalf("the bot is shown %v", job.Request.State)
	}
	if err := job.Request.Validate(); isBot && err != nil && !errors.Is(err, search.ErrNoChoice) {
		t.Fatal(err)
	}
}

func TestASessionAgreesWithItsModel(t *testing.T) {
	starts := []string{
		"quoridor size=3x3 walls=1", "quoridor:four size=3x3 walls=1", "quoridor",
		"quinto", "quinto players=3 tiles=2,1,1,1,1,9,1,1,1,1 hand-size=2",
		"accordion", "accordion deal=7 take=5", "linksix size=3x3", "turtle:two", "turtle",
	}
	gametest.Check(t, func(t *rapid.T) {
		start := gametest.Must(parlor.Start(rapid.SampledFrom(starts).Draw(t, "game")))
		m := &model{clock: newClock(), seen: map[board.Seat][]session.Entry{}, versions: map[board.Seat]int{}}
		m.options = session.Options{Seed: new(rapid.Uint64().Draw(t, "seed")), Now: m.clock.now, Throw: rapid.Bool().Draw(t, "throw")}
		m.options.DiceByMove = rapid.Bool().Draw(t, "dice by move")
		if rapid.Bool().Draw(t, "timed") {
			m.options.Clock = search.Clock{Left: time.Minute, Increment: 1500 * time.Millisecond}
		}
		m.s = gametest.Must(session.New(start, m.options))
		first := frame{state: start, clocks: slices.Repeat([]time.Duration{m.options.Clock.Left}, start.Players())}
		m.follow(t, &first)
		m.past = []frame{first}
		t.Repeat(map[string]func(*rapid.T){
			"play": m.play,
			"play on": func(t *rapid.T) {
				for range 6 {
					m.play(t)
				}
			},
			"undo": m.undo, "redo": m.redo, "resign": m.resign, "agree": m.agree,
			"tick": m.tick, "reload": m.reload, "listen": m.listen, "peek": m.peek, "": m.check,
		})
	})
}
