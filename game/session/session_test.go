package session_test

import (
	"context"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

func TestBadOptionsAreRefused(t *testing.T) {
	start := gametest.Must(parlor.Start("linksix"))
	for mention, o := range map[string]session.Options{
		"Seats":       {Seats: make([]session.Seat, 3)},
		"Clock":       {Clock: search.Clock{Left: -1}},
		"Increment":   {Clock: search.Clock{Increment: 1}},
		"Repetitions": {Repetitions: 1},
		"MaxMoves":    {MaxMoves: -1},
	} {
		_, err := session.New(start, o)
		gametest.ErrorIs(t, err, board.ErrInvalid, mention)
	}
	_, err := session.New(start, session.Options{Seats: []session.Seat{{Player: "harder"}}})
	gametest.ErrorIs(t, err, board.ErrSyntax, "seat 0", "harder")
	_, err = session.New(game.State{}, session.Options{})
	gametest.ErrorIs(t, err, board.ErrInvalid)
}

func TestWhatIsRefusedChangesNothing(t *testing.T) {
	s, other := begin(t, "turtle", session.Options{Throw: true}), begin(t, "turtle", session.Options{})
	before := s.String()
	gametest.ErrorIs(t, s.Play(0, "roll=6"), board.ErrIllegal, session.Roll)
	gametest.ErrorIs(t, s.Play(board.Chance, session.Roll), session.ErrOutOfTurn)
	for _, err := range []error{
		s.Resign(4), s.OfferDraw(-1), s.DeclineDraw(9), s.SetSeat(4, session.Seat{}), s.GoTo(nil), s.GoTo(new(session.Step)), s.GoTo(other.Current()),
		s.SetComment(other.At(0), "x"), s.SetMark(s.At(0), "!"), other.SetMark(other.At(1), "!!!"),
	} {
		gametest.ErrorIs(t, err, board.ErrInvalid)
	}
	gametest.Panics(t, "an Update for no seat", func() { s.Update(4, 0) })
	gametest.Equal(t, "the save", s.String(), before)
}

func TestAnotherMoveMakesTheOldLineAVariation(t *testing.T) {
	s := begin(t, "quoridor", session.Options{})
	play(t, s, "e2 e8 e3")
	end := s.Current()
	gametest.NoError(t, s.GoTo(s.At(1)))
	gametest.Equal(t, "undone", movetext(s), "1. e2 ({[%undone]} 1... e8 2. e3) *")
	play(t, s, "d9")
	gametest.Equal(t, "replaced", movetext(s), "1. e2 d9 (1... e8 2. e3) *")
	gametest.Equal(t, "Redo", s.Redo(), false)
	gametest.NoError(t, s.GoTo(end))
	gametest.Equal(t, "restored", movetext(s), "1. e2 e8 (1... d9) 2. e3 *")
	gametest.Equal(t, "the step before", end.Previous() == s.At(2) && s.At(4) == nil, true)
}

func TestVaryLeavesTheGameAlone(t *testing.T) {
	s := begin(t, "quinto", session.Options{})
	first := s.Current()
	playFirst(t, s, 2)
	version, moves := s.Version(), movesOf(s)
	other := first.State().Moves()[1].String()
	step := gametest.Must(s.Vary(first, other))
	gametest.Equal(t, "the game", []any{s.Version(), movesOf(s)}, []any{version, moves})
	gametest.Equal(t, "the same variation again", gametest.Must(s.Vary(s.At(0), other)) == step, true)

	gametest.NoError(t, s.GoTo(first))
	play(t, s, other)
	gametest.Equal(t, "the variation, played", s.Current() == step, true)
}

func TestTakeBackPassesOverTheBots(t *testing.T) {
	s := begin(t, "quoridor", session.Options{Seats: []session.Seat{{Player: "easy"}}})
	play(t, s, "e2")
	gametest.Equal(t, "with no move of a person's", s.TakeBack(), false)
	play(t, s, "e8 e3")
	gametest.Equal(t, "TakeBack", s.TakeBack(), true)
	gametest.Equal(t, "the moves", movesOf(s), "e2")
}

func TestNoUndo(t *testing.T) {
	s := begin(t, "quinto", session.Options{NoUndo: true})
	playFirst(t, s, 1)
	s = reload(t, s)
	gametest.Equal(t, "Undo", s.Undo() || s.TakeBack() || !s.Options().NoUndo, false)
	gametest.ErrorIs(t, s.GoTo(s.At(0)), session.ErrNoUndo)
	move := s.State().Moves()[0].String()
	_, err := s.Vary(s.Current(), move)
	gametest.ErrorIs(t, err, session.ErrNoUndo)
	gametest.NoError(t, s.Resign(0))
	_, err = s.Vary(s.Current().Previous(), move)
	gametest.NoError(t, err)
}

func TestARecordsDiceOutlastUndo(t *testing.T) {
	draws := func(s *session.Session) (list []string) {
		for _, step := range s.Steps() {
			if step.Seat() == board.Chance {
				list = append(list, step.Move().String())
			}
		}
		return list[:20]
	}
	played := begin(t, "quinto", session.Options{})
	playFirst(t, played, 12)
	s := load(t, played.Record().String())
	gametest.NoError(t, s.GoTo(s.At(0)))
	play(t, s, s.State().Moves()[1].String())
	s = reload(t, s)
	playFirst(t, s, 12)
	gametest.Equal(t, "the draws", draws(s), draws(played))
}

func TestTheClock(t *testing.T) {
	clock := newClock()
	s := begin(t, "quoridor", session.Options{Clock: search.Clock{Left: time.Minute}, Now: clock.now})
	clock.wait(10 * time.Second)
	s.Pause()
	clock.wait(time.Hour)
	_, running := s.Deadline()
	gametest.Equal(t, "running while paused", running, false)
	gametest.Equal(t, "the time that a save keeps", reload(t, s).Clock(0).Left, 50*time.Second)
	s.Resume()
	deadline, _ := s.Deadline()
	gametest.Equal(t, "the deadline", deadline.Sub(clock.now()), 50*time.Second)
	gametest.Equal(t, "the request's", s.Request().Clock.Left, 50*time.Second)

	clock.wait(50 * time.Second)
	gametest.ErrorIs(t, s.Play(0, "e2"), board.ErrOver)
	gametest.Equal(t, "the end", []any{s.Result(), s.Ending(), s.Clock(0).Left}, []any{board.Win(1), session.Timeout, time.Duration(0)})
}

func TestABotPlaysOnForOneWhoLeaves(t *testing.T) {
	s := begin(t, "quoridor:four size=5x5", session.Options{})
	gametest.NoError(t, s.Abandon(0))
	job, _ := s.Job()
	gametest.Equal(t, "the stand-in", []any{job.Seat, job.Player, s.Result().Over()}, []any{board.Seat(0), "medium", false})
	play(t, s, "c2 a2 b5 e2 c3 a1 a5 e1 c4 a2 a4 e2 c5")
	gametest.Equal(t, "the result of its win", reload(t, s).Result(), board.Draw(1, 2, 3))
	gametest.Equal(t, "the ending", s.Ending(), session.Rules)
}

func TestDrawOffers(t *testing.T) {
	s := begin(t, "quoridor", session.Options{})
	offers := func() []board.Seat { return reload(t, s).Update(0, 0).Offers }
	gametest.NoError(t, s.OfferDraw(0))
	play(t, s, "e2")
	gametest.Equal(t, "after its own move", offers(), []board.Seat{0})
	play(t, s, "e8")
	gametest.Equal(t, "after the other's", len(offers()), 0)
	gametest.NoError(t, s.OfferDraw(0))
	gametest.NoError(t, s.DeclineDraw(1))
	gametest.NoError(t, s.OfferDraw(1))
	gametest.Equal(t, "after declining", offers(), []board.Seat{1})
	gametest.NoError(t, s.OfferDraw(0))
	gametest.Equal(t, "the end", []any{s.Result(), s.Ending()}, []any{board.Draw(), session.Agreement})
	gametest.ErrorIs(t, begin(t, "accordion", session.Options{}).OfferDraw(0), board.ErrInvalid)
}

func TestDrawsByRule(t *testing.T) {
	for ending, o := range map[session.Ending]session.Options{session.Repetition: {Repetitions: 3}, session.Length: {MaxMoves: 8}} {
		s := begin(t, "quoridor", o)
		play(t, s, "e2 e8 e1 e9 e2")
		s = reload(t, s)
		play(t, s, "e8 e1")
		gametest.Equal(t, "a move before", s.Result().Over(), false)
		play(t, s, "e9")
		gametest.Equal(t, "the end", []any{s.Result(), reload(t, s).Ending()}, []any{board.Draw(), ending})
		gametest.Equal(t, "undone", s.Undo() && s.Record().Len() == 7, true)
		gametest.Equal(t, "redone", s.Redo() && s.Ending() == ending, true)
	}
}

func TestANewPlayerMakesAJobStale(t *testing.T) {
	s := begin(t, "quoridor", session.Options{Seats: []session.Seat{{Player: "easy"}}})
	play(t, s, "e2 e8")
	job, _ := s.Job()
	gametest.NoError(t, s.SetSeat(0, session.Seat{Name: "Robbie", Player: "easy"}))
	gametest.Equal(t, "the version after a new name", s.Version(), job.Version)
	gametest.NoError(t, s.SetSeat(0, session.Seat{Name: "Ann"}))
	gametest.ErrorIs(t, s.PlayAt(job.Version, job.Seat, gametest.Must(job.Think(t.Context()))), session.ErrStale)
	play(t, s, "e3")
	gametest.Equal(t, "the job's history", job.Request.History.Len(), 2)
	gametest.Equal(t, "a history with secrets", begin(t, "quinto", session.Options{}).Request().History == nil, true)
}

func TestBotsPlayEveryGameOut(t *testing.T) {
	for _, words := range []string{"quoridor:small", "quinto", "accordion deal=1", "linksix", "turtle"} {
		s := begin(t, words, session.Options{Throw: true})
		for seat := range board.Seat(s.State().Players()) {
			gametest.NoError(t, s.SetSeat(seat, session.Seat{Player: "easy"}))
		}
		stopped, stop := context.WithCancel(t.Context())
		stop()
		gametest.ErrorIs(t, s.PlayBots(stopped, nil), context.Canceled)
		gametest.NoError(t, s.PlayBots(t.Context(), gametest.Rand(1)))
		gametest.Equal(t, words, reload(t, s).Ending(), session.Rules)
	}
}

func TestAMatchOfLinkThreeSix(t *testing.T) {
	s := begin(t, "linksix", session.Options{})
	next := func() {
		version := s.Version()
		s = reload(t, gametest.Must(s.Rematch(session.RematchOptions{})))
		gametest.Equal(t, "the version", s.Version(), version+1)
	}
	next() // an unfinished game counts for nobody
	gametest.NoError(t, s.OfferDraw(0))
	gametest.NoError(t, s.OfferDraw(1))
	for _, loser := range []board.Seat{1, 0, 1, 1} {
		next()
		gametest.NoError(t, s.Resign(loser))
	}
	gametest.Equal(t, "the match", s.Match(), session.Match{Game: 5, Target: 3, Wins: []int{3, 1}, Ties: 1, Totals: []int{3, 1}, Over: true})
	next()
	gametest.Equal(t, "the next", s.Match(), session.Match{Game: 1, Target: 3, Wins: []int{0, 0}, Totals: []int{3, 1}})
}

func TestARematchsDice(t *testing.T) {
	s := begin(t, "quinto players=4", session.Options{})
	deal := func(o session.RematchOptions) string { return movesOf(gametest.Must(s.Rematch(o))) }
	gametest.Equal(t, "the same deal", deal(session.RematchOptions{SameDeal: true}), movesOf(s))
	gametest.Equal(t, "the same seed", deal(session.RematchOptions{Seed: new(uint64(1))}), movesOf(s))
	first, second := deal(session.RematchOptions{}), deal(session.RematchOptions{})
	if first == second {
		t.Errorf("the seed decides the rematch: %s", first)
	}
	_, err := s.Rematch(session.RematchOptions{Start: gametest.Must(parlor.Start("quinto"))})
	gametest.ErrorIs(t, err, board.ErrInvalid, "seats")
}

// shown returns all that leaves a session for a seat.
func shown(s *session.Session, seat board.Seat) string {
	update := gametest.Must(json.Marshal(s.Update(seat, 0)))
	out := string(update) + gametest.Must(s.Export(seat))
	if s.Turn() == seat {
		out += s.Request().State.String()
	}
	return out
}

func TestNothingShownDependsOnASecret(t *testing.T) {
	quinto := gametest.Must(parlor.Start("quinto")).String() + "\ndraw=5 draw=1 draw=2 draw=3 draw=4 draw=5 "
	for _, texts := range [][2]string{
		{
			quinto + "draw=7 draw=7 draw=7 draw=7 {four sevens} g7=5 draw=9 h7=5 (g8=5) draw=0",
			quinto + "draw=1 draw=2 draw=8 draw=9 g7=5 draw=9 h7=5? draw=6",
		},
		{
			"[Deal \"1\"]\n" + gametest.Must(parlor.Start("accordion cards=AS,2S,3S,4S")).String() + "\ndeal (deal deal deal)",
			gametest.Must(parlor.Start("accordion cards=AS,4S,2S,3S")).String() + "\ndeal",
		},
	} {
		first, second := load(t, texts[0]), load(t, texts[1])
		for _, seat := range []board.Seat{0, board.Nobody} {
			gametest.Equal(t, "what is shown", shown(first, seat), shown(second, seat))
		}
	}
}

func TestAnExportWithoutSecretsHasTheMoves(t *testing.T) {
	exported := gametest.Must(load(t, annotated).Export(1))
	s := load(t, exported)
	gametest.Equal(t, "the moves", movetext(s), "1. e2 {[%clk 0:04:58.5]} e8 {[%clk 0:04:58.5]} 2. d7h {[%clk 0:04:56.5]} {[%resignation 0]} 0-1")
	gametest.Equal(t, "the event and the seed", s.Tag("Event") != "" && !strings.Contains(exported, "seed"), true)
}

func TestAnUpdateHasOnlyWhatIsNew(t *testing.T) {
	s := begin(t, "quoridor", session.Options{})
	play(t, s, "e2 e8 e3")
	version := s.Version()
	s.Undo()
	play(t, s, "d2")
	u := s.Update(1, version)
	gametest.Equal(t, "the update", []any{u.Keep, u.Entries}, []any{2, []session.Entry{{Seat: 0, Move: "d2"}}})
	gametest.Equal(t, "what is kept from a version yet to come", s.Update(1, 99).Keep, 0)
	var received session.Update
	gametest.NoError(t, json.Unmarshal(gametest.Must(json.Marshal(u)), &received))
	gametest.Equal(t, "its JSON", received, u)
}
