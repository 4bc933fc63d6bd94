package ui

import (
	"context"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/search"
)

// Analysis is what the analysis mode shows beside the board.
type Analysis struct {
	Lines    []Line `json:"lines"` // best first
	Depth    int    `json:"depth"`
	Thinking bool   `json:"thinking"`
	// Branches are the moves that have been made in this position, in the game or on trial.
	Branches []Line `json:"branches"`
}

// Line is a move, which the target try:MOVE plays, and what the expert makes of it.
type Line struct {
	Move   string  `json:"move"`
	Label  string  `json:"label"`  // as in an Entry
	Chance float64 `json:"chance"` // the mover's, from 0 to 1
	Worth  string  `json:"worth"`  // that in words: a percentage, or a proved result
	Then   string  `json:"then,omitempty"`
}

// analysisLines is how many lines an analysis ranks, and thenMoves how far it shows each.
const analysisLines, thenMoves = 3, 6

// analysis is a screen's thinking about the position on its board.
type analysis struct {
	latest   Answer
	branches []Line
}

// analysisJob returns the work that the position on the board calls for, done or not.
func (s *Screen) analysisJob() (Job, bool) {
	if s.analysis == nil || !s.myTurn() {
		return Job{}, false
	}
	source := s.source()
	if source == (Source{}) {
		return Job{}, false
	}
	return Job{Task: TaskAnalyse, Source: source, Player: search.Expert.String()}, true
}

// analysed returns the latest answer about the position on the board, and whether more are to come.
func (s *Screen) analysed() (latest Answer, more bool) {
	job, ok := s.analysisJob()
	if !ok || s.analysis.latest.Job != job {
		return Answer{}, ok
	}
	return s.analysis.latest, s.analysis.latest.More
}

func (s *Screen) analysisScene() *Analysis {
	if s.analysis == nil {
		return nil
	}
	latest, more := s.analysed()
	return &Analysis{Lines: latest.Lines, Depth: latest.Depth, Thinking: more, Branches: s.analysis.branches}
}

func (s *Screen) markedLines() (marked []Marked) {
	latest, _ := s.analysed()
	kind := MarkedBest
	for _, line := range latest.Lines {
		marked, kind = append(marked, Marked{Move: line.Move, Kind: kind}), MarkedOther
	}
	return marked
}

func (s *Screen) suggestBestLine() {
	if latest, _ := s.analysed(); len(latest.Lines) > 0 {
		s.giveHint(latest.Lines[0].Move)
	} else {
		s.ask(TaskHint)
	}
}

// try plays a move that the analysis lists.
func (s *Screen) try(move string) {
	if s.analysis != nil {
		s.send(move)
	}
}

// analysisTimes are the limits of one search after another, since many a bot
// answers only at the end of its work. The last is none.
var analysisTimes = []time.Duration{50 * time.Millisecond, 400 * time.Millisecond, 0}

// analyse yields the best lines of a position as they deepen.
func analyse(ctx context.Context, player game.Player, r search.Request[game.State, game.Move], yield func(Answer) bool) {
	if r.State.Turn() == board.Chance {
		yield(Answer{})
		return
	}
	var last Answer
	shownDepth := 0
	for _, limit := range analysisTimes {
		r.Lines, r.Limits.Time, r.Rand = analysisLines, limit, rand.New(rand.NewPCG(0, 0))
		began := time.Now()
		for found, err := range player.Search(ctx, r) {
			if err != nil {
				yield(failed(err))
				return
			}
			last = Answer{Lines: linesOf(found), Depth: found.Depth, More: true}
			if last.Depth >= shownDepth && !yield(last) {
				return
			}
			shownDepth = max(shownDepth, last.Depth)
		}
		if time.Since(began) < limit/2 {
			break // it needed no more time
		}
	}
	last.More = false
	yield(last)
}

func linesOf(found search.Analysis[game.Move]) (lines []Line) {
	for _, line := range found.Lines {
		lines = append(lines, lineOf(line))
	}
	return lines
}

func lineOf(found search.Line[game.Move]) Line {
	line := Line{Move: found.Move.String(), Chance: (found.Value + 1) / 2}
	line.Worth = percent(line.Chance)
	switch {
	case found.Exact && found.Value == 1:
		line.Worth = "wins"
	case found.Exact && found.Value == -1:
		line.Worth = "loses"
	}
	var then []string
	for _, m := range found.Then[:min(len(found.Then), thenMoves)] {
		then = append(then, m.String())
	}
	line.Then = strings.Join(then, " ")
	return line
}

// labelled returns a line of a position with its Label, which may hold a player's name.
func (line Line) labelled(s game.State, players []Player) Line {
	line.Label = line.Move
	m, err := s.ParseMove(line.Move)
	if label := screenOf(s.Game()).label; label != nil && err == nil {
		line.Label = label(m, players)
	}
	return line
}
