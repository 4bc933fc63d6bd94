package survey

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/examples/balance/internal/report"
	"github.com/go-parlor/parlor/examples/balance/internal/stats"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/search/arena"
)

// questionIDs name the page's sections and their CSV files, which a sweep must not take.
var questionIDs = []string{"board", "unfinished", "seats", "length", "skill", "lead", "choices", "repeats", "time"}

func (s *Survey) report() report.Report {
	players, games := report.Plural(s.seats(), "player"), report.Plural(s.main.games, "game")
	r := report.Report{
		Title:     s.title,
		Setup:     fmt.Sprintf("%s, the %s policy, %s, seed %d", players, s.policy, games, s.main.options.Seed),
		Rules:     s.game.HowToPlay(),
		Footer:    strings.TrimSuffix(s.game.Title()+", "+s.game.Credit(), ", ") + ".",
		Headlines: s.headlines(),
		Positions: s.positions(),
	}
	if s.main.unfinished > 0 {
		r.Findings = append(r.Findings, s.endless())
	}
	if s.main.finished() > 0 {
		r.Findings = append(r.Findings, s.seatsFinding(), s.length())
	}
	if len(s.ladder) > 0 {
		r.Findings = append(r.Findings, s.skill())
	}
	if s.main.finished() > 0 {
		r.Findings = append(r.Findings, s.lead())
	}
	if s.main.games > 0 {
		r.Findings = append(r.Findings, s.choices())
	}
	for _, sw := range s.sweeps {
		r.Findings = append(r.Findings, s.sweepFinding(sw))
	}
	if s.main.unvaried != nil || s.main.options.Opening > 0 || s.main.repeating() {
		r.Findings = append(r.Findings, s.repeats())
	}
	if slices.ContainsFunc(s.batches(), func(b *batch) bool { return b.outOfTime }) {
		r.Findings = append(r.Findings, s.shortfall())
	}
	return r
}

// describeStart names the game with all that sets it apart from the standard one.
func describeStart(start *cli.Start) string {
	title := start.Game.Title()
	if start.Name != start.Game.Variants()[0].Name {
		title += " (" + cmp.Or(start.Title, start.Name) + ")"
	}
	if settings := DescribeSettings(start); settings != "" {
		title += " with " + settings
	}
	if start.Text != "" {
		title += ", from a given position"
	}
	return title
}

// DescribeSettings lists the settings that were typed, apart from some.
func DescribeSettings(start *cli.Start, except ...string) string {
	var words []string
	for _, name := range slices.Sorted(maps.Keys(start.More)) {
		if !slices.Contains(except, name) {
			words = append(words, name+"="+report.Shorten(start.More[name], 40))
		}
	}
	return strings.Join(words, " ")
}

func (s *Survey) headlines() (all []report.Headline) {
	first := "of the wins go to seat 0"
	leader := "of leaders at half time lose"
	if s.seats() == 1 {
		first, leader = "of games are won", "of games that are ahead at half time are lost"
	}
	add := func(e arena.Estimate, format func(float64) string, meaning string) {
		if stats.Known(e) {
			h := report.Headline{Figure: format(e.Value), Meaning: meaning}
			if low, high := format(e.Low), format(e.High); stats.Bounded(e) && low != high {
				h.Meaning += fmt.Sprintf(" (%s to %s)", low, high)
			}
			all = append(all, h)
		}
	}
	add(s.main.seatShare(0), report.Percent, first)
	add(s.main.medianTurns(), report.Whole, "turns in a typical game")
	add(s.main.lossRate(s.main.leaderLoses()), report.Percent, leader)
	add(s.main.branching(), report.Tenths, "legal moves to choose from, on average")
	return all
}

