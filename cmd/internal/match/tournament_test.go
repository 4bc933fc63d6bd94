package match

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/go-parlor/parlor/internal/files"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search/arena"
)

func wantMentions(t *testing.T, out string, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).MatchString(out) {
			t.Errorf("%q is missing from:\n%s", pattern, out)
		}
	}
}

func TestRoundRobinsAndGauntlets(t *testing.T) {
	const line = "linksix random greedy easy -games 20 -opening 2"
	wantMentions(t, output(t, "", line), "3 tables, 60 in all", `Elo .*\ngreedy .*\neasy .*\nrandom `, `2 easy +0-0-20 +20-0-0\n`)
	wantMentions(t, output(t, "", line+" -gauntlet"), "2 tables, 40 in all", `3 random +0-0-20 +0-0-20\n`)
}

func TestSPRT(t *testing.T) {
	for line, want := range map[string]arena.Decision{
		"greedy random -sprt 0,50": arena.AcceptH1, "random greedy -sprt elo0=0,elo1=50,model=logistic": arena.AcceptH0,
		"greedy random -sprt 0,5 -games 4": arena.Undecided,
	} {
		r := results(t, "linksix size=4x4 -opening 2 "+line)
		gametest.Equal(t, line, r.Test.Decision, want)
		if r.games() > 200 {
			t.Errorf("%s took %d games", line, r.games())
		}
	}
}

func TestAPlayerAgainstItself(t *testing.T) {
	wantMentions(t, output(t, "", "linksix random -games 9"), `\nrandom {20,}`)
	p := results(t, "linksix random -games 9").Players[0]
	gametest.Equal(t, "its wins, against its losses", p.Wins, p.Losses)
	gametest.Equal(t, "the repeats, with the seats swapped", results(t, "linksix size=3x3 minimax:depth=2 minimax:depth=2 -games 2 -opening 8").Repeats, 1)
}

func TestAdjudication(t *testing.T) {
	r := results(t, "quoridor random random -games 10 -draw-after 50 -repetitions 3")
	gametest.Equal(t, "the adjudicated games", r.Adjudicated, arena.Adjudicated{Repetition: 4, Length: 6})
	gametest.Equal(t, "the draws and the longest game", []int{r.Players[0].Draws, r.Lengths.Longest}, []int{10, 50})
}

func TestOpeningsFromAFile(t *testing.T) {
	dir := t.TempDir()
	output(t, "\ufeffMy book\r\ne2 e8\r\n\r\n# walls\r\nE3H d9\r\n", "quoridor greedy random -games 6 -openings - -records", dir)
	for game, want := range map[string]string{"0": "e2 e8", "1": "e2 e8", "2": "e3h d9", "3": "e3h d9", "4": "e2 e8"} {
		wantMentions(t, gametest.Must(files.Read(filepath.Join(dir, "game-00000"+game+".txt"))), "\n"+want+" ")
	}
	wantMentions(t, output(t, "a1\nb2", "linksix size=3x3 random -games 1001 -openings -"), "of the first 1000", "book ran out")
	for mention, book := range map[string]string{"line 2": "e2\ne2 e2", "no openings": "# none"} {
		wantError(t, mention, book, "quoridor", "random", "-openings", "-")
	}
}

func TestAKilledRunResumes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.json")
	const line = "linksix size=4x4 greedy random easy -opening 2 -json"
	endless := exec.Command(os.Args[0], append(strings.Fields("match "+line+" -games 100000000 -workers 1 -resume"), path)...)
	gametest.NoError(t, endless.Start())
	saved := func() int {
		if _, err := os.Stat(path); err != nil {
			return 0
		}
		r := results(t, "merge", path)
		return r.Tables[0].Games()
	}
	for saved() == 0 {
		time.Sleep(20 * time.Millisecond)
	}
	gametest.NoError(t, endless.Process.Kill())
	_ = endless.Wait()

	whole := line + " -games " + strconv.Itoa(saved()+5)
	resumed := output(t, "", whole+" -resume", path)
	gametest.Equal(t, "the report", timesAside(resumed), timesAside(output(t, "", whole)))
	gametest.Equal(t, "the file", gametest.Must(files.Read(path)), resumed)
	wantError(t, "seed is 0", "", append(strings.Fields(whole+" -seed 1 -resume"), path)...)
	gametest.Equal(t, "the file, after a refusal", gametest.Must(files.Read(path)), resumed)
}
