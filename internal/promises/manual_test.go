package promises

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/internal/gametest"
)

var (
	goBlock = regexp.MustCompile("(?s)```go\n(.*?)```")
	anyCode = regexp.MustCompile("(?s)```.*?```|`[^`\n]*`")
	link    = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notSlug = regexp.MustCompile(`[^\pL\pN _-]`)
)

func read(path string) string { return string(gametest.Must(os.ReadFile(path))) }

func TestTheReadmesProgramIsTheQuickstartAndRuns(t *testing.T) {
	blocks := goBlock.FindAllStringSubmatch(read(root+"/README.md"), -1)
	programs := slices.DeleteFunc(blocks, func(block []string) bool { return strings.HasPrefix(block[1], "import ") })
	gametest.Equal(t, "the number of programs", len(programs), 1)
	gametest.Equal(t, "the program", programs[0][1], read(root+"/examples/quickstart/main.go"))
	if out := goCommand(t, root, "run", "./examples/quickstart"); !strings.HasSuffix(out, " wins\n") {
		t.Errorf("the game did not end:\n%s", out)
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	for _, page := range append(gametest.Must(filepath.Glob(root+"/docs/*.md")), root+"/README.md") {
		for _, match := range link.FindAllStringSubmatch(anyCode.ReplaceAllString(read(page), ""), -1) {
			target, anchor := filepath.Join(filepath.Dir(page), match[1]), match[2]
			if match[1] == "" {
				target = page
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !slices.Contains(anchors(read(target)), anchor) {
				t.Errorf("%s: %s has no heading %s", page, target, anchor)
			}
		}
	}
}

func anchors(page string) (slugs []string) {
	for _, match := range heading.FindAllStringSubmatch(page, -1) {
		slugs = append(slugs, strings.ReplaceAll(notSlug.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return slugs
}

func TestEveryReasonIsInItsGamesPage(t *testing.T) {
	reason := regexp.MustCompile(`(?m)^(\w+): const \w+ board\.Reason = "(.*)"$`)
	matches := reason.FindAllStringSubmatch(read(baseline), -1)
	if len(matches) == 0 {
		t.Fatal("the baseline has no Reasons")
	}
	for _, match := range matches {
		page := strings.Replace(match[1], "board", "notation", 1) + ".md"
		if !strings.Contains(read(root+"/docs/"+page), "`"+match[2]+"`") {
			t.Errorf("%s lacks the Reason %s", page, match[2])
		}
	}
}