// positions shows the kept game whose length is nearest the median, or else the start.
func (s *Survey) positions() []report.Position {
	show := func(caption string, state game.State) report.Position {
		return report.Position{Caption: caption, SVG: report.Inline(state.SVG())}
	}
	if len(s.main.kept) == 0 {
		return []report.Position{show("The start", s.main.start)}
	}
	median := s.main.turns.Quantile(0.5)
	distance := func(t timeline) float64 { return math.Abs(float64(len(t.turns) - median)) }
	typical := slices.MinFunc(s.main.kept, func(a, b timeline) int { return cmp.Compare(distance(a), distance(b)) })
	half := typical.turnAt(stages[halfTime])
	return []report.Position{
		show("A typical game at half time, after "+report.Plural(half, "turn"), typical.after(half)),
		show("Its end, after "+report.Plural(len(typical.turns), "turn"), typical.end),
	}
}

func (s *Survey) endless() report.Finding {
	f := report.Finding{ID: "unfinished", Question: "Do games end?", Verdict: "Not always."}
	f.Answer = fmt.Sprintf("%s of %s were unfinished after %s. Only the count of choices includes those.",
		report.Whole(float64(s.main.unfinished)), report.Plural(s.main.games, "game"),
		report.Plural(s.main.options.MaxMoves, "move"))
	f.Method = "If games are only long, raise -max-moves: leaving out the longest makes the rest look short."
	switch {
	case s.main.finished() == 0:
		f.Verdict = "No: none did."
	case !s.main.mostlyEnd():
		f.Verdict = "Seldom."
	}
	return f
}

func (s *Survey) repeats() report.Finding {
	b := s.main
	f := report.Finding{ID: "repeats", Question: "Do the games differ?", Verdict: "Mostly."}
	f.Answer = fmt.Sprintf("%s of the games differ from all before them.", report.Percent(b.distinct()))
	if b.options.Opening > 0 {
		opening := report.Plural(b.options.Opening, "random move")
		f.Verdict = fmt.Sprintf("Yes, after %s.", opening)
		f.Answer += fmt.Sprintf(" Each opens with %s, which can blur a seat's edge; -opening sets how many.", opening)
	}
	if b.games == 0 {
		f.Answer = "No game with a random opening was over in time."
	}
	if b.repeating() {
		f.Verdict = fmt.Sprintf("Often not: only %s came up.", report.Plural(len(b.fingerprints), "different game"))
	}
	if first := b.unvaried; first != nil {
		f.Answer += fmt.Sprintf(" Left to themselves, the bots' first %d games held %s",
			first.games, report.Plural(len(first.fingerprints), "different one"))
		best, _ := first.extremeSeats()
		f.Answer += fmt.Sprintf(", and seat %d won %d of the %d.", best, first.bySeat[best].wins, first.games)
	}
	if !b.hasChance {
		f.Method = "A repeat says nothing new, so the intervals are as wide as for the different games alone."
	}
	return f
}

func (s *Survey) shortfall() report.Finding {
	var cut []string
	for _, b := range s.batches() {
		if b.outOfTime {
			played, planned := report.Whole(float64(b.games)), report.Whole(float64(b.options.Games))
			cut = append(cut, fmt.Sprintf("%s (%s of %s)", b.title(), played, planned))
		}
	}
	return report.Finding{
		ID:       "time",
		Question: "Were all the games played?",
		Verdict:  fmt.Sprintf("No: %v was too short.", s.timeLimit),
		Answer: listing("Cut short", cut) + " The intervals allow for that. " +
			"For more, raise -time or choose a quicker -policy; for a report that repeats exactly, give -games alone.",
	}
}

// Extend adds a survey's findings to a report of the game's own. Where both ask
// the same question, the game's own answer stands.
func Extend(own, surveyed report.Report) report.Report {
	for _, f := range surveyed.Findings {
		taken := slices.ContainsFunc(own.Findings, func(other report.Finding) bool { return other.ID == f.ID })
		switch {
		case taken && slices.Contains(questionIDs, f.ID):
			continue
		case taken:
			f.ID = sweepPrefix + f.ID
			f.Table.Name = f.ID
		}
		own.Findings = append(own.Findings, f)
	}
	return own
}
