package cli

import (
	"fmt"
	"io"
	"time"
)

// Progress is a line on a terminal that shows how far a run has come. Anywhere
// else it prints nothing.
type Progress struct {
	out          io.Writer
	total        int
	began, drawn time.Time
}

// NewProgress starts the clock on a run of so many steps, or 0 if that is not known.
func NewProgress(out io.Writer, total int) *Progress {
	if !IsTerminal(out) {
		out = io.Discard
	}
	return &Progress{out: out, total: total, began: time.Now()}
}

// Show redraws the line, at most ten times a second, with a note on the results so far.
func (p *Progress) Show(done int, note func() string) {
	if time.Since(p.drawn) < 100*time.Millisecond {
		return
	}
	p.drawn = time.Now()
	if p.total == 0 {
		fmt.Fprintf(p.out, "\r%d: %s\x1b[K", done, note())
		return
	}
	left := time.Duration(float64(time.Since(p.began)) / float64(max(done, 1)) * float64(p.total-done))
	fmt.Fprintf(p.out, "\r%d of %d, %v left: %s\x1b[K", done, p.total, left.Round(time.Second), note())
}

// Clear removes the line.
func (p *Progress) Clear() { fmt.Fprint(p.out, "\r\x1b[K") }
