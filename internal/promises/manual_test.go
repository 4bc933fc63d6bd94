package promises

import (
	"os"
	"os/exec"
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
	program := goBlock.FindStringSubmatch(read(root + "/README.md"))[1]
	gametest.Equal(t, "the program", program, read(root+"/examples/quickstart/main.go"))

	folder := t.TempDir()
	goCommand(t, root, "build", "-o", folder, "./examples/quickstart")
	quickstart := exec.Command(filepath.Join(folder, "quickstart"))
	quickstart.Dir = folder
	refusal, _, _ := strings.Cut(string(gametest.Must(quickstart.Output())), "\n")
	if !strings.Contains(program, "// "+refusal+"\n") {
		t.Errorf("its comment does not show the refusal %q", refusal)
	}
	if picture := read(filepath.Join(folder, "board.svg")); !strings.Contains(picture, "</svg>") {
		t.Errorf("the picture is %q", picture)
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
