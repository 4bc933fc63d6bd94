package match

import (
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/search/arena"
)

// brief is the line of progress.
func (r *report) brief(s arena.Standings) string {
	name, t := label(r.Players[0].Name), s.Player(0).Tally
	if len(r.Players) == 1 && r.seats() > 1 {
		name, t = "seat 0", s.Seat(0).Tally
	}
	line := fmt.Sprintf("%s has won %d, drawn %d and lost %d", name, t.Wins, t.Draws, t.Losses)
	if test := r.testOf(s); test != nil {
		line += "; " + test.String()
	}
	return line
}

func (t *test) String() string { return fmt.Sprintf("LLR %.2f (%.2f, %.2f)", t.LLR, t.Lower, t.Upper) }

func (r *report) notesOnGames() []string {
	notes := []string{"Intervals are 95%. A draw counts half, a forfeit is a loss, and unfinished games are left out."}
	if r.roundRobin() {
		notes = append(notes, "Elo is measured from the mean of the players.")
	}
	if p := r.Players[0]; len(r.Tables) == 1 && p.Pentanomial != (arena.Pentanomial{}) {
		notes = append(notes, fmt.Sprintf("Pairs in which %s scored 0, 0.5, 1, 1.5 and 2: %v.", label(p.Name), p.Pentanomial))
	}
	if l := r.Lengths; l.Games > 0 {
		mean, deviation := l.Mean()
		notes = append(notes, fmt.Sprintf("Moves in a game: %.1f on average, deviation %.1f, from %d to %d.",
			mean, deviation, l.Shortest, l.Longest))
	}
	if a := r.Adjudicated; a != (arena.Adjudicated{}) {
		notes = append(notes, fmt.Sprintf("Games adjudicated: %d by repetition, %d by length.", a.Repetition, a.Length))
	}
	return notes
}

func (r *report) notesOnRepeats() (notes []string) {
	games, among := r.Tables[0].Games(), ""
	if games > fingerprinted {
		among = fmt.Sprint(" of the first ", fingerprinted)
	}
	if r.Repeats > 0 {
		notes = append(notes, fmt.Sprintf("Games that repeat an earlier one: %d%s. ", r.Repeats, among)+
			"They add nothing, and can make the intervals too narrow; raise -opening.")
	}
	if book := r.Run.Openings.Count; book > 0 && r.Run.Opening == 0 && games > max(book*r.seats(), fingerprinted) {
		notes = append(notes, "The book ran out and was used again, so players that always answer alike repeated games.")
	}
	return notes
}

func (r *report) notesOnFaults() (notes []string) {
	for _, p := range r.Players {
		// Each move may be within the margin, and all of them far over the time.
		if t := p.Times; t.Overrun > t.Total/3 {
			notes = append(notes, fmt.Sprintf("%s spent %.0f%% of its thinking beyond its time.",
				label(p.Name), 100*t.Overrun.Seconds()/t.Total.Seconds()))
		}
		if p.Forfeits > 0 {
			notes = append(notes, fmt.Sprintf("%s forfeited %s.", label(p.Name), kinds(p.Faults)))
		}
	}
	for _, f := range r.Forfeits {
		notes = append(notes, fmt.Sprintf("Game %d was forfeited by %s: %s", f.Game, label(r.Players[f.Player].Name), f.Cause))
	}
	return notes
}

func kinds(f arena.Faults) string {
	var parts []string
	note := func(games int, ending arena.Ending) {
		if games > 0 {
			parts = append(parts, fmt.Sprintf("%d by %s", games, ending))
		}
	}
	note(f.Crashes, arena.ByCrash)
	note(f.IllegalMoves, arena.ByIllegalMove)
	note(f.Silences, arena.BySilence)
	note(f.Oversteps, arena.ByTime)
	return strings.Join(parts, ", ")
}

func (r *report) notesOnTest() []string {
	if r.Test == nil {
		return nil
	}
	sprt, name, model := r.Run.SPRT, label(r.Players[0].Name), "normalized Elo"
	if sprt.Logistic {
		model = "Elo"
	}
	verdict := "It has not decided: play more games."
	switch r.Test.Decision {
	case arena.AcceptH0:
		verdict = fmt.Sprintf("H0 is accepted: %s fails, with a lead of less than %v.", name, sprt.Elo1)
	case arena.AcceptH1:
		verdict = fmt.Sprintf("H1 is accepted: %s passes, with a lead of more than %v.", name, sprt.Elo0)
	}
	if 2*r.Repeats > min(r.games(), fingerprinted) {
		verdict += " Do not trust this: most games are repeats."
	}
	return []string{fmt.Sprintf("SPRT of [%v, %v] %s: %v. %s", sprt.Elo0, sprt.Elo1, model, r.Test, verdict)}
}
