package svg

import (
	"slices"
	"strings"
)

const monospaced Style = ` font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace"` +
	` xml:space="preserve" style="white-space:pre"`

// Text returns a document that sets a diagram, or any text, in a monospaced
// font below a title. Lines of more than 120 characters are wrapped.
func Text(title, text string) string {
	const (
		fontSize  = 20
		advance   = 12 // of one column
		leading   = 26
		padding   = 24
		sheetTop  = 68
		titleSize = 26
	)
	lines := wrap(text)
	width := max(200, columns(title)*titleSize*3/4)
	for _, line := range lines {
		width = max(width, columns(line)*advance+2*padding)
	}
	height := len(lines)*leading + 2*padding

	var page Canvas
	page.Label(Point{X: padding, Y: 36}, titleSize, title, Fill(Brass)+Serif+Bold+Left)
	page.Rect(Point{X: padding + width/2, Y: sheetTop + height/2}, width, height, 12, Fill(Paper))
	for i, line := range lines {
		at := Point{X: 2 * padding, Y: sheetTop + padding + i*leading + leading/2}
		page.Label(at, fontSize, line, Fill(Ink)+Left+monospaced)
	}
	return page.document(title, text, Point{X: width + 2*padding, Y: sheetTop + height + padding}, 1)
}

func wrap(text string) (lines []string) {
	const maxLine = 120
	for line := range strings.Lines(text) {
		line = expandTabs(strings.TrimRight(line, "\r\n"))
		if line == "" {
			lines = append(lines, "")
		}
		for part := range slices.Chunk([]rune(line), maxLine) {
			lines = append(lines, string(part))
		}
	}
	return lines
}

func expandTabs(line string) string {
	const tabStop = 8
	fields := strings.Split(line, "\t")
	for i, field := range fields[:len(fields)-1] {
		fields[i] += strings.Repeat(" ", tabStop-columns(field)%tabStop)
	}
	return strings.Join(fields, "")
}

// columns estimates the width of a line: East Asian scripts and emoji take two
// columns a character.
func columns(line string) (n int) {
	const firstWide = '\u2e80'
	for _, r := range line {
		n++
		if r >= firstWide {
			n++
		}
	}
	return n
}
