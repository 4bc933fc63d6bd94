package ui

import (
	"context"
	"math/rand/v2"
	"strings"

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
	if s.analysis == nil || !s.myTurn() || s.source() == (Source{}) {
		return Job{}, false
	}
	return Job{Task: TaskAnalyse, Source: s.source(), Player: search.Expert.String()}, true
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
		s.Say(Good, "Hint: "+s.input.suggest(latest.Lines[0].Move)+".")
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

// analyse yields the best lines of a position as they deepen.
func analyse(ctx context.Context, player game.Player, r search.Request[game.State, game.Move], yield func(Answer) bool) {
	var last Answer
	if r.State.Turn() != board.Chance {
		r.Lines, r.Rand = analysisLines, rand.New(rand.NewPCG(0, 0))
		for found, err := range player.Search(ctx, r) {
			if err != nil {
				yield(failed(err))
				return
			}
			last = Answer{Depth: found.Depth, More: true}
			for _, line := range found.Lines {
				last.Lines = append(last.Lines, lineOf(line))
			}
			if !yield(last) {
				return
			}
		}
	}
	last.More = false
	yield(last)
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
