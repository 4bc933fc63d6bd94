package ui

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/search"
)

// GameReview is the expert's opinion of a finished game, as far as it has got.
type GameReview struct {
	Judged int          `json:"judged"` // lines of the log
	Done   bool         `json:"done"`
	Seats  []SeatReview `json:"seats"`
}

// SeatReview is how one seat played.
type SeatReview struct {
	// Chances are the seat's after some lines of the log, in order.
	Chances      []Point `json:"chances"`
	Inaccuracies int     `json:"inaccuracies"`
	Mistakes     int     `json:"mistakes"`
	Blunders     int     `json:"blunders"`
}

// Point is a seat's chance of winning, from 0 to 1, after a line of the log.
type Point struct {
	Line   int     `json:"line"`
	Chance float64 `json:"chance"`
}

// Verdict is a [search.Verdict] that travels as JSON.
type Verdict struct {
	Index  int    `json:"index"` // of the move in the record
	Played Line   `json:"played"`
	Best   Line   `json:"best"`
	Mark   string `json:"mark,omitempty"`
}

// reviewTime bounds each search of a review, so that a phone too gets through a game in a minute or so.
const reviewTime = 250 * time.Millisecond

// judge yields a verdict on each decision of a game.
func judge(ctx context.Context, player game.Player, record *game.Record, yield func(Answer) bool) {
	for v, err := range search.Review(ctx, player, record, search.Limits{Time: reviewTime}) {
		if err != nil {
			yield(failed(err))
			return
		}
		verdict := Verdict{Index: v.Index, Played: lineOf(v.Played), Best: lineOf(v.Best), Mark: v.Mark.String()}
		if !yield(Answer{Verdict: &verdict, More: true}) {
			return
		}
	}
	yield(Answer{})
}

// review is a Local's record of the verdicts on its game.
type review struct {
	job      Job
	moves    []*session.Step // by their index in the record
	verdicts map[*session.Step]Verdict
	done     bool
}

// startReview judges the game, and once that has begun goes from one mistake to the next.
func (l *Local) startReview() {
	switch {
	case !l.host.Result().Over():
		l.Say(Plain, "A game is reviewed once it is over.")
	case l.review == nil:
		l.endAnalysis()
		source := Source{Game: l.host.State().Game().Name(), Save: l.host.String()}
		isNoMove := func(step *session.Step) bool { return step.Move() == game.Move{} }
		l.review = &review{
			job:      Job{Task: TaskReview, Version: l.host.Version(), Source: source, Player: search.Expert.String()},
			moves:    slices.DeleteFunc(l.host.Steps(), isNoMove),
			verdicts: map[*session.Step]Verdict{},
		}
		l.refresh()
	default:
		l.endAnalysis()
		l.refresh()
		l.screen.nextMistake()
	}
}

func (r *review) take(a Answer, players []Player) {
	if a.Verdict != nil && a.Verdict.Index < len(r.moves) {
		verdict, step := *a.Verdict, r.moves[a.Verdict.Index]
		verdict.Best = verdict.Best.labelled(step.Previous().State(), players)
		r.verdicts[step] = verdict
	}
	r.done = !a.More
}

// annotate writes the verdicts into a move list, and sums them up.
func (r *review) annotate(log []Entry, lines []logLine, seats int) *GameReview {
	summary := &GameReview{Done: r.done, Seats: make([]SeatReview, seats)}
	for i, line := range lines {
		verdict, ok := r.verdicts[line.step]
		if !ok {
			continue
		}
		summary.Judged = i + 1
		summary.Seats[line.Seat].count(verdict.Mark)
		if verdict.Mark != "" {
			log[i].Mark, log[i].Better, log[i].Worth = verdict.Mark, &verdict.Best, verdict.Played.Worth
		}
	}
	if r.done {
		summary.Judged = len(lines)
	}
	r.plot(summary, lines[:summary.Judged])
	return summary
}

func (s *SeatReview) count(mark string) {
	switch mark {
	case search.Inaccuracy.String():
		s.Inaccuracies++
	case search.Mistake.String():
		s.Mistakes++
	case search.Blunder.String():
		s.Blunders++
	}
}

// plot fills in the chances. Where seats throw dice, most lines are no decision
// and have no verdict, so there the game's own evaluation is drawn.
func (r *review) plot(summary *GameReview, lines []logLine) {
	byEvaluation := slices.ContainsFunc(lines, isThrow) && !lines[0].end.State().Lacks(board.Evaluates)
	for i, line := range lines {
		add := func(seat board.Seat, chance float64) {
			summary.Seats[seat].Chances = append(summary.Seats[seat].Chances, Point{Line: i, Chance: chance})
		}
		verdict, judged := r.verdicts[line.step]
		switch {
		case byEvaluation:
			state := line.end.State()
			for seat := range board.Seat(len(summary.Seats)) {
				add(seat, (state.Evaluate(seat)+1)/2)
			}
		case judged && len(summary.Seats) == 2:
			add(line.Seat, verdict.Played.Chance)
			add(1-line.Seat, 1-verdict.Played.Chance)
		case judged:
			add(line.Seat, verdict.Played.Chance)
		}
	}
}

// nextMistake looks at the next marked move, and after the last at the first.
func (s *Screen) nextMistake() {
	log := s.present.Log
	for i := range log {
		if line := (s.pointed() + 1 + i) % len(log); log[line].Better != nil {
			s.lookAt(line + 1)
			return
		}
	}
	if s.review.Done {
		s.Say(Good, "The review found no mistakes.")
	} else {
		s.Say(Plain, "The review has found no mistake so far.")
	}
}

var markNames = map[string]string{
	search.Inaccuracy.String(): "An inaccuracy",
	search.Mistake.String():    "A mistake",
	search.Blunder.String():    "A blunder",
}

// judgement says what is known of the worth of the move that is being looked at.
func (s *Screen) judgement(e Entry) string {
	switch {
	case !s.history.open:
	case e.Better != nil:
		return fmt.Sprintf("%s (%s): better was %s (%s).", markNames[e.Mark], e.Worth, e.Better.Label, e.Better.Worth)
	case e.Review != nil && e.Review.Optimal:
		return "No move scored more."
	case e.Review != nil && s.analysis == nil:
		return fmt.Sprintf("The best move, shown on the board, scored %d.", e.Review.Points)
	}
	return ""
}

func percent(chance float64) string { return fmt.Sprintf("%.0f%%", math.Round(100*chance)) }
